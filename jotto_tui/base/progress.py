"""The callbacks by which slow work yields to typing, and reports its progress."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

Pause = Callable[[], None]
"""Long work calls this every millisecond or two. It may sleep, or raise to cancel the work."""
Progress = Callable[[int, int], None]
"""Long work calls this with the amount done and the total."""


def no_pause() -> None:
    """Do nothing: the `Pause` for work that no typing competes with."""


def no_progress(done: int, total: int) -> None:
    """Do nothing: the `Progress` for work that shows no progress bar."""


def with_pauses(words: Iterable[str], pause: Pause, batch: int = 500) -> Iterator[str]:
    """Yield the words, calling `pause` before each batch."""
    remaining = iter(words)
    while some := list(islice(remaining, batch)):
        pause()
        yield from some
