"""A disk cache for values that are slow to compute. Its files may be lost or damaged."""

import marshal
import zlib
from contextlib import suppress
from typing import Any

from jotto_tui.storage import paths

CHECKSUM_BYTES = 4


def load(name: str) -> Any:
    """Return the stored value, or None if its file is missing or fails its checksum."""
    try:
        data = memoryview((paths.cache() / name).read_bytes())
    except OSError:
        return None
    checksum, body = data[:CHECKSUM_BYTES], data[CHECKSUM_BYTES:]
    if checksum != _checksum(body):
        return None
    return marshal.loads(body)


def store(name: str, plain_values: Any) -> None:
    """Write a value to the cache, ignoring any failure.

    No lock is needed: at worst, two writers at once leave a file that fails its checksum.
    """
    body = marshal.dumps(plain_values)
    temporary = paths.cache() / f".{name}"
    with suppress(OSError):
        paths.cache().mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(_checksum(body))
            file.write(body)
        temporary.replace(paths.cache() / name)


def _checksum(body: bytes | memoryview) -> bytes:
    # Seed the CRC with marshal's version, so that a file from another version fails the check.
    return zlib.crc32(body, marshal.version).to_bytes(CHECKSUM_BYTES)
