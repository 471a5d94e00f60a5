"""What every reader gives: rows of cells, and what the format says about them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from jotto_tui.game.words.orthography import Orthography

SAMPLE_ROWS = 200
MAX_COLUMNS = 200
PADDING = " \t\u200b\"'“”‘’"
NUMBERING = re.compile(r"^(\(?[0-9]+ ?[.):-]\s*|[0-9]+ +|[-*•] +)")
COMMENT = re.compile(r"\s(#(?![0-9])|//).*")
T = TypeVar("T")


class Note(NamedTuple):
    """A sentence for the report and the preview."""

    text: str
    flag_advice: str = ""
    """What only the command line adds to it."""
    is_warning: bool = False


class Row(NamedTuple):
    cells: list[str]
    times: int = 1
    """How often it came."""
    why_skipped: str = ""


@dataclass
class Sheet:
    rows: Iterator[Row]
    names: list[str] | None = None
    """Of the columns. None where the first rows may be headings."""
    notes: list[Note] = field(default_factory=list)
    skipped: list[Row] = field(default_factory=list)
    """Entries that the reader could not make into rows."""
    first_row_apart: bool = False
    """A blank or ruled line follows the first row, and not the next."""
    split_at_spaces: bool = False
    is_table: bool = False
    """It looks written by a program for tables, rather than typed."""
    has_ragged_end: bool = False
    """Its columns are separate lists, so an empty cell is no entry."""
    has_definitions: bool = False
    """The second cell of each row is known to define the first."""
    is_dictionary: bool = False
    """Capitals are known to mark names."""
    exported_with: Orthography | None = None
    """That of a list that this game exported, whose second column has each word's section."""
    screened: bool = False

    @cached_property
    def head(self) -> list[Row]:
        """The first rows, from which the layout is told."""
        return list(islice(self.rows, SAMPLE_ROWS))

    def rows_from(self, first: int) -> Iterator[Row]:
        """A sheet can be read through only once."""
        return chain(self.skipped, self.head[first:], self.rows)


def counted(items: Iterator[T]) -> Iterator[tuple[T, int]]:
    """Each with how often it came, so that repeats cost little. The first ones come singly."""
    for item in islice(items, 5 * SAMPLE_ROWS):
        yield item, 1
    while batch := Counter(islice(items, 20_000)):
        yield from batch.items()


def rows_of(table: Iterable[Iterable[object]]) -> Iterator[Row]:
    """From values of any kind, without the empty rows."""
    for values in table:
        if any(cells := list(map(cell_of, values))):
            yield Row(cells)


def cell_of(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "; ".join(map(cell_of, value))
    return "" if value is None else " ".join(str(value).split())


def bare(cell: str) -> str:
    """A word without its quotes, its numbering, or the punctuation that closes a row."""
    if cell.isalpha():
        return cell
    cell = cell.strip(PADDING)
    unnumbered = NUMBERING.sub("", cell)
    if any(map(str.isalpha, unnumbered)):
        cell = unnumbered
    return COMMENT.sub("", cell).rstrip(" ,;").strip(PADDING)


def cell_at(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
