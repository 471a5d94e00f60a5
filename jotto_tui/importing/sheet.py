"""The types shared by the file readers: `Text`, a decoded file, and `Sheet`, the rows in it."""

import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from jotto_tui.base.decoding import text_of
from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import printable
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.storage.files import MEGABYTE, ReadError, read_bytes

MAX_MEGABYTES = 64
MAX_LINE_MEGABYTES = 12
MAX_COLUMNS = 200
SAMPLE_ROWS = 200
GZIP_SIGNATURE = b"\x1f\x8b"
BLOCK_OF_LINES = re.compile(r"(?s:.{1,65536}).*\n?")
PADDING = " \t\u200b\"'“”‘’"
NUMBERING = re.compile(r"^(\(?[0-9]+ ?[.):-]\s*|[0-9]+ +|[-*•] +)")
COMMENT = re.compile(r"\s(#(?![0-9])|//).*")
T = TypeVar("T")


def unpacked(path: Path) -> bytes:
    """Read a file, and unpack it if it is gzipped."""
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith(GZIP_SIGNATURE):
        try:
            with gzip.open(io.BytesIO(data)) as file:
                data = file.read(MAX_MEGABYTES * MEGABYTE + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ReadError("it is a damaged gzip file") from error
        check_unpacked_size(len(data))
    return data


def check_unpacked_size(size: int) -> None:
    if size > MAX_MEGABYTES * MEGABYTE:
        raise ReadError(f"it is larger than {MAX_MEGABYTES} MB when unpacked")


class Text:
    """A decoded file. `whole` is all its text, and `start` is a sample for detecting its format."""

    def __init__(self, path: Path, data: bytes, encoding: str) -> None:
        self.suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        self.position = 0
        """How many characters `lines` has read, for the progress bar."""
        name = printable(encoding, 30)
        try:
            # Collapse long runs of spaces, which would slow the regexes that parse the text.
            self.whole = re.sub(" {40,}", " ", text_of(data, encoding).replace("\u00a0", " "))
        except LookupError:
            raise RulesError(f"There is no encoding '{name}'. Give one such as cp1250.") from None
        except UnicodeError as error:
            raise ReadError(f"it is not a text file in {name}; try another encoding") from error
        self.start = self.whole[:65536]

    def lines(self) -> Iterator[str]:
        """Yield each line with its newline. The text is split a block at a time to save memory."""
        return chain.from_iterable(map(self._lines_of, BLOCK_OF_LINES.finditer(self.whole)))

    def _lines_of(self, block: re.Match[str]) -> Iterator[str]:
        if block.end() - block.start() > MAX_LINE_MEGABYTES * MEGABYTE:
            raise ReadError(f"it has a line of over {MAX_LINE_MEGABYTES} MB")
        self.position = block.start()
        return io.StringIO(block[0])


class Remark(NamedTuple):
    """A note to the player about how a file was read, shown in an import's preview and report."""

    text: str
    flag_advice: str = ""
    """Advice that names a command-line option, such as "Use --language." The TUI leaves it out."""
    is_warning: bool = False


class Row(NamedTuple):
    cells: list[str]
    times: int = 1
    """How many identical rows this one stands for."""
    why_skipped: str = ""


@dataclass
class Sheet:
    """The rows of a file, and facts about their layout. The rows can be iterated only once."""

    rows: Iterator[Row]
    names: list[str] | None = None
    """The column names, if the format supplies them. None means to look for a header row."""
    notes: list[Remark] = field(default_factory=list)
    skipped: list[Row] = field(default_factory=list)
    """Entries that were dropped while parsing the file, each with its reason, for the report."""
    first_row_apart: bool = False
    """Whether the first row is set apart by a blank line or a divider, as a title would be."""
    split_at_spaces: bool = False
    is_table: bool = False
    """Whether the file seems to come from a spreadsheet or a program, instead of being typed."""
    has_ragged_end: bool = False
    """Whether the columns are separate lists of unequal length, so that empty cells are normal."""
    has_definitions: bool = False
    """Whether each row is a word followed by its definition."""
    is_dictionary: bool = False
    """Whether the file is a Hunspell dictionary, in which a capitalized word is a proper name."""
    exported_with: Orthography | None = None
    """For a list that this game exported, its rules for case and accents. Otherwise None.

    An exported list also has words that are only guesses. Their difficulty column holds a label
    such as "familiar".
    """
    screened: bool = False
    """Whether the file is an exported list that sets its rare words apart from familiar ones."""

    @cached_property
    def head(self) -> list[Row]:
        """The first rows, from which the headings and columns are judged."""
        return list(islice(self.rows, SAMPLE_ROWS))

    def rows_from(self, first: int) -> Iterator[Row]:
        return chain(self.skipped, self.head[first:], self.rows)


def counted(items: Iterator[T]) -> Iterator[tuple[T, int]]:
    """Yield (item, count) pairs, merging nearby duplicates so that each is processed once.

    The first items are never merged, since detecting the columns needs the rows as written.
    """
    for item in islice(items, 5 * SAMPLE_ROWS):
        yield item, 1
    while batch := Counter(islice(items, 20_000)):
        yield from batch.items()


def rows_of(table: Iterable[Iterable[object]]) -> Iterator[Row]:
    """Make rows from values of any type, leaving out the empty rows."""
    for values in table:
        if any(cells := list(map(cell_of, values))):
            yield Row(cells)


def cell_of(value: object) -> str:
    """Write a value as one line of text."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "; ".join(map(cell_of, value))
    return "" if value is None else " ".join(str(value).split())


def bare(cell: str) -> str:
    """Strip a cell's quotes, numbering, comment and final comma: `1. "cat", # pet` gives `cat`."""
    if cell.isalpha():
        return cell
    cell = cell.strip(PADDING)
    unnumbered = NUMBERING.sub("", cell)
    if any(map(str.isalpha, unnumbered)):
        cell = unnumbered
    return COMMENT.sub("", cell).rstrip(" ,;").strip(PADDING)


def cell_at(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
