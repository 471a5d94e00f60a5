"""The coach's review of a finished game, to be walked through turn by turn."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import reactive, var
from textual.widgets import Input, Static

from jotto_tui import solver
from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import FEW_WORDS, DisplayableWords
from jotto_tui.play.grading import has_skill
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.review import Review, ReviewSummary
from jotto_tui.play.wording import count_of_secrets
from jotto_tui.ui.actions import Action
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.board.feedback import TIGHT, scored_block, scored_line
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.dialogs.dialog import TextDialog
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import PlayGame, StartGame
from jotto_tui.ui.page import TALL, WIDE, Page
from jotto_tui.ui.widgets.controls import TextField
from jotto_tui.ui.widgets.drawing import ThemedWidget, justify
from jotto_tui.ui.widgets.long_list import LongList

T = TypeVar("T")
HEADINGS = " guesses groups largest"
DOTS = {EXACT: ("●", "$good"), PARTIAL: ("○", "$caution bold"), ABSENT: ("·", "$faint")}
LONGEST_BAR = 10


class CursorlessList(LongList[T], can_focus=False):
    def validate_index(self, index: int) -> int:
        return -1


class TurnView(ThemedWidget):
    def __init__(self, review: Review, **options: Any) -> None:
        super().__init__(**options)
        self.review, self.position, self.rules = review, review.position, review.position.rules

    @property
    def renderer(self) -> SymbolRenderer:
        return renderer_for(self.rules, self.app.appearance)

    def on_resize(self) -> None:
        self.redraw()

    def word(self, word: str) -> Content:
        """Draw a guess as it appears in a sentence, with no gaps between a code's pegs."""
        return self.renderer.prose(solver.judging.as_written(word, self.position)).stylize_before(
            "bold"
        )


class TurnReport(TurnView):
    trial: reactive[solver.review.Comparison | str | None] = reactive(None, layout=True)
    """How a "what if" guess, typed during the review, compares with the guess that was played.

    A string is an error message. None means that no such guess was typed.
    """
    is_tall: reactive[bool] = reactive(False, layout=True)

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.turn: solver.review.Turn | None = None
        self._index = 0
        self._alternatives: dict[int, list[solver.judging.GuessStats]] = {}

    def show(self, index: int, turn: solver.review.Turn | None) -> None:
        self._index, self.turn, self.trial = index, turn, None
        self.redraw()

    def add_alternative(self, index: int, comparison: solver.review.Comparison) -> None:
        if comparison.yours:
            self._alternatives.setdefault(index, []).append(comparison.yours)
            self.redraw()

    def render(self) -> Content:
        turn, prose = self.turn, self.renderer.prose
        if turn is None:
            return Content.styled("Thinking…", "$muted")
        lines = self._table(turn.comparison)
        if isinstance(self.trial, str):
            lines.insert(0, Content.styled(self.trial, "$warn"))
        elif self.trial:
            lines.append(prose(self.trial.sentence).stylize_before("$accent"))
        else:
            color = "$caution" if turn.comparison.is_costly else ""
            sentence = f"{turn.comparison.sentence} {turn.warning or ''}"
            lines.append(prose(sentence).stylize_before(color))
        if turn.sampled:
            lines.append(Content.styled("The coach chose from a sample.", "$muted"))
        return Content("\n").join(lines)

    def _table(self, comparison: solver.review.Comparison) -> list[Content]:
        if comparison.yours is None or comparison.coach is None:
            return []
        rows = [("You", comparison.yours), ("Coach", comparison.coach)]
        if isinstance(self.trial, solver.review.Comparison) and self.trial.yours:
            rows.insert(1, ("Tried", self.trial.yours))
        others = sorted(self._alternatives.get(self._index, []), key=lambda each: each.to_go)
        rows = [*rows, *(("or", each) for each in others)][: 7 if self.is_tall else 4]
        words = [Content.styled(f"{who:<6}", "$muted") + self.word(f.guess) for who, f in rows]
        indent = max(word.cell_length for word in words)
        lines = [Content.styled(" " * indent + HEADINGS, "$muted")]
        for word, (who, stats) in zip(words, rows, strict=True):
            guesses = (
                solver.judging.guesses_figure(stats, self.position).rjust(8),
                "" if who == "or" else "bold",
            )
            figures = Content.assemble(guesses, f"{stats.groups:>7,}{stats.largest:>8,}")
            lines.append(word.truncate(indent, pad=True) + figures)
        if indent + len(HEADINGS) > self.size.width > 0:
            lines = [line[: -len(" largest")] for line in lines]
        return [*lines, Content()] if self.is_tall else lines


