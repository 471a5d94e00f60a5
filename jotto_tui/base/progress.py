"""Callbacks for slow background work: one gives the UI a turn, and one reports progress."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

Pause = Callable[[], None]
"""A callback that slow work calls every millisecond or two.

The callback may sleep, to keep typing responsive, or raise, to cancel the work.
"""
Progress = Callable[[int, int], None]
"""A callback that slow work calls with the amount done and the total amount."""


def no_pause() -> None:
    """Do nothing. This is the `Pause` callback for work that need not give way to the UI."""


def no_progress(done: int, total: int) -> None:
    """Do nothing. This is the `Progress` callback for work that shows no progress bar."""


def with_pauses(words: Iterable[str], pause: Pause, batch: int = 500) -> Iterator[str]:
    """Yield the words, calling `pause` before each batch so that it can sleep or cancel."""
    remaining = iter(words)
    while some := list(islice(remaining, batch)):
        pause()
        yield from some
