"""The messages by which a widget or a screen asks for something that it cannot do itself."""

from collections.abc import Collection
from dataclasses import dataclass

from textual.message import Message
from textual.screen import Screen

from jotto_tui.game.modes import Question, Setup
from jotto_tui.game.notes import Cell
from jotto_tui.play.session import Session
from jotto_tui.storage.settings import Value


@dataclass
class PlayGame(Message):
    """Put this game on the screen, in place of everything else."""

    session: Session


@dataclass
class GameEnded(Message):
    """Replace the game on the screen with its result."""

    screen: Screen[None]
    session: Session
    last_letter_time: float


@dataclass
class StartGame(Message):
    """Ask the mode's next question, or else start the game."""

    setup: Setup
    answered: Collection[Question] = ("rules", "day")
    """A rematch, a command line or a key for today's puzzle has answered both."""


@dataclass
class ChangeSetting(Message):
    """Use this value, and store it."""

    key: str
    value: Value


@dataclass
class GameDeleted(Message):
    """The game must be closed, if it is the open one."""

    game_id: str


@dataclass
class PrintOnExit(Message):
    """Print this when the full screen has closed."""

    text: str
    instead_of: str = ""


class GoBack(Message):
    """From a page of the hint panel to its menu."""


@dataclass
class WordChosen(Message):
    """Put this word in the row."""

    word: str


@dataclass
class MarkSymbol(Message):
    """Give a letter, color or digit its next mark."""

    symbol: str


@dataclass
class MarkCell(Message):
    """Give a symbol at a place of the secret its next mark."""

    cell: Cell
    right_button: bool = False
