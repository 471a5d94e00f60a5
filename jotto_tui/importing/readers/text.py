"""A file as text, in pieces small enough that memory does not follow its size."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from jotto_tui.base.text import printable
from jotto_tui.importing.readers.sheet import SAMPLE_ROWS
from jotto_tui.importing.readers.source import BLOCK, Source
from jotto_tui.storage.files import ReadError

CONTROL_CHARACTER = re.compile("[\x00-\x08]")
QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?![,;\t\n])[^"]{0,2000}"(?=[,;\t\n"]|$)')
OPEN_CELL = re.compile(r'[,;\t]"(?![,;\t\n])[^"]*\Z')
LONGEST_CELL = 2000
SAMPLE_LINES = 5 * SAMPLE_ROWS


class Text:
    def __init__(self, source: Source, encoding: str) -> None:
        self.source = source
        self.encoding = encoding

    @cached_property
    def first_lines(self) -> list[str]:
        return next(self._pieces(), "").split("\n")[:SAMPLE_LINES]

    def whole(self) -> str:
        return "".join(self._decoded())

    def lines(self) -> Iterator[tuple[str, int]]:
        """Each line, and how many times it came. The first ones come singly, as they stand."""
        singly = SAMPLE_LINES
        for piece in self._pieces():
            lines = iter(piece.split("\n"))
            for line in islice(lines, singly):
                yield line, 1
            singly = 0
            yield from Counter(lines).items()

    def _pieces(self) -> Iterator[str]:
        """Whole lines, in which a quoted cell has no line break."""
        rest = ""
        for block in self._decoded():
            text = rest + block
            end = _end_of_piece(text)
            rest = text[end:]
            if end:
                yield _with_cells_joined(text[:end])
        if rest:
            yield _with_cells_joined(rest)

    def _decoded(self) -> Iterator[str]:
        try:
            for block in codecs.iterdecode(self.source.blocks(), self.encoding):
                if CONTROL_CHARACTER.search(block):
                    raise ReadError("it is not a text file")
                text = block.replace("\r\n", "\n").replace("\r", "\n")
                yield text.replace("\ufeff", "").replace("\x1a", "").replace("\u00a0", " ")
        except UnicodeError as error:
            name = printable(self.encoding, 30)
            raise ReadError(f"it is not a text file in {name}; try another --encoding") from error


def _end_of_piece(text: str) -> int:
    """After the last whole row, or in a very long line, after the last whole word."""
    if len(text) < BLOCK // 8:
        return 0
    open_cell = OPEN_CELL.search(text, len(text) - LONGEST_CELL)
    limit = open_cell.start() if open_cell else len(text)
    for separator in "\n,;\t ":
        if (place := text.rfind(separator, 0, limit)) >= 0:
            return place + 1
    return len(text)


def _with_cells_joined(text: str) -> str:
    if '"' not in text:
        return text
    return QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
