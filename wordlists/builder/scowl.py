"""Reads SCOWL, which sorts words into levels from 10 (commonest) to 95."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.errors import BuildError
from wordlists.builder.words import is_playable

# Level 70 refuses too many real words, and 95 is full of things that are not words.
MAX_LEVEL = 80
US_SPELLINGS = ("english", "american")


@dataclass(frozen=True)
class Scowl:
    levels: dict[str, int]
    """Each word, in any country's spelling, with its commonest level."""
    us_levels: dict[str, int]
    """The same for standard US spellings alone."""


def read_scowl(directory: Path) -> Scowl:
    if not (directory / f"english-words.{MAX_LEVEL}").is_file():
        raise BuildError(
            f"SCOWL is not in {directory}. Run `apt-get install scowl`, or pass --scowl DIR."
        )
    scowl = Scowl({}, {})
    # Names, abbreviations and contractions are in files with other names.
    for path in sorted(directory.glob("*-words.[0-9][0-9]")):
        level = int(path.suffix[1:])
        if level > MAX_LEVEL:
            continue
        is_us = path.name.partition("-")[0] in US_SPELLINGS
        tables = (scowl.levels, scowl.us_levels) if is_us else (scowl.levels,)
        for word in filter(is_playable, _without_accents(path.read_bytes()).split()):
            for table in tables:
                table[word] = min(level, table.get(word, level))
    return scowl


def _without_accents(data: bytes) -> str:
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("latin-1")  # Debian recodes the files; upstream does not.
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
