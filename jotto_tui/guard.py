"""Running a plug-in's code safely: catching its errors, its output and its endless loops."""

import os
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, TracebackType
from typing import Any, NamedTuple, Protocol, TypeVar

from jotto_tui.base.errors import JottoError, PluginError
from jotto_tui.base.text import count_of, printable

# Section: describing a plug-in's failure, in full or without details that reveal the secret.

PACKAGE_FOLDER = os.path.dirname(__file__) + os.sep
LIBRARY_FOLDER = os.path.dirname(os.__file__) + os.sep
LONGEST_CAUSE = 200


class SourceLocation(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{printable(os.path.basename(self.file), 60)}, line {self.line}"


class FailureCause(NamedTuple):
    """What went wrong in a plug-in, as the end of a sentence, such as "failed with KeyError"."""

    full: str
    brief: str
    """Like `full`, but with no values or error message, since those could reveal the secret."""
    location: SourceLocation | None
    is_hang: bool = False


class PluginFailure(PluginError):
    """A plug-in's code failed. The message is one line, and never reveals the secret."""

    def __init__(
        self, part: str, cause: FailureCause, inputs: str = "", saw_secret: bool = False
    ) -> None:
        self.part = part
        self.cause = cause
        self.inputs = inputs
        """The failed call's arguments, in words. They may include an unfinished game's secret."""
        self.saw_secret = saw_secret
        super().__init__(self._sentence(cause.brief if saw_secret else cause.full))

    def full_message(self) -> str:
        """Describe the failure with the call's arguments, which may reveal the secret.

        Use this only if no game is in progress, or if the player asks to see it.
        """
        sentence = self._sentence(self.cause.full)
        if self.inputs:
            return f"{sentence} It was given {self.inputs}."
        return sentence

    def _sentence(self, cause: str) -> str:
        if self.cause.location is None:
            return f"The {self.part} {cause}."
        return f"The {self.part} {cause} ({self.cause.location})."


def cause_of(error: BaseException) -> FailureCause:
    kind = f"failed with {type(error).__name__}"
    message = message_of(error)
    return FailureCause(f"{kind}: {message}" if message else kind, kind, location_of(error))


def message_of(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        return printable(" ".join(message.split()).rstrip("."), LONGEST_CAUSE)
    except Exception:  # A plug-in's own exception class may have a broken __str__.
        return ""


def location_of(error: BaseException) -> SourceLocation | None:
    """Find the last line of plug-in code in the traceback. If it has none, try library code."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return SourceLocation(error.filename, error.lineno)
    locations = []
    for step in _steps(error):
        file = step.tb_frame.f_code.co_filename
        if not file.startswith((PACKAGE_FOLDER, "<frozen")):
            # `tb_lineno` can be None if the code was stopped as it jumped back to the top of a
            # loop. In that case, use the last line before the jump.
            locations.append(SourceLocation(file, step.tb_lineno or _last_line_before(step)))
    own_locations = [location for location in locations if not _is_in_library(location.file)]
    candidates = own_locations or locations
    return candidates[-1] if candidates else None


def location_of_function(function: Callable[..., object]) -> SourceLocation | None:
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    return SourceLocation(code.co_filename, code.co_firstlineno)


def _last_line_before(step: TracebackType) -> int:
    code = step.tb_frame.f_code
    lines = [line for start, _, line in code.co_lines() if line and start <= step.tb_lasti]
    return lines[-1] if lines else code.co_firstlineno


def _is_in_library(file: str) -> bool:
    return file.startswith(LIBRARY_FOLDER) or "site-packages" in file


def _steps(error: BaseException) -> list[TracebackType]:
    steps = []
    step = error.__traceback__
    while step is not None:
        steps.append(step)
        step = step.tb_next
    return steps


# Section: stopping a plug-in's code that runs too long, on any thread and any platform.
#
# Each call into a plug-in records that it has begun. A watchdog thread raises `CallTimeout` in any
# call that is overdue. Python delivers the exception between two bytecodes, so a single long call
# into C, such as `time.sleep(600)`, is stopped only when it returns.

T = TypeVar("T")
TICK = 0.1


class CallTimeout(BaseException):
    """Raised inside a plug-in's call that ran too long. `except Exception` does not catch it."""

    def __init__(self) -> None:
        # This runs on the plug-in's thread. Record the timeout, in case the plug-in catches it.
        timer = current_timer()
        timer.stop = timer.stop or self


class ForcedTimeout(CallTimeout):
    """Stops a plug-in that caught `CallTimeout` with a bare `except` and kept running.

    The plug-in may catch this too. So a trace function raises `CallTimeout` on the next line that
    the plug-in runs. That line is in its `except` block, where the same `try` cannot catch it.
    """

    def __init__(self) -> None:
        super().__init__()
        for frame in _plugin_frames():
            frame.f_trace = _stop_at_next_line
            sys.settrace(lambda frame, event, argument: None)


def _plugin_frames() -> list[FrameType]:
    """Return the stack frames of the current plug-in call, or [] if the call has already ended."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_code is _timed.__code__:
            return frames
        frames.append(frame)
        frame = frame.f_back
    return []


def _stop_at_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line" and frame.f_code.co_filename != __file__:
        raise CallTimeout
    return _stop_at_next_line


class ThreadTimer:
    """Tracks how long one thread's current plug-in call has been running."""

    def __init__(self) -> None:
        self.thread_id = threading.get_ident()
        self.call_number = 0
        self.allowed_seconds: float | None = None
        """The current call's time limit, or None between calls."""
        self.is_waiting_for_player = False
        self.is_overdue = False
        self.stop: CallTimeout | None = None
        self._seen_call = 0
        self._seconds = 0.0

    def tick(self) -> None:
        # Count the watchdog's ticks instead of reading the clock. The clock keeps running while the
        # process is suspended (as by Ctrl+Z), so the call would look like a hang.
        if self._seen_call != self.call_number or self.is_waiting_for_player:
            self._seen_call = self.call_number
            self._seconds = 0.0
            return
        self._seconds += TICK
        allowed = self.allowed_seconds
        if allowed and self._seconds >= allowed:
            self._interrupt()

    def _interrupt(self) -> None:
        error = ForcedTimeout if self.is_overdue else CallTimeout
        # The call may end just after the check below, and the exception could then hit the game's
        # own code. So set `is_overdue` first. It tells the call's thread to wait for the exception
        # in `_cancel_timeout`.
        self.is_overdue = True
        if self.allowed_seconds and self._seen_call == self.call_number:
            import ctypes

            thread = ctypes.c_ulong(self.thread_id)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))
        else:
            self.is_overdue = False


