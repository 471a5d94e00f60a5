"""The messages by which a widget or a screen asks for something beyond it."""

from collections.abc import Collection

from textual.message import Message

from jotto_tui.game.modes.base import Question, Setup
from jotto_tui.hints import Hint
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage.settings import Value

ALREADY_ANSWERED: tuple[Question, ...] = ("rules", "day")
"""What a rematch, a command line or a key for today's puzzle has already answered."""


class PlayGame(Message):
    """Put this game on the screen, in place of everything else."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session


class AskQuestion(Message):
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


def next_step(lobby: Lobby, setup: Setup, answered: Collection[Question]) -> AskQuestion | PlayGame:
    """The mode's next question, or else the game. A setup that cannot start raises."""
    for question in setup.mode.questions:
        if question not in answered:
            return AskQuestion(question, setup)
    return PlayGame(lobby.start(setup))


class AskHint(Message):
    def __init__(
        self, hint: Hint, letters: str, number: int | None, only_fitting: bool, limit: int | None
    ) -> None:
        super().__init__()
        self.hint = hint
        self.letters = letters
        self.number = number
        self.only_fitting = only_fitting
        self.limit = limit


class AskCoach(Message):
    pass


class AskNudge(Message):
    pass


class GoBack(Message):
    """From a page of the panel to its menu."""


class DropHelp(Message):
    pass


class WordChosen(Message):
    def __init__(self, word: str) -> None:
        super().__init__()
        self.word = word
