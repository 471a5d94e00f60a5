"""Turning the bytes of a file into text."""

import codecs
from contextlib import suppress

# UTF-32's mark begins with UTF-16's, so it comes first.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def text_of(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    for encoding in _likely_encodings(data[:4096]):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
            if not any(chr(code) in text for code in range(9)):
                return text
    raise ValueError("it is not a text file")


def _likely_encodings(head: bytes) -> list[str]:
    for mark, encoding in BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return [encoding]
    if b"\0" not in head:
        return ["utf-8-sig", "cp1252"]
    # It is UTF-16 without its mark, or no text at all.
    zeros_come_second = head[1::2].count(0) > head[::2].count(0)
    encoding = "utf-16-le" if zeros_come_second else "utf-16-be"
    if any(separator.encode(encoding) in head for separator in "\n\r, "):
        return [encoding]
    return []
