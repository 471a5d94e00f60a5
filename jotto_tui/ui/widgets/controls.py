"""Stock widgets, as the game's screens want them."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.suggester import Suggester
from textual.widgets import Button, Input, Tabs

LONGEST = 1000


class ScrollingText(VerticalScroll):
    """Text to read, whose scrolling the footer tells of."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "Scroll", key_display="↑↓"),
        Binding("space", "page_down", "Scroll", show=False),
    ]


class SlimButton(Button, can_focus=False):
    """For the mouse. Its action has a key, which works from anywhere on the screen."""

    def __init__(self, label: str, action: str) -> None:
        super().__init__(label, action=action, compact=True)
        # Textual ignores a press while the last one's flash is showing.
        self.active_effect_duration = 0


class SlimTabs(Tabs, can_focus=False):
    """Its screen binds the keys, so that the list under it can keep the focus."""

    DEFAULT_CSS = """
    SlimTabs {
        height: 1;
        #tabs-list-bar { align-horizontal: center; }
        #tabs-list { align-horizontal: center; }
        Underline { display: none; }
        Tab { padding: 0 2; color: $foreground; }
        Tab:hover { background: $block-hover-background; text-style: $hover-text-style; }
    }
    """

    def step(self, step: int) -> None:
        if step > 0:
            self.action_next_tab()
        else:
            self.action_previous_tab()


class TextField(Input):
    """One line high. What is pasted into it stays plain text."""

    DEFAULT_CSS = """
    TextField, TextField:focus { background: $plain-fill; background-tint: transparent; }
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
