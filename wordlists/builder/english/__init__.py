"""English: guesses from SCOWL, secrets and meanings from WordNet, and corrections to both."""

from wordlists.builder.cuss import read_cuss
from wordlists.builder.english.accepted import choose_accepted
from wordlists.builder.english.correction_files import read_corrections
from wordlists.builder.english.frequencies import read_frequencies
from wordlists.builder.english.meanings import choose_meaning
from wordlists.builder.english.offensive import choose_guarded, choose_unspoken
from wordlists.builder.english.scowl import read_scowl
from wordlists.builder.english.selection import choose_familiar, choose_secrets
from wordlists.builder.english.tiers import choose_tier
from wordlists.builder.english.wordnet import read_wordnet
from wordlists.builder.english.words import ALPHABET
from wordlists.builder.language import Language
from wordlists.builder.sources import Sources


def build(sources: Sources) -> Language:
    corrections = read_corrections()
    cuss = read_cuss(sources, "en")
    scowl = read_scowl(sources.scowl)
    wordnet = read_wordnet(sources.wordnet)

    levels = choose_accepted(scowl, corrections)
    accepted = set(levels)
    frequencies = read_frequencies(sources, accepted, scowl.names)
    guarded = choose_guarded(accepted, wordnet, corrections)
    unspoken = choose_unspoken(accepted - guarded, wordnet, cuss, corrections)
    inoffensive = accepted - guarded - unspoken
    secrets = choose_secrets(inoffensive, frequencies, scowl, wordnet, cuss, corrections)
    familiar = choose_familiar(inoffensive, corrections)

    sections = dict.fromkeys(inoffensive, "accepted")
    sections.update(dict.fromkeys(guarded, "guarded"))
    sections.update(dict.fromkeys(unspoken, "unspoken"))
    sections.update(dict.fromkeys(familiar, "familiar"))
    meanings = {}
    for word in sorted(secrets):
        sections[word] = choose_tier(word, levels[word], frequencies[word], wordnet, corrections)
        meanings[word] = choose_meaning(word, wordnet, corrections)
    return Language(ALPHABET, sections, frequencies, meanings=meanings)