_this_thread = threading.local()
_timers: weakref.WeakSet[ThreadTimer] = weakref.WeakSet()
_lock = threading.Lock()
_watchdog: threading.Thread | None = None


def current_timer() -> ThreadTimer:
    try:
        timer: ThreadTimer = _this_thread.timer
    except AttributeError:
        timer = _this_thread.timer = ThreadTimer()
        _register(timer)
    return timer


def call_with_timeout(seconds: float, function: Callable[..., T], inputs: tuple[object, ...]) -> T:
    """Call the function, and raise `CallTimeout` in it after `seconds`. 0 means no limit."""
    timer = current_timer()
    if timer.allowed_seconds is not None:  # A nested call runs under the outer call's limit.
        return function(*inputs)
    timer.call_number += 1
    timer.stop = None
    tracer = sys.gettrace()
    try:
        return _timed(timer, seconds, function, inputs)
    finally:
        timer.allowed_seconds = None
        if timer.is_overdue:
            _cancel_timeout(timer, tracer)


def _timed(
    timer: ThreadTimer, seconds: float, function: Callable[..., T], inputs: tuple[object, ...]
) -> T:
    timer.allowed_seconds = seconds
    return function(*inputs)


def _cancel_timeout(timer: ThreadTimer, tracer: Any) -> None:
    """Wait for any pending `CallTimeout` to arrive, so that it cannot interrupt the game later."""
    try:
        with _lock:
            time.sleep(0)
    finally:
        timer.is_overdue = False
        sys.settrace(tracer)
    # The call timed out, so raise even if the plug-in caught the exception.
    if timer.stop is not None:
        raise timer.stop


