"""Capturing what a plug-in prints, and blocking its input, without affecting other threads."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jotto_tui.guard.watchdog import current_timer

MAX_CHARACTERS = 10_000
"""How much of one call's output is kept. Lines beyond it are only counted."""


class CapturedOutput:
    """What one call has printed."""

    __slots__ = ("lines_left_out", "may_ask", "text")

    def __init__(self, may_ask: bool) -> None:
        self.may_ask = may_ask
        self.text = ""
        self.lines_left_out = 0

    def write(self, text: str) -> int:
        if len(self.text) < MAX_CHARACTERS:
            self.text += text[:MAX_CHARACTERS]
        else:
            self.lines_left_out += text.count("\n")
        return len(text)


class ThisThread(threading.local):
    printed: CapturedOutput | None = None
    """Set while this thread runs a plug-in's code."""


this_thread = ThisThread()
is_capturing = False
_has_player = True


class StreamProxy:
    """Replaces a standard stream. All code but a plug-in's is passed on to the real one."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def close(self) -> None:
        if this_thread.printed is None:  # The built-in exit() closes stdin.
            self.stream.close()


class OutputProxy(StreamProxy):
    def write(self, text: str) -> int:
        if this_thread.printed is None:
            written: int = self.stream.write(text)
            return written
        return this_thread.printed.write(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)


class InputProxy(StreamProxy):
    def fileno(self) -> int:
        if this_thread.printed is not None:  # Given a number, input() would bypass this.
            raise OSError("a part has no terminal")
        number: int = self.stream.fileno()
        return number

    def read(self, size: int = -1) -> str:
        return self._read_with(self.stream.read, size)

    def readline(self, size: int = -1) -> str:
        return self._read_with(self.stream.readline, size)

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def _read_with(self, read: Any, size: int) -> str:
        printed = this_thread.printed
        if printed is None:
            return str(read(size))
        if not (printed.may_ask and _has_player):
            raise EOFError("a part cannot use input(): it gets all it needs as arguments")
        _show_question(printed)
        timer = current_timer()
        timer.is_waiting_for_player = True
        try:
            return str(read(size))
        finally:
            timer.is_waiting_for_player = False


def _show_question(printed: CapturedOutput) -> None:
    terminal = getattr(sys.stderr, "stream", sys.stderr)
    terminal.write(printed.text)
    terminal.flush()
    printed.text = ""


def forbid_input() -> None:
    """Where nobody is at the keyboard, not even a plug-in that is loading may ask."""
    global _has_player
    _has_player = False


def install_proxies() -> None:
    """Run before each call, because Textual puts in streams of its own while it runs."""
    if type(sys.stdout) is not OutputProxy:
        sys.stdout = OutputProxy(sys.stdout)
    if type(sys.stderr) is not OutputProxy:
        sys.stderr = OutputProxy(sys.stderr)
    if type(sys.stdin) is not InputProxy:
        sys.stdin = InputProxy(sys.stdin)


@contextmanager
def capturing() -> Iterator[None]:
    """Within this, plug-ins print to the log. Outside it, as under `Game`, they print as usual."""
    global is_capturing
    was_capturing = is_capturing
    is_capturing = True
    try:
        yield
    finally:
        is_capturing = was_capturing
        for name in ("stdin", "stdout", "stderr"):
            stream = getattr(sys, name)
            if isinstance(stream, StreamProxy):
                setattr(sys, name, stream.stream)
