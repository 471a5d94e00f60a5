"""The widget that explains one deduction about the secret, revealing a little more at a time."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from jotto_tui.game.notes import LOOK, TECHNIQUE, TIPS, Step
from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.widgets.drawing import ThemedWidget


class StepText(VerticalScroll, ThemedWidget, can_focus=False):
    DEFAULT_CSS = """
    StepText { height: 1fr; }
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.step: Step | None = None
        self.stage = LOOK
        self._text = Static(Content.styled("Thinking…", "$muted"))

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, step: Step, stage: int) -> None:
        self.step, self.stage = step, stage
        self.redraw()
        # A proof by contradiction is revealed one line at a time, so scroll to the newest line.
        if step.supposed:
            self.call_after_refresh(self.scroll_end, animate=False)
        else:
            self.scroll_home(animate=False)

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.step is None:
            return
        parts = self._parts(self.step)
        height = sum(len(part.wrap(max(1, self.size.width))) + 1 for part in parts) - 1
        is_spaced = self.step.supposed or height <= self.size.height
        self._text.update(Content("\n\n" if is_spaced else "\n").join(parts))

    def _parts(self, step: Step) -> list[Content]:
        prose = renderer_for(self._rules, self.app.appearance).prose
        if not step.facts:
            news = prose(step.conclusion).stylize_before("$caution bold")
            return [news, *map(prose, step.reason.splitlines())]
        if self.stage == LOOK:
            return [Content(step.where_to_look)]
        lines = [prose(line) for line in step.lines_at(self.stage)]
        if step.supposed:
            lines[:-1] = [line.stylize_before("$muted") for line in lines[:-1]]
        if self.stage == TECHNIQUE:
            lines.append(Content(TIPS[step.technique]))
        if self.stage == step.last_stage and step.conclusion:
            lines.append(prose(step.conclusion).stylize_before("$good bold"))
        return [Content.styled(step.technique.capitalize(), "$accent bold"), *lines]
