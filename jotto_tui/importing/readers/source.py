"""A file's bytes, unpacked if need be, and its text."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from jotto_tui.base.decoding import text_of
from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import printable
from jotto_tui.storage.files import MEGABYTE, ReadError, read_bytes

MAX_MEGABYTES = 64
MAX_LINE_MEGABYTES = 12
GZIP_MARK = b"\x1f\x8b"
SOME_LINES = re.compile(r"(?s:.{1,65536}).*\n?")


def unpacked(path: Path) -> bytes:
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith(GZIP_MARK):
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
    def __init__(self, path: Path, data: bytes, encoding: str) -> None:
        self.suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        self.position = 0
        """How far the latest reading of the lines has come."""
        name = printable(encoding, 30)
        try:
            self.whole = re.sub(" {40,}", " ", text_of(data, encoding).replace("\u00a0", " "))
        except LookupError:
            raise RulesError(f"There is no encoding '{name}'. Give one such as cp1250.") from None
        except UnicodeError as error:
            raise ReadError(f"it is not a text file in {name}; try another encoding") from error
        self.start = self.whole[:65536]

    def lines(self) -> Iterator[str]:
        """With their line ends. A list of them all could take many times the file's size."""
        return chain.from_iterable(map(self._lines_of, SOME_LINES.finditer(self.whole)))

    def _lines_of(self, piece: re.Match[str]) -> Iterator[str]:
        if piece.end() - piece.start() > MAX_LINE_MEGABYTES * MEGABYTE:
            raise ReadError(f"it has a line of over {MAX_LINE_MEGABYTES} MB")
        self.position = piece.start()
        return io.StringIO(piece[0])
