"""Finding a sheet's headings, and the columns that hold its words, difficulties and meanings."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from jotto_tui.base.text import printable
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.languages import CODE_OF, as_name, has_article, language_named_in
from jotto_tui.importing.sheet import MAX_COLUMNS, Sheet, bare, cell_at
from jotto_tui.storage.files import ReadError

EVERY_COLUMN = "all"
NO_COLUMN = "none"

# Patterns for common column headings, matched in lower case and without accents.
WORD_NAME = re.compile(
    r"((my|the|secret|spelling) ?)?(words?|word ?list|secrets?|answers?|terms?|entry|entries)"
    r"|vocab(ulary)?|palabras?|mots?|wort|worter|слов[оа]|λεξη"
)
DIFFICULTY_NAME = re.compile(r"(word )?(difficulty|level|tier)( level)?|diff\.?")
MEANING_NAME = re.compile(
    r"(meaning|definition|translation|gloss)s?"
    r"|significado|definicion|traduccion|traduction|bedeutung|ubersetzung"
)
OTHER_NAME = re.compile(
    r"names?|front|back|question|notes?|examples?|category|hint|clue"
    r"|description|explanation|(example )?sentence|pos|part of speech|gender|plural|tags"
)
NUMBER = re.compile(r"[-+$€£(]?[0-9.,][0-9.,:/ %eE+)-]*")
LEVEL_CODES = {"1": "easy", "2": "medium", "3": "hard", "e": "easy", "m": "medium", "h": "hard"}

MAX_HEADINGS = 6
WORDS_IN_A_DEFINITION = 3
WORDS_IN_A_RUNNING_ROW = 5
MOST_LANGUAGES = 9
"""The most columns that a table of translations, such as "cat, gato, chat", is assumed to have.

A wider table with no header is read as one list of words.
"""
Rows = list[list[str]]


@dataclass(frozen=True)
class Column:
    number: int
    """The column's position, counting from 1."""
    name: str = ""
    cells: tuple[str, ...] = ()
    """The column's non-empty cells, from a sample of the sheet's first rows."""

    @property
    def label(self) -> str:
        return printable(f"{self.number} {self.name}".strip(), 30)

    def cell_in(self, cells: list[str]) -> str:
        return cell_at(cells, self.number - 1)


class Headings(NamedTuple):
    """The rows above a sheet's data: any titles, and any header that names the columns."""

    row_count: int
    column_names: list[str]
    doubtful_row: str = ""
    """The text of the first data row if it might really be a header, or else ""."""


@dataclass(frozen=True)
class ColumnLayout:
    headings: Headings
    columns: tuple[Column, ...]
    words: Column | None
    """The column that holds the words, or None to read words from all the columns."""
    difficulties: Column | None = None
    meanings: Column | None = None
    in_doubt: bool = False
    """Whether the choice of `words` is uncertain, because another column is just as likely."""


def detect_columns(
    sheet: Sheet,
    titles: Collection[str],
    column: str | None,
    meanings: str | None,
    has_heading: bool | None,
) -> ColumnLayout:
    """Decide which columns hold the words, their difficulties and their meanings.

    `titles` holds what a title row might say, such as "pets" in pets.csv. `column`, `meanings` and
    `has_heading` are the player's choices, or None to detect them.
    """
    asked_for = {as_name(name) for name in (column, meanings) if name and not _number_in(name)}
    rows = [list(map(bare, row.cells[:MAX_COLUMNS])) for row in sheet.head]
    if sheet.names is not None and (any(sheet.names) or not has_heading):
        headings = Headings(0, sheet.names)
    elif has_heading is False:
        headings = Headings(0, [])
    else:
        asked_for -= {EVERY_COLUMN, NO_COLUMN}
        headings = _header(rows, sheet, asked_for) or _titles(rows, sheet, titles, has_heading)
    rows, names = rows[headings.row_count :], headings.column_names
    columns = _columns(rows, names)
    is_running_text = not (column or meanings or names) and _is_running_text(rows, sheet)
    if not columns or as_name(column or "") == EVERY_COLUMN or is_running_text:
        return ColumnLayout(headings._replace(doubtful_row=""), columns, None)

    meaning_column = _meaning_column(columns, meanings, sheet)
    if column is None:
        others = [each for each in columns if each != meaning_column] or list(columns)
        difficulties = _difficulty_column(others)
        others = [each for each in others if each != difficulties] or others
        words, in_doubt = _word_column(others, len(rows))
    else:
        words, in_doubt = _chosen_column(columns, column), False
        difficulties = _difficulty_column([each for each in columns if each != words])
    if difficulties == words:
        difficulties = None
    if meaning_column == words:
        meaning_column = None
    return ColumnLayout(headings, columns, words, difficulties, meaning_column, in_doubt)


