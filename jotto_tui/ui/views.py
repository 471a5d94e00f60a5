"""The frozen values that widgets bind to. A change is a new value, so a binding always sees it."""

import unicodedata
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from jotto_tui.game.board import Board, check_shape
from jotto_tui.game.feedback import Clue
from jotto_tui.game.notes import Notes
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import is_letter, normalize
from jotto_tui.hints.hint import Answer

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice


class Message(NamedTuple):
    text: str
    style: str = "warn"


@dataclass(frozen=True)
class BoardView:
    """What a grid or a keyboard shows. There is no secret in it."""

    rules: Rules
    alphabet: str
    clues: tuple[Clue, ...] = ()
    typed: str | None = None
    """The row being typed, or None where there is none."""
    entering: str | None = None
    """The feedback for that row, as far as the solver's user has entered it."""
    notes: Notes = field(default_factory=dict)
    proven: Notes = field(default_factory=dict)
    won: bool = False

    @classmethod
    def of(cls, board: Board) -> "BoardView":
        return cls(board.rules, board.alphabet, board.clues, won=board.status == "won")


@dataclass(frozen=True)
class GameView:
    record: Record
    typed: str = ""
    message: Message | None = None
    """About the last key pressed."""
    warning: str | None = None
    lacks: str | None = None
    marking: bool = False
    """Letters go to the notepad, and not to the row."""
    counts: tuple[int, ...] = ()
    """How many secrets were possible at the start and after each guess."""
    proven: Notes = field(default_factory=dict)
    contradiction: str | None = None
    help: "Answer | Advice | Message | None" = None
    meaning: str | None = None
    streak: str | None = None


def with_key(typed: str, key: str, rules: Rules, alphabet: str) -> str:
    """A row after one more key. A peg that is no color raises `Refusal`."""
    if key in ("backspace", "delete"):
        return typed[:-1]
    if key == "ctrl+u":
        return ""
    if len(key) != 1:
        return typed
    if unicodedata.combining(key):  # An accent may arrive after its letter.
        accented = normalize(typed + key)
        return accented if len(accented) == len(typed) else typed
    letter = normalize(key)
    if rules.uses("colors"):
        letter = dict(zip("12345678", alphabet, strict=False)).get(letter, letter)
    if len(letter) != 1 or not is_letter(letter) or len(typed) >= rules.length:
        return typed
    if rules.uses("colors"):
        check_shape(letter * rules.length, rules, alphabet)
    return typed + letter
