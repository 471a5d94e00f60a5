"""Values that are costly to work out, in files that may be deleted or damaged at any time."""

import marshal
import zlib
from contextlib import suppress
from typing import Any

from jotto_tui.storage import paths

CHECKSUM_BYTES = 4


def load(name: str) -> Any:
    """What was stored, or None unless every bit of it is as it was written."""
    try:
        data = memoryview((paths.cache() / name).read_bytes())
    except OSError:
        return None
    checksum, body = data[:CHECKSUM_BYTES], data[CHECKSUM_BYTES:]
    if checksum != _checksum(body):
        return None
    return marshal.loads(body)


def store(name: str, plain_values: Any) -> None:
    """It takes no lock. Two writers at once can only spoil the checksum."""
    body = marshal.dumps(plain_values)
    temporary = paths.cache() / f".{name}"
    with suppress(OSError):
        paths.cache().mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(_checksum(body))
            file.write(body)
        temporary.replace(paths.cache() / name)


def _checksum(body: bytes | memoryview) -> bytes:
    # Starting from marshal's version rejects a file that another Python wrote differently.
    return zlib.crc32(body, marshal.version).to_bytes(CHECKSUM_BYTES)
