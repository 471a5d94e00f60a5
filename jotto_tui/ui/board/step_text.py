"""One step of logic in words."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from jotto_tui.game.notes import Step
from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.widgets.drawing import ThemedWidget


class StepText(VerticalScroll, ThemedWidget, can_focus=False):
    DEFAULT_CSS = """
    StepText { height: 1fr; }
    """

    step: var[Step | None] = var(None, init=False)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._text = Static(Content.styled("Thinking…", "$muted"))

    def compose(self) -> ComposeResult:
        yield self._text

    def watch_step(self) -> None:
        self.redraw()
        self.scroll_home(animate=False)

    def redraw(self) -> None:
        if step := self.step:
            prose = renderer_for(self._rules, self.app.appearance).prose
            color = "$good" if step.facts else "$caution"
            conclusion = prose(step.conclusion).stylize_before(f"{color} bold")
            self._text.update(Content("\n\n").join([conclusion, prose(step.reason)]))
