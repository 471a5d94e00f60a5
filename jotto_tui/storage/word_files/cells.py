"""What a single cell looks like: a difficulty, a number, or the name of a column."""

import re
import unicodedata

from jotto_tui.game.lexicon import DIFFICULTIES
from jotto_tui.storage.word_files.languages import CODE_OF

WORD_HEADING = re.compile(
    r"((my|the|secret|spelling) ?)?(words?|word ?list|secrets?|answers?|terms?|entry|entries)"
    r"|vocab(ulary)?|palabras?|mots?|wort|wörter|слов[оа]|λέξη"
)
DIFFICULTY_HEADING = re.compile(r"(word )?(difficulty|level|tier)( level)?|diff\.?")
MEANING_HEADING = re.compile(r"(meaning|definition|translation|gloss)s?")
OTHER_HEADING = re.compile(r"names?|front|back|question|notes?|examples?|category|hint|clue")
NUMBER = re.compile(r"[-+$€£(]?[0-9.,][0-9.,:/ %eE+)-]*")
LEVEL_CODES = {"1": "easy", "2": "medium", "3": "hard", "e": "easy", "m": "medium", "h": "hard"}


def as_heading(cell: str) -> str:
    """As headings are compared."""
    return " ".join(unicodedata.normalize("NFKC", cell).lower().replace("_", " ").split())


def is_heading(cell: str) -> bool:
    heading = as_heading(cell)
    patterns = (WORD_HEADING, DIFFICULTY_HEADING, MEANING_HEADING, OTHER_HEADING)
    return heading in CODE_OF or any(pattern.fullmatch(heading) for pattern in patterns)


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell))


def is_word(cell: str) -> bool:
    return unicodedata.normalize("NFC", cell).isalpha()


def is_level(cell: str) -> bool:
    return _as_level(cell) in DIFFICULTIES


def is_level_code(cell: str) -> bool:
    return _as_level(cell) in ("1", "2", "3")


def difficulty_in(cell: str) -> str | None:
    """`any` for an empty cell, and None for a difficulty that is not known."""
    if not cell:
        return "any"
    level = _as_level(cell)
    return level if level in DIFFICULTIES else LEVEL_CODES.get(level)


def _as_level(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).lower().removesuffix(".0").rstrip(".")
