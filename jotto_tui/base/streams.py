"""The standard streams: what is behind them, and which characters they can carry."""

import codecs
import io
import locale
import os
import sys
import unicodedata
from contextlib import suppress
from typing import IO

if sys.platform == "win32":
    import ctypes
    import msvcrt

AS_ASCII = "jotto-as-ascii"
AS_WINDOWS_TEXT = "jotto-as-windows-text"
BLOCKS = "█▀▄▐▌─●"

TO_ASCII = str.maketrans(
    "█▆▒░▁·●○×◀▲▼‹›→←↑↓∞…" + "─│╭╮╰╯┤└▀▄▐▌⏎⌫✦" + "🟩🟧🟨🟦⬛⬜🟥✓✗–—",
    "##:._.*ox<^v<>><^v-." + "-|++++|+    ><*" + "GGYY---+x--",
)
"""One character for one, so that nothing shifts."""


def prepare_streams() -> None:
    """Make every stream safe to use, whatever it is attached to."""
    codecs.register_error(AS_ASCII, _as_ascii)
    codecs.register_error(AS_WINDOWS_TEXT, _as_windows_text)
    for name, errors in (("stdin", AS_WINDOWS_TEXT), ("stdout", AS_ASCII), ("stderr", AS_ASCII)):
        stream = getattr(sys, name)
        if stream is None:  # It was closed.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A script has read from it already.
                stream.reconfigure(encoding=_encoding_for(stream), errors=errors)


def is_terminal(stream: IO[str] | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # There NUL passes for a terminal too.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def supports_block_characters(stream: IO[str] | None) -> bool:
    """Whether block characters can be written to it."""
    try:
        BLOCKS.encode(getattr(stream, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def read_line(longest: int) -> str | None:
    """The next line without its padding, cut if it is too long. None at the end of input."""
    _follow_byte_order_mark()
    line = rest = sys.stdin.readline(longest)
    while len(rest) == longest and not rest.endswith("\n"):
        rest = sys.stdin.readline(longest)
    if not line:
        return None
    return line.lstrip("\ufeff").strip()


def _encoding_for(stream: io.TextIOWrapper) -> str:
    if os.environ.get("PYTHONIOENCODING"):
        return stream.encoding
    if sys.platform == "win32":  # It gives a pipe a code page that has room for one alphabet.
        return "utf-8"
    # Python's UTF-8 mode, the default from 3.15, ignores the locale, but a terminal does not.
    if stream.isatty() and not is_ascii(locale.getencoding()):
        return locale.getencoding()
    return stream.encoding


def is_ascii(encoding: str) -> bool:
    """Such a locale is one that was never set, and says nothing of the terminal."""
    return codecs.lookup(encoding).name == "ascii"


def _follow_byte_order_mark() -> None:
    """PowerShell writes its files as UTF-16."""
    stream = sys.stdin
    if not isinstance(stream, io.TextIOWrapper) or stream.isatty():
        return
    # This is refused once anything has been read, which is before a second look could wait.
    with suppress(io.UnsupportedOperation):
        stream.reconfigure(errors=stream.errors)
        if isinstance(stream.buffer, io.BufferedReader):
            start = stream.buffer.peek(2)[:2]
            if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                stream.reconfigure(encoding="utf-16", errors="replace")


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


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Input that is not UTF-8 is most often Windows-1252."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def has_screen() -> bool:
    can_draw = is_terminal(sys.stdout) or is_terminal(sys.stderr)
    return is_terminal(sys.stdin) and can_draw and os.environ.get("TERM") != "dumb"
