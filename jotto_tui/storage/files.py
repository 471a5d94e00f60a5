"""Reading files that may be damaged or huge, and writing files so none is left half written."""

import errno
import json
import os
import stat
import sys
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from jotto_tui.base.decoding import text_of
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.storage import paths

if sys.platform != "win32":
    import fcntl

MEGABYTE = 1024 * 1024
MAX_DOTS = 20_000
MAX_DOTS_IN_A_LINE = 200
"""The most "." characters allowed in a TOML file, and in one of its lines.

Each dot in a key such as `a.b.c` nests a table one level deeper. Twice the depth takes tomllib four
times as long to parse, so too many dots could freeze the program.
"""
ICLOUD_SUFFIX = ".icloud"
"""The suffix of the hidden placeholder that iCloud Drive leaves for a file not yet downloaded."""
LOCK_SECONDS = 2
STALE_LOCK_SECONDS = 10
NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP)
PAUSES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.04, 0.08)
"""The seconds to wait before each retry, when another program has a file open."""
T = TypeVar("T")


class ReadError(JottoError):
    """A file cannot be read or parsed. The message gives only the reason, such as "it is empty"."""


class MissingFileError(ReadError):
    """The file does not exist."""


class WriteError(JottoError):
    """A file could not be written, moved or removed."""


class FileInUseError(WriteError):
    """A file exists but cannot be replaced. On Windows, this happens while the file is open."""


def retry_if_denied(action: Callable[[], T]) -> T:
    """Call `action`, and retry briefly if permission is denied.

    Windows denies access for as long as a virus scanner, a sync tool or a reader has the file open.
    """
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # Opening a named pipe, for example, would hang.
            raise ReadError("it is not a file")
        if status.st_size > megabytes * MEGABYTE:
            raise ReadError(f"it is larger than {megabytes} MB")
        if sys.platform == "win32":
            return retry_if_denied(path.read_bytes)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        if os.path.lexists(path.with_name(f".{path.name}{ICLOUD_SUFFIX}")):
            raise ReadError("it is only in iCloud; download it in the Finder") from None
        raise MissingFileError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise ReadError(os_error_text(error)) from error


def name_behind_placeholder(name: str) -> str:
    """Return NAME for iCloud's placeholder `.NAME.icloud`, and any other file name unchanged."""
    is_placeholder = name.startswith(".") and name.endswith(ICLOUD_SUFFIX)
    return name[1:].removesuffix(ICLOUD_SUFFIX) if is_placeholder else name


def decode(data: bytes) -> str:
    """Decode one of the game's own files, which an editor may have saved again as UTF-16.

    Invalid bytes are replaced, so that a TOML comment in a legacy encoding such as cp1252 does not
    make the file unreadable.
    """
    try:
        # Use json's simple UTF-8/16/32 detector, because importing chardet would take 100 ms.
        return text_of(data, json.detect_encoding(data), errors="replace")
    except ValueError as error:
        raise ReadError("it is not a text file") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path, 1))


def parse_toml(text: str) -> dict[str, Any]:
    dots = [line.count(".") for line in text.split("\n")]
    if sum(dots) > MAX_DOTS or max(dots) > MAX_DOTS_IN_A_LINE:
        raise ReadError("it has too many dots, and may be nested too deeply")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ReadError("it is nested too deeply") from None
    except ValueError as error:
        cause = printable(str(error), 100)
        raise ReadError(f"it is cut short or is not valid TOML: {cause}") from error


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `WriteError` whose message names the path and the cause."""
    try:
        yield
    except OSError as error:
        raise WriteError(
            f"Cannot write to {printable(str(path))}: {os_error_text(error)}."
        ) from error


@contextmanager
def locked(*, wait: bool = True) -> Iterator[None]:
    """Hold the lock that keeps every other jotto process from changing files."""
    with reporting_write_errors(paths.data()):
        paths.data().mkdir(parents=True, exist_ok=True)
        try:
            lock = _acquire_lock(LOCK_SECONDS if wait else 0)
        except TimeoutError:
            raise WriteError("Another jotto is holding the files and does not let go.") from None
        with lock:
            yield


def _acquire_lock(seconds: float) -> AbstractContextManager[object]:
    """Take an OS file lock.

    Some network drives cannot lock files. There, create a marker file, whose presence is the lock.
    """
    import filelock  # Imported here because it takes 18 ms to load, and start-up needs no lock.

    try:
        lock = filelock.FileLock(paths.data() / ".lock", seconds, fallback_to_soft=False)
        return lock.acquire()
    except OSError as error:
        if error.errno not in NO_LOCKS:
            raise
    marker = paths.data() / ".busy"
    with suppress(FileNotFoundError):
        # A marker this old was left by a process that was killed.
        if time.time() - marker.stat().st_mtime > STALE_LOCK_SECONDS:
            marker.unlink()
    return filelock.SoftFileLock(marker, seconds).acquire()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file completely or not at all. The caller must hold `locked()`."""
    path = Path(os.path.realpath(path))  # Follow a symlink, so that the link is not replaced.
    # Every write in a folder uses this one temporary name, so crashes cannot pile up leftovers.
    temporary = path.with_name(".saving")
    with reporting_write_errors(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Delete any old temporary file first. If it were a named pipe, opening it would hang.
            temporary.unlink(missing_ok=True)
            with temporary.open("wb") as file:
                _write_through(file, data)
            with _unless_in_use(path):
                retry_if_denied(lambda: temporary.replace(path))
        except (OSError, FileInUseError):
            with suppress(OSError):
                temporary.unlink()
            raise
    _sync_folder(path.parent)


def write_in_place(path: Path, data: bytes) -> None:
    """Overwrite a file directly.

    Use this only if `write_atomically` fails, since a crash here can leave the file half written.
    """
    with reporting_write_errors(path.parent):
        with _unless_in_use(path):
            file = path.open("r+b")
        with file:
            file.truncate(len(data))
            _write_through(file, data)


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    _sync(file.fileno())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # On macOS, fsync leaves the data in the drive's cache.
        with suppress(OSError):  # Not every file system supports a full sync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def _unless_in_use(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        place = printable(str(path))
        raise FileInUseError(f"Cannot write to {place}: it is in use or read-only.") from error


def _sync_folder(folder: Path) -> None:
    """Flush a folder to the disk, so that a rename in it survives a power cut."""
    with suppress(OSError):  # On Windows, `os.open` fails for a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def os_error_text(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