def describe_columns(columns: Collection[Column]) -> str:
    """List the columns for an error message, one per line, each with its first few cells."""
    samples = {column.label: printable(", ".join(column.cells[:3]), 48) for column in columns}
    return "".join(f"\n  {label}: {samples[label]}" for label in list(samples)[:12])


def no_such_column(choice: str, columns: Collection[Column]) -> ReadError:
    shown = printable(choice, 30)
    return ReadError(f"it has no column '{shown}'. It has:{describe_columns(columns)}")


def is_column_name(cell: str) -> bool:
    """Whether a cell is a common column heading, such as "Meaning", or a language's name."""
    name = as_name(cell)
    patterns = (WORD_NAME, DIFFICULTY_NAME, MEANING_NAME, OTHER_NAME)
    return name in CODE_OF or any(pattern.fullmatch(name) for pattern in patterns)


def names_words(cell: str) -> bool:
    """Whether a cell is a heading for the column of words, such as "Word" or "Term"."""
    return bool(WORD_NAME.fullmatch(as_name(cell)))


def is_word(cell: str) -> bool:
    return unicodedata.normalize("NFC", cell).isalpha()


def difficulty_in(cell: str) -> str | None:
    """Return the difficulty that a cell names: "any" if it is empty, or None if unrecognized."""
    level = _as_level(cell) if cell else "any"
    return level if level in DIFFICULTIES else LEVEL_CODES.get(level)


def _as_level(cell: str) -> str:
    return unicodedata.normalize("NFKC", bare(cell)).lower().removesuffix(".0").rstrip(".")


def _is_level(cell: str) -> bool:
    return _as_level(cell) in DIFFICULTIES


def _is_value(cell: str) -> bool:
    """Whether a cell is a number or a difficulty, neither of which can name a column."""
    return _is_level(cell) or bool(NUMBER.fullmatch(cell))


def _is_definition(cell: str) -> bool:
    return len(cell.split()) >= WORDS_IN_A_DEFINITION


def _are_definitions(cells: Collection[str]) -> bool:
    return sum(map(_is_definition, cells)) * 2 > len(cells)


def _are_labels(cells: list[str]) -> bool:
    """Whether every cell has a digit or ends in a colon, like the labels "Week 3" and "Name:"."""
    return all(re.search("[0-9]|:$", cell) for cell in cells)


def _filled(cells: list[str]) -> list[str]:
    return list(filter(None, cells))


def _header(rows: Rows, sheet: Sheet, asked_for: Collection[str]) -> Headings | None:
    """Find the header, the row that names the columns, or return None. Rows above it are titles."""
    scores = []
    for number, cells in enumerate(rows[:MAX_HEADINGS]):
        below = rows[number + 1 : number + 6]
        is_asked_for = any(as_name(cell) in asked_for for cell in cells)
        scores.append(MAX_COLUMNS if is_asked_for else _header_score(cells, below, sheet))
        # A row with one word in each cell, such as "cat, gato", is not a title. Only titles come
        # above the header, so stop searching here. But go on if the next row is clearly a header,
        # with three or more common headings such as "Word".
        filled, following = _filled(cells), _filled(below[0]) if below else []
        is_full = len(filled) >= max(2, len(following)) and not sheet.split_at_spaces
        if is_full and all(map(is_word, filled)) and sum(map(is_column_name, following)) < 3:
            break
    if not any(scores):
        return None
    number = scores.index(max(scores))
    # A title can score 1 too. Titles come above the header, so if the best score is 1, take the
    # last row with that score.
    if scores[number] == 1:
        number = max(number for number, score in enumerate(scores) if score)
    return Headings(number + 1, rows[number])


