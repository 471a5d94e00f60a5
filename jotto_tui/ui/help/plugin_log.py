"""What plug-ins have printed, and how they have failed."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jotto_tui.base.text import printable
from jotto_tui.guard.log import LOG
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import ScrollingText

REVEALING = "They could give away the secret, so a game in play counts as assisted."


class PluginLogScreen(Page):
    CSS_PATH = "help.tcss"
    ACTIONS = (Action("reveal", "Show the inputs", "i,I", footer="Show inputs", when="can_reveal"),)
    AUTO_FOCUS = "ScrollingText"
    opened_by = "plugin_log"

    def __init__(self, revealed: Callable[[], object]) -> None:
        """`revealed` is called when the player asks for what could give a secret away."""
        super().__init__()
        self.heading = ("Plug-in output",)
        self._revealed = revealed
        self._is_revealed = False
        self._lines = Static()

    def compose_body(self) -> ComposeResult:
        yield ScrollingText(self._lines)

    def on_mount(self) -> None:
        self._write()

    @property
    def can_reveal(self) -> bool:
        return LOG.has_hidden and not self._is_revealed

    def action_reveal(self) -> None:
        confirm(self.app, "Show the inputs?", REVEALING, "show them", self._reveal)

    def _reveal(self) -> None:
        self._revealed()
        self._is_revealed = True
        self._write()
        self.refresh_bindings()

    def _write(self) -> None:
        lines = LOG.report(reveal=self._is_revealed)
        self._lines.update(Content("\n".join(printable(line, 1000) for line in lines)))
        self.query_one(ScrollingText).scroll_end(animate=False)
