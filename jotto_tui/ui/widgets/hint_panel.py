"""The hint panel: the count of what is possible, a menu of hints, and their results."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from textual.reactive import var

from jotto_tui.game.text import count_of, normalize, printable, upper
from jotto_tui.hints.hint import AT_LEAST, Answer, Hint
from jotto_tui.storage.settings import SETTINGS, Value
from jotto_tui.ui.lines import Line, Span, clipped, framed, gap, prose, with_arrows
from jotto_tui.ui.views import GameView, Message
from jotto_tui.ui.widgets.advice import advice_lines
from jotto_tui.ui.widgets.canvas import Canvas
from jotto_tui.ui.widgets.form import STEPS, shown, stepped, stepper
from jotto_tui.ui.widgets.menu import choice_line, window

SUGGEST = "Suggest a guess"
MOST_LETTERS = 40


class Desk(Protocol):
    """What the panel asks of its screen."""

    def ask(self, hint: Hint, letters: str, number: int | None, fitting: bool) -> None: ...
    def suggest(self) -> None: ...
    def drop_help(self) -> None: ...
    def take_word(self, word: str) -> None: ...
    def show_results(self, count: Value) -> None: ...


class HintPanel(Canvas):
    """Its cursor runs over the menu, or over a hint's fields and then its results."""

    view: var[GameView | None] = var(None, init=False)

    def __init__(self, hints: Sequence[Hint], desk: Desk) -> None:
        super().__init__()
        self._choices: list[Hint | str] = [*hints, SUGGEST]
        self._desk = desk
        self.active = False
        """Whether keys come here."""
        self._open: Hint | str | None = None
        self._letters, self._number, self._fitting = "", AT_LEAST, True
        self._index = self._top = 0
        self._columns, self._room = 1, 1

    def activate(self, active: bool) -> None:
        self.active = active
        self.redraw()

    def watch_view(self, before: GameView | None, view: GameView) -> None:
        if before and before.record.board.guesses != view.record.board.guesses:
            self._open, self._index = None, 0
        if before is None or (before.counts, before.help, before.record) != (
            view.counts,
            view.help,
            view.record,
        ):
            self._index = min(self._index, max(0, self._length - 1)) if self._words else self._index
            self.redraw()

    def back(self) -> bool:
        """Return to the menu. False if already there."""
        if self._open is None:
            return False
        self._index, self._top = self._choices.index(self._open), 0
        self._open = None
        self._desk.drop_help()
        self.redraw()
        return True

    def press(self, key: str) -> None:
        fields = self._fields
        on_field = self._index < len(fields)
        if key == "enter":
            self._choose(self._index)
        elif key in ("up", "down", "pageup", "pagedown"):
            self._move(key)
        elif key in STEPS and on_field:
            self._step(self._index, STEPS[key])
        elif key in ("left", "right") and self._open:
            self._select(max(len(fields), self._index + STEPS[key]))
        elif "letters" in fields and (key == "backspace" or len(key) == 1):
            self._type(key)
        self.redraw()

    def turn_wheel(self, step: int) -> None:
        self._move("down" if step > 0 else "up")
        self.redraw()

    @property
    def _fields(self) -> list[str]:
        hint = self._open
        if not isinstance(hint, Hint):
            return []
        applies = {
            "letters": hint.asks != "nothing",
            "At least": hint.asks == "letters and a number",
            "Only fitting": not hint.fitting_only,
            "Show": True,
        }
        return [name for name in applies if applies[name]]

    @property
    def _words(self) -> Sequence[str]:
        found = self.view.help if self.view else None
        if self._open is None or found is None or isinstance(found, Message):
            return ()
        return found.words if isinstance(found, Answer) else [s.guess for s in found.suggestions]

    @property
    def _length(self) -> int:
        return len(self._fields) + len(self._words) if self._open else len(self._choices)

    def _select(self, index: int) -> None:
        self._index = max(0, min(index, self._length - 1))

    def _move(self, key: str) -> None:
        fields, rows = len(self._fields), self._room if key.startswith("page") else 1
        in_results = isinstance(self._open, Hint) and self._index >= fields
        stride = rows * (self._columns if in_results else 1)
        if key.endswith("down"):
            self._select(self._index + stride)
        else:
            self._select(max(self._index - stride, fields - 1 if in_results else 0))

    def _choose(self, index: int) -> None:
        assert self.view is not None
        fields = len(self._fields)
        if self.view.lacks:
            return
        if self._open is None:
            self._begin(self._choices[index])
        elif fields <= index < self._length:
            self._desk.take_word(self._words[index - fields])
        elif fields:
            self._ask()
            self._index = fields if self._thinking else self._index

    @property
    def _thinking(self) -> bool:
        found = self.view.help if self.view else None
        return isinstance(found, Message) and found.style != "warn"

    def _begin(self, choice: Hint | str) -> None:
        assert self.view is not None
        self._open, self._index, self._top = choice, 0, 0
        if not isinstance(choice, Hint):
            self._desk.suggest()
            return
        notes = {**self.view.proven, **self.view.record.notes}
        self._letters = "".join(sorted(a for a in notes if notes[a] == choice.marks))
        self._letters = self._letters[: {"nothing": 0, "letter": 1}.get(choice.asks, MOST_LETTERS)]
        self._number = min(AT_LEAST, self.view.record.board.rules.length)
        if choice.asks == "nothing":
            self._choose(0)

    def _ask(self) -> None:
        if isinstance(hint := self._open, Hint):
            number = self._number if "At least" in self._fields else None
            self._top = 0
            self._desk.ask(hint, self._letters, number, self._fitting)

    def _type(self, key: str) -> None:
        if key == "backspace":
            self._letters = self._letters[:-1]
        elif key.isdecimal() and "At least" in self._fields:
            self._number = int(key)
        else:
            single = isinstance(self._open, Hint) and self._open.asks == "letter"
            self._letters = normalize(self._letters + key)[-1 if single else -MOST_LETTERS :]
        self._index = 0
        self._desk.drop_help()

    def _step(self, index: int, step: int) -> None:
        assert self.view is not None
        self._index, field = index, self._fields[index]
        if field == "At least":
            self._number = stepped(
                range(1, self.view.record.board.rules.length + 1), self._number, step
            )
        elif field == "Only fitting":
            self._fitting = not self._fitting
        elif field == "Show":
            counts = SETTINGS["hint_results"].choices
            self._desk.show_results(stepped(counts, self.look.settings.hint_results, step))
        if field != "letters" and self.view.help is not None:
            self._ask()

    def _clicked(self, action: Callable[..., object], *arguments: int) -> None:
        self.active = True
        action(*arguments)
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if (view := self.view) is None:
            return []
        inner, room = width - 4, height - 2
        if view.lacks:
            lines = prose(view.lacks, inner, "dim")
        elif self._open is None:
            lines = self._menu(view, inner, room)
        else:
            title = clipped(f"‹ {self._title(self._open, view)}", inner)
            lines = [[Span(title, "accent bold", partial(self._clicked, self.back))]]
            lines += (self._field(index, inner) for index in range(len(self._fields)))
            lines += self._results(view, inner, room - len(lines))
        border = "accent" if self.active else "faint"
        return framed(lines, "Hints", width, height, border, Span(" ^L Fold ", "dim", "ctrl+l"))

    def _title(self, choice: Hint | str, view: GameView) -> str:
        title = printable(choice.description) if isinstance(choice, Hint) else choice
        codes = view.record.board.rules.codes
        return title.replace("Words", "Codes").replace("letter", "color") if codes else title

    def _menu(self, view: GameView, width: int, height: int) -> list[Line]:
        lines = [count_line(view, width), []] if self.look.settings.show_count else []
        self._room = room = height - len(lines)
        self._top = window(self._index, self._top, room, len(self._choices))
        rows = [
            choice_line(
                [Span(self._title(choice, view))],
                width - (2 if len(self._choices) > room else 0),
                self.active and index == self._index,
                partial(self._clicked, self._choose, index),
            )
            for index, choice in enumerate(self._choices)
        ][self._top : self._top + room]
        lines += with_arrows(rows, width, self._top > 0, self._top + room < len(self._choices))
        note = "This game is assisted." if view.record.assisted else "Asking counts as assistance."
        spare = height - len(lines)
        return [*lines, *[[]] * (spare - 1), [Span(note, "dim italic")]] if spare > 1 else lines

    def _field(self, index: int, width: int) -> Line:
        field = self._fields[index]
        if field == "letters":
            letters = printable(upper(self._letters))[-(width - 12) :]
            line = [Span("Type: "), Span(letters, "bold"), Span("▁" * self.active, "bold")]
        else:
            values = {"At least": self._number, "Only fitting": self._fitting}
            value = shown(values.get(field, self.look.settings.hint_results))
            line = stepper(field, value, width - 2, partial(self._clicked, self._step, index))
        selected = self.active and index == self._index
        return choice_line(line, width, selected, partial(self._clicked, self._select, index))

    def _results(self, view: GameView, width: int, height: int) -> list[Line]:
        found, noun = view.help, view.record.board.rules.noun
        if found is None:
            return [
                [],
                [
                    gap(2),
                    Span(" Enter: find them ", "button", partial(self._clicked, self._choose, 0)),
                ],
            ]
        if isinstance(found, Message):
            return [[], *prose(found.text, width, found.style)]
        if not self._words and not (isinstance(found, Answer) and found.total):
            return [[], [Span(f"No known {noun} fits.", "dim")]]
        if not isinstance(found, Answer):
            selected = self._index if self.active else None
            return [[], *advice_lines(found, width, selected, partial(self._clicked, self._choose))]
        part = f"{len(found.words):,} of " if len(found.words) < found.total else ""
        total = [Span(f"{part}{count_of(found.total, noun)}", "dim")]
        return [total, *self._word_rows(found.words, width, height - 1)]

    def _word_rows(self, words: Sequence[str], width: int, height: int) -> list[Line]:
        fields, self._room = len(self._fields), max(1, height)
        self._columns = columns = max(1, (width - 2) // (len(words[0]) + 2)) if words else 1
        rows = -(-len(words) // columns)
        self._top = window(max(0, self._index - fields) // columns, self._top, self._room, rows)

        def cell(index: int) -> Span:
            here = self.active and index + fields == self._index
            text = f"{'›' if here else ' '}{upper(words[index])} "
            click = partial(self._clicked, self._choose, index + fields)
            return Span(text, "selected bold" if here else "", click)

        lines = [
            [cell(index) for index in range(row * columns, min(len(words), (row + 1) * columns))]
            for row in range(self._top, min(rows, self._top + self._room))
        ]
        return with_arrows(lines, width, self._top > 0, self._top + self._room < rows)


def count_line(view: GameView, width: int) -> Line:
    """How the possible secrets have dwindled, as far back as fits."""
    noun = view.record.board.rules.noun
    if len(view.counts) != len(view.record.board.guesses) + 1:
        return [Span("Counting…", "dim")]
    *earlier, now = view.counts
    if not now:
        return [Span(f"No known {noun} fits.", "dim")]
    figure, words = f"{now:,}", f" {noun}{'s' * (now > 1)} possible"
    trail = ""
    while earlier and len(longer := f"{earlier.pop():,} → {trail}") <= width - len(figure + words):
        trail = longer
    return [Span(trail, "dim"), Span(figure, "accent bold"), Span(words)]
