"""What every way to play can tell, so that no caller need ask which one it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from jotto_tui import lazy
from jotto_tui.base.errors import Refusal
from jotto_tui.base.text import count_of
from jotto_tui.game.board import Board, Status
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.feedback import Clue
from jotto_tui.game.hosts import Host
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Result = Literal["win", "draw", "loss"]
Question = Literal["rules", "day", "secret", "code", "clues"]
T = TypeVar("T")


class Drill(NamedTuple):
    """A series of practices, each from a turn of an earlier game."""

    turns: tuple[tuple[str, int], ...]
    """Each is a game's ID and a turn, counted from 0."""
    step: int
    """Which of them is being played."""


@dataclass(frozen=True)
class Setup:
    """A game that is about to start."""

    rules: Rules
    mode: "type[Mode]"
    level: Level = "medium"
    day: date | None = None
    entered: str | None = None
    """The secret or the challenge code that a person gave."""
    given: tuple[Clue, ...] = ()
    """The clues that are on the board at the start."""
    original_secret: str | None = field(default=None, repr=False)
    """The secret that those clues first led to, which is not drawn again."""
    drill: Drill | None = None
    seed: int | None = None
    """For a mode that can make the same game again."""

    def __post_init__(self) -> None:
        # Rules come from the wizard's memory or another game, with a host that a mode may lack.
        if not self.mode.offers_hosts and self.rules.host != Host.name:
            object.__setattr__(self, "rules", self.rules.changed(host=Host.name))


class Slip(Refusal):
    """An answer broke a clue. It is refused, but it counts against the player."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__("clue", message)
        self.row = row


class FormOption(NamedTuple):
    """One choice of a form."""

    name: str
    label: str
    value: Any
    values: Sequence[Any]
    about: str


class NewGame(NamedTuple):
    board: Board
    mode: "Mode"
    chosen: bool = False
    """A person chose the secret."""


class Opponent(NamedTuple):
    """A computer player, and its guesses at the player's secret."""

    level: Level
    board: Board

    @property
    def target(self) -> str:
        """The secret that the player chose for it to find."""
        return self.board.host.secret


class SaveSection(Protocol):
    """A table of a save file. Each method refuses what is missing or of the wrong kind."""

    def field(self, key: str, kind: type[T]) -> T: ...

    def optional(self, key: str, default: T) -> T: ...

    def choice(self, key: str, choices: tuple[T, ...]) -> T: ...

    def table(self, key: str) -> "SaveSection": ...

    def board(self, rules: Rules, alphabet: str) -> Board: ...


@dataclass(frozen=True)
class Mode(ABC):
    """The class says how such a game starts. An instance is one game's state, as a frozen value."""

    name: ClassVar[str]
    """As saves and JSON have it."""
    label: ClassVar[str]
    summary: ClassVar[str]
    in_wizard: ClassVar[bool] = True
    """Whether the player can start it from the home screen."""
    is_tool: ClassVar[bool] = False
    """The home screen has it among its tools, and not among the ways to play a game."""
    questions: ClassVar[tuple[Question, ...]] = ("rules",)
    """What the player is asked, in order, before the game starts."""
    secret_purpose: ClassVar[str] = ""
    """The end of the sentence that asks for a secret."""
    unused_rules: ClassVar[tuple[str, ...]] = ()
    """The fields of `Rules` that the wizard need not offer."""
    offers_hosts: ClassVar[bool] = False
    """Whether the player may ask for another host than the fair one."""
    has_one_answer: ClassVar[bool] = False
    """Its clues leave one secret, which any help that looks for what fits would give away."""
    repeats_guesses: ClassVar[bool] = False
    """Whether a guess may come twice, as other programs allow."""
    from_another_machine: ClassVar[bool] = False
    """Its word list is the sender's, which may only share a name with one here."""

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame: ...

    @classmethod
    def options(cls, setup: Setup) -> list[FormOption]:
        """The fields of `Setup` that it offers, before the rules."""
        return []

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Mode":
        """The state that `store` wrote."""
        return cls()

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        """What it adds to a save."""
        return {}

    def fixed_id(self, rules: Rules) -> str | None:
        """The game's ID, where starting it again must find the same game."""
        return None

    def describe(self) -> list[str]:
        """Short phrases for a title."""
        return []

    def progress(self, board: Board) -> str | None:
        """How far a series of such games has come, for the result."""
        return None

    def summarize(self, board: Board) -> dict[str, Any]:
        """The fields that it fills in of a `GameSummary`."""
        return {}

    def challenge_code(self, board: Board) -> str:
        """What a friend needs to play the same game."""
        return lazy.challenge_codes.encode(board)

    def check_guess(self, board: Board, typed: str, lexicon: Lexicon | None) -> None:  # noqa: B027
        """Refuse a guess that the board would take."""

    @property
    def slips(self) -> int:
        return 0

    def after_slip(self, word: str) -> "Mode":
        """The mode once `check_guess` has raised `Slip` for the word."""
        return self

    def rematch(self, rules: Rules) -> Setup | None:
        """Another game like this one. None leaves the choice to the lobby."""
        return None

    @property
    def opponent(self) -> Opponent | None:
        return None

    def with_opponent(self, change: Callable[[Board], Board]) -> "Mode":
        """The mode after a change to the rival's board, if it has one."""
        return self

    def with_help_of(self, other: "Mode") -> "Mode":
        """The mode, with what another copy of the game has used up, such as slips."""
        return self

    def opponent_to_move(self, board: Board) -> bool:
        return False

    def status(self, board: Board) -> Status:
        return board.status

    def result(self, board: Board) -> Result | None:
        """How a finished game went against a rival."""
        return None

    def verdict(self, board: Board) -> str:
        """How the game ended, in a few words."""
        if board.gave_up:
            return "You gave up."
        if board.status == "won":
            return f"Solved in {tries_of(board)}!"
        return "Out of guesses."


def tries_of(board: Board) -> str:
    return count_of(len(board.guesses), "try", "tries")
