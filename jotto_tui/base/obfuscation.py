"""Scrambling bytes, with a checksum, so that a secret cannot be read at a glance.

This is not encryption. Saves and challenge codes hold scrambled text, so the algorithm must never
change.
"""

import hashlib
import math

# Crockford's base 32: no I, L, O or U, which are misread when copied by hand.
BASE_32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_BYTES = 3


def obfuscate(data: bytes) -> str:
    check = hashlib.shake_128(b"jotto check" + data).digest(CHECK_BYTES)
    hidden = check + _mask(data, check)
    number = int.from_bytes(hidden)
    places = math.ceil(len(hidden) * 8 / 5)
    return "".join(BASE_32[number >> 5 * place & 31] for place in reversed(range(places)))


def deobfuscate(text: str) -> bytes | None:
    """Recover the bytes from obfuscated text. Returns None if the text was changed."""
    if len(text) > 2000 or text.strip(BASE_32):
        return None
    number, size = 0, len(text) * 5 // 8
    for digit in text:
        number = number << 5 | BASE_32.index(digit)
    hidden = (number % 256**size).to_bytes(size)
    data = _mask(hidden[CHECK_BYTES:], hidden[:CHECK_BYTES])
    return data if obfuscate(data) == text else None


def _mask(data: bytes, key: bytes) -> bytes:
    stream = hashlib.shake_128(b"jotto mask" + key).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
