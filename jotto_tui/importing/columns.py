"""Telling which column has the words, which the difficulties and which the meanings."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from statistics import median

from jotto_tui.base.text import printable
from jotto_tui.importing.headings import (
    DIFFICULTY_HEADING,
    MEANING_HEADING,
    WORD_HEADING,
    Rows,
    as_heading,
    find_headings,
    is_level,
    is_level_code,
    is_number,
    is_word,
    sample_rows,
)
from jotto_tui.importing.sheet import Sheet, cell_at
from jotto_tui.storage.files import ReadError

EVERY_COLUMN = "all"
NO_COLUMN = "none"
WORDS_IN_A_DEFINITION = 3
WORDS_IN_A_RUNNING_ROW = 5
MOST_LANGUAGES = 9


@dataclass(frozen=True)
class Column:
    number: int
    """From 1."""
    name: str
    """Empty where there is no header."""
    cells: tuple[str, ...]
    """Those of the first rows that are not empty."""

    @property
    def label(self) -> str:
        return printable(f"{self.number} {self.name}".strip(), 30)

    def cell_in(self, cells: list[str]) -> str:
        return cell_at(cells, self.number - 1)


@dataclass(frozen=True)
class ColumnLayout:
    heading_rows: int
    columns: tuple[Column, ...]
    words: Column | None
    """None where every cell holds a word."""
    difficulties: Column | None = None
    meanings: Column | None = None
    in_doubt: bool = False


def detect_columns(
    sheet: Sheet, titles: Collection[str], column: str | None, meanings: str | None
) -> ColumnLayout:
    """`column` and `meanings` are a name or a number, if the player gave them."""
    asked_for = [as_heading(name) for name in (column, meanings) if name and _is_name(name)]
    heading_rows, names = find_headings(sheet, titles, asked_for)
    rows = sample_rows(sheet)[heading_rows:]
    columns = _columns(rows, names)
    if not columns or _says(column, EVERY_COLUMN):
        return ColumnLayout(heading_rows, columns, None)
    if column is None and meanings is None and not names and _is_running_text(rows, sheet):
        return ColumnLayout(heading_rows, columns, None)

    meaning_column = _meaning_column(columns, meanings, sheet)
    if column is None:
        others = [each for each in columns if each != meaning_column] or list(columns)
        difficulties = _difficulty_column(others)
        others = [each for each in others if each != difficulties] or others
        words, in_doubt = _word_column(others, len(rows))
    else:
        words, in_doubt = _named(columns, column), False
        difficulties = _difficulty_column([each for each in columns if each != words])
    if difficulties == words:
        difficulties = None
    if meaning_column == words:
        meaning_column = None
    return ColumnLayout(heading_rows, columns, words, difficulties, meaning_column, in_doubt)


def describe_columns(columns: Collection[Column]) -> str:
    """A line for each, to follow a sentence."""
    samples = {column.label: printable(", ".join(column.cells[:3]), 48) for column in columns}
    return "".join(f"\n  {label}: {samples[label]}" for label in list(samples)[:12])


def _says(choice: str | None, word: str) -> bool:
    return choice is not None and as_heading(choice) == word


def _is_name(choice: str) -> bool:
    return not choice.strip().isdecimal() and as_heading(choice) not in (EVERY_COLUMN, NO_COLUMN)


def _columns(rows: Rows, names: list[str]) -> tuple[Column, ...]:
    columns = []
    for place in range(max(map(len, [names, *rows]))):
        name = cell_at(names, place)
        cells = tuple(filter(None, (cell_at(row, place) for row in rows)))
        # These two may begin further down than the rows that are looked at.
        if cells or any(
            each.fullmatch(as_heading(name)) for each in (MEANING_HEADING, DIFFICULTY_HEADING)
        ):
            columns.append(Column(place + 1, name, cells))
    return tuple(columns)


def _named(columns: tuple[Column, ...], choice: str) -> Column:
    for column in columns:
        if choice.strip() == str(column.number):
            return column
    for column in columns:
        if column.name and as_heading(column.name) == as_heading(choice):
            return column
    raise ReadError(
        f"it has no column '{printable(choice, 30)}'. It has:{describe_columns(columns)}"
    )


def _is_running_text(rows: Rows, sheet: Sheet) -> bool:
    """Whether the words only run on from row to row, so that a column means nothing."""
    filled = [list(filter(None, row)) for row in rows]
    cells = [cell for row in filled for cell in row if not is_number(cell)]
    widths = [len(row) for row in filled]
    has_levels = sum(map(is_level, cells)) * 2 >= len(rows)
    if sheet.has_definitions or sheet.names is not None:
        return False
    if len(rows) == 1:
        return len(cells) > 2 or (len(cells) == 2 and not has_levels)
    if has_levels or sum(map(is_word, cells)) * 10 < sum(widths) * 9:
        return False
    is_grid = len(set(map(len, cells))) == 1 or cells == sorted(cells)
    if sheet.is_table and len(rows) > 2 and len(set(map(len, rows))) == 1 and not is_grid:
        return median(widths) > MOST_LANGUAGES
    if len(rows) == 2:
        return widths[0] > 2 and (widths[0] >= widths[1] or not sheet.split_at_spaces)
    is_even = len(set(widths[:-1])) == 1
    return median(widths) >= WORDS_IN_A_RUNNING_ROW and (is_even or not sheet.split_at_spaces)


def _headed(columns: Collection[Column], heading: re.Pattern[str]) -> list[Column]:
    return [column for column in columns if heading.fullmatch(as_heading(column.name))]


def _meaning_column(columns: tuple[Column, ...], choice: str | None, sheet: Sheet) -> Column | None:
    if _says(choice, NO_COLUMN):
        return None
    if choice is not None:
        return _named(columns, choice)
    if sheet.has_definitions:
        return columns[-1]
    return next(iter(_headed(columns, MEANING_HEADING)), None)


def _difficulty_column(columns: list[Column]) -> Column | None:
    if headed := _headed(columns, DIFFICULTY_HEADING):
        return headed[0]
    for column in columns:
        levels = sum(map(is_level, column.cells))
        is_last = column == columns[-1] and column.number > 1 and bool(column.cells)
        is_coded = is_last and all(map(is_level_code, column.cells))
        if (
            is_coded
            or levels * 2 > len(column.cells)
            or (is_last and levels * 3 >= len(column.cells))
        ):
            return column
    return None


def _word_column(columns: list[Column], row_count: int) -> tuple[Column, bool]:
    """The likeliest, and whether another could as well be meant."""
    if headed := _headed(columns, WORD_HEADING):
        return headed[0], len(headed) > 1
    with_text = [column for column in columns if _has_text(column)] or columns
    # A column that few rows fill holds remarks, unless it has a name like any other.
    full = [each for each in with_text if each.name or len(each.cells) * 10 >= row_count]
    first, *others = full or with_text
    return first, not all(map(_has_definitions, others))


def _has_text(column: Column) -> bool:
    with_letters = sum(sum(map(str.isalpha, cell)) > 1 for cell in column.cells)
    return with_letters * 2 >= len(column.cells) > 0


def _has_definitions(column: Column) -> bool:
    long_cells = sum(len(cell.split()) >= WORDS_IN_A_DEFINITION for cell in column.cells)
    return long_cells * 2 > len(column.cells)
