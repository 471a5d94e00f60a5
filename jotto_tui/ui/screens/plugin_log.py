"""The screen that shows what plug-ins have printed, and how they have failed."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jotto_tui.base.text import printable
from jotto_tui.guard import LOG
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import ScrollingText

REVEALING = "It could give away the secret, so a game in play counts as assisted."


class PluginLogScreen(Page):
    CSS_PATH = "help.tcss"
    ACTIONS = (Action("reveal", "Show it all", "enter", footer="Show it all", when="can_reveal"),)
    ALLOW_SELECT = True
    AUTO_FOCUS = "ScrollingText"
    opened_by = "plugin_log"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Plug-in output",)
        self._is_revealed = False
        self._lines = Static()

    def compose_body(self) -> ComposeResult:
        yield ScrollingText(self._lines)

    def on_mount(self) -> None:
        lines = LOG.report()
        if self.can_reveal:  # In a narrow window, the footer may have no room to mention Enter.
            lines.append("Press Enter to see it now.")
        self._write(lines)

    @property
    def can_reveal(self) -> bool:
        return LOG.has_hidden and not self._is_revealed

    def action_reveal(self) -> None:
        confirm(self.app, "Show it all?", REVEALING, "show it", self._reveal)

    def _reveal(self) -> None:
        self._is_revealed = True
        self._write(LOG.reveal())
        self.refresh_bindings()

    def _write(self, lines: list[str]) -> None:
        self._lines.update(Content("\n".join(printable(line, 1000) for line in lines)))
        self.query_one(ScrollingText).scroll_end(animate=False)
