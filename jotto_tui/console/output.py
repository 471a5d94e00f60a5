"""Printing and asking in the shell. Results go to stdout. Messages and questions go to stderr."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import Any

import click

from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import is_terminal, read_line


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))


def print_words(words: Iterable[str]) -> None:
    """Print words: wrapped in rows on a terminal, and one per line into a pipe."""
    if is_terminal(sys.stdout):
        words = textwrap.wrap("  ".join(words), shutil.get_terminal_size().columns - 1)
    if text := "\n".join(words):
        click.echo(text)


def print_message(message: str) -> None:
    click.echo(message, err=True)


def confirm(question: str) -> bool:
    """Ask a yes-or-no question. If stdin is not a terminal, the answer is no."""
    return is_terminal(sys.stdin) and click.confirm(question, err=True)


def ask_secret(prompt: str) -> str:
    if is_terminal(sys.stdin):
        return str(click.prompt(f"{prompt} (hidden)", hide_input=True, err=True))
    if secret := read_line(longest=200):
        return secret
    raise JottoError("No secret was given.")
