"""All that is kept of one game: its board, and how and when it was played."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from jotto_tui.base.clock import now
from jotto_tui.game.board import Board, Status
from jotto_tui.game.modes.base import Mode, Opponent, Result
from jotto_tui.game.notes import Cell, CopyNotes, Marks, Notes, Nudge, PlaceNotes, TileNotes


def new_token() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Record:
    """One game, as it is saved."""

    board: Board
    mode: Mode
    started: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    """When it was last played. A finished game never changes, so this is also its end."""
    chosen: bool = False
    """A person chose the secret."""
    assisted: bool = False
    strict_switched: bool = False
    notes: Notes = field(default_factory=dict)
    tile_notes: TileNotes = field(default_factory=dict)
    place_notes: PlaceNotes = field(default_factory=dict)
    copy_notes: CopyNotes = field(default_factory=dict)
    nudges: tuple[Nudge, ...] = ()
    held: frozenset[Cell] = frozenset()
    """What each new row starts with."""
    merged_notes: frozenset[str] = frozenset()
    """Checksums of the notes that it has taken in from other copies of the game."""
    token: str = field(default_factory=new_token)
    """Drawn when the game starts, and never changed."""
    list_checksum: str = ""
    """Of the word list that it began with, if that can be replaced."""

    @property
    def identity(self) -> str:
        """The same in every copy of the game, and in every attempt at one daily puzzle."""
        return self.mode.fixed_id(self.board.rules) or self.token

    @property
    def marks(self) -> Marks:
        return Marks(self.notes, self.tile_notes, self.place_notes, self.copy_notes)

    def with_marks(self, marks: Marks) -> "Record":
        return replace(self, **marks._asdict())

    @property
    def boards(self) -> tuple[Board, ...]:
        """The player's, and any opponent's."""
        return (self.board, self.opponent.board) if self.opponent else (self.board,)

    @property
    def moves(self) -> int:
        return sum(len(board.guesses) for board in self.boards)

    @property
    def opponent(self) -> Opponent | None:
        return self.mode.opponent

    @property
    def opponent_to_move(self) -> bool:
        return self.mode.opponent_to_move(self.board)

    @property
    def status(self) -> Status:
        """`won` means that the player found the secret. Against a rival there is a `result` too."""
        return self.mode.status(self.board)

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def result(self) -> Result | None:
        return self.mode.result(self.board)

    @property
    def verdict(self) -> str:
        return self.mode.verdict(self.board)

    @property
    def challenge_code(self) -> str:
        return self.mode.challenge_code(self.board)

    @property
    def answer(self) -> str | None:
        """The secret, once the game is over."""
        return self.board.host.secret if self.over else None

    def with_boards(self, change: Callable[[Board], Board]) -> "Record":
        """The same change to the player's board and to any rival's."""
        return replace(self, board=change(self.board), mode=self.mode.with_opponent(change))

    def describe(self) -> list[str]:
        """Short phrases for the kind of game and its rules, the most telling first."""
        rules = self.board.rules
        return [rules.title, *self.mode.describe(), *rules.details()]