def _register(timer: ThreadTimer) -> None:
    global _watchdog
    with _lock:
        _timers.add(timer)
        if _watchdog is None:
            _watchdog = threading.Thread(target=_run_watchdog, name="watchdog", daemon=True)
            _watchdog.start()


def _run_watchdog() -> None:
    while True:
        time.sleep(TICK)
        with _lock:
            for timer in list(_timers):
                timer.tick()


# Section: capturing a plug-in's output and blocking its input, without affecting other threads.

MAX_CHARACTERS = 10_000
"""How many characters of one plug-in call's output are kept. Further lines are only counted."""


class CapturedOutput:
    """The text that one call into a plug-in has printed."""

    __slots__ = ("lines_left_out", "may_ask", "text")

    def __init__(self, may_ask: bool) -> None:
        self.may_ask = may_ask
        self.text = ""
        self.lines_left_out = 0

    def write(self, text: str) -> int:
        if len(self.text) < MAX_CHARACTERS:
            self.text += text[:MAX_CHARACTERS]
        else:
            self.lines_left_out += text.count("\n")
        return len(text)


class ThisThread(threading.local):
    printed: CapturedOutput | None = None
    """Collects what is printed while this thread runs a plug-in's code. None at other times."""


this_thread = ThisThread()
is_capturing = False
_has_player = True


class StreamProxy:
    """Wraps stdin, stdout or stderr to intercept a plug-in's use of it. Other uses pass through."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def close(self) -> None:
        # Do not let a plug-in close the stream. Python's exit() closes stdin, so a plug-in that
        # called exit() would leave the game unable to read input.
        if this_thread.printed is None:
            self.stream.close()


class OutputProxy(StreamProxy):
    def write(self, text: str) -> int:
        if this_thread.printed is None:
            written: int = self.stream.write(text)
            return written
        return this_thread.printed.write(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)


class InputProxy(StreamProxy):
    def fileno(self) -> int:
        # Hide the file descriptor from a plug-in, or its input() would bypass this proxy.
        if this_thread.printed is not None:
            raise OSError("a part has no terminal")
        number: int = self.stream.fileno()
        return number

    def read(self, size: int = -1) -> str:
        return self._read_with(self.stream.read, size)

    def readline(self, size: int = -1) -> str:
        return self._read_with(self.stream.readline, size)

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def _read_with(self, read: Any, size: int) -> str:
        printed = this_thread.printed
        if printed is None:
            return str(read(size))
        if not (printed.may_ask and _has_player):
            raise EOFError("a part cannot use input(): it gets all it needs as arguments")
        _show_question(printed)
        timer = current_timer()
        timer.is_waiting_for_player = True
        try:
            return str(read(size))
        finally:
            timer.is_waiting_for_player = False


def _show_question(printed: CapturedOutput) -> None:
    terminal = getattr(sys.stderr, "stream", sys.stderr)
    terminal.write(printed.text)
    terminal.flush()
    printed.text = ""


def forbid_input() -> None:
    """Forbid plug-ins to call input(), because this process has nobody at the keyboard.

    Normally a plug-in may call input() while it loads.
    """
    global _has_player
    _has_player = False


def install_proxies() -> None:
    """Wrap stdin, stdout and stderr in the proxies that intercept a plug-in's use of them.

    Call this before every plug-in call, since Textual may have replaced the proxies.
    """
    if type(sys.stdout) is not OutputProxy:
        sys.stdout = OutputProxy(sys.stdout)
    if type(sys.stderr) is not OutputProxy:
        sys.stderr = OutputProxy(sys.stderr)
    if type(sys.stdin) is not InputProxy:
        sys.stdin = InputProxy(sys.stdin)


@contextmanager
def capturing() -> Iterator[None]:
    """Send what plug-ins print to the plug-in log. Outside this context, they print as usual."""
    global is_capturing
    was_capturing = is_capturing
    is_capturing = True
    try:
        yield
    finally:
        is_capturing = was_capturing
        for name in ("stdin", "stdout", "stderr"):
            stream = getattr(sys, name)
            if isinstance(stream, StreamProxy):
                setattr(sys, name, stream.stream)


# Section: the log of plug-ins' output and failures, kept for the player to read.

MAX_ENTRIES = 40
MAX_FAILURES = 10
OWN_LINES = 40
BACKGROUND_LINES = 5
LONGEST_LINE = 200
HELD_BACK = "The rest is held back until the game ends, as it could give away the secret."


class GameSeenByPlugin(Protocol):
    """A game that passes its secret to a plug-in. The plug-in's output could reveal the secret."""

    @property
    def is_live(self) -> bool: ...

    def count_as_assisted(self) -> None: ...


