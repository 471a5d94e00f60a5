"""Writing a log file when the program stops on an unexpected error."""

import platform
import traceback
from pathlib import Path
from tempfile import mkstemp

from jotto_tui.base.clock import now
from jotto_tui.base.version import __version__
from jotto_tui.storage import paths


def report(error: BaseException) -> str:
    """Write a crash log, and return a short message that tells the player where it is."""
    failed = f"jotto stopped on an unexpected {type(error).__name__}."
    path = _write(_log(error))
    if path is None:
        return f"{failed} No log could be written."
    return f"{failed}\nDetails are in {path}"


def _log(error: BaseException) -> str:
    """Format the tracebacks. Variables and messages are left out, as they may hold the secret."""
    lines = [f"jotto {__version__}, Python {platform.python_version()}, {platform.platform()}\n"]
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        lines.append(f"\n{type(cause).__qualname__}\n")
        lines += traceback.format_tb(cause.__traceback__)
        cause = cause.__cause__ or cause.__context__
    return "".join(lines)


def _write(text: str) -> Path | None:
    for folder in (paths.logs(), None):  # With None, `mkstemp` uses the system's temp folder.
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            descriptor, name = mkstemp(".log", f"jotto-{now():%Y%m%d-%H%M%S}-", folder)
            with open(descriptor, "w", encoding="utf-8") as file:
                file.write(text)
        except OSError:
            continue
        return Path(name)
    return None
