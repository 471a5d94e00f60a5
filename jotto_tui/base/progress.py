"""The callbacks by which slow work yields to typing, and reports its progress."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

Pause = Callable[[], None]
"""Long work calls this every millisecond or two. It may sleep, or raise to cancel the work."""
Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def no_pause() -> None:
    """For work that has the process to itself."""


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


def with_pauses(words: Iterable[str], pause: Pause, batch: int = 500) -> Iterator[str]:
    """The words, with a pause between batches."""
    remaining = iter(words)
    while some := list(islice(remaining, batch)):
        pause()
        yield from some