def _header_score(cells: list[str], below: Rows, sheet: Sheet) -> int:
    """Score how much a row looks like a header, with 0 for not at all.

    A row with several common headings, such as "Word" and "Meaning", scores a point for each. A row
    scores 1 if the only evidence is that it looks unlike the rows below it.
    """
    filled = _filled(cells)
    name_count = sum(map(is_column_name, filled))
    if len(filled) > 1 and name_count == len(filled):
        return name_count
    if len(filled) < 2 or _are_labels(filled) or not below:
        return 0
    if sheet.split_at_spaces and len(cells) != len(below[0]):
        return 0
    under = [_filled([cell_at(row, place) for row in below]) for place in range(len(cells))]
    columns = [(top, column) for top, column in zip(cells, under, strict=True) if top and column]
    if not any(map(_is_value, filled)):
        if name_count > 1:
            return name_count
        if len(below) > 1 and any(_describes(top, column, cells) for top, column in columns):
            return 1
    is_capitalized = all(cell[0].isupper() for cell in filled)
    if name_count:
        return is_capitalized and any("".join(column).islower() for _, column in columns)
    is_as_wide = len(cells) == len(below[0])
    return is_capitalized and is_as_wide and all("".join(row).islower() for row in below)


def _describes(top: str, column: list[str], row: list[str]) -> bool:
    """Whether the cell `top` looks like a heading for `column`, as "Rank" does above 1, 2, 3."""
    name = as_name(top)
    if DIFFICULTY_NAME.fullmatch(name) and len(set(column)) < len(column):
        return True
    if _are_definitions(column) and not _is_definition(top):
        return bool(MEANING_NAME.fullmatch(name)) or "word" in map(as_name, row)
    return all(map(_is_value, column))


def _titles(
    rows: Rows, sheet: Sheet, titles: Collection[str], has_heading: bool | None
) -> Headings:
    """Find the title rows of a sheet in which no row clearly names the columns.

    If the row after the titles might still name the columns, it is returned as `doubtful_row`.
    """
    count = 0
    while count < min(MAX_HEADINGS, len(rows) - 1) and _is_title(rows, count, sheet, titles):
        count += 1
    first = rows[count] if rows else []
    if has_heading and (count == 0 or len(_filled(first)) > 1):
        return Headings(count + 1, first)
    # In a one-column sheet, a title that names a language ("French words") serves as the header.
    title = " ".join(rows[count - 1]) if count and len(first) == 1 else ""
    doubtful_row = ", ".join(_filled(first)) if _may_be_header(first, sheet) else ""
    return Headings(count, [title] if language_named_in(title) else [], doubtful_row)


def _may_be_header(cells: list[str], sheet: Sheet) -> bool:
    """Whether a row could be either a header or data.

    In "polish, pulir", for example, "polish" may be a language's name or a word to play.
    """
    filled = _filled(cells)
    if len(filled) < 2 or sheet.has_definitions or any(map(_is_value, filled)):
        return False
    # A row such as "level, flat and even" is a word and its definition, though "level" is a common
    # heading. It may be a header only if it has a language's name, or a heading like "Word".
    if any(map(_is_definition, filled)):
        return any(names_words(cell) or as_name(cell) in CODE_OF for cell in filled)
    return any(map(is_column_name, filled))


