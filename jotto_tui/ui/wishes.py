"""The messages by which a screen asks the app for what lies beyond it."""

from collections.abc import Collection
from dataclasses import dataclass

from textual.message import Message

from jotto_tui.game.modes.base import Question, Setup
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage.settings import Value

SETTLED: tuple[Question, ...] = ("rules", "day")
"""What a rematch, a command line or a key for today's puzzle has already answered."""


@dataclass
class Play(Message):
    """Put this game on the screen, in place of everything else."""

    session: Session


@dataclass
class Ask(Message):
    """Open the screen for something that a mode needs to know."""

    question: Question
    setup: Setup


@dataclass
class ChangeSetting(Message):
    key: str
    value: Value


@dataclass
class GameDeleted(Message):
    game_id: str


@dataclass
class PrintOnExit(Message):
    text: str
    instead_of: str = ""


def next_step(lobby: Lobby, setup: Setup, answered: Collection[Question]) -> Ask | Play:
    """The mode's next question, or else the game. A setup that cannot start raises."""
    for question in setup.mode.questions:
        if question not in answered:
            return Ask(question, setup)
    return Play(lobby.start(setup))
