"""Copying text, by the terminal and by the platform's own clipboard."""

import os
import sys
from collections.abc import Callable

from jotto_tui import lazy
from jotto_tui.ui.base_app import BaseApp


def copy(app: BaseApp, text: str, then: Callable[[bool], object]) -> None:
    """`then` is told whether the text is known to be on the clipboard."""
    app.copy_to_clipboard(text)  # A terminal never says whether it obeyed.
    app.jobs.start(app, "copy", lambda job: [_copied_by_platform(text)], then)


def _copied_by_platform(text: str) -> bool:
    is_remote = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
    forwards_display = sys.platform == "linux" and "DISPLAY" in os.environ
    if is_remote and not forwards_display:  # It would be the far machine's clipboard.
        return False
    try:
        lazy.pyperclip.copy(text)
        return lazy.pyperclip.paste().splitlines() == text.splitlines()
    except Exception:  # pyperclip raises a bare one on WSL, and AssertionError for Klipper.
        return False
