"""What plug-ins have printed, and how they have failed, kept for the player to read."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from jotto_tui.base.text import count_of, printable
from jotto_tui.guard.failures import HIDDEN, PluginFailure

MAX_ENTRIES = 40
MAX_FAILURES = 10
OWN_LINES = 40
BACKGROUND_LINES = 5
LONGEST_LINE = 200


class LogScope:
    """Something that the player did, whose prints get an entry to themselves."""

    def __init__(self, title: str, guess: str | None) -> None:
        self.title = title
        self.guess = guess
        """Where given, only the scoring of this guess belongs to the scope."""


class LogEntry:
    """The first lines that were printed in one scope."""

    def __init__(self, title: str, room: int) -> None:
        self.title = title
        self.room = room
        self.lines: list[str] = []
        self.redacted_lines: list[str] = []
        self.left_out = 0

    def add(self, lines: list[str], left_out: int, secrets: list[str]) -> None:
        kept = lines[: self.room - len(self.lines)]
        self.left_out += len(lines) - len(kept) + left_out
        for line in kept:
            line = line.expandtabs(4)
            self.lines.append(printable(line, LONGEST_LINE))
            self.redacted_lines.append(printable(_masked(line, secrets), LONGEST_LINE))

    def report(self, reveal: bool) -> list[str]:
        lines = self.lines if reveal else self.redacted_lines
        report = [f"{self.title}:"] + [f"  {line}" for line in lines]
        if self.left_out:
            report.append(f"  … and {count_of(self.left_out, 'more line')}.")
        return report


class PluginLog:
    """Any thread may write to it or read it."""

    def __init__(self) -> None:
        self.version = 0
        """Rises with each change, so that a screen can tell when to read again."""
        self._lock = threading.Lock()
        self._own: dict[LogScope, LogEntry] = {}
        self._background: dict[str, LogEntry] = {}
        self._failures: dict[str, PluginFailure] = {}

    @property
    def is_empty(self) -> bool:
        return not (self._own or self._background or self._failures)

    @property
    def has_hidden(self) -> bool:
        """Whether revealing would show more, and so could give a live secret away."""
        return self.report() != self.report(reveal=True)

    def report(self, *, reveal: bool = False, with_failures: bool = True) -> list[str]:
        """Plain lines: prints from counting, then the player's own, then the failures."""
        lines = []
        with self._lock:
            for entry in [*self._background.values(), *self._own.values()]:
                lines += entry.report(reveal)
            if with_failures:
                for failure in self._failures.values():
                    lines.append(failure.full_message() if reveal else str(failure))
        return lines

    def clear(self) -> None:
        with self._lock:
            self._own.clear()
            self._background.clear()
            self._failures.clear()
            self.version += 1

    def add_failure(self, failure: PluginFailure) -> None:
        with self._lock:
            self._failures.pop(str(failure), None)
            self._failures[str(failure)] = failure
            if len(self._failures) > MAX_FAILURES:
                del self._failures[next(iter(self._failures))]
            self.version += 1

    def add_prints(self, part: str, lines: list[str], left_out: int, words: list[str]) -> None:
        """`words` are those that the part was given: the secret or a candidate, then any guess."""
        scope: LogScope | None = getattr(_this_thread, "scope", None)
        with self._lock:
            if scope is not None and scope.guess in (None, *words[1:]):
                self._entry_for(scope, part).add(lines, left_out, words[:1])
            else:  # The coach tries the secret as a guess too.
                self._background_of(part).add(lines, left_out, words)
            self.version += 1

    def _entry_for(self, scope: LogScope, part: str) -> LogEntry:
        # A guess may be scored many times over, and the last time is the one that counts.
        if scope not in self._own or scope.guess is not None:
            self._own[scope] = LogEntry(f"The {part} printed, {scope.title}", OWN_LINES)
        if len(self._own) > MAX_ENTRIES:
            del self._own[next(iter(self._own))]
        return self._own[scope]

    def _background_of(self, part: str) -> LogEntry:
        if part not in self._background:
            title = f"The {part} printed, in the game's own counting and testing"
            self._background[part] = LogEntry(title, BACKGROUND_LINES)
        return self._background[part]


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


def _masked(line: str, secrets: list[str]) -> str:
    """Without the secret, a piece or an anagram of it, or any letter that stands alone.

    Lone letters all go, in the secret or not: which of them were left would be a clue.
    """

    def mask(match: re.Match[str]) -> str:
        token = match[0]
        is_label = line[match.end() :].lstrip().startswith("=")
        if len(token) == 1 and (is_label or token in "GY"):
            return token
        if any(_could_tell(token.lower(), secret) for secret in secrets):
            return HIDDEN[: len(token)]
        return token

    return re.sub(r"[^\W_]+", mask, line)


def _could_tell(token: str, secret: str) -> bool:
    if len(token) == 1:
        return token.isdigit() == secret.isdigit()
    return token in secret or secret in token or sorted(token) == sorted(secret)
