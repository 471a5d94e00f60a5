"""Calling a plug-in's code, so that whatever it does is reported and the game goes on."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from jotto_tui.base.errors import JottoError
from jotto_tui.guard import capture
from jotto_tui.guard.capture import Printed, tap_streams, this_thread
from jotto_tui.guard.failures import Cause, PartFailure, cause_of, place_of
from jotto_tui.guard.log import LOG
from jotto_tui.guard.watchdog import Stopped, current_watch, within

T = TypeVar("T")
CALL_SECONDS = 3.0
LOAD_SECONDS = 8.0
SECONDS_AFTER_A_HANG = 0.2
MOST_HANGS = 6
LIMIT_VARIABLE = "JOTTO_PART_SECONDS"


def time_limit(usual: float) -> float:
    try:
        return max(0.0, float(os.environ.get(LIMIT_VARIABLE, usual)))
    except ValueError:
        raise JottoError(f"{LIMIT_VARIABLE} must be a number, or 0 for no limit.") from None


def no_inputs() -> str:
    return ""


class Guard:
    """Stands around every call to one part, and remembers where it has hung."""

    def __init__(
        self, part: str, say_inputs: Callable[..., str] = no_inputs, *, is_loading: bool = False
    ) -> None:
        """`part` is as in "evaluator 'near'". Only while it loads may it use the keyboard."""
        self.part = part
        self._say_inputs = say_inputs
        self._is_loading = is_loading
        self._seconds = time_limit(LOAD_SECONDS if is_loading else CALL_SECONDS)
        self._hangs: dict[tuple[object, ...], Cause] = {}

    def call(self, function: Callable[..., T], *inputs: Any) -> T:
        """The function's result, or a `PartFailure`. Any input that is text may be the secret."""
        if self._hangs:
            self._refuse_another_hang(inputs)
        printed = None
        if capture.is_capturing and this_thread.printed is None:
            tap_streams()
            printed = this_thread.printed = Printed(self._is_loading)
        try:
            return within(self._seconds, function, inputs)
        except JottoError:
            raise
        except (Exception, SystemExit) as error:
            raise self.failure(cause_of(error, _words_in(inputs)), *inputs) from error
        except Stopped as stop:
            if current_watch().allowed_seconds is not None:  # The time was an outer part's.
                raise
            raise self._hung(stop, inputs) from None
        finally:
            if printed is not None:
                this_thread.printed = None
                if printed.text:
                    lines = printed.text.splitlines()
                    LOG.add_prints(self.part, lines, printed.lines_left_out, _words_in(inputs))

    def failure(self, cause: Cause, *inputs: Any) -> PartFailure:
        failure = PartFailure(self.part, cause, self._say_inputs(*inputs))
        if not self._is_loading:  # That is told at once, among the problems.
            LOG.add_failure(failure)
        return failure

    def _hung(self, stop: Stopped, inputs: tuple[object, ...]) -> PartFailure:
        what = "ran too long, as in an endless loop, and was stopped"
        cause = self._hangs[inputs] = Cause(what, what, place_of(stop), is_hang=True)
        self._seconds = min(self._seconds, SECONDS_AFTER_A_HANG)
        return self.failure(cause, *inputs)

    def _refuse_another_hang(self, inputs: tuple[object, ...]) -> None:
        if inputs in self._hangs:
            raise PartFailure(self.part, self._hangs[inputs], self._say_inputs(*inputs))
        if len(self._hangs) >= MOST_HANGS:
            what = "keeps running too long, and is off until you start the program again"
            latest = list(self._hangs.values())[-1]
            raise self.failure(Cause(what, what, latest.place, is_hang=True), *inputs)


def _words_in(inputs: tuple[object, ...]) -> list[str]:
    return [given for given in inputs if isinstance(given, str)]
