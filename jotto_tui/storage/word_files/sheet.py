"""What every reader gives: rows of cells, and what the format says about them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

SAMPLE_ROWS = 200
PADDING = " \t\u00a0\u200b\"'“”‘’"
NUMBERING = re.compile(r"^(\(?[0-9]+ ?[.):-]\s*|[0-9]+ +|[-*•] +)")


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
        cells = ["" if value is None else bare(str(value)) for value in values]
        if any(cells):
            yield Row(cells)


def bare(cell: str) -> str:
    """A cell without its quotes, its numbering, or the punctuation that closes a row."""
    if cell.isalpha():
        return cell
    cell = cell.strip(PADDING)
    unnumbered = NUMBERING.sub("", cell)
    if any(map(str.isalpha, unnumbered)):
        cell = unnumbered
    return cell.rstrip(",;").strip(PADDING)


def cell_at(cells: list[str], column: int | None) -> str:
    if column is None or column >= len(cells):
        return ""
    return cells[column]
