"""Reading files that may be anything, and writing files that are never half written."""

import errno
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
"""Each dot may nest a key, at a cost to tomllib that grows with the square of the depth."""
LOCK_SECONDS = 2
STALE_LOCK_SECONDS = 10
NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP)
PAUSES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.04, 0.08)
"""Seconds between tries at a file that another program has open."""
T = TypeVar("T")


class ReadError(JottoError):
    """A file cannot be used. The message is a clause, such as "it is empty"."""


class MissingFileError(ReadError):
    """There is no such file."""


class WriteError(JottoError):
    """The disk would not take a change."""


class FileInUseError(WriteError):
    """A file is there and may not be replaced, as on Windows while anything has it open."""


def retry_if_denied(action: Callable[[], T]) -> T:
    """Windows denies access for as long as a scanner, a sync tool or a reader has the file."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait forever.
            raise ReadError("it is not a file")
        if status.st_size > megabytes * MEGABYTE:
            raise ReadError(f"it is larger than {megabytes} MB")
        if sys.platform == "win32":
            return retry_if_denied(path.read_bytes)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise MissingFileError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise ReadError(os_error_text(error)) from error


def decode(data: bytes) -> str:
    # The game writes UTF-8. Only a file that an editor has changed is worth loading the detector.
    with suppress(ValueError):
        return text_of(data, "utf-8")
    try:
        return text_of(data)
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
    """Turn a failure of the disk into an error that names the place and the cause."""
    try:
        yield
    except OSError as error:
        raise WriteError(
            f"Cannot write to {printable(str(path))}: {os_error_text(error)}."
        ) from error


@contextmanager
def locked(*, wait: bool = True) -> Iterator[None]:
    """Keep every other jotto from changing files meanwhile."""
    with reporting_write_errors(paths.data()):
        paths.data().mkdir(parents=True, exist_ok=True)
        try:
            lock = _acquire_lock(LOCK_SECONDS if wait else 0)
        except TimeoutError:
            raise WriteError("Another jotto is holding the files and does not let go.") from None
        with lock:
            yield


def _acquire_lock(seconds: float) -> AbstractContextManager[object]:
    """An operating system lock, or a lock file on a network folder that supports none."""
    import filelock  # It takes 18 ms to load, and a launch writes nothing.

    try:
        lock = filelock.FileLock(paths.data() / ".lock", seconds, fallback_to_soft=False)
        return lock.acquire()
    except OSError as error:
        if error.errno not in NO_LOCKS:
            raise
    marker = paths.data() / ".busy"
    with suppress(FileNotFoundError):
        if time.time() - marker.stat().st_mtime > STALE_LOCK_SECONDS:  # Its process was killed.
            marker.unlink()
    return filelock.SoftFileLock(marker, seconds).acquire()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all. Call it while `locked`."""
    path = Path(os.path.realpath(path))  # A settings file is often a link into a dotfiles folder.
    # One name for the whole folder, so that killed writes cannot pile up.
    temporary = path.with_name(".saving")
    with reporting_write_errors(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.unlink(missing_ok=True)  # It could be anything, even a pipe.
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
    """Overwrite a file that is `FileInUseError`. A kill can leave it half written."""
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
    if sys.platform == "darwin":  # There fsync leaves the data in the drive's cache.
        with suppress(OSError):  # Not every file system can do more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def _unless_in_use(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        place = printable(str(path))
        raise FileInUseError(f"Cannot write to {place}: it is in use or read-only.") from error


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut."""
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def os_error_text(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
