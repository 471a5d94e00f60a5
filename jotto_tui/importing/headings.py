"""Telling headings from words: titles, and a header that names the columns."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.languages import CODE_OF, has_article, language_named_in
from jotto_tui.importing.sheet import MAX_COLUMNS, Sheet, bare, cell_at

WORD_HEADING = re.compile(
    r"((my|the|secret|spelling) ?)?(words?|word ?list|secrets?|answers?|terms?|entry|entries)"
    r"|vocab(ulary)?|palabras?|mots?|wort|wörter|слов[оа]|λέξη"
)
DIFFICULTY_HEADING = re.compile(r"(word )?(difficulty|level|tier)( level)?|diff\.?")
MEANING_HEADING = re.compile(r"(meaning|definition|translation|gloss)s?")
OTHER_HEADING = re.compile(r"names?|front|back|question|notes?|examples?|category|hint|clue")
NUMBER = re.compile(r"[-+$€£(]?[0-9.,][0-9.,:/ %eE+)-]*")
LEVEL_CODES = {"1": "easy", "2": "medium", "3": "hard", "e": "easy", "m": "medium", "h": "hard"}

MAX_HEADINGS = 6
Rows = list[list[str]]


def as_heading(cell: str) -> str:
    """The cell in lower case with plain spacing, for comparing headings."""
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
    return unicodedata.normalize("NFKC", bare(cell)).lower().removesuffix(".0").rstrip(".")


class Headings(NamedTuple):
    row_count: int
    column_names: list[str]


def sample_rows(sheet: Sheet) -> Rows:
    return [list(map(bare, row.cells[:MAX_COLUMNS])) for row in sheet.head]


def find_headings(sheet: Sheet, titles: Collection[str], asked_for: Collection[str]) -> Headings:
    """`titles` are names for the whole list, and `asked_for` are names that a column must have."""
    if sheet.names is not None:
        return Headings(0, sheet.names)
    rows = sample_rows(sheet)
    for number, cells in enumerate(rows[:MAX_HEADINGS]):
        below = rows[number + 1 : number + 6]
        is_asked_for = any(as_heading(cell) in asked_for for cell in cells)
        if is_asked_for or _is_header(cells, below, sheet):
            return Headings(number + 1, cells)
        filled = list(filter(None, cells))
        if len(filled) > 1 and all(map(is_word, filled)) and not sheet.split_at_spaces:
            break  # Only a title stands over a header.
    count = 0
    while count < min(MAX_HEADINGS, len(rows) - 1) and _is_title(rows, count, sheet, titles):
        count += 1
    # Over a single column, a title may name the language as a header does.
    title = " ".join(rows[count - 1]) if count and len(rows[count]) == 1 else ""
    return Headings(count, [title] if language_named_in(title) else [])


def _is_header(cells: list[str], below: Rows, sheet: Sheet) -> bool:
    filled = list(filter(None, cells))
    if len(filled) < 2:
        return False
    headings = list(filter(is_heading, filled))
    if len(headings) == len(filled):
        return True
    if not below or (sheet.split_at_spaces and len(cells) != len(below[0])):
        return False
    # Among nothing but words, "word" and "level" are words like any other.
    only_words_below = all(is_word(cell) for row in below for cell in row if cell)
    if headings and not any(map(_is_datum, filled)):
        return len(headings) > 1 or len(filled) == 2 or not only_words_below
    return _stands_over_data(cells, below) or _stands_out_by_case(cells, below)


def _stands_over_data(cells: list[str], below: Rows) -> bool:
    """Whether a row of words has numbers or difficulties under it."""
    if len(below) < 2 or any(map(_is_datum, cells)):
        return False
    for place, cell in enumerate(cells):
        column = [cell_at(row, place) for row in below if cell_at(row, place)]
        if cell and column and all(map(_is_datum, column)):
            return True
    return False


def _stands_out_by_case(cells: list[str], below: Rows) -> bool:
    has_capitals = all(cell[0].isupper() for cell in cells if cell)
    is_as_wide = len(cells) == len(below[0])
    return has_capitals and is_as_wide and all("".join(row).islower() for row in below)


def _is_datum(cell: str) -> bool:
    return is_level(cell) or is_number(cell)


def _is_title(rows: Rows, number: int, sheet: Sheet, titles: Collection[str]) -> bool:
    cells = list(filter(None, rows[number]))
    if not cells or (len(cells) > 1 and not sheet.split_at_spaces):
        return False
    line = " ".join(cells).lower()
    next_row = rows[number + 1]
    opens_with_capital = number == 0 and not cells[0].islower()
    if line in ("word", "words", "wordlist") or line.endswith(":"):
        return True
    if opens_with_capital and sheet.first_row_apart:
        return True
    # "secret" or "слово" may well be a word to play, unless its case sets it apart.
    names_the_list = WORD_HEADING.fullmatch(line) or line in (*titles, *CODE_OF, "name", "names")
    if names_the_list and opens_with_capital and "".join(next_row).islower():
        return True
    if sheet.split_at_spaces:
        return opens_with_capital and not is_level(cells[-1]) and len(cells) != len(next_row)
    if has_article(line) and not cells[0].istitle():
        return False
    return " " in line and not _is_among_phrases(rows)


def _is_among_phrases(rows: Rows) -> bool:
    """As on a sheet where each word has its article."""
    phrases = sum(" " in cell_at(row, 0) for row in rows)
    return len(rows) > 1 and phrases * 4 > len(rows) * 3
