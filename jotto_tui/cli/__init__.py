"""The `jotto` command. Only the commands that draw a screen import Textual."""

import errno
import gc
import os
import signal
import sys

from jotto_tui import lazy
from jotto_tui.base.streams import has_screen, prepare_streams


def main() -> None:
    # Start-up makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.set_threshold(500_000)
    # The solver's arrays are too small to repay a pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        _run()
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EIO):
            print(f"Error: Cannot write the output: {os.strerror(error.errno)}.", file=sys.stderr)
            os._exit(1)  # A tidy exit would try the write again.
        sys.exit(lazy.crash_log.report(error))


def _run() -> None:
    if sys.argv[1:] or "_JOTTO_COMPLETE" in os.environ or not has_screen():
        lazy.commands.jotto(prog_name="jotto")
        return
    # A bare `jotto` has nothing to parse, and is how most games are opened.
    try:
        lazy.run_game(lazy.PluginRegistry(), {})
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
