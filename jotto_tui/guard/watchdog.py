"""Stopping a plug-in's code that runs too long, on any thread and any platform.

A call only records that it has begun. One thread checks on them, and raises `CallTimeout` in a
call that is overdue. Python delivers that between two bytecodes, so a single long call into C,
such as `time.sleep(600)`, is stopped only when it returns.
"""

import sys
import threading
import time
import weakref
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from jotto_tui import lazy

T = TypeVar("T")
TICK = 0.1


class CallTimeout(BaseException):
    """Not an Exception, so that a plug-in's `except Exception` lets it through."""

    def __init__(self) -> None:
        # Python creates it on the plug-in's thread. It is kept, in case the plug-in catches it.
        timer = current_timer()
        timer.stop = timer.stop or self


class ForcedTimeout(CallTimeout):
    """For code with a bare `except`. It raises again on the next line, which is the handler's."""

    def __init__(self) -> None:
        super().__init__()
        for frame in _plugin_frames():
            frame.f_trace = _stop_at_next_line
            sys.settrace(lambda frame, event, argument: None)


def _plugin_frames() -> list[FrameType]:
    """None, if the call has just ended."""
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
    """What one thread is running."""

    def __init__(self) -> None:
        self.thread_id = threading.get_ident()
        self.call_number = 0
        self.allowed_seconds: float | None = None
        """None between calls."""
        self.is_waiting_for_player = False
        self.is_overdue = False
        self.stop: CallTimeout | None = None
        self._seen_call = 0
        self._seconds = 0.0

    def tick(self) -> None:
        # Ticks are counted, not the clock: a suspended game or a sleeping laptop is no hang.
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
        # Set before the last look, so that a call which ends now waits for the lock.
        self.is_overdue = True
        if self.allowed_seconds and self._seen_call == self.call_number:
            thread = lazy.ctypes.c_ulong(self.thread_id)
            lazy.ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, lazy.ctypes.py_object(error))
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
    """Call the function, and raise `CallTimeout` in it after this long. 0 is no limit."""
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
    """Let a pending `CallTimeout` be raised here, rather than later in the game's own code."""
    try:
        with _lock:
            time.sleep(0)
    finally:
        timer.is_overdue = False
        sys.settrace(tracer)
    if timer.stop is not None:  # It timed out, even if the plug-in caught that.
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