class LogScope:
    """Groups the plug-in output from one player action, such as a guess, into one log entry."""

    def __init__(self, title: str, guess: str | None) -> None:
        self.title = title
        self.guess = guess
        """The player's guess, if any. Only the output from scoring this word joins the entry."""


class LogEntry:
    """What a plug-in printed on one occasion, such as scoring a guess. Keeps up to `room` lines."""

    def __init__(self, part: str, occasion: str, room: int, saw_secret: bool) -> None:
        self.part = part
        self.occasion = occasion
        self.room = room
        self.saw_secret = saw_secret
        self.lines: list[str] = []
        self.left_out = 0

    def add(self, lines: list[str], left_out: int) -> None:
        kept = lines[: self.room - len(self.lines)]
        self.left_out += len(lines) - len(kept) + left_out
        self.lines += [printable(line.expandtabs(4), LONGEST_LINE) for line in kept]

    def report(self) -> list[str]:
        report = [f"The {self.part} printed, {self.occasion}:"]
        report += [f"  {line}" for line in self.lines]
        if self.left_out:
            report.append(f"  … and {count_of(self.left_out, 'more line')}.")
        return report


class PluginLog:
    """A thread-safe log of plug-ins' printed output and failures."""

    def __init__(self) -> None:
        self.games: dict[str, GameSeenByPlugin] = {}
        """Every game opened so far whose guesses are scored by a plug-in.

        While any of them is unfinished, the log hides output that could reveal a secret.
        """
        self._lock = threading.Lock()
        self._own: dict[LogScope, LogEntry] = {}
        self._background: dict[str, LogEntry] = {}
        self._failures: dict[str, PluginFailure] = {}

    @property
    def is_empty(self) -> bool:
        return not (self._own or self._background or self._failures)

    @property
    def has_hidden(self) -> bool:
        return HELD_BACK in self.report()

    def report(self, *, with_failures: bool = True) -> list[str]:
        """Return the log's lines, without those that could reveal an unfinished game's secret."""
        return self._lines(bool(self._live_games()), with_failures)

    def reveal(self) -> list[str]:
        """Return the whole log, including any lines that could give away a secret.

        If it has such lines, mark each unfinished game in `self.games` as played with help.
        """
        if self.has_hidden:
            for game in self._live_games():
                game.count_as_assisted()
        return self._lines(is_secret_live=False, with_failures=True)

    def _live_games(self) -> list[GameSeenByPlugin]:
        return [game for game in list(self.games.values()) if game.is_live]

    def _lines(self, is_secret_live: bool, with_failures: bool) -> list[str]:
        """Format the log: output from background work, then from player actions, then failures."""
        with self._lock:
            entries = [*self._background.values(), *self._own.values()]
            failures = list(self._failures.values()) if with_failures else []
        lines = []
        held_back = []
        for entry in entries:
            if is_secret_live and entry.saw_secret:
                # Do not say how much was printed, or when: even that could depend on the secret.
                held_back.append(f"The {entry.part} printed something.")
            else:
                lines += entry.report()
        for failure in failures:
            if is_secret_live and failure.saw_secret:
                held_back.append(str(failure))
            else:
                lines.append(failure.full_message())
        if held_back:
            lines += [*dict.fromkeys(held_back), HELD_BACK]
        return lines

    def clear(self) -> None:
        with self._lock:
            self._own.clear()
            self._background.clear()
            self._failures.clear()
            self.games.clear()

    def add_failure(self, failure: PluginFailure) -> None:
        with self._lock:
            self._failures.pop(str(failure), None)
            self._failures[str(failure)] = failure
            if len(self._failures) > MAX_FAILURES:
                del self._failures[next(iter(self._failures))]

    def add_prints(self, part: str, lines: list[str], left_out: int, guess: str | None) -> None:
        """Log what a plug-in call printed.

        If the call was scoring a guess, pass that guess as `guess`. Such a call was given the
        secret, so its output is hidden until the game ends.
        """
        scope: LogScope | None = getattr(_this_thread, "scope", None)
        saw_secret = guess is not None
        with self._lock:
            if scope is not None and scope.guess == guess:
                entry = self._entry_for(scope, part)
            else:
                occasion = "in the game's own counting and testing"
                entry = LogEntry(part, occasion, BACKGROUND_LINES, saw_secret)
                entry = self._background.setdefault(part, entry)
            entry.add(lines, left_out)

    def _entry_for(self, scope: LogScope, part: str) -> LogEntry:
        is_guess = scope.guess is not None
        # The same guess may be scored several times. Start a fresh entry each time, so that the log
        # shows only what the last scoring printed.
        if scope not in self._own or is_guess:
            self._own[scope] = LogEntry(part, scope.title, OWN_LINES, saw_secret=is_guess)
        if len(self._own) > MAX_ENTRIES:
            del self._own[next(iter(self._own))]
        return self._own[scope]