class GroupChart(TurnView):
    """A chart of the possible secrets, grouped by the feedback that each would give to a guess.

    The player's guess has one column. The coach's guess has another, if it is different. Each row
    of a column shows one group.
    """

    def __init__(self, review: Review, **options: Any) -> None:
        super().__init__(review, **options)
        self._groups: dict[str, list[solver.review.FeedbackGroup]] = {}
        self._index = 0
        self._largest = 1
        self._heading = Static()
        self._rows = CursorlessList[int](self._draw_row)

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._rows

    def show(self, index: int, groups: dict[str, list[solver.review.FeedbackGroup]]) -> None:
        self._index, self._groups = index, groups
        sizes = [[group.size for group in each] for each in groups.values()]
        self._largest = max(max(each, default=1) for each in sizes)
        self.border_title = f"Groups of the {count_of(sum(sizes[0]), self.rules.symbols.noun)}"
        if self.position.chosen and self.rules.uses("word_list"):
            self.border_title = "Groups, with rare words too"
        self._rows.items = range(max(map(len, sizes)))
        self.redraw()

    def redraw(self) -> None:
        cells = [self.word(guess) for guess in self._groups]
        self._heading.update(self._side_by_side(cells, self.size.width - 3).pad_left(1))
        self._rows.refresh()

    def _side_by_side(self, cells: list[Content], width: int) -> Content:
        return Content().join(cell.truncate(width // len(cells), pad=True) for cell in cells)

    def _draw_row(self, row: int, width: int) -> list[Content]:
        room = width // len(self._groups) - 1
        cells = [
            self._draw_group(guess, groups[row], room) if row < len(groups) else Content()
            for guess, groups in self._groups.items()
        ]
        return [self._side_by_side(cells, width)]

    def _draw_group(self, guess: str, group: solver.review.FeedbackGroup, width: int) -> Content:
        exact, partial = self.rules.style.counts(group.feedback)
        tiles = self.rules.style.tiles(group.feedback) or EXACT * exact + PARTIAL * partial
        dots = Content.assemble(*(DOTS[tile] for tile in tiles.ljust(len(guess), ABSENT)))
        happened = (guess, group.feedback) == self.position.clues[self._index]
        happened = happened and group.is_win == self.review.is_winning_turn(self._index)
        size = f" {group.size:>{len(f'{self._largest:,}')},} "
        room = max(min(width - len(dots) - len(size) - 2, LONGEST_BAR, self._largest), 0)
        bar = "▆" * math.ceil(room * group.size / self._largest)
        if happened:
            line = dots + Content.styled(f"{size}{bar} ◀".ljust(len(size) + room + 2), "$accent")
        else:
            line = dots + size + Content.styled(bar.ljust(room + 2), "$faint")
        fitting = max(width - line.cell_length - 2, 0) // (len(guess) + 1)
        words = " ".join(
            solver.judging.as_written(word, self.position) for word in group.words[:fitting]
        )
        return line + Content.styled(f" {words}", "" if happened else "$muted")


class WordsLeft(TurnView):
    def __init__(self, review: Review, **options: Any) -> None:
        super().__init__(review, **options)
        self._withheld = Static(classes="muted")

    def compose(self) -> ComposeResult:
        width = self.word(self.position.lexicon.alphabet[0] * self.rules.length).cell_length
        self._words = CursorlessList[str](self._draw_word, item_width=width + 2)
        yield self._words
        yield self._withheld

    def show(self, turn: solver.review.Turn | None, left: DisplayableWords) -> None:
        fitting = len(left.words) + left.withheld
        count = count_of_secrets(turn.likely if turn else 0, fitting, self.rules.symbols.noun)
        luck = "" if turn is None or turn.luck is None else f" · luck {turn.luck}"
        self.border_title = f"It left {count}{luck}"
        if "likely" in count:  # Drop "It left", so that the longer title fits in 80 columns.
            self.border_title = f"{count}{luck}"
        self._words.items = left.words
        self._withheld.update(left.sentence or "")
        self._withheld.display = bool(left.sentence)

    def _draw_word(self, word: str, width: int) -> list[Content]:
        if not self.position.lexicon.is_familiar(word):
            return [Content.styled(solver.judging.as_written(word, self.position), "$muted")]
        # Draw a long list as plain text, since hundreds of Mastermind codes are hard to read
        # when they are drawn as colored pegs.
        if len(self._words.items) > FEW_WORDS:
            return [Content(solver.judging.as_written(word, self.position))]
        return [self.word(word)]


ROWS_MEAN = "Each row shows a guess, its skill, and how many secrets it left."
CARDS = ("turn", "groups", "left")
"""The IDs of the boxes that describe the selected turn. A narrow window shows one box at a time.

The boxes hold the coach's comments, the possible secrets grouped by feedback, and the words left.
"""
COLUMN = 7


class TurnList(LongList[int], can_focus=False):
    """The list of turns.

    The screen handles ↑ and ↓ for this list, so that they move between turns even while the player
    is typing in the text field.
    """


class ReviewScreen(Page):
    CSS_PATH = "review.tcss"
    ACTIONS = (
        Action("step(1)", keys="down", footer="Turn", key_label="↑↓"),
        Action("step(-1)", keys="up"),
        Action("next_card", keys="tab", footer="More", when="is_narrow", priority=True),
        Action("practice", "Practice from here", "enter", footer="Practice"),
        Action("try", "Try another guess here"),
        Action("help", "What the figures mean", "question_mark", footer="Help"),
        Action("scroll_cards(1)", keys="pagedown"),
        Action("scroll_cards(-1)", keys="pageup"),
    )
    AUTO_FOCUS = ""

    turns: var[tuple[solver.review.Turn, ...]] = var((), init=False)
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

        def work_through(
            job: Job,
        ) -> Iterator[solver.review.Turn | ReviewSummary | tuple[int, solver.review.Comparison]]:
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
        """Make the turn list's rows as tall as possible, leaving room for the "words left" box."""
        turns, (width, height) = len(self._review.position.clues), event.size
        self._list.item_height = 1
        if width >= 120 and 3 * turns + 14 <= height:
            self._list.item_height = 3
        elif width >= WIDE and 2 * turns + 11 <= height:
            self._list.item_height = 2
        self._list.items = range(turns)
        self._report.is_tall = height >= TALL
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

        def judge(job: Job) -> solver.review.Comparison:
            return self._review.try_word(turn, typed, job.pause)

        def show(trial: solver.review.Comparison | str) -> None:
            self._report.trial = trial
            if isinstance(trial, solver.review.Comparison) and trial.yours:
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

    def action_help(self) -> None:
        self.app.push_screen(TextDialog("What the figures mean", [ROWS_MEAN, *self._review.legend]))

    def action_practice(self) -> None:
        self.post_message(StartGame(self._review.practice(self._list.index)))

    def _show_finding(
        self, found: solver.review.Turn | ReviewSummary | tuple[int, solver.review.Comparison]
    ) -> None:
        if isinstance(found, solver.review.Turn):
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

        def sort_into_groups(job: Job) -> dict[str, list[solver.review.FeedbackGroup]]:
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
        if line.cell_length + COLUMN > width and not self._rules.style.has_tiles:
            return [renderer.word(clue.guess) + Content.styled(f" {clue.feedback}", "$muted")]
        return [line]

    def _column_count(self, width: int) -> int:
        """Count how many columns of numbers, such as skill scores, fit beside the widest guess."""
        turns = range(len(self._review.position.clues))
        guess_width = max(
            line.cell_length for turn in turns for line in self._guess_lines(turn, width)
        )
        return max(width - guess_width, 0) // COLUMN

    def _head_columns(self) -> None:
        headings = ["skill", "left"][: self._column_count(self._list.size.width - 3)]
        self._column_headings.update("".join(each.rjust(COLUMN) for each in headings))

    def _draw_turn(self, index: int, width: int) -> list[Content]:
        lines = self._guess_lines(index, width)
        if index < len(self.turns):
            turn, middle = self.turns[index], len(lines) // 2
            skill = (f"{turn.skill:>{COLUMN}}", _skill_style(turn))
            left = (f"{turn.likely or turn.after:>{COLUMN},}", "$muted")
            figures = Content.assemble(*[skill, left][: self._column_count(width)])
            lines[middle] = justify(lines[middle], figures, width)
        return lines


def _skill_style(turn: solver.review.Turn) -> str:
    if turn.comparison.is_costly:
        return "$caution bold"
    return "$good bold" if turn.skill >= 90 else "bold"


def open_finished(app: BaseApp, game: GameSummary, rule: JudgingRule) -> None:
    """Open a finished game's review. If it cannot be reviewed, show its result screen instead."""
    session = app.lobby.open_listed(game)
    if has_skill(session):
        app.push_screen(ReviewScreen(Review.of_session(session, rule)))
    else:
        app.post_message(PlayGame(session))
