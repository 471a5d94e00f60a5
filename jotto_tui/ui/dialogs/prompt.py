"""Dialogs that ask for a line of text, or for a path."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.suggester import Suggester
from textual.widgets import Input, Static

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.ui.dialogs.dialog import Dialog
from jotto_tui.ui.widgets.controls import TextField

T = TypeVar("T")


class PromptField(TextField):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Go on"),
        Binding("tab", "complete", "Complete"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "complete" or self.suggester is not None

    def action_complete(self) -> None:
        self.action_end()
        self.action_cursor_right()


class Prompt(Dialog[T | None]):
    DEFAULT_CSS = """
    Prompt #box { width: 60; }
    """

    def __init__(
        self,
        title: str,
        text: str,
        read: Callable[[str], T],
        value: str = "",
        suggester: Suggester | None = None,
    ) -> None:
        """Make a prompt whose result is what `read` returns for the typed text.

        If `read` raises `JottoError`, the prompt stays open and shows the reason.
        """
        super().__init__(title, text)
        self._read = read
        self._field = PromptField(value, suggester=suggester)
        self._error = Static(classes="warn")
        self._error.display = False

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield self._error

    def on_mount(self) -> None:
        self._field.action_end()

    @on(Input.Changed)
    def clear_error(self) -> None:
        self._error.display = False

    @on(Input.Submitted)
    def submit(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(self._read(event.value.strip()))
        except JottoError as error:
            self._error.update(Content(f"\n{printable(str(error))}"))
            self._error.display = True


class PathSuggester(Suggester):
    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        """Autocomplete a partly typed path, using the first matching name in its folder."""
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


class PathPrompt(Prompt[Path]):
    def __init__(self, title: str, text: str, wants_folder: bool) -> None:
        super().__init__(title, text, self._find, suggester=PathSuggester())
        self._wants_folder = wants_folder

    def _find(self, typed: str) -> Path:
        exists = os.path.isdir if self._wants_folder else os.path.isfile
        # When a file is dragged onto a terminal, its path may arrive as 'my words.txt' or as
        # my\ words.txt. So also try the path without its quotes, and without its backslashes.
        for form in (typed, typed.strip("'\""), re.sub(r"\\(.)", r"\1", typed)):
            if exists(path := os.path.expanduser(form)):
                return Path(path)
        kind = "folder" if self._wants_folder else "file"
        raise JottoError(f"There is no {kind} at '{printable(typed, 100)}'.")
