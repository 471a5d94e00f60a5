"""Turning the bytes of a player's file into text."""

import io
from collections.abc import Sequence

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The pre-Unicode encodings that can be detected. Keep this list short: with more choices, the
# detector often guesses the wrong encoding for a small Western European word list.
USUAL_ENCODINGS = (
    *("cp1252", "mac-roman", "cp1250", "iso8859-2", "cp1257"),
    *("cp1251", "koi8-u", "cp1253", "cp1254"),
)
DOS_END_OF_FILE = "\x1a"
# This table joins a word list into one line. The encoding detector, chardet, was trained on prose,
# so it does better when spaces separate the words.
LINE_ENDS_AS_SPACES = bytes.maketrans(b"\r\n", b"  ")


def encoding_of(data: bytes, old_encodings: Sequence[str] = USUAL_ENCODINGS) -> str:
    """Detect the encoding: Unicode or one of `old_encodings`. Binary data raises `ValueError`."""
    import chardet  # Imported here because it takes 100 ms to load.

    encoding = chardet.detect(
        data.rstrip(DOS_END_OF_FILE.encode()).translate(LINE_ENDS_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=[*UNICODE, *old_encodings],
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise ValueError("it is not a text file")
    return encoding


def text_of(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Decode a file, turning every line ending into a newline and dropping byte order marks.

    If `encoding` is None, it is detected. Raises `ValueError` if the bytes are not valid text.
    """
    text = io.TextIOWrapper(io.BytesIO(data), encoding or encoding_of(data), errors).read()
    if "\0" in text:
        raise ValueError("it is not a text file")
    return text.replace("\ufeff", "").rstrip(DOS_END_OF_FILE)
