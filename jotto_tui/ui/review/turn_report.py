"""What the review shows of one turn: the comparison, the groups, and the words that were left."""

import math
from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL
from jotto_tui.game.words.lexicon import FEW_WORDS, DisplayableWords
from jotto_tui.play.review import Review
from jotto_tui.solver.judging import GuessStats, as_written, guesses_figure
from jotto_tui.solver.review import Comparison, Group, Turn
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.widgets.drawing import ThemedWidget
from jotto_tui.ui.widgets.long_list import LongList

T = TypeVar("T")
HEADINGS = " guesses groups largest"
DOTS = {EXACT: ("●", "$good"), PARTIAL: ("○", "$caution bold"), ABSENT: ("·", "$faint")}
LONGEST_BAR = 10


class CursorlessList(LongList[T], can_focus=False):
    """A long list without a cursor."""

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
        """As in a sentence, where a code's pegs stay together."""
        return self.renderer.prose(as_written(word, self.position)).stylize_before("bold")


class TurnReport(TurnView):
    trial: reactive[Comparison | str | None] = reactive(None, layout=True)
    """How a word that the player tried would have done, or why it could not be tried."""
    is_tall: reactive[bool] = reactive(False, layout=True)

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.turn: Turn | None = None
        self._index = 0
        self._alternatives: dict[int, list[GuessStats]] = {}

    def show(self, index: int, turn: Turn | None) -> None:
        self._index, self.turn, self.trial = index, turn, None
        self.redraw()

    def add_alternative(self, index: int, comparison: Comparison) -> None:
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

    def _table(self, comparison: Comparison) -> list[Content]:
        if comparison.yours is None or comparison.coach is None:
            return []
        rows = [("You", comparison.yours), ("Coach", comparison.coach)]
        if isinstance(self.trial, Comparison) and self.trial.yours:
            rows.insert(1, ("Tried", self.trial.yours))
        others = sorted(self._alternatives.get(self._index, []), key=lambda each: each.to_go)
        rows = [*rows, *(("or", each) for each in others)][: 7 if self.is_tall else 4]
        words = [Content.styled(f"{who:<6}", "$muted") + self.word(f.guess) for who, f in rows]
        indent = max(word.cell_length for word in words)
        lines = [Content.styled(" " * indent + HEADINGS, "$muted")]
        for word, (who, stats) in zip(words, rows, strict=True):
            guesses = guesses_figure(stats, self.position).rjust(8), "" if who == "or" else "bold"
            figures = Content.assemble(guesses, f"{stats.groups:>7,}{stats.largest:>8,}")
            lines.append(word.truncate(indent, pad=True) + figures)
        if indent + len(HEADINGS) > self.size.width > 0:
            lines = [line[: -len(" largest")] for line in lines]
        return [*lines, Content()] if self.is_tall else lines


class GroupChart(TurnView):
    """The groups of two guesses side by side, each with its feedback, its size and some words."""

    def __init__(self, review: Review, **options: Any) -> None:
        super().__init__(review, **options)
        self._groups: dict[str, list[Group]] = {}
        self._index = 0
        self._largest = 1
        self._heading = Static()
        self._rows = CursorlessList[int](self._draw_row)

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._rows

    def show(self, index: int, groups: dict[str, list[Group]]) -> None:
        self._index, self._groups = index, groups
        sizes = [[group.size for group in each] for each in groups.values()]
        self._largest = max(max(each, default=1) for each in sizes)
        self.border_title = f"Groups of the {count_of(sum(sizes[0]), self.rules.symbols.noun)}"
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

    def _draw_group(self, guess: str, group: Group, width: int) -> Content:
        exact, partial = self.rules.style.counts(group.feedback)
        marks = self.rules.style.marks(group.feedback) or EXACT * exact + PARTIAL * partial
        dots = Content.assemble(*(DOTS[mark] for mark in marks.ljust(len(guess), ABSENT)))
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
        words = " ".join(as_written(word, self.position) for word in group.words[:fitting])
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

    def show(self, turn: Turn | None, left: DisplayableWords) -> None:
        count = count_of(len(left.words) + left.withheld, self.rules.symbols.noun)
        luck = "" if turn is None or turn.luck is None else f" · luck {turn.luck}"
        self.border_title = f"It left {count}{luck}"
        self._words.items = left.words
        self._withheld.update(left.sentence or "")
        self._withheld.display = bool(left.sentence)

    def _draw_word(self, word: str, width: int) -> list[Content]:
        if not self.position.lexicon.is_familiar(word):
            return [Content.styled(as_written(word, self.position), "$muted")]
        if len(self._words.items) > FEW_WORDS:  # Hundreds of colored codes are a blur.
            return [Content(as_written(word, self.position))]
        return [self.word(word)]
