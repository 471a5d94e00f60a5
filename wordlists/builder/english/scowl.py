"""Reads SCOWL, which sorts words into levels from 10 (commonest) to 95."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.english.words import is_playable
from wordlists.builder.errors import BuildError

# Level 70 refuses too many real words, and 95 is full of things that are not words.
MAX_LEVEL = 80
US_SPELLINGS = ("english", "american")
NAME_KINDS = ("upper", "proper-names", "abbreviations")


@dataclass(frozen=True)
class Scowl:
    levels: dict[str, int]
    """Each word, in any country's spelling, with its commonest level."""
    us_levels: dict[str, int]
    """The same for standard US spellings alone."""
    names: set[str]
    """Names and abbreviations, in lower case."""


def read_scowl(directory: Path) -> Scowl:
    if not (directory / f"english-words.{MAX_LEVEL}").is_file():
        raise BuildError(
            f"SCOWL is not in {directory}. Run `apt-get install scowl`, or pass --scowl DIR."
        )
    scowl = Scowl({}, {}, set())
    for path in sorted(directory.glob("*-*.[0-9][0-9]")):
        spelling, _, kind = path.stem.partition("-")
        level = int(path.suffix[1:])
        if level > MAX_LEVEL:
            continue
        entries = _without_accents(path.read_bytes()).split()
        if kind in NAME_KINDS:
            scowl.names.update(entry.lower() for entry in entries)
        if kind == "words":
            _note_level(scowl.levels, entries, level)
            if spelling in US_SPELLINGS:
                _note_level(scowl.us_levels, entries, level)
    return scowl


def _note_level(levels: dict[str, int], entries: list[str], level: int) -> None:
    for word in filter(is_playable, entries):
        levels[word] = min(level, levels.get(word, level))


def _without_accents(data: bytes) -> str:
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("latin-1")  # Debian recodes the files; upstream does not.
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
