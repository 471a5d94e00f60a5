"""A field for a line of text."""

from textual import events
from textual.suggester import Suggester
from textual.widgets import Input

LONGEST = 1000


class Field(Input):
    """One line high. What is pasted into it stays plain text."""

    DEFAULT_CSS = """
    Field, Field:focus { background: $plain-fill; background-tint: transparent; }
    """

    def __init__(
        self, value: str = "", placeholder: str = "", suggester: Suggester | None = None
    ) -> None:
        super().__init__(
            value, placeholder, suggester=suggester, select_on_focus=False, compact=True
        )
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        lines = " ".join(event.text[:LONGEST].strip().splitlines())
        self.replace("".join(filter(str.isprintable, lines)), *self.selection)
