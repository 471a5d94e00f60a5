"""Results go to stdout. Messages, questions, progress and plug-ins' output go to stderr."""

import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress
from jotto_tui.base.streams import is_terminal as is_terminal
from jotto_tui.base.streams import read_line
from jotto_tui.guard.capture import capturing
from jotto_tui.guard.failures import PluginFailure
from jotto_tui.guard.log import LOG

DELAY_SECONDS = 0.3
"""Seconds of work after which a progress bar appears."""


def print_json(value: Any) -> None:
    lazy.click.echo(lazy.json.dumps(value))


def print_lines(lines: Iterable[str]) -> None:
    lazy.click.echo("\n".join(lines))


def print_words(words: Iterable[str]) -> None:
    """In rows for a person, and one a line for a pipe."""
    if is_terminal(sys.stdout):
        words = textwrap.wrap("  ".join(words), shutil.get_terminal_size().columns - 1)
    if text := "\n".join(words):
        lazy.click.echo(text)


def print_message(message: str) -> None:
    lazy.click.echo(message, err=True)


def confirm(question: str) -> bool:
    """Ask, if there is anyone to ask."""
    return is_terminal(sys.stdin) and lazy.click.confirm(question, err=True)


def ask_for_key(key: str, offer: str) -> bool:
    """Wait for one key, if a person is both reading and typing."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return False
    print_message(offer)
    return lazy.click.getchar().lower() == key


def ask_secret(prompt: str) -> str:
    if is_terminal(sys.stdin):
        return str(lazy.click.prompt(f"{prompt} (hidden)", hide_input=True, err=True))
    if secret := read_line(longest=200):
        return secret
    raise JottoError("No secret was given.")


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows nothing for quick work. Where stderr is no terminal, it prints the label alone."""
    appears = time.monotonic() + DELAY_SECONDS
    bar = None
    shown = 0
    with ExitStack() as stack:

        def progress(done: int, total: int) -> None:
            nonlocal bar, shown
            if bar is None and time.monotonic() > appears:
                new = lazy.click.progressbar(
                    length=100, label=label, file=sys.stderr, show_eta=False
                )
                bar = stack.enter_context(new)
            if bar is not None and (percent := 100 * done // max(1, total)) != shown:
                bar.update(percent - shown)
                shown = percent

        yield progress
        if bar is not None:
            progress(1, 1)


@contextmanager
def logging_plugins(
    secret_may_be_live: bool, reported_by_caller: type[Exception] = PluginFailure
) -> Iterator[None]:
    """Keep what plug-ins print while this runs, and print it at the end.

    The caller shows an error of the kind `reported_by_caller`, so no failure is logged beside it.
    """
    with_failures = secret_may_be_live  # Any other command ends at its first failure, and tells it.
    try:
        with capturing():
            yield
    except (PluginFailure, reported_by_caller):
        with_failures = False
        raise
    finally:
        for line in LOG.report(with_failures=with_failures):
            print(line, file=sys.stderr)
        LOG.clear()


def failure_at_start(failure: PluginFailure) -> str:
    """For a failure that kept a game from opening, so that there is no log to ask for."""
    return f"{failure}\nTo see inputs on which it fails, run `jotto check` on its file."
