"""Retrying failed saves during play, and saving one last time on any kind of exit."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

RETRY_SECONDS = 1
ENDING_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
]
CTRL_CLOSE_EVENT = 2
"""The Windows event code for a closed console.

The codes for logoff and shutdown are higher. Those for Ctrl+C and Ctrl+Break are lower.
"""


class ExitSignal(KeyboardInterrupt):
    """Raised when a signal ends the program.

    It must not derive from `SystemExit`. If the signal arrived while a plug-in was running, a
    `SystemExit` would be caught and reported as a crash of that plug-in.
    """


@contextmanager
def retrying(retry: Callable[[], object]) -> Iterator[None]:
    """Call `retry` every second on a background thread, for the length of a `with` block.

    A thread is needed because a front end cannot run a timer while it is blocked on `input()`.
    """
    finished = threading.Event()

    def keep_trying() -> None:
        while not finished.wait(RETRY_SECONDS):
            retry()

    threading.Thread(target=keep_trying, name="saving", daemon=True).start()
    try:
        yield
    finally:
        # Tell the thread to stop, but do not wait for it. If a signal such as SIGTERM ended the
        # program, Python may already be shutting down. The thread is then frozen, so a wait could
        # hang.
        finished.set()


@contextmanager
def saving_on_exit(save: Callable[[], object]) -> Iterator[None]:
    """Call `save` on the way out, whether by return, error, signal or closed window."""
    is_ending = False

    def end(number: int, frame: FrameType | None) -> None:
        nonlocal is_ending
        if not is_ending:  # Raise only once, as closing the window often sends two signals.
            is_ending = True
            raise ExitSignal(number)

    with handling(ENDING_SIGNALS, end), _on_console_close(save):
        try:
            yield
        except ExitSignal as ended:
            sys.exit(128 + ended.args[0])
        finally:
            is_ending = True
            save()


@contextmanager
def handling(
    numbers: list[signal.Signals], handler: Callable[[int, FrameType | None], None]
) -> Iterator[None]:
    """Handle the signals with `handler` during a `with` block.

    A signal that is being ignored, as SIGHUP is under nohup, stays ignored.
    """
    handlers_before = {}
    if threading.current_thread() is threading.main_thread():
        for number in numbers:
            if signal.getsignal(number) != signal.SIG_IGN:
                handlers_before[number] = signal.signal(number, handler)
    try:
        yield
    finally:
        for number, before in handlers_before.items():
            signal.signal(number, before)


@contextmanager
def _on_console_close(save: Callable[[], object]) -> Iterator[None]:
    """On Windows, call `save` when the console closes.

    Windows ends the process as soon as its console handlers return, before Python sees a signal.
    """
    if sys.platform == "win32":
        import ctypes

        def on_event(event: int) -> bool:
            if event >= CTRL_CLOSE_EVENT:
                save()
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
