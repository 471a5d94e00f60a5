"""The `jotto` command. Only the commands that draw a screen import Textual."""

import errno
import gc
import os
import sys

from jotto_tui.base.streams import prepare_streams
from jotto_tui.cli.commands import jotto
from jotto_tui.storage import crash_log


def main() -> None:
    # Run the garbage collector rarely: start-up makes many objects, and none of them is garbage.
    gc.set_threshold(500_000)
    # Limit NumPy to one thread, since the solver's arrays are too small to benefit from more.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        # Stop click on Windows from expanding a word pattern such as ?u??? as a file wildcard.
        jotto(prog_name="jotto", windows_expand_args=False)
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EIO):
            print(f"Error: Cannot write the output: {os.strerror(error.errno)}.", file=sys.stderr)
            os._exit(1)  # `sys.exit` would flush stdout, and so fail on the same write again.
        sys.exit(crash_log.report(error))
