"""Results go to stdout; messages, questions and progress to stderr."""

import json
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from jotto_tui.game.errors import JottoError
from jotto_tui.game.position import Progress
from jotto_tui.streams import is_terminal as is_terminal
from jotto_tui.streams import read_line

PATIENCE = 0.3
"""Seconds of work after which a progress bar appears."""


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))


def print_words(words: Iterable[str]) -> None:
    """In rows for a person, and one a line for a pipe."""
    if is_terminal(sys.stdout):
        words = textwrap.wrap("  ".join(words), shutil.get_terminal_size().columns - 1)
    if text := "\n".join(words):
        click.echo(text)


def tell(message: str) -> None:
    click.echo(message, err=True)


def agreed(question: str) -> bool:
    """Ask, if there is anyone to ask."""
    return is_terminal(sys.stdin) and click.confirm(question, err=True)


def ask_secret(prompt: str) -> str:
    if is_terminal(sys.stdin):
        return str(click.prompt(f"{prompt} (hidden)", hide_input=True, err=True))
    if secret := read_line(longest=200):
        return secret
    raise JottoError("No secret was given.")


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows nothing for quick work. Where stderr is no terminal, it prints the label alone."""
    appears = time.monotonic() + PATIENCE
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
