"""What every reader gives: rows of cells, and what the format says about them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

SAMPLE_ROWS = 200
MAX_COLUMNS = 200
PADDING = " \t\u00a0\u200b\"'“”‘’"
NUMBERING = re.compile(r"^(\(?[0-9]+ ?[.):-]\s*|[0-9]+ +|[-*•] +)")
# Further along a row, a number may belong to a meaning, as in "12 months".
NUMBERED_WORD = re.compile(r"^\(?[0-9]+[.)] *(?=[^\W\d]+$)")


class Row(NamedTuple):
    cells: list[str]
    times: int = 1
    """How often it came."""


@dataclass
class Sheet:
    rows: Iterator[Row]
    names: list[str] = field(default_factory=list)
    """Of the columns, where the format gives them."""
    may_have_heading: bool = True
    first_row_apart: bool = False
    """A blank or ruled line follows the first row, and not the next."""
    split_at_spaces: bool = False
    has_definitions: bool = False
    """The second cell of each row is known to define the first."""
    is_dictionary: bool = False
    """Capitals are known to mark names."""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def head(self) -> list[Row]:
        """The first rows, from which the layout is told."""
        return list(islice(self.rows, SAMPLE_ROWS))

    def rows_from(self, first: int) -> Iterator[Row]:
        """A sheet can be read through only once."""
        return chain(self.head[first:], self.rows)


def rows_of(table: Iterable[Iterable[object]]) -> Iterator[Row]:
    """From values of any kind, without the empty rows."""
    for values in table:
        texts = ["" if value is None else str(value).replace("\u00a0", " ") for value in values]
        cells = bare_cells(texts)
        if any(cells):
            yield Row(cells)


def bare_cells(cells: list[str]) -> list[str]:
    first = [bare(cell) for cell in cells[:1]]
    return first + [bare(cell, NUMBERED_WORD) for cell in cells[1:]]


def bare(cell: str, numbering: re.Pattern[str] = NUMBERING) -> str:
    """A cell without its quotes, its numbering, or the punctuation that closes a row."""
    if cell.isalpha():
        return cell
    cell = cell.strip(PADDING)
    unnumbered = numbering.sub("", cell)
    if any(map(str.isalpha, unnumbered)):
        cell = unnumbered
    return cell.rstrip(",;").strip(PADDING)


def cell_at(cells: list[str], column: int | None) -> str:
    if column is None or column >= len(cells):
        return ""
    return cells[column]
