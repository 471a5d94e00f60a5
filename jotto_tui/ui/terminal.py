"""Running the app, and restoring the terminal however the run ends."""

import asyncio
import codecs
import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FrameType

from textual.worker import WorkerFailed

from jotto_tui.base.streams import is_ascii, is_served, is_terminal
from jotto_tui.play.shutdown import ENDING_SIGNALS, handling
from jotto_tui.storage import crash_log
from jotto_tui.ui.app import JottoApp

if sys.platform != "win32":
    from textual.drivers import linux_driver

HUNG_UP = 129
"""The exit status of a process that SIGHUP ended."""
GRACE_SECONDS = 2
"""How long the app has to close after a signal, before the process ends anyway."""
STDERR = 2


def run(app: JottoApp, save: Callable[[], object]) -> int:
    """Run the app and return its exit status.

    If the process must end without a normal shutdown, `save` is called first.
    """

    def exit_at_once(status: int) -> None:
        try:
            save()
        finally:
            os._exit(status)

    # Switch threads often, so that background work barely delays the response to a key press.
    sys.setswitchinterval(0.0005)
    # The objects created by imports are never freed, so tell the garbage collector to skip them.
    gc.freeze()
    gc.set_threshold(100_000)
    with ExitStack() as stack:
        if not is_served():
            _adjust_driver()
            stack.enter_context(_drawing_on_terminal())
            stack.enter_context(_hiding_errors_of_other_programs())
            stack.enter_context(_watching_for_hang_up(exit_at_once))
        asyncio.run(_run_with_signals(app, exit_at_once))
    # `WorkerFailed` has no traceback. Set its cause, so the crash report shows the original error.
    if isinstance(app.failure, WorkerFailed):
        app.failure.__cause__ = app.failure.error
    if app.failure:
        print(crash_log.report(app.failure), file=sys.stderr)
        return 1
    return app.return_code or 0


async def _run_with_signals(app: JottoApp, exit_at_once: Callable[[int], None]) -> None:
    loop = asyncio.get_running_loop()

    def end(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(partial(app.exit, return_code=128 + number))
        # Force an exit after a delay, since a normal exit hangs if the terminal is frozen.
        timer = threading.Timer(GRACE_SECONDS, exit_at_once, [128 + number])
        timer.daemon = True
        timer.start()

    with handling([signal.SIGINT, *ENDING_SIGNALS], end):
        await app.run_async()


@contextmanager
def _drawing_on_terminal() -> Iterator[None]:
    """Point both output streams at the terminal, in case one was redirected.

    Textual draws on stderr, and takes the window's size from stdout.
    """
    streams = {name: getattr(sys, name) for name in ("__stdout__", "__stderr__")}
    terminal = next(stream for stream in streams.values() if is_terminal(stream))
    vars(sys).update(dict.fromkeys(streams, terminal))
    try:
        yield
    finally:
        vars(sys).update(streams)


@contextmanager
def _hiding_errors_of_other_programs() -> Iterator[None]:
    """Send stderr to the null device, so that child processes cannot print errors over the game.

    One such process is xclip, which pyperclip runs to copy text. Textual itself draws on stderr, so
    it is given a duplicate of the original stderr, which still reaches the terminal.
    """
    original = sys.__stderr__
    if sys.platform == "win32" or original is None or not os.isatty(STDERR):
        # There is nothing to hide. Either stderr is not a terminal, so errors cannot appear over
        # the game, or this is Windows, where pyperclip starts no child process.
        yield
        return
    with (
        open(os.dup(STDERR), "w", encoding=original.encoding, errors=original.errors) as terminal,
        open(os.devnull, "wb") as nowhere,
    ):
        vars(sys).update(__stdout__=terminal, __stderr__=terminal)
        os.dup2(nowhere.fileno(), STDERR)
        try:
            yield
        finally:
            os.dup2(terminal.fileno(), STDERR)


@contextmanager
def _watching_for_hang_up(exit_at_once: Callable[[int], None]) -> Iterator[None]:
    """Watch for the terminal closing without a SIGHUP, and exit if it does.

    Textual would otherwise loop forever, reading from the dead terminal.
    """
    if sys.platform == "win32":  # Windows ends a process when its console closes.
        yield
        return
    finished, finish = os.pipe()
    poll = select.poll()
    # macOS reports a hang-up only if POLLHUP is asked for.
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


def _adjust_driver() -> None:
    """Patch the input decoding and keyboard protocol of Textual's driver for Linux and macOS.

    Textual's own settings cannot make these two changes.
    """
    if sys.platform != "win32":
        # Decode input in the terminal's own encoding. Textual assumes UTF-8, and would crash on a
        # byte that is not valid UTF-8.
        encoding = "utf-8" if is_ascii(sys.stdin.encoding) else sys.stdin.encoding
        decoder = partial(codecs.getincrementaldecoder(encoding), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder
        # Do not ask the terminal to use the kitty keyboard protocol. Under that protocol, Ctrl+C on
        # a Serbian or Hebrew layout arrives as Ctrl plus a non-Latin letter, and iTerm2 drops text
        # typed through an input method.
        # Setting TEXTUAL_DISABLE_KITTY_KEY would go too far: Textual would also stop parsing the
        # protocol. The kitty terminal always uses the protocol for keys like Ctrl+Shift+A, so those
        # keys would show up as stray text.
        vars(linux_driver).update(
            KITTY_DISAMBIGUATE_ESCAPE_CODES=0,
            KITTY_REPORT_ALL_KEYS=0,
            KITTY_REPORT_ASSOCIATED_TEXT=0,
        )
