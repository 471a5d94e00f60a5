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
    """Asks the app to show this game, closing every other screen."""

    session: Session


@dataclass
class GameEnded(Message):
    """Asks the app to replace the game's screen with its result."""

    screen: Screen[None]
    session: Session
    last_letter_time: float


@dataclass
class StartGame(Message):
    """Asks the app to start a game. The app first prompts the player for any missing details.

    For example, a duel needs a secret for the computer to guess, and a challenge from a friend
    needs the code that the friend shared.
    """

    setup: Setup
    answered: Collection[Question] = ("rules", "day")
    """The setup questions to skip, because `setup` already answers them.

    The default suits a rematch, a game started from the command line, or today's puzzle.
    """


@dataclass
class ChangeSetting(Message):
    """Asks the app to apply a setting, and store it."""

    key: str
    value: Value


@dataclass
class GameDeleted(Message):
    """Tells the app that a game was deleted, so that it can close the game if it is open."""

    game_id: str


@dataclass
class PrintOnExit(Message):
    """Asks the app to print some text after the full-screen UI has closed."""

    text: str
    instead_of: str = ""


class GoBack(Message):
    """Asks the hint panel to go back from a page to its menu."""


@dataclass
class WordChosen(Message):
    """Asks the screen to put this word in the row that is being typed."""

    word: str


@dataclass
class MarkSymbol(Message):
    """Asks the screen to cycle a symbol's mark: "out" (not in the secret), "in", then no mark."""

    symbol: str


@dataclass
class MarkCell(Message):
    """Asks the screen to cycle the note on whether a symbol is at a position: no, yes, no note."""

    cell: Cell
    right_button: bool = False
