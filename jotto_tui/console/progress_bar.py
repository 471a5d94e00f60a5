"""A progress bar on stderr, for work that turns out to be slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from jotto_tui.base.progress import Progress

DELAY_SECONDS = 0.3
"""Seconds of work after which a progress bar appears."""


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Yield a progress callback. It shows a bar only after the work has run for `DELAY_SECONDS`.

    If stderr is not a terminal, only the label is printed.
    """
    appears = time.monotonic() + DELAY_SECONDS
    bar = None
    shown = 0
    with ExitStack() as stack:

        def progress(done: int, total: int) -> None:
            nonlocal bar, shown
            if bar is None and time.monotonic() > appears:
                new = click.progressbar(length=100, label=label, file=sys.stderr, show_eta=False)
                bar = stack.enter_context(new)
            if bar is not None and (percent := 100 * done // max(1, total)) != shown:
                bar.update(percent - shown)
                shown = percent

        yield progress
        if bar is not None:
            progress(1, 1)
