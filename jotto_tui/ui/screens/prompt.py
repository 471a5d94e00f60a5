"""A dialog that asks for a line of text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.widgets import Input

from jotto_tui.game.errors import JottoError
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, prose
from jotto_tui.ui.screens.dialog import Dialog

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

LONGEST = 1000


class Prompt(Dialog):
    AUTO_FOCUS = "Input"
    box_width = 60

    def __init__(
        self,
        jotto: "JottoApp",
        title: str,
        text: str,
        then: Callable[[str], object],
        value: str = "",
    ) -> None:
        """If `then` raises a `JottoError`, the prompt stays, with the reason under it."""
        self._input = Input(value, compact=True, select_on_focus=False)
        self._input.cursor_blink = False
        self._then, self._error = then, ""
        super().__init__(jotto, title, text, self._input)

    def on_mount(self) -> None:
        self._input.action_end()

    def body_height(self, width: int) -> int:
        return 1

    def below(self, width: int) -> list[Line]:
        return [[], *prose(self._error, width, "warn", most=6)]

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("enter", "Go on", self._submit)]

    def take(self, key: str) -> None:
        # The Input is driven from here, in step with Enter. By itself it would scramble a burst.
        field = self._input
        edits: dict[str, Callable[[], object]] = {
            "backspace": field.action_delete_left,
            "delete": field.action_delete_right,
            "left": field.action_cursor_left,
            "right": field.action_cursor_right,
            "home": field.action_home,
            "end": field.action_end,
            "ctrl+u": field.clear,
        }
        if key in edits:
            edits[key]()
        elif len(key) == 1:
            self.paste(key)

    def paste(self, text: str) -> None:
        self._error = ""
        room = max(0, LONGEST - len(self._input.value))
        self._input.insert_text_at_cursor("".join(filter(str.isprintable, text[:room])))

    def _submit(self) -> None:
        try:
            self._then(self._input.value.strip())
        except JottoError as error:
            self._error = str(error)
