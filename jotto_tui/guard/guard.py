"""Calling a plug-in's code, so that whatever it does is reported and the game goes on."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from jotto_tui.base.errors import JottoError
from jotto_tui.guard import capture
from jotto_tui.guard.capture import CapturedOutput, install_proxies, this_thread
from jotto_tui.guard.failures import FailureCause, PluginFailure, cause_of, location_of
from jotto_tui.guard.log import LOG
from jotto_tui.guard.watchdog import CallTimeout, call_with_timeout, current_timer

T = TypeVar("T")
CALL_SECONDS = 3.0
LOAD_SECONDS = 8.0
SECONDS_AFTER_A_HANG = 0.2
MAX_HANGS = 6
LIMIT_VARIABLE = "JOTTO_PART_SECONDS"


def time_limit(usual: float) -> float:
    try:
        return max(0.0, float(os.environ.get(LIMIT_VARIABLE, usual)))
    except ValueError:
        raise JottoError(f"{LIMIT_VARIABLE} must be a number, or 0 for no limit.") from None


def no_inputs() -> str:
    return ""


class Guard:
    """Wraps every call to one evaluator, hint or word list, and remembers where it has hung."""

    def __init__(
        self,
        part: str,
        say_inputs: Callable[..., str] = no_inputs,
        *,
        is_loading: bool = False,
        sees_secret: bool = False,
    ) -> None:
        """`part` is as in "evaluator 'near'". Only while it loads may it use the keyboard.

        One that `sees_secret` is called with a secret and a guess.
        """
        self.part = part
        self._sees_secret = sees_secret
        self._describe_inputs = say_inputs
        self._is_loading = is_loading
        self._seconds = time_limit(LOAD_SECONDS if is_loading else CALL_SECONDS)
        self._hangs: dict[tuple[object, ...], FailureCause] = {}

    def call(self, function: Callable[..., T], *inputs: Any) -> T:
        """The function's result, or a `PluginFailure`."""
        if self._hangs:
            self._refuse_another_hang(inputs)
        printed = None
        if capture.is_capturing and this_thread.printed is None:
            install_proxies()
            printed = this_thread.printed = CapturedOutput(self._is_loading)
        try:
            return call_with_timeout(self._seconds, function, inputs)
        except JottoError:
            raise
        except (Exception, SystemExit) as error:
            raise self.failure(cause_of(error), *inputs) from error
        except CallTimeout as stop:
            if current_timer().allowed_seconds is not None:  # It is the outer call's timeout.
                raise
            raise self._hung(stop, inputs) from None
        finally:
            if printed is not None:
                this_thread.printed = None
                if printed.text:
                    lines = printed.text.splitlines()
                    guess = inputs[1] if self._sees_secret else None
                    LOG.add_prints(self.part, lines, printed.lines_left_out, guess)

    def failure(self, cause: FailureCause, *inputs: Any) -> PluginFailure:
        failure = PluginFailure(self.part, cause, self._describe_inputs(*inputs), self._sees_secret)
        if not self._is_loading:  # A failure to load is shown at once instead.
            LOG.add_failure(failure)
        return failure

    def _hung(self, stop: CallTimeout, inputs: tuple[object, ...]) -> PluginFailure:
        what = "ran too long, as in an endless loop, and was stopped"
        cause = self._hangs[inputs] = FailureCause(what, what, location_of(stop), is_hang=True)
        self._seconds = min(self._seconds, SECONDS_AFTER_A_HANG)
        return self.failure(cause, *inputs)

    def _refuse_another_hang(self, inputs: tuple[object, ...]) -> None:
        if inputs in self._hangs:
            raise self.failure(self._hangs[inputs], *inputs)
        if len(self._hangs) >= MAX_HANGS:
            what = "keeps running too long, and is off until you start the program again"
            latest = list(self._hangs.values())[-1]
            raise self.failure(FailureCause(what, what, latest.location, is_hang=True), *inputs)
