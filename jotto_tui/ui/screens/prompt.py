"""A dialog that asks for a line of text."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.suggester import Suggester
from textual.widgets import Input, Static

from jotto_tui.game.errors import JottoError
from jotto_tui.game.text import printable
from jotto_tui.ui.screens.dialog import Dialog
from jotto_tui.ui.widgets.field import Field

T = TypeVar("T")


class PromptField(Field):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Go on"),
        Binding("tab", "complete", "Complete"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "complete" or self.suggester is not None

    def action_complete(self) -> None:
        self.action_end()
        self.action_cursor_right()


class Prompt(Dialog[T]):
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
        """It dismisses with what `read` gives. If that raises, it stays and shows the reason."""
        super().__init__(title, text)
        self._read = read
        self._field = PromptField(value, suggester=suggester)
        self._error = Static(classes="warn")

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield self._error

    def on_mount(self) -> None:
        self._field.action_end()

    def on_input_changed(self) -> None:
        self._error.update("")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(self._read(event.value.strip()))
        except JottoError as error:
            self._error.update(Content(f"\n{printable(str(error))}"))
