"""Where the player is in the hint panel: on the menu, a hint's fields, or its results."""

from collections.abc import Callable, Sequence

from jotto_tui.game.text import normalize
from jotto_tui.hints.hint import AT_LEAST, Answer, Hint
from jotto_tui.storage.settings import SETTINGS, Value
from jotto_tui.ui.model import GameModel
from jotto_tui.ui.views import Message
from jotto_tui.ui.widgets.form import STEPS, stepped

SUGGEST = "Suggest a guess"
LETTERS, NUMBER, FITTING, SHOW = "Type", "At least", "Only fitting", "Show"
MOST_LETTERS = 40


class HintCursor:
    def __init__(
        self, hints: Sequence[Hint], model: GameModel, change_setting: Callable[[str, Value], None]
    ) -> None:
        self.choices: list[Hint | str] = [*hints, SUGGEST]
        self._model, self._change_setting = model, change_setting
        self.active = False
        """Whether keys come here."""
        self.open: Hint | str | None = None
        self.index = 0
        """Over the choices, or over the open hint's fields and then its words."""
        self.letters, self._number, self._fitting = "", AT_LEAST, True
        self.columns = self.rows = 1
        """How the panel last laid the words out, which the arrow keys follow."""

    @property
    def fields(self) -> dict[str, Value]:
        """What the open hint lets the player set, with the values."""
        hint = self.open
        if not isinstance(hint, Hint):
            return {}
        every: list[tuple[str, Value, bool]] = [
            (LETTERS, self.letters, hint.asks != "nothing"),
            (NUMBER, self._number, hint.asks == "letters and a number"),
            (FITTING, self._fitting, not hint.fitting_only),
            (SHOW, self._model.settings.hint_results, True),
        ]
        return {name: value for name, value, applies in every if applies}

    @property
    def words(self) -> Sequence[str]:
        found = self._model.view.help
        if found is None or isinstance(found, Message):
            return ()
        return found.words if isinstance(found, Answer) else [s.guess for s in found.suggestions]

    def wants(self, key: str) -> bool:
        """A letter that the open hint has no use for is meant for the board."""
        return self.active and (LETTERS in self.fields or not (key.isalpha() and len(key) == 1))

    def press(self, key: str) -> None:
        fields = self.fields
        if key == "enter":
            self.choose(self.index)
        elif key in ("up", "down", "pageup", "pagedown"):
            self._move(key)
        elif key in STEPS and self.index < len(fields):
            self.step(self.index, STEPS[key])
        elif key in ("left", "right") and self.open:
            self.select(max(len(fields), self.index + STEPS[key]))
        elif LETTERS in fields and (key == "backspace" or len(key) == 1):
            self._type(key)

    def back(self) -> None:
        """To the menu, or from there to the board."""
        if self.open is None:
            self.active = False
        else:
            self.index, self.open = self.choices.index(self.open), None
            self._model.drop_help()

    def select(self, index: int) -> None:
        count = len(self.fields) + len(self.words) if self.open else len(self.choices)
        self.index = max(0, min(index, count - 1))

    def choose(self, index: int) -> None:
        fields = len(self.fields)
        if self._model.view.lacks:
            return
        if self.open is None:
            self._begin(self.choices[index])
        elif 0 <= index - fields < len(self.words):
            self.active = False
            self._model.put(self.words[index - fields])
        elif fields and self._ask():
            self.index = fields

    def step(self, index: int, step: int) -> None:
        self.index, (name, value) = index, list(self.fields.items())[index]
        if name == NUMBER:
            self._number = stepped(range(1, self._length + 1), value, step)
        elif name == FITTING:
            self._fitting = not value
        elif name == SHOW:
            counts = SETTINGS["hint_results"].choices
            self._change_setting("hint_results", stepped(counts, value, step))
        if name != LETTERS and self._model.view.help is not None:
            self._ask()

    @property
    def _length(self) -> int:
        return self._model.view.record.board.rules.length

    def _move(self, key: str) -> None:
        fields = len(self.fields)
        in_words = 0 < fields <= self.index
        stride = self.columns if in_words else 1
        if key.startswith("page"):
            stride *= self.rows
        if key.endswith("down"):
            self.select(self.index + stride)
        else:
            self.select(max(self.index - stride, fields - 1 if in_words else 0))

    def _begin(self, choice: Hint | str) -> None:
        self.open, self.index = choice, 0
        if not isinstance(choice, Hint):
            self._model.suggest()
            return
        view = self._model.view
        notes = {**view.proven, **view.record.notes}
        marked = "".join(sorted(letter for letter in notes if notes[letter] == choice.marks))
        self.letters = marked[: {"nothing": 0, "letter": 1}.get(choice.asks, MOST_LETTERS)]
        self._number = min(AT_LEAST, self._length)
        if choice.asks == "nothing":
            self.choose(0)

    def _ask(self) -> bool:
        number = self._number if NUMBER in self.fields else None
        hint = self.open
        return isinstance(hint, Hint) and self._model.ask(hint, self.letters, number, self._fitting)

    def _type(self, key: str) -> None:
        if key == "backspace":
            self.letters = self.letters[:-1]
        elif key.isdecimal() and NUMBER in self.fields:
            self._number = int(key)
        else:
            single = isinstance(self.open, Hint) and self.open.asks == "letter"
            self.letters = normalize(self.letters + key)[-1 if single else -MOST_LETTERS :]
        self.index = 0
        self._model.drop_help()
