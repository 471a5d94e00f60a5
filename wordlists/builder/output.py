"""Writes the files that the game reads."""

from collections.abc import Iterable
from pathlib import Path

from wordlists.builder.correction_files import Meaning
from wordlists.builder.words import ALPHABET, LENGTHS, TIERS

Lists = dict[int, dict[str, list[str]]]
"""Length -> section name -> words, all in file order."""


def write_lists(directory: Path, lists: Lists) -> None:
    for length, sections in lists.items():
        lines = [line for name, words in sections.items() for line in (f"[{name}]", *words)]
        _write(directory / f"{length}.txt", lines)
    index = ["format = 1", f'alphabet = "{ALPHABET}"', "[secrets]"]
    index += [f"{n} = {sum(len(lists[n][tier]) for tier in TIERS)}" for n in lists]
    index += ["[accepted]"]
    index += [f"{n} = {sum(map(len, lists[n].values()))}" for n in lists]
    _write(directory / "list.toml", index)


def write_meanings(directory: Path, meanings: dict[str, Meaning]) -> None:
    for length in LENGTHS:
        words = sorted(word for word in meanings if len(word) == length)
        _write(directory / f"{length}.txt", ("\t".join((w, *meanings[w])) for w in words))


def _write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
