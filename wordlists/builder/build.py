"""Runs the steps in order, from the sources to the files."""

from pathlib import Path

from wordlists.builder.accepted import choose_accepted
from wordlists.builder.correction_files import read_corrections
from wordlists.builder.cuss import read_cuss
from wordlists.builder.meanings import choose_meaning
from wordlists.builder.output import Lists, write_lists, write_meanings
from wordlists.builder.scowl import read_scowl
from wordlists.builder.selection import choose_secrets
from wordlists.builder.tiers import choose_tier
from wordlists.builder.unspoken import choose_unspoken
from wordlists.builder.wordnet import read_wordnet
from wordlists.builder.words import LENGTHS, SECTIONS


def build(scowl_dir: Path, wordnet_dir: Path, cuss_file: Path, output: Path) -> Lists:
    corrections = read_corrections()
    cuss = read_cuss(cuss_file)
    scowl = read_scowl(scowl_dir)
    wordnet = read_wordnet(wordnet_dir)

    levels = choose_accepted(scowl, corrections)
    unspoken = choose_unspoken(levels, wordnet, cuss, corrections)
    speakable = set(levels) - unspoken
    secrets = choose_secrets(speakable, scowl, wordnet, cuss, corrections)
    meanings = {w: m for w in secrets if (m := choose_meaning(w, wordnet, corrections))}

    lists: Lists = {length: {name: [] for name in SECTIONS} for length in LENGTHS}
    for word in sorted(secrets):
        lists[len(word)][choose_tier(word, levels[word], wordnet, corrections)].append(word)
    # The coach reads this order as familiarity.
    for word in sorted(speakable - secrets, key=lambda word: (levels[word], word)):
        lists[len(word)]["accepted"].append(word)
    for word in sorted(unspoken):
        lists[len(word)]["unspoken"].append(word)

    write_lists(output / "english", lists)
    write_meanings(output / "meanings", meanings)
    return lists