def _is_title(rows: Rows, number: int, sheet: Sheet, titles: Collection[str]) -> bool:
    cells = _filled(rows[number])
    if not cells or (len(cells) > 1 and not sheet.split_at_spaces):
        return _are_labels(cells)
    line = as_name(" ".join(cells))
    next_row = rows[number + 1]
    opens_with_capital = number == 0 and not cells[0].islower()
    if line in ("word", "words", "wordlist") or line.endswith(":"):
        return True
    if opens_with_capital and sheet.first_row_apart:
        return True
    # A row such as "Secret" or "French" could be a title or a word to play. Take it as a title if
    # it is the first row and has a capital, and the next row starts in lower case.
    names_the_list = names_words(line) or line in (*map(as_name, titles), *CODE_OF, "name", "names")
    if names_the_list and opens_with_capital and "".join(next_row)[:1].islower():
        return True
    if sheet.split_at_spaces:
        return opens_with_capital and not _is_level(cells[-1]) and len(cells) != len(next_row)
    if has_article(line) and not cells[0].istitle():
        return False
    # A phrase is a title, unless over 3/4 of the rows start with one. Then the phrases are the
    # list's entries, such as "el perro" and "la casa".
    return " " in cells[0] and sum(" " in cell_at(row, 0) for row in rows) * 4 <= len(rows) * 3


def _columns(rows: Rows, names: list[str]) -> tuple[Column, ...]:
    columns = []
    for place in range(max(map(len, [names, *rows]))):
        name, cells = cell_at(names, place), _filled([cell_at(row, place) for row in rows])
        if name or cells:
            columns.append(Column(place + 1, name, tuple(cells)))
    return tuple(columns)


def _number_in(choice: str) -> int:
    """Return `choice` as a column number, or 0 if it is not a number."""
    return int(choice) if re.fullmatch(r"\s*[0-9]{1,3}\s*", choice) else 0


def _chosen_column(columns: tuple[Column, ...], choice: str) -> Column:
    number = _number_in(choice)
    found = [column for column in columns if column.number == number]
    found += [each for each in columns if each.name and as_name(each.name) == as_name(choice)]
    if not found and not 0 < number <= MAX_COLUMNS:
        raise no_such_column(choice, columns)
    # `columns` comes from only the first rows, and later rows may fill more columns. So accept a
    # column number even if it was not found.
    return found[0] if found else Column(number)


def _is_running_text(rows: Rows, sheet: Sheet) -> bool:
    """Whether the sheet is just words wrapped over several rows, so its columns mean nothing."""
    filled = list(map(_filled, rows))
    cells = [cell for row in filled for cell in row if not NUMBER.fullmatch(cell)]
    widths = [len(row) for row in filled]
    has_levels = sum(map(_is_level, cells)) * 2 >= len(rows)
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


def _named(columns: Collection[Column], name: re.Pattern[str]) -> list[Column]:
    return [column for column in columns if name.fullmatch(as_name(column.name))]


def _meaning_column(columns: tuple[Column, ...], choice: str | None, sheet: Sheet) -> Column | None:
    if choice is not None:
        return None if as_name(choice) == NO_COLUMN else _chosen_column(columns, choice)
    if sheet.has_definitions:
        return columns[-1]
    return next(iter(_named(columns, MEANING_NAME)), None)


def _difficulty_column(columns: list[Column]) -> Column | None:
    """Find the column of difficulties, by a heading such as "Level" or cells such as "easy"."""
    if named := _named(columns, DIFFICULTY_NAME):
        return named[0]
    columns = [column for column in columns if column.cells]
    for column in columns:
        share = sum(map(_is_level, column.cells)) / len(column.cells)
        is_last = column == columns[-1] and column.number > 1
        is_coded = all(_as_level(cell) in ("1", "2", "3") for cell in column.cells)
        if share > 1 / 2 or (is_last and (is_coded or share >= 1 / 3)):
            return column
    return None


def _word_column(columns: list[Column], row_count: int) -> tuple[Column, bool]:
    """Return the column likeliest to hold the words, and whether another is just as likely."""
    if named := _named(columns, WORD_NAME):
        return named[0], sum(bool(column.cells) for column in named[1:]) > 0
    with_text = [column for column in columns if _has_text(column)] or columns
    # Ignore a column with no heading and few filled cells: it probably holds remarks.
    full = [each for each in with_text if each.name or len(each.cells) * 10 >= row_count]
    first, *others = full or with_text
    return first, not all(_are_definitions(column.cells) for column in others)


def _has_text(column: Column) -> bool:
    with_letters = sum(sum(map(str.isalpha, cell)) > 1 for cell in column.cells)
    return with_letters * 2 >= len(column.cells) > 0
