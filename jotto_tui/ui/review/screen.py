"""The coach's review of a finished game, to be walked through turn by turn."""

from collections.abc import Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Input, Static

from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import DisplayableWords
from jotto_tui.play import logged_games
from jotto_tui.play.review import Review, ReviewSummary
from jotto_tui.solver.review import Comparison, Group, Turn
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.feedback import TIGHT, scored_block, scored_line
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.dialogs.dialog import TextDialog
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.page import Page
from jotto_tui.ui.review.turn_report import GroupChart, TurnReport, WordsLeft
from jotto_tui.ui.widgets.controls import TextField
from jotto_tui.ui.widgets.drawing import justify
from jotto_tui.ui.widgets.long_list import LongList

ROWS_MEAN = "Each row shows a guess, its skill, and how many secrets it left."
CARDS = ("turn", "groups", "left")
"""A narrow window shows one of these at a time."""
COLUMN = 7


class TurnList(LongList[int], can_focus=False):
    """The screen binds ↑ and ↓, so that they also work from the field."""


class ReviewScreen(Page):
    CSS_PATH = "review.tcss"
    ACTIONS = (
        Action("step(1)", keys="down", footer="Turn", key_label="↑↓"),
        Action("step(-1)", keys="up"),
        Action("next_card", keys="tab", footer="More", when="is_narrow", priority=True),
        Action("practice", "Practice from here", "ctrl+r", footer="Practice"),
        Action("keep", "Keep this game in my stats", "ctrl+k", footer="Keep", when="can_keep"),
        Action("try", "Try another guess here"),
        Action("legend", "What the figures mean", "question_mark", footer="Legend"),
        Action("scroll_cards(1)", keys="pagedown", footer="Scroll", key_label="PgDn"),
        Action("scroll_cards(-1)", keys="pageup"),
    )
    AUTO_FOCUS = ""

    turns: var[tuple[Turn, ...]] = var((), init=False)
    card: var[str] = var(CARDS[0])

    def __init__(self, review: Review, first_turn: int = 0) -> None:
        super().__init__()
        self._review = review
        self._rules = review.record.board.rules
        self.heading = ("Review", *review.record.describe())
        self._list = TurnList(self._draw_turn)
        self._list.set_reactive(TurnList.index, first_turn)
        self._column_headings = Static(id="columns")
        self._report = TurnReport(review)
        self._groups = GroupChart(review, id="groups", classes="card")
        self._left = WordsLeft(review, id="left", classes="card")
        self._overview = Static(id="overview")
        self._field = TextField(placeholder=f"Type another {self._rules.symbols.noun} to compare")

    @property
    def rules_in_view(self) -> Rules:
        return self._rules

    @property
    def is_narrow(self) -> bool:
        return self.has_class("-narrow")

    @property
    def can_keep(self) -> bool:
        return logged_games.can_keep(self._review.record)

    def compose_body(self) -> ComposeResult:
        with Vertical(id="review"):
            yield self._overview
            with Container(id="panes"):
                with Vertical(id="game"):
                    yield self._column_headings
                    yield self._list
                    yield self._left
                with Vertical(id="coach"):
                    with Vertical(id="turn", classes="card"):
                        yield VerticalScroll(self._report, can_focus=False)
                        yield self._field
                    yield self._groups

    def on_mount(self) -> None:
        self._overview.update(Content.styled("The coach is thinking…", "$muted"))
        self.watch(self._list, "index", self._show_turn)

        def work_through(job: Job) -> Iterator[Turn | ReviewSummary | tuple[int, Comparison]]:
            yield from self._review.turns(job.pause)
            yield self._review.overview(job.pause)
            for index, turn in enumerate(self._review.turns(job.pause)):
                for word in turn.alternatives:
                    yield index, self._review.compare(index, word, job.pause)

        def fail(why: str) -> None:
            self._overview.update(Content.styled(why, "$warn"))
            self.query_one("#panes").display = False

        self.app.jobs.stream(self, "review", work_through, self._show_finding, fail)

    def on_resize(self, event: events.Resize) -> None:
        """The rows are as tall as leaves room for the words below them."""
        turns, (width, height) = len(self._review.position.clues), event.size
        self._list.item_height = 1
        if width >= 120 and 3 * turns + 14 <= height:
            self._list.item_height = 3
        elif width >= 70 and 2 * turns + 11 <= height:
            self._list.item_height = 2
        self._list.items = range(turns)
        self._report.is_tall = height >= 32
        if turns:
            self.call_after_refresh(self._head_columns)

    def watch_turns(self) -> None:
        self._list.refresh()
        if self._list.index == len(self.turns) - 1:
            self._show_turn()

    def watch_card(self) -> None:
        for card in CARDS:
            self.set_class(card == self.card, f"-shows-{card}")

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

        def judge(job: Job) -> Comparison:
            return self._review.try_word(turn, typed, job.pause)

        def show(trial: Comparison | str) -> None:
            self._report.trial = trial
            if isinstance(trial, Comparison) and trial.yours:
                self._show_groups(trial.yours.guess)

        if typed:
            self.app.jobs.run(self, "trial", judge, show, show)

    def action_step(self, step: int) -> None:
        self._list.index += step

    def action_next_card(self) -> None:
        self.set_focus(None)
        self.card = CARDS[(CARDS.index(self.card) + 1) % len(CARDS)]

    def action_scroll_cards(self, pages: int) -> None:
        for view in self.query("#turn VerticalScroll, .card LongList"):
            view.scroll_relative(y=pages * max(view.size.height - 1, 1), animate=False)

    def action_try(self) -> None:
        self.card = "turn"
        self.set_focus(self._field)

    def action_legend(self) -> None:
        self.app.push_screen(TextDialog("What the figures mean", [ROWS_MEAN, *self._review.legend]))

    def action_keep(self) -> None:
        self.app.show_notice(logged_games.keep(self._review.record))

    def action_practice(self) -> None:
        self.post_message(StartGame(self._review.practice(self._list.index)))

    def _show_finding(self, found: Turn | ReviewSummary | tuple[int, Comparison]) -> None:
        if isinstance(found, Turn):
            self.turns = (*self.turns, found)
        elif isinstance(found, ReviewSummary):
            luck = "" if found.luck is None else f"Luck {found.luck}   "
            grade = Content.styled(f"Skill {found.skill}   {luck}", "$accent bold")
            renderer = renderer_for(self._rules, self.app.appearance)
            self._overview.update(grade + renderer.prose(found.sentence))
        else:
            self._report.add_alternative(*found)

    def _show_turn(self) -> None:
        if not self._review.position.clues:
            return
        index = self._list.index
        turn = self.turns[index] if index < len(self.turns) else None
        self.app.jobs.cancel(self, "trial")
        self.query_one("#turn").border_title = f"Turn {index + 1}"
        self._report.show(index, turn)

        def list_words(job: Job) -> DisplayableWords:
            return self._review.words_left(index, job.pause)

        self.app.jobs.run(self, "left", list_words, partial(self._left.show, turn))
        self._show_groups(self._review.position.clues[index].guess)

    def _show_groups(self, guess: str) -> None:
        index, turn = self._list.index, self._report.turn
        guesses = dict.fromkeys([guess, turn.best] if turn and turn.best else [guess])

        def sort_into_groups(job: Job) -> dict[str, list[Group]]:
            return {each: self._review.groups(index, each, job.pause) for each in guesses}

        self.app.jobs.run(self, "groups", sort_into_groups, partial(self._groups.show, index))

    def _guess_lines(self, index: int, width: int) -> list[Content]:
        clue, height = self._review.position.clues[index], self._list.item_height
        renderer = renderer_for(self._rules, self.app.appearance)
        if height == 3:
            lines = scored_block(clue, renderer, width - 2 * COLUMN).split()
            if len(lines) == height:
                return lines
        line = scored_line(clue, renderer, TIGHT, rows_touch=height == 1)
        if line.cell_length + COLUMN > width and not self._rules.style.marks_places:
            return [renderer.word(clue.guess) + Content.styled(f" {clue.feedback}", "$muted")]
        return [line]

    def _column_count(self, width: int) -> int:
        """For how many figures a row has room."""
        guess_width = max(line.cell_length for line in self._guess_lines(0, width))
        return max(width - guess_width, 0) // COLUMN

    def _head_columns(self) -> None:
        headings = ["skill", "left"][: self._column_count(self._list.size.width - 3)]
        self._column_headings.update("".join(each.rjust(COLUMN) for each in headings))

    def _draw_turn(self, index: int, width: int) -> list[Content]:
        lines = self._guess_lines(index, width)
        if index < len(self.turns):
            turn, middle = self.turns[index], len(lines) // 2
            skill = (f"{turn.skill:>{COLUMN}}", _skill_style(turn))
            left = (f"{turn.after:>{COLUMN},}", "$muted")
            figures = Content.assemble(*[skill, left][: self._column_count(width)])
            lines[middle] = justify(lines[middle], figures, width)
        return lines


def _skill_style(turn: Turn) -> str:
    if turn.comparison.is_costly:
        return "$caution bold"
    return "$good bold" if turn.skill >= 90 else "bold"
