"""The standard streams: whether they are terminals, and which characters they can carry."""

import codecs
import io
import locale
import os
import sys
import unicodedata
from contextlib import suppress
from typing import IO

from jotto_tui.base.decoding import encoding_of

if sys.platform == "win32":
    import ctypes
    import msvcrt

AS_ASCII = "jotto-as-ascii"
"""The name of our codec error handler, which replaces an unencodable character with ASCII."""
BLOCKS = "█▀▄▐▌─●"

TO_ASCII = str.maketrans(
    "█▆▒░▁·●○×◀▲▼‹›→←↑↓∞…" + "─│╭╮╰╯┤└▀▄▐▌⏎⌫✦" + "🟩🟧🟨🟦⬛⬜🟥✓✗–—",
    "##:._.*ox<^v<>><^v-." + "-|++++|+    ><*" + "GGYY---+x--",
)
"""Maps each special character that we draw to one ASCII character, so columns stay aligned."""


def prepare_streams() -> None:
    """Set up the standard streams so that a closed stream or unencodable text causes no crash."""
    codecs.register_error(AS_ASCII, _as_ascii)
    for name, errors in (("stdin", "replace"), ("stdout", AS_ASCII), ("stderr", AS_ASCII)):
        stream = getattr(sys, name)
        if stream is None:  # The program was started with this stream closed.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # A stream cannot be reconfigured once a script has read from it.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding=_encoding_for(stream), errors=errors)


def is_terminal(stream: IO[str] | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # On Windows, isatty is also true of the NUL device.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def is_served() -> bool:
    """Whether `textual serve` started the game, to draw in a browser through pipes."""
    return "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")


def has_screen() -> bool:
    """Whether the full-screen game can be shown."""
    if is_served():
        return True
    can_draw = is_terminal(sys.stdout) or is_terminal(sys.stderr)
    return is_terminal(sys.stdin) and can_draw and os.environ.get("TERM") != "dumb"


def supports_block_characters(stream: IO[str] | None) -> bool:
    """Whether block characters, such as █ and ▀, will be shown if written to the stream."""
    if os.environ.get("TERM") == "linux" and is_terminal(stream):
        return False  # The Linux console reads UTF-8, but its usual fonts lack ▀ and ▄.
    try:
        BLOCKS.encode(getattr(stream, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def read_line(longest: int) -> str | None:
    """Read a line, cut to `longest` characters and stripped. Return None at the end of input."""
    _detect_input_encoding()
    line = rest = sys.stdin.readline(longest)
    while len(rest) == longest and not rest.endswith("\n"):
        rest = sys.stdin.readline(longest)
    if not line:
        return None
    return line.lstrip("\ufeff").strip()


def is_ascii(encoding: str) -> bool:
    """Whether an encoding is ASCII, which usually means that the user has not set a locale."""
    return codecs.lookup(encoding).name == "ascii"


def _encoding_for(stream: io.TextIOWrapper) -> str:
    if os.environ.get("PYTHONIOENCODING"):
        return stream.encoding
    # Use UTF-8 on Windows, where pipes default to a legacy code page that lacks most alphabets.
    if sys.platform == "win32":
        return "utf-8"
    # A terminal expects the locale's encoding, even when Python's UTF-8 mode (the default from
    # 3.15) has chosen UTF-8 for the stream.
    if stream.isatty() and not is_ascii(locale.getencoding()):
        return locale.getencoding()
    return stream.encoding


def _detect_input_encoding() -> None:
    """Detect and set the encoding of redirected stdin, which PowerShell may send as UTF-16."""
    stream = sys.stdin
    if not isinstance(stream, io.TextIOWrapper) or stream.isatty():
        return
    # Skip the detection if stdin has already been read, since its encoding can no longer change.
    # The first `reconfigure` is only a test: it raises ValueError if there has been a read.
    with suppress(ValueError):
        stream.reconfigure(errors=stream.errors)
        start = stream.buffer.peek() if isinstance(stream.buffer, io.BufferedReader) else b""
        if not start.isascii():
            stream.reconfigure(encoding=encoding_of(start), errors="replace")


def _as_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_ascii_substitute, error.object[error.start : error.end])), error.end


def _ascii_substitute(character: str) -> str:
    known = character.translate(TO_ASCII)
    if known.isascii():
        return known
    if "─" <= character <= "╿":
        name = unicodedata.name(character)
        if " AND " in name:
            return "+"
        return "|" if "VERTICAL" in name else "-"
    if "▀" <= character <= "◿":
        return "#"
    return "?"
