"""Running the app so that the terminal is given back, however the run ends."""

import asyncio
import codecs
import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType

from textual.worker import WorkerFailed

from jotto_tui.base.streams import AS_WINDOWS_TEXT, is_ascii, is_terminal
from jotto_tui.play.shutdown import ENDING_SIGNALS, handling
from jotto_tui.storage import crash_log
from jotto_tui.ui.app import JottoApp

if sys.platform != "win32":
    from textual.drivers import linux_driver

HUNG_UP = 129
GRACE_SECONDS = 2


def run(app: JottoApp, save: Callable[[], object]) -> int:
    """Play until the end, and give the exit status. An exit that cannot wait calls `save`."""

    def exit_at_once(status: int) -> None:
        try:
            save()
        finally:
            os._exit(status)

    _adjust_driver(app)
    # Background work then gives way to a key within a fraction of a frame.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # What was imported stays, so no collection need look at it again.
    gc.set_threshold(100_000)
    with _drawing_on_terminal(), _watching_for_hang_up(exit_at_once):
        asyncio.run(_run_with_signals(app, exit_at_once))
    if isinstance(app.failure, WorkerFailed):  # It has no traceback of its own.
        app.failure.__cause__ = app.failure.error
    if app.failure:
        print(crash_log.report(app.failure), file=sys.stderr)
        return 1
    return app.return_code or 0


async def _run_with_signals(app: JottoApp, exit_at_once: Callable[[int], None]) -> None:
    loop = asyncio.get_running_loop()

    def end(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(partial(app.exit, return_code=128 + number))
        # A terminal that has stopped reading would block a tidy exit.
        timer = threading.Timer(GRACE_SECONDS, exit_at_once, [128 + number])
        timer.daemon = True
        timer.start()

    with handling([signal.SIGINT, *ENDING_SIGNALS], end):
        await app.run_async()


@contextmanager
def _drawing_on_terminal() -> Iterator[None]:
    """Textual draws on stderr and measures stdout, and either may have been redirected."""
    streams = {name: getattr(sys, name) for name in ("__stdout__", "__stderr__")}
    terminal = next(stream for stream in streams.values() if is_terminal(stream))
    vars(sys).update(dict.fromkeys(streams, terminal))
    try:
        yield
    finally:
        vars(sys).update(streams)


@contextmanager
def _watching_for_hang_up(exit_at_once: Callable[[int], None]) -> Iterator[None]:
    """A window can close without a SIGHUP, and Textual would then spin on the dead terminal."""
    if sys.platform == "win32":  # It ends the process with its console.
        yield
        return
    finished, finish = os.pipe()
    poll = select.poll()
    # Linux reports a hang-up unasked, but macOS does not.
    poll.register(sys.stdin.fileno(), select.POLLHUP)
    poll.register(finished, select.POLLHUP)

    def watch() -> None:
        if any(fd != finished and event & select.POLLHUP for fd, event in poll.poll()):
            exit_at_once(HUNG_UP)
        os.close(finished)

    threading.Thread(target=watch, name="hang-up", daemon=True).start()
    try:
        yield
    finally:
        os.close(finish)


def _adjust_driver(app: JottoApp) -> None:
    """Textual has no setting for these, so they reach into its driver."""
    if sys.platform != "win32":

        class Driver(linux_driver.LinuxDriver):
            def run_input_thread(self) -> None:
                try:
                    super().run_input_thread()
                except Exception as error:  # Textual would pass on only a rendered traceback.
                    app.failure = app.failure or error
                    raise

        app.driver_class = Driver
        # Textual takes all input for UTF-8, and would crash on a byte that is not.
        encoding = "utf-8" if is_ascii(sys.stdin.encoding) else sys.stdin.encoding
        decoder = partial(codecs.getincrementaldecoder(encoding), AS_WINDOWS_TEXT)
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder
        # Asked to report every key, iTerm2 drops the text of an input method. Turning the whole
        # protocol off would bring back the wait after Esc.
        vars(linux_driver).update(KITTY_REPORT_ALL_KEYS=0, KITTY_REPORT_ASSOCIATED_TEXT=0)
