"""The `Record` class, which holds a saved game: its board, mode, notes, help and times."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from jotto_tui.base.clock import now
from jotto_tui.game.board import Board, Status
from jotto_tui.game.modes import Daily, Duel, Mode, Result, daily_id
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
    """When the game was last played. For a finished game, this is when it ended."""
    chosen: bool = False
    """Whether a person chose the secret."""
    assisted: bool = False
    strict_switched: bool = False
    """Whether the player turned `strict` (guesses must be real words) on or off in mid-game."""
    notes: Notes = field(default_factory=dict)
    tile_notes: TileNotes = field(default_factory=dict)
    place_notes: PlaceNotes = field(default_factory=dict)
    copy_notes: CopyNotes = field(default_factory=dict)
    nudges: tuple[Nudge, ...] = ()
    slips: frozenset[str] = frozenset()
    """The player's distinct wrong answers to a logic puzzle. Each one contradicted a clue."""
    held: frozenset[Cell] = frozenset()
    """The symbols that the player has pinned to their places. Each new guess starts with them."""
    merged_notes: frozenset[str] = frozenset()
    """Checksums of the notes already copied in from other save files of this same game.

    The checksums prevent the same notes from being copied in twice.
    """
    token: str = field(default_factory=new_token)
    """A random identifier, drawn when the game starts and never changed."""
    list_checksum: str = ""
    """A checksum of the word list when the game began, to detect later edits.

    It is "" for the English list, which the player cannot change.
    """

    @property
    def identity(self) -> str:
        """A key that is equal for all save files of the same game.

        All attempts at one daily puzzle share a key. Any other game uses its random `token`.
        """
        return self.daily_id or self.token

    @property
    def daily_id(self) -> str | None:
        return daily_id(self.mode.day, self.board.rules) if isinstance(self.mode, Daily) else None

    @property
    def marks(self) -> Marks:
        return Marks(self.notes, self.tile_notes, self.place_notes, self.copy_notes)

    def with_marks(self, marks: Marks) -> "Record":
        return replace(self, **marks._asdict())

    @property
    def boards(self) -> tuple[Board, ...]:
        """The player's board, followed in a duel by the computer's."""
        return (self.board, self.opponent.board) if self.opponent else (self.board,)

    @property
    def moves(self) -> int:
        return sum(len(board.guesses) for board in self.boards)

    @property
    def opponent(self) -> Duel | None:
        """The computer's side of a duel, or None in any other mode."""
        return self.mode if isinstance(self.mode, Duel) else None

    @property
    def opponent_to_move(self) -> bool:
        return self.opponent is not None and self.opponent.is_to_move(self.board)

    @property
    def status(self) -> Status:
        """The player's status. `won` means only that the player found the secret.

        A duel may still have ended in a draw. To learn who won a duel, use `result`.
        """
        return self.opponent.status(self.board) if self.opponent else self.board.status

    @property
    def result(self) -> Result | None:
        return self.opponent.result(self.board) if self.opponent else None

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def answer(self) -> str | None:
        """The secret, once the game is over."""
        return self.board.host.secret if self.over else None

    def with_boards(self, change: Callable[[Board], Board]) -> "Record":
        """Make the same change to the player's board, and to the computer's if there is one."""
        mode = self.mode
        if self.opponent:
            mode = replace(self.opponent, board=change(self.opponent.board))
        return replace(self, board=change(self.board), mode=mode)

    def describe(self) -> list[str]:
        """Return short phrases for the kind of game and its rules, the most important first."""
        rules = self.board.rules
        return [rules.title, *self.mode.describe(), *rules.details()]
