"""Telling what plug-ins printed, and how they failed, once a command or a game is over."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from jotto_tui.base.errors import JottoError
from jotto_tui.guard.capture import capturing
from jotto_tui.guard.failures import HIDDEN, PluginFailure
from jotto_tui.guard.log import LOG
from jotto_tui.play.lobby import unfinished

WHY_HIDDEN = f"Inputs, and anything shown as {HIDDEN}, could give away a game's secret."


@contextmanager
def logging_plugins(
    secret_may_be_live: bool, reported_by_caller: type[Exception] = PluginFailure
) -> Iterator[None]:
    """Keep what parts print while this runs, and print it at the end.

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
        if not LOG.is_empty:
            _print_log(secret_may_be_live, with_failures)
            LOG.clear()


def failure_at_start(failure: PluginFailure) -> str:
    """For a failure that kept a game from opening, so that there is no log to ask for."""
    return f"{failure}\nTo see inputs on which it fails, run `jotto check` on its file."


def _print_log(secret_may_be_live: bool, with_failures: bool) -> None:
    reveal = not (secret_may_be_live and _any_game_unfinished())
    lines = LOG.report(reveal=reveal, with_failures=with_failures)
    if lines != LOG.report(reveal=True, with_failures=with_failures):
        lines.append(f"{WHY_HIDDEN} The log in the game shows them if you ask.")
    for line in lines:
        print(line, file=sys.stderr)


def _any_game_unfinished() -> bool:
    try:
        return bool(unfinished())
    except JottoError:
        return True
