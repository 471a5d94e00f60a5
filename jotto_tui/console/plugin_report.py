"""Telling what plug-ins printed, and how they failed, once a command or a game is over."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from jotto_tui.guard.capture import capturing
from jotto_tui.guard.failures import PluginFailure
from jotto_tui.guard.log import LOG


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
