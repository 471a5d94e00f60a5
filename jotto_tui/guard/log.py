"""What plug-ins have printed, and how they have failed, kept for the player to read."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from jotto_tui.base.text import count_of, printable
from jotto_tui.guard.failures import PluginFailure

MAX_ENTRIES = 40
MAX_FAILURES = 10
OWN_LINES = 40
BACKGROUND_LINES = 5
LONGEST_LINE = 200
HELD_BACK = "The rest is held back until the game ends, as it could give away the secret."


class GameSeenByPlugin(Protocol):
    """A game whose secret a plug-in is given."""

    @property
    def is_live(self) -> bool: ...

    def count_as_assisted(self) -> None: ...


class LogScope:
    """Something that the player did, whose prints get an entry to themselves."""

    def __init__(self, title: str, guess: str | None) -> None:
        self.title = title
        self.guess = guess
        """Where given, only the scoring of this guess belongs to the scope."""


class LogEntry:
    """The first lines that were printed in one scope."""

    def __init__(self, part: str, occasion: str, room: int, saw_secret: bool) -> None:
        self.part = part
        self.occasion = occasion
        self.room = room
        self.saw_secret = saw_secret
        self.lines: list[str] = []
        self.left_out = 0

    def add(self, lines: list[str], left_out: int) -> None:
        kept = lines[: self.room - len(self.lines)]
        self.left_out += len(lines) - len(kept) + left_out
        self.lines += [printable(line.expandtabs(4), LONGEST_LINE) for line in kept]

    def report(self) -> list[str]:
        report = [f"The {self.part} printed, {self.occasion}:"]
        report += [f"  {line}" for line in self.lines]
        if self.left_out:
            report.append(f"  … and {count_of(self.left_out, 'more line')}.")
        return report


class PluginLog:
    """Any thread may write to it or read it."""

    def __init__(self) -> None:
        self.games: dict[str, GameSeenByPlugin] = {}
        """By identity. While one is unfinished, what could give its secret away is hidden."""
        self._lock = threading.Lock()
        self._own: dict[LogScope, LogEntry] = {}
        self._background: dict[str, LogEntry] = {}
        self._failures: dict[str, PluginFailure] = {}

    @property
    def is_empty(self) -> bool:
        return not (self._own or self._background or self._failures)

    @property
    def has_hidden(self) -> bool:
        return HELD_BACK in self.report()

    def report(self, *, with_failures: bool = True) -> list[str]:
        """Plain lines, without what could give away a live secret."""
        return self._lines(bool(self._live_games()), with_failures)

    def reveal(self) -> list[str]:
        """Everything. Each game that this could give away then counts as assisted."""
        if self.has_hidden:
            for game in self._live_games():
                game.count_as_assisted()
        return self._lines(is_secret_live=False, with_failures=True)

    def _live_games(self) -> list[GameSeenByPlugin]:
        return [game for game in list(self.games.values()) if game.is_live]

    def _lines(self, is_secret_live: bool, with_failures: bool) -> list[str]:
        """Prints from counting, then the player's own, then the failures."""
        with self._lock:
            entries = [*self._background.values(), *self._own.values()]
            failures = list(self._failures.values()) if with_failures else []
        lines = []
        held_back = []
        for entry in entries:
            if is_secret_live and entry.saw_secret:
                # Not even how much or when, which may depend on the secret too.
                held_back.append(f"The {entry.part} printed something.")
            else:
                lines += entry.report()
        for failure in failures:
            if is_secret_live and failure.saw_secret:
                held_back.append(str(failure))
            else:
                lines.append(failure.full_message())
        if held_back:
            lines += [*dict.fromkeys(held_back), HELD_BACK]
        return lines

    def clear(self) -> None:
        with self._lock:
            self._own.clear()
            self._background.clear()
            self._failures.clear()
            self.games.clear()

    def add_failure(self, failure: PluginFailure) -> None:
        with self._lock:
            self._failures.pop(str(failure), None)
            self._failures[str(failure)] = failure
            if len(self._failures) > MAX_FAILURES:
                del self._failures[next(iter(self._failures))]

    def add_prints(self, part: str, lines: list[str], left_out: int, guess: str | None) -> None:
        """`guess` is given for a call that scored one, and so may have seen the secret."""
        scope: LogScope | None = getattr(_this_thread, "scope", None)
        saw_secret = guess is not None
        with self._lock:
            if scope is not None and scope.guess == guess:
                entry = self._entry_for(scope, part)
            else:
                occasion = "in the game's own counting and testing"
                entry = LogEntry(part, occasion, BACKGROUND_LINES, saw_secret)
                entry = self._background.setdefault(part, entry)
            entry.add(lines, left_out)

    def _entry_for(self, scope: LogScope, part: str) -> LogEntry:
        is_guess = scope.guess is not None
        # A guess may be scored many times over, and the last time is the one that counts.
        if scope not in self._own or is_guess:
            self._own[scope] = LogEntry(part, scope.title, OWN_LINES, saw_secret=is_guess)
        if len(self._own) > MAX_ENTRIES:
            del self._own[next(iter(self._own))]
        return self._own[scope]


LOG = PluginLog()
_this_thread = threading.local()


@contextmanager
def log_scope(title: str, guess: str | None = None) -> Iterator[None]:
    before = getattr(_this_thread, "scope", None)
    _this_thread.scope = LogScope(title, guess)
    try:
        yield
    finally:
        _this_thread.scope = before


@contextmanager
def logging_guess(word: str) -> Iterator[None]:
    with log_scope(f"for your guess '{printable(word, 20)}'", word):
        yield