LOG = PluginLog()


@contextmanager
def log_scope(title: str, guess: str | None = None) -> Iterator[None]:
    before = getattr(_this_thread, "scope", None)
    _this_thread.scope = LogScope(title, guess)
    try:
        yield
    finally:
        _this_thread.scope = before


@contextmanager
def logging_guess(word: str) -> Iterator[None]:
    with log_scope(f"for your guess '{printable(word, 20)}'", word):
        yield


# Section: calling a plug-in's code, so that any failure is reported and the game goes on.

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
    """Safely calls one piece of plug-in code, such as a scoring function, a hint or a word list.

    If a call runs too long, later calls with the same arguments fail at once.
    """

    def __init__(
        self,
        part: str,
        say_inputs: Callable[..., str] = no_inputs,
        *,
        is_loading: bool = False,
        sees_secret: bool = False,
    ) -> None:
        """Set up a guard. `part` names the guarded code in messages, as in "evaluator 'near'".

        `say_inputs` turns a call's arguments into words, for error messages. Set `is_loading` for
        code that loads a plug-in or its words: it gets more time and may call input(). Set
        `sees_secret` if each call's arguments are (secret, guess).
        """
        self.part = part
        self._sees_secret = sees_secret
        self._describe_inputs = say_inputs
        self._is_loading = is_loading
        self._seconds = time_limit(LOAD_SECONDS if is_loading else CALL_SECONDS)
        self._hangs: dict[tuple[object, ...], FailureCause] = {}

    def call(self, function: Callable[..., T], *inputs: Any) -> T:
        """Call the function and return its result. Raises `PluginFailure` if it fails or hangs."""
        if self._hangs:
            self._refuse_another_hang(inputs)
        printed = None
        if is_capturing and this_thread.printed is None:
            install_proxies()
            printed = this_thread.printed = CapturedOutput(self._is_loading)
        try:
            return call_with_timeout(self._seconds, function, inputs)
        except JottoError:
            raise
        except (Exception, SystemExit) as error:
            raise self.failure(cause_of(error), *inputs) from error
        except CallTimeout as stop:
            # If this call is nested in another guarded call, let the outer one report the timeout.
            if current_timer().allowed_seconds is not None:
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
        if not self._is_loading:  # A failure while loading is shown at once, so it is not logged.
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


@contextmanager
def logging_plugins(
    secret_may_be_live: bool, reported_by_caller: type[Exception] = PluginFailure
) -> Iterator[None]:
    """Collect what plug-ins print inside this context, and print it to stderr at the end.

    Set `secret_may_be_live` if the command can open a game. A game goes on after a plug-in fails,
    so the failures are printed at the end too. Other commands stop at the first one and report it.

    If the block raises `PluginFailure` or `reported_by_caller`, the caller shows that error. No
    failures are printed then, so that none appears twice.
    """
    with_failures = secret_may_be_live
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
    """Describe a plug-in failure that kept a game from opening.

    Without a game, the player cannot open the log, so the message suggests `jotto check` instead.
    """
    return f"{failure}\nTo see inputs on which it fails, run `jotto check` on its file."
