"""The hint panel: the count of what is possible, a menu of hints, and their results."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.reactive import var

from jotto_tui.game.text import count_of, printable, upper
from jotto_tui.hints.hint import Answer, Hint
from jotto_tui.ui.hint_cursor import LETTERS, HintCursor
from jotto_tui.ui.lines import Line, Span, clipped, framed, gap, prose, with_arrows
from jotto_tui.ui.views import GameView, Message
from jotto_tui.ui.widgets.advice import advice_lines
from jotto_tui.ui.widgets.canvas import Canvas
from jotto_tui.ui.widgets.captions import count_line
from jotto_tui.ui.widgets.form import shown, stepper
from jotto_tui.ui.widgets.menu import choice_line, window


class HintPanel(Canvas):
    view: var[GameView | None] = var(None, init=False)

    def __init__(self, cursor: HintCursor) -> None:
        super().__init__()
        self.cursor = cursor
        self._top = 0

    def activate(self, active: bool) -> None:
        self.cursor.active = active
        self.redraw()

    def use(self, action: Callable[..., object], *arguments: object) -> None:
        """Do something with the cursor, by key or by click."""
        self.cursor.active = True
        action(*arguments)
        self.redraw()

    def watch_view(self, before: GameView | None, view: GameView) -> None:
        if before and before.record.board.guesses != view.record.board.guesses:
            self.cursor.open, self.cursor.index = None, 0
        elif view.help is not None and not isinstance(view.help, Message):
            self.cursor.select(self.cursor.index)  # There may be fewer words than before.
        if before is None or before.typed == view.typed:
            self.redraw()

    def turn_wheel(self, step: int) -> None:
        self.cursor.press("down" if step > 0 else "up")
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if (view := self.view) is None:
            return []
        cursor, inner, room = self.cursor, width - 4, height - 2
        if view.lacks:
            lines = prose(view.lacks, inner, "dim")
        elif cursor.open is None:
            lines = self._menu(view, inner, room)
        else:
            title = clipped(f"‹ {_title(cursor.open, view)}", inner)
            lines = [[Span(title, "accent bold", partial(self.use, cursor.back))]]
            lines += (self._field(index, inner) for index in range(len(cursor.fields)))
            lines += self._results(view, inner, room - len(lines))
        border = "accent" if cursor.active else "faint"
        return framed(lines, "Hints", width, height, border, Span(" ^L Fold ", "dim", "ctrl+l"))

    def _is_at(self, index: int) -> bool:
        return self.cursor.active and self.cursor.index == index

    def _chooser(self, index: int) -> Callable[[], None]:
        return partial(self.use, self.cursor.choose, index)

    def _scrolled(
        self, row: Callable[[int], Line], count: int, at: int, width: int, room: int
    ) -> list[Line]:
        """The rows that fit, around the one that the cursor is at."""
        self.cursor.rows = room = max(1, room)
        top = self._top = window(at, self._top, room, count)
        lines = [row(number) for number in range(top, min(count, top + room))]
        return with_arrows(
            lines, width, top > 0, top + room < count, partial(self.use, self.cursor.press)
        )

    def _menu(self, view: GameView, width: int, height: int) -> list[Line]:
        choices = self.cursor.choices
        lines = [count_line(view, width), []] if self.look.settings.show_count else []
        room = height - len(lines)
        inner = width - (2 if len(choices) > room else 0)

        def row(index: int) -> Line:
            title = [Span(_title(choices[index], view))]
            return choice_line(title, inner, self._is_at(index), self._chooser(index))

        lines += self._scrolled(row, len(choices), self.cursor.index, width, room)
        note = "This game is assisted." if view.record.assisted else "Asking counts as assistance."
        spare = height - len(lines)
        return [*lines, *[[]] * (spare - 1), [Span(note, "dim italic")]] if spare > 1 else lines

    def _field(self, index: int, width: int) -> Line:
        cursor = self.cursor
        name, value = list(cursor.fields.items())[index]
        if name == LETTERS:
            letters = printable(upper(cursor.letters))[-(width - 12) :]
            line = [Span(f"{name}: "), Span(letters + "▁" * cursor.active, "bold")]
        else:
            line = stepper(name, shown(value), width - 2, partial(self.use, cursor.step, index))
        return choice_line(line, width, self._is_at(index), partial(self.use, cursor.select, index))

    def _results(self, view: GameView, width: int, height: int) -> list[Line]:
        found, noun, cursor = view.help, view.record.board.rules.symbols.noun, self.cursor
        if found is None:
            return [[], [gap(2), Span(" Enter: find them ", "button", self._chooser(0))]]
        if isinstance(found, Message):
            return [[], *prose(found.text, width, found.style)]
        if isinstance(found, Answer) and found.total:
            part = f"{len(found.words):,} of " if len(found.words) < found.total else ""
            total = [Span(f"{part}{count_of(found.total, noun)}", "dim")]
            return [total, *self._word_rows(found.words, width, height - 1)]
        if isinstance(found, Answer) or not found.suggestions:
            return [[], [Span(f"No known {noun} fits.", "dim")]]
        selected = cursor.index if cursor.active else None
        return [[], *advice_lines(found, width, selected, partial(self.use, cursor.choose))]

    def _word_rows(self, words: Sequence[str], width: int, height: int) -> list[Line]:
        fields = len(self.cursor.fields)
        columns = self.cursor.columns = max(1, (width - 2) // (len(words[0]) + 2)) if words else 1

        def cell(index: int) -> Span:
            here = self._is_at(index + fields)
            text = f"{'›' if here else ' '}{upper(words[index])} "
            return Span(text, "selected bold" if here else "", self._chooser(index + fields))

        def row(number: int) -> Line:
            return [*map(cell, range(number * columns, min(len(words), (number + 1) * columns)))]

        at = max(0, self.cursor.index - fields) // columns
        return self._scrolled(row, -(-len(words) // columns), at, width, height)


def _title(choice: Hint | str, view: GameView) -> str:
    title = printable(choice.description) if isinstance(choice, Hint) else choice
    codes = view.record.board.rules.uses("colors")
    return title.replace("Words", "Codes").replace("letter", "color") if codes else title
