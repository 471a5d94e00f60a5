"""A file's bytes, unpacked if need be, and read a block at a time."""

import gzip
import stat
import zlib
from collections.abc import Iterator
from pathlib import Path

from jotto_tui.storage.files import MEGABYTE, MissingFileError, ReadError, os_error_text

MAX_MEGABYTES = 64
BLOCK = 256 * 1024
GZIP_MARK = b"\x1f\x8b"


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.position = 0
        """How far the latest reading has come."""
        self._is_packed = False
        self.size = _size_of(path)
        self.start = next(self.blocks(), b"")
        if self.start.startswith(GZIP_MARK):
            self._is_packed = True
            self.start = next(self.blocks(), b"")
            self.size = sum(map(len, self.blocks()))

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    def blocks(self) -> Iterator[bytes]:
        self.position = 0
        try:
            with gzip.open(self.path) if self._is_packed else self.path.open("rb") as file:
                while block := file.read(BLOCK):
                    self.position = file.tell()
                    check_unpacked_size(self.position)
                    yield block
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise ReadError("it is a damaged gzip file") from error
        except OSError as error:
            raise ReadError(os_error_text(error)) from error


def check_unpacked_size(size: int) -> None:
    if size > MAX_MEGABYTES * MEGABYTE:
        raise ReadError(f"it is larger than {MAX_MEGABYTES} MB when unpacked")


def _size_of(path: Path) -> int:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise MissingFileError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise ReadError(os_error_text(error)) from error
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait forever.
        raise ReadError("it is not a file")
    if status.st_size > MAX_MEGABYTES * MEGABYTE:
        raise ReadError(f"it is larger than {MAX_MEGABYTES} MB")
    return status.st_size
