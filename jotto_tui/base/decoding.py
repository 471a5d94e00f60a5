"""Turning the bytes of a file into text."""

import re
from collections.abc import Sequence

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WINDOWS_WESTERN = ("cp1252",)
END_OF_FILE = "\x1a"
"""Old DOS tools leave it."""
LINE_ENDS_AS_SPACES = bytes.maketrans(b"\r\n", b"  ")
"""chardet knows how words start and end from prose, where spaces part them."""
CONTROL_CHARACTER = re.compile("[\x00-\x08]")


def encoding_of(data: bytes, old_encodings: Sequence[str] = WINDOWS_WESTERN) -> str:
    """One of Unicode's or of those given. Raises `ValueError` for bytes that are no text."""
    import chardet  # It takes 100 ms to load.

    encoding = chardet.detect(
        data.rstrip(END_OF_FILE.encode()).translate(LINE_ENDS_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=[*UNICODE, *old_encodings],
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise ValueError("it is not a text file")
    return encoding


def text_of(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """With plain line ends. Raises `ValueError` for bytes that are no text in the encoding."""
    text = data.decode(encoding or encoding_of(data), errors)
    if CONTROL_CHARACTER.search(text):
        raise ValueError("it is not a text file")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip(END_OF_FILE)
