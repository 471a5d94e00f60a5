"""The coach's review of a finished game, to be walked through turn by turn."""

from collections.abc import Iterator

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Input, Static

from jotto_tui.game.rules import Rules
from jotto_tui.play.review import Review, ReviewSummary
from jotto_tui.solver.review import FIGURES_MEAN, LUCK_MEANS, SKILL_MEANS, Comparison, Turn
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.feedback import TIGHT, scored_line
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.dialogs.dialog import TextDialog
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import PlayGame
from jotto_tui.ui.page import Page
from jotto_tui.ui.review.turn_report import TurnReport
from jotto_tui.ui.widgets.controls import TextField
from jotto_tui.ui.widgets.drawing import justify
from jotto_tui.ui.widgets.long_list import LongList

ROWS_MEAN = (
    "Each row shows a guess, its skill, and how many secrets were possible before and after it."
)


class TurnList(LongList[int], can_focus=False):
    """The screen binds ↑ and ↓, so that they also work from the field."""


class ReviewScreen(Page):
    CSS_PATH = "review.tcss"
    ACTIONS = (
        Action("step(1)", keys="down", footer="Turn", key_label="↑↓"),
        Action("step(-1)", keys="up"),
        Action("practice", "Practice from here", "ctrl+r", footer="Practice"),
        Action("try", "Try another guess here"),
        Action("legend", "What the figures mean", "question_mark", footer="Legend"),
        Action("scroll_report(1)", keys="pagedown"),
        Action("scroll_report(-1)", keys="pageup"),
    )
    AUTO_FOCUS = ""

    turns: var[tuple[Turn, ...]] = var((), init=False)

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self._rules = review.record.board.rules
        self.heading = ("Review", *review.record.describe())
        clues = review.position.clues
        has_room = self.app.size.width >= 70 and 2 * len(clues) + 7 <= self.app.size.height
        self._list = TurnList(self._draw_turn, item_height=2 if has_room else 1)
        self._report = TurnReport(self._rules)
        self._overview = Static(id="overview")
        self._field = TextField(placeholder=f"Type another {self._rules.symbols.noun} to compare")

    @property
    def rules_in_view(self) -> Rules:
        return self._rules

    def compose_body(self) -> ComposeResult:
        with Vertical(id="review"):
            yield self._overview
            with Container(id="panes"):
                with Vertical(id="board"):
                    yield Static(id="columns")
                    yield self._list
                with Vertical(id="turn"):
                    yield VerticalScroll(self._report, can_focus=False)
                    yield self._field

    def on_mount(self) -> None:
        self._list.items = range(len(self._review.position.clues))
        self._overview.update(Content.styled("The coach is thinking…", "$muted"))

        def work_through(job: Job) -> Iterator[Turn | ReviewSummary]:
            yield from self._review.turns(job.pause)
            yield self._review.overview(job.pause)

        def fail(why: str) -> None:
            self._overview.update(Content.styled(why, "$warn"))
            self.query_one("#panes").display = False

        self.app.jobs.start(self, "review", work_through, self._show_finding, fail)

    def watch_turns(self) -> None:
        self._list.refresh()
        self._show_turn()

    @on(LongList.Highlighted)
    def go_to_turn(self) -> None:
        self.app.jobs.cancel(self, "trial")
        self._report.trial = None
        self._show_turn()

    def on_key(self, event: events.Key) -> None:
        if self.focused is None and event.character and event.character.isalnum():
            event.stop()
            self.action_try()
            self._field.insert_text_at_cursor(event.character)

    @on(Input.Submitted)
    def try_word(self, event: Input.Submitted) -> None:
        turn, typed = self._list.index, event.value
        self._field.clear()
        self.set_focus(None)

        def judge(job: Job) -> Iterator[Comparison]:
            yield self._review.try_word(turn, typed, job.pause)

        def show(trial: Comparison | str) -> None:
            self._report.trial = trial

        if typed:
            self.app.jobs.start(self, "trial", judge, show, show)

    def action_step(self, step: int) -> None:
        self._list.index += step

    def action_scroll_report(self, pages: int) -> None:
        scroll = self.query_one(VerticalScroll)
        scroll.scroll_relative(y=pages * (scroll.size.height - 1), animate=False)

    def action_try(self) -> None:
        self.set_focus(self._field)

    def action_legend(self) -> None:
        legend = [ROWS_MEAN, SKILL_MEANS, LUCK_MEANS, FIGURES_MEAN]
        if not self._rules.host_class.has_fixed_secret:
            legend.remove(LUCK_MEANS)
        self.app.push_screen(TextDialog("What the figures mean", legend))

    def action_practice(self) -> None:
        with self.app.showing_errors():
            setup = self._review.practice(self._list.index)
            self.post_message(PlayGame(self.app.lobby.start(setup)))

    def _show_finding(self, found: Turn | ReviewSummary) -> None:
        if isinstance(found, Turn):
            self.turns = (*self.turns, found)
            return
        luck = "" if found.luck is None else f"Luck {found.luck}   "
        grade = Content.styled(f"Skill {found.skill}   {luck}", "$accent bold")
        renderer = renderer_for(self._review.record.board.rules, self.app.appearance)
        self._overview.update(grade + renderer.prose(found.sentence))

    def _show_turn(self) -> None:
        index = self._list.index
        self._report.turn = self.turns[index] if index < len(self.turns) else None
        self.query_one("#turn").border_title = f"Turn {index + 1}"
        has_counts = self._has_room_for_counts(self._list.size.width - 3)
        self.query_one("#columns", Static).update(
            "skill        possible" if has_counts else "skill"
        )

    def _guess_line(self, index: int, width: int) -> Content:
        clue, renderer = (
            self._review.position.clues[index],
            renderer_for(self._rules, self.app.appearance),
        )
        line = scored_line(clue, renderer, TIGHT, rows_touch=self._list.item_height == 1)
        if line.cell_length + 4 > width and not self._rules.style.marks_places:
            return renderer.word(clue.guess) + Content.styled(f" {clue.feedback}", "$muted")
        return line

    def _has_room_for_counts(self, width: int) -> bool:
        return bool(self._list.items) and self._guess_line(0, width).cell_length + 20 <= width

    def _draw_turn(self, index: int, width: int) -> list[Content]:
        line = self._guess_line(index, width)
        if index >= len(self.turns) or line.cell_length + 4 > width:
            return [line]
        turn = self.turns[index]
        figures = Content.styled(f"{turn.skill:>3}", _skill_style(turn))
        if self._has_room_for_counts(width):
            figures += Content.styled(f"{turn.before:,} → {turn.after:,}".rjust(16), "$muted")
        return [justify(line, figures, width)]


def _skill_style(turn: Turn) -> str:
    if turn.comparison.is_costly:
        return "$caution bold"
    return "$good bold" if turn.skill >= 90 else "bold"
