"""Text helpers: normalizing typed letters, and formatting words and counts for display."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LATIN = "abcdefghijklmnopqrstuvwxyz"
# Drops Greek accents and turns final ς into σ. Greek in capitals has no accents and only one sigma,
# so this lets a word typed in capitals match its lower-case spelling.
GREEK = str.maketrans("άέήίϊΐόύϋΰώς", "αεηιιιουυυωσ")


def normalize(text: str) -> str:
    """Strip and lower-case the text, and combine each letter and its accents into one character."""
    text = text.strip()
    if text.isascii():
        return text.lower()
    # Replace the Turkish İ first, because lower() would turn it into two characters.
    composed = unicodedata.normalize("NFC", text).replace("İ", "i")
    return unicodedata.normalize("NFC", composed.lower()).translate(GREEK)


def without_separators(text: str) -> str:
    """Normalize the text, and remove the spaces and commas that people put between letters."""
    return "".join(normalize(text).replace(",", " ").split())


def first_invalid(word: str, alphabet: str) -> str:
    """Return the first character that is not in the alphabet, or "" if there is none."""
    return word.lstrip(alphabet)[:1]


def has_repeat(word: str) -> bool:
    return len(set(word)) < len(word)


def upper(word: str) -> str:
    """Put a word in capitals without changing its length: ß stays ß."""
    return "".join(map(_capital, word))


def _capital(letter: str) -> str:
    capital = letter.upper()
    return capital if len(capital) == 1 else letter


def printable(text: str, limit: int = 400) -> str:
    """Make untrusted text safe for a terminal: one short line, with no control characters."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    if len(text) > limit:
        shown += "…"
    return shown


@lru_cache(maxsize=1024)
def why_undrawable(letter: str) -> str | None:
    """Say why a letter cannot be drawn in a tile of the board, or return None if it can."""
    if unicodedata.category(letter).startswith("M"):
        return "its letters join with marks that have no tile of their own"
    if unicodedata.east_asian_width(letter) in "WF":
        return "its characters are too wide for a tile"
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return "it is written from right to left"
    return None


def is_letter(char: str) -> bool:
    """Whether the character is a letter that can be drawn in one tile of the board."""
    return char.isalpha() and (char.isascii() or why_undrawable(char) is None)


def count_of(number: int, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def ordinal(index: int) -> str:
    """Write an index that counts from 0 as "1st", "2nd" and so on."""
    return ("1st", "2nd", "3rd")[index] if index < 3 else f"{index + 1}th"


def join_words(items: Iterable[str], last: str = "and") -> str:
    names = list(items)
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} {last} {names[-1]}"
