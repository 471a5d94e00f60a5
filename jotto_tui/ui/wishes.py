"""The messages by which a screen asks the app for what lies beyond it."""

from collections.abc import Collection

from textual.message import Message

from jotto_tui.game.modes.base import Question, Setup
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage.settings import Value

SETTLED: tuple[Question, ...] = ("rules", "day")
"""What a rematch, a command line or a key for today's puzzle has already answered."""


class Play(Message):
    """Put this game on the screen, in place of everything else."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session


class Ask(Message):
    """Open the screen for something that a mode needs to know."""

    def __init__(self, question: Question, setup: Setup) -> None:
        super().__init__()
        self.question = question
        self.setup = setup


class ChangeSetting(Message):
    def __init__(self, key: str, value: Value) -> None:
        super().__init__()
        self.key = key
        self.value = value


class GameDeleted(Message):
    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id = game_id


class PrintOnExit(Message):
    def __init__(self, text: str, instead_of: str = "") -> None:
        super().__init__()
        self.text = text
        self.instead_of = instead_of


def next_step(lobby: Lobby, setup: Setup, answered: Collection[Question]) -> Ask | Play:
    """The mode's next question, or else the game. A setup that cannot start raises."""
    for question in setup.mode.questions:
        if question not in answered:
            return Ask(question, setup)
    return Play(lobby.start(setup))
