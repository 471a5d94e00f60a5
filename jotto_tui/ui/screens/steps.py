"""The screen that explains what the clues prove, one deduction ("step") at a time.

It is used for logic puzzles, and for games that were played outside this app.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import var

from jotto_tui.base.progress import Pause
from jotto_tui.game.mark_logic import marks_of
from jotto_tui.game.notes import REASON, TECHNIQUE, Step
from jotto_tui.game.rules import Rules
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import BoardLayout
from jotto_tui.ui.board.notes_grid import NotesGrid
from jotto_tui.ui.board.step_text import StepText
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.page import Page


class StepsLayout(BoardLayout):
    """Shows the board, explains one step of logic, and marks what has been proved so far."""

    board: var[BoardView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, board: BoardView) -> None:
        super().__init__()
        self.set_reactive(StepsLayout.board, board)
        self.text = StepText(board.rules)

    def compose(self) -> ComposeResult:
        has_words = self.board.rules.uses("word_list")
        with Vertical(id="play"):
            yield GuessGrid(self.board).data_bind(StepsLayout.board)
            if not has_words:
                yield NotesGrid(self.board).data_bind(StepsLayout.board)
        yield Vertical(self.text, classes="card panel")
        if has_words:
            yield Keyboard(self.board).data_bind(StepsLayout.board)
        self.redraw()

    def redraw(self) -> None:
        self.choose_arrangement(self.board.rules)


class StepsScreen(Page):
    CSS_PATH = "steps.tcss"
    ACTIONS = (
        Action("step(1)", "Next step", "enter,right,down,space", footer="Next"),
        Action("step(-1)", "Previous step", "backspace,left,up", footer="Previous"),
        Action("scroll_text(1)", keys="pagedown"),
        Action("scroll_text(-1)", keys="pageup"),
    )
    AUTO_FOCUS = ""

    steps: var[tuple[Step, ...]] = var((), init=False)
    index: var[int] = var(0, init=False)
    """The index in `_stages()` of the step and stage on screen."""

    def __init__(
        self, heading: Sequence[str], board: BoardView, find: Callable[[Pause], Iterable[Step]]
    ) -> None:
        super().__init__()
        self.heading = tuple(heading)
        self._board = replace(board, accepts_guess=True, has_cursor=False)
        self._find = find
        self._awaits_step = False
        """Whether the player pressed Next before the background search had found another step."""
        self._body = StepsLayout(self._board)

    @property
    def rules_in_view(self) -> Rules:
        return self._board.rules

    def compose_body(self) -> ComposeResult:
        yield self._body

    def on_mount(self) -> None:
        def add(step: Step) -> None:
            self.steps = (*self.steps, step)

        self.app.jobs.stream(self, "steps", lambda job: self._find(job.pause), add)

    def watch_steps(self) -> None:
        if self._awaits_step:
            self.action_step(1)
        self.watch_index()

    def watch_index(self) -> None:
        number, stage = self._stages()[self.index]
        board, step = self._board, self.steps[number]
        facts = [fact for each in self.steps[: number + 1] for fact in each.facts]
        marks = marks_of(facts, board.rules, board.alphabet, [guess for guess, _ in board.clues])
        board = replace(board, lit_rows=frozenset(step.rows), **marks._asdict())
        is_supposing = bool(step.supposed_at(stage))
        self._body.board = board.showing(step, stage) if is_supposing else board
        if (step, stage) != (self._body.text.step, self._body.text.stage):
            self._body.text.show(step, stage)
        card = self.query_one(".card")
        card.border_title = f"Step {number + 1} of {len(self.steps)}"
        card.border_subtitle = "Only supposed" if is_supposing else None

    def _stages(self) -> list[tuple[int, int]]:
        """List the (step index, stage) pairs that the Next key moves through, in order.

        A stage is how much of a step is revealed. A proof by contradiction ("what if...") reveals
        one more line at each stage. Any other step is shown whole, in a single stage.
        """
        return [
            (number, stage)
            for number, step in enumerate(self.steps)
            for stage in range(TECHNIQUE if step.supposed else REASON, step.last_stage + 1)
        ]

    def action_step(self, step: int) -> None:
        index, stage_count = self.index + step, len(self._stages())
        self._awaits_step = step > 0 and index >= stage_count
        if 0 <= index < stage_count:
            self.index = index

    def action_scroll_text(self, pages: int) -> None:
        text = self._body.text
        text.scroll_relative(y=pages * (text.size.height - 1), animate=False)
