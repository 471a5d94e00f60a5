"""Telling the rows that stand above the words: titles, and a header that names the columns."""

from collections.abc import Collection
from typing import NamedTuple

from jotto_tui.storage.word_files.cells import (
    WORD_HEADING,
    as_heading,
    is_heading,
    is_level,
    is_number,
    is_word,
)
from jotto_tui.storage.word_files.sheet import Sheet, cell_at

MOST_HEADINGS = 6
Rows = list[list[str]]


class Headings(NamedTuple):
    row_count: int
    column_names: list[str]


def find_headings(sheet: Sheet, titles: Collection[str], asked_for: Collection[str]) -> Headings:
    """`titles` are names for the whole list, and `asked_for` are names that a column must have."""
    if not sheet.may_have_heading:
        return Headings(0, sheet.names)
    rows = [row.cells for row in sheet.head]
    for number, cells in enumerate(rows[:MOST_HEADINGS]):
        below = rows[number + 1 : number + 6]
        is_asked_for = any(as_heading(cell) in asked_for for cell in cells)
        if is_asked_for or _is_header(cells, below, sheet):
            return Headings(number + 1, cells)
        filled = list(filter(None, cells))
        if len(filled) > 1 and all(map(is_word, filled)) and not sheet.split_at_spaces:
            break  # Only a title stands over a header.
    count = 0
    while count < min(MOST_HEADINGS, len(rows) - 1) and _is_title(rows, count, sheet, titles):
        count += 1
    return Headings(count, [])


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
    names_the_list = WORD_HEADING.fullmatch(line) or line in titles or line in ("name", "names")
    if names_the_list and opens_with_capital and "".join(next_row).islower():
        return True
    if sheet.split_at_spaces:
        return opens_with_capital and not is_level(cells[-1]) and len(cells) != len(next_row)
    return " " in line and not _is_among_phrases(rows)


def _is_among_phrases(rows: Rows) -> bool:
    """As on a sheet where each word has its article."""
    phrases = sum(" " in cell_at(row, 0) for row in rows)
    return len(rows) > 1 and phrases * 4 > len(rows) * 3
