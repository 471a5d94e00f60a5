"""Asking for the path of a file or a folder, with completion."""

import os
import re
from pathlib import Path

from textual.suggester import Suggester

from jotto_tui.game.errors import JottoError
from jotto_tui.game.text import printable
from jotto_tui.ui.screens.prompt import Prompt


class PathSuggester(Suggester):
    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        """The first name in the folder that begins as typed."""
        folder, start = os.path.split(value)
        try:
            entries = list(os.scandir(os.path.expanduser(folder) or "."))
        except (OSError, ValueError):
            return None
        for entry in sorted(entries, key=lambda each: each.name):
            is_hidden = entry.name.startswith(".") and not start
            if entry.name.startswith(start) and entry.name.isprintable() and not is_hidden:
                ending = os.sep if os.path.isdir(entry) else ""
                return value + entry.name.removeprefix(start) + ending
        return None


class PathPrompt(Prompt[Path | None]):
    def __init__(self, title: str, text: str, wants_folder: bool) -> None:
        super().__init__(title, text, self._find, suggester=PathSuggester())
        self._wants_folder = wants_folder

    def _find(self, typed: str) -> Path:
        exists = os.path.isdir if self._wants_folder else os.path.isfile
        # A terminal quotes or escapes the path of what is dropped on it.
        for form in (typed, typed.strip("'\""), re.sub(r"\\(.)", r"\1", typed)):
            if exists(path := os.path.expanduser(form)):
                return Path(path)
        kind = "folder" if self._wants_folder else "file"
        raise JottoError(f"There is no {kind} at '{printable(typed, 100)}'.")
