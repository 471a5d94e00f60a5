"""The messages by which a widget or a screen asks for something that it cannot do itself.

They keep `Message`'s own equality and repr, which also spares the launch from generating them.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from jotto_tui.game.modes.base import Question, Setup
from jotto_tui.game.notes import Cell, Tile
from jotto_tui.game.position import Position
from jotto_tui.play.session import Session
from jotto_tui.storage.settings import Value

if TYPE_CHECKING:
    from jotto_tui.hints import Hint


@dataclass(eq=False, repr=False)
class PlayGame(Message):
    """Put this game on the screen, in place of everything else."""

    session: Session


@dataclass(eq=False, repr=False)
class StartGame(Message):
    """Ask the mode's next question, or else start the game."""

    setup: Setup
    answered: Collection[Question] = ("rules", "day")
    """A rematch, a command line or a key for today's puzzle has answered both."""


@dataclass(eq=False, repr=False)
class ChangeSetting(Message):
    """Use this value, and store it."""

    key: str
    value: Value


@dataclass(eq=False, repr=False)
class GameDeleted(Message):
    """The game must be closed, if it is the open one."""

    game_id: str


@dataclass(eq=False, repr=False)
class PrintOnExit(Message):
    """Print this when the full screen has closed."""

    text: str
    instead_of: str = ""


@dataclass(eq=False, repr=False)
class AskHint(Message):
    """List the words that pass a hint."""

    hint: Callable[[Position], "Hint"]
    """Makes the hint, or raises if what was typed for it is wrong."""
    letters: str
    number: int | None
    only_fitting: bool
    limit: int | None


class AskCoach(Message):
    pass


class AskNudge(Message):
    pass


class AskCount(Message):
    pass


@dataclass(eq=False, repr=False)
class AskWhy(Message):
    """Show a step of logic."""

    is_next: bool = False
    """Pass over the step that is shown."""


class MarkStep(Message):
    pass


class GoBack(Message):
    """From a page of the hint panel to its menu."""


class DropHelp(Message):
    pass


@dataclass(eq=False, repr=False)
class WordChosen(Message):
    """Put this word in the row."""

    word: str


@dataclass(eq=False, repr=False)
class MarkSymbol(Message):
    """Give a letter, color or digit its next mark."""

    symbol: str


@dataclass(eq=False, repr=False)
class MarkTile(Message):
    """Give a tile of a guess its next mark."""

    tile: Tile


@dataclass(eq=False, repr=False)
class MarkCell(Message):
    """Give a symbol at a place of the secret its next mark."""

    cell: Cell
