"""Textual's button, tabs, text field and scrolling view, adapted for the game's screens."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.suggester import Suggester
from textual.widgets import Button, Input, Tabs

LONGEST = 1000


class ScrollingText(VerticalScroll):
    """A scrolling view of text. While it has the focus, the footer shows "↑↓ Scroll"."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "Scroll", key_display="↑↓"),
        Binding("space", "page_down", "Scroll", show=False),
    ]


class SlimButton(Button, can_focus=False):
    """A one-line button for the mouse. It takes no focus, since its action also has a key."""

    def __init__(self, label: str, action: str) -> None:
        super().__init__(label, action=action, compact=True)
        # Turn off the flash that follows a click. Textual ignores clicks during that flash.
        self.active_effect_duration = 0


class SlimTabs(Tabs, can_focus=False):
    """One-line tabs that never take the focus. The screen handles the keys that switch tabs."""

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
    """A one-line text field. Pasted text is joined into one line, without control characters."""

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
