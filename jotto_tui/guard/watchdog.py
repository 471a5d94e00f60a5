"""Stopping a plug-in's code that runs too long, on any thread and any platform.

A call only notes that it has begun. One thread looks at the notes, and raises `Stopped` inside a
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

T = TypeVar("T")
TICK = 0.1


class Stopped(BaseException):
    """Not an Exception, so that a part's `except Exception` lets it through."""

    def __init__(self) -> None:
        # Python makes it on the part's own thread. It is kept, in case the part swallows it.
        watch = current_watch()
        watch.stop = watch.stop or self


class Insistent(Stopped):
    """For code with a bare `except`. It raises again on the next line, which is the handler's."""

    def __init__(self) -> None:
        super().__init__()
        for frame in _frames_of_part():
            frame.f_trace = _stop_at_next_line
            sys.settrace(lambda frame, event, argument: None)


def _frames_of_part() -> list[FrameType]:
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
        raise Stopped
    return _stop_at_next_line


class Watch:
    """What one thread is running."""

    def __init__(self) -> None:
        self.thread_id = threading.get_ident()
        self.call_number = 0
        self.allowed_seconds: float | None = None
        """None between calls."""
        self.is_waiting_for_player = False
        self.is_overdue = False
        self.stop: Stopped | None = None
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
        import ctypes

        error = Insistent if self.is_overdue else Stopped
        # Set before the last look, so that a call which ends now waits for the lock.
        self.is_overdue = True
        if self.allowed_seconds and self._seen_call == self.call_number:
            thread = ctypes.c_ulong(self.thread_id)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))
        else:
            self.is_overdue = False


_this_thread = threading.local()
_watches: weakref.WeakSet[Watch] = weakref.WeakSet()
_lock = threading.Lock()
_watcher: threading.Thread | None = None


def current_watch() -> Watch:
    try:
        watch: Watch = _this_thread.watch
    except AttributeError:
        watch = _this_thread.watch = Watch()
        _enroll(watch)
    return watch


def within(seconds: float, function: Callable[..., T], inputs: tuple[object, ...]) -> T:
    """Call the function, and raise `Stopped` in it after this long. 0 is no limit."""
    watch = current_watch()
    if watch.allowed_seconds is not None:  # One part calls another, on the first one's time.
        return function(*inputs)
    watch.call_number += 1
    watch.stop = None
    tracer = sys.gettrace()
    try:
        return _timed(watch, seconds, function, inputs)
    finally:
        watch.allowed_seconds = None
        if watch.is_overdue:
            _stand_down(watch, tracer)


def _timed(
    watch: Watch, seconds: float, function: Callable[..., T], inputs: tuple[object, ...]
) -> T:
    watch.allowed_seconds = seconds
    return function(*inputs)


def _stand_down(watch: Watch, tracer: Any) -> None:
    """Take any `Stopped` that is on its way here, and not later in the game's own code."""
    try:
        with _lock:
            time.sleep(0)
    finally:
        watch.is_overdue = False
        sys.settrace(tracer)
    if watch.stop is not None:  # Whatever the part made of it, it has hung.
        raise watch.stop


def _enroll(watch: Watch) -> None:
    global _watcher
    with _lock:
        _watches.add(watch)
        if _watcher is None:
            _watcher = threading.Thread(target=_keep_watch, name="watchdog", daemon=True)
            _watcher.start()


def _keep_watch() -> None:
    while True:
        time.sleep(TICK)
        with _lock:
            for watch in list(_watches):
                watch.tick()
