"""All that is kept of one game: its board, and how and when it was played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Literal

from jotto_tui.game.board import Board, Status

Mode = Literal["solo", "daily", "duel", "friend", "challenge"]
MODES: tuple[Mode, ...] = ("solo", "daily", "duel", "friend", "challenge")
Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Result = Literal["win", "draw", "loss"]
Note = Literal["in", "out"]
Notes = Mapping[str, Note]


def now() -> datetime:
    """The local time with its offset, so that a file keeps the date that the player saw."""
    return datetime.now().astimezone()


@dataclass(frozen=True)
class Duel:
    level: Level
    board: Board
    """The computer's guesses at the player's secret."""


@dataclass(frozen=True)
class Record:
    board: Board
    mode: Mode = "solo"
    started: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    """When it was last played. A finished game never changes, so this is also its end."""
    chosen: bool = False
    """A person chose the secret."""
    assisted: bool = False
    strict_switched: bool = False
    notes: Notes = field(default_factory=dict)
    day: date | None = None
    duel: Duel | None = None

    @property
    def rival_to_move(self) -> bool:
        if self.duel is None or self.board.gave_up:
            return False
        return len(self.duel.board.guesses) < len(self.board.guesses)

    @property
    def status(self) -> Status:
        """`won` means that the player found the secret. A duel also has a `result`."""
        if self.rival_to_move:
            return "playing"
        if self.duel and self.duel.board.status == "won" and self.board.status == "playing":
            return "lost"
        return self.board.status

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def result(self) -> Result | None:
        if self.duel is None or not self.over:
            return None
        player, computer = self.board.status == "won", self.duel.board.status == "won"
        if player == computer and not self.board.gave_up:
            return "draw"
        return "win" if player else "loss"

    def with_boards(self, change: Callable[[Board], Board]) -> "Record":
        """The same change to the player's board and, in a duel, the computer's."""
        duel = self.duel and replace(self.duel, board=change(self.duel.board))
        return replace(self, board=change(self.board), duel=duel)

    def describe(self) -> list[str]:
        """Short phrases for the kind of game and its rules, the most telling first."""
        title, *rules = self.board.rules.describe()
        if self.duel:
            return [title, f"{self.duel.level} duel", *rules]
        if self.day:
            return [title, "daily", str(self.day), *rules]
        occasion = {"friend": ["friend's secret"], "challenge": ["challenge"]}
        return [title, *occasion.get(self.mode, []), *rules]
