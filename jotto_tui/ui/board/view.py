"""Immutable snapshots of a game, which the widgets draw.

Each change makes a new snapshot, so Textual's data binding always notices it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from jotto_tui import solver
from jotto_tui.game.board import Board
from jotto_tui.game.clue_wording import best_tiles
from jotto_tui.game.draft import Draft
from jotto_tui.game.feedback import ABSENT, Clue
from jotto_tui.game.mark_logic import marks_of
from jotto_tui.game.notes import (
    LOOK,
    NO_MARKS,
    Cell,
    CopyNotes,
    Marks,
    Notes,
    PlaceNotes,
    Step,
    Tile,
    TileNotes,
)
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.hints import HintResult
from jotto_tui.ui.palettes import LetterStatus


class StatusMessage(NamedTuple):
    text: str
    style: str = "$warn"
    rows: tuple[int, ...] = ()
    """The rows of the board that the message is about."""


THINKING = StatusMessage("Thinking…", "$muted")


@dataclass(frozen=True, repr=False)
class BoardView:
    """All that a guess grid or a keyboard needs to draw a board. It never holds the secret."""

    rules: Rules
    alphabet: str
    clues: tuple[Clue, ...] = ()
    accepts_guess: bool = False
    """Whether the board has a row for typing the next guess."""
    is_word: Callable[[str], bool] | None = field(default=None, compare=False)
    """A function that tells whether a typed guess is an accepted word. None skips the check."""
    has_cursor: bool = True
    """Whether the typing row shows its cursor. False while another widget has the focus."""
    entering: str | None = None
    """The feedback that the player has typed so far, for a guess played outside this app.

    It is None unless the player is entering feedback.
    """
    notes: Notes = field(default_factory=dict)
    tile_notes: TileNotes = field(default_factory=dict)
    place_notes: PlaceNotes = field(default_factory=dict)
    copy_notes: CopyNotes = field(default_factory=dict)
    proven: Notes = field(default_factory=dict)
    cursor_tile: Tile | None = None
    cursor_cell: Cell | None = None
    """The selected cell in the player's grid of notes, or None if the cursor is elsewhere.

    For a secret of length 4, a `place` of 0 to 3 is a position in the secret. A `place` of 4 is the
    grid's last row, which shows how many copies of each symbol the secret has.
    """
    lit_rows: frozenset[int] = frozenset()
    """The rows to highlight, because the message or deduction on screen refers to their guesses."""
    supposed: frozenset[Cell] | None = None
    """The cells in the grid of notes that show an assumption instead of a known fact.

    This is None unless a hint is showing a proof by contradiction.
    """
    won: bool = False

    @classmethod
    def of(cls, board: Board) -> BoardView:
        return cls(board.rules, board.alphabet, board.clues, won=board.status == "won")

    def showing(self, step: Step, stage: int) -> BoardView:
        """Return this board as it looks while a deduction (`step`) is being explained.

        The clues that the step uses are highlighted. The notes show what was known before the step.
        In a proof by contradiction, they show what is assumed at this `stage` instead.
        """
        guesses = [guess for guess, _ in self.clues]
        known = marks_of(step.known, self.rules, self.alphabet, guesses)
        lit = replace(self, lit_rows=frozenset(step.rows))
        if facts := step.supposed_at(stage):
            marks = marks_of(facts, self.rules, self.alphabet, guesses)
            supposed = frozenset(marks.place_notes.keys() - known.place_notes.keys())
            return replace(lit, supposed=supposed, **marks._asdict())
        # Add the step's known facts to the notes, unless colored tiles already show them.
        if self.rules.style.has_tiles or not step.known:
            return lit
        return replace(
            lit,
            notes={**known.notes, **self.notes},
            tile_notes={**known.tile_notes, **self.tile_notes},
            place_notes={**known.place_notes, **self.place_notes},
            copy_notes=known.copy_notes,
        )

    @cached_property
    def best_tiles(self) -> dict[str, str]:
        return best_tiles(self.clues, self.rules)

    @property
    def is_marking_places(self) -> bool:
        """Whether the player is making notes about positions in the secret, such as "E is not 2nd".

        This is true when the note-taking cursor is in the grid of notes or on the row for the next
        guess. It is false when that cursor is on a past guess.
        """
        is_on_row = self.cursor_tile is not None and self.cursor_tile.row == len(self.clues)
        return is_on_row or self.cursor_cell is not None

    def symbols_marked(self, place: int, is_there: bool) -> list[str]:
        return [a for a in self.alphabet if self.place_notes.get(Cell(a, place)) is is_there]

    def is_unknown_word(self, draft: Draft) -> bool:
        """Tell whether the typed guess is complete, but is not on the word list."""
        return draft.is_full and self.is_word is not None and not self.is_word(draft.cells)

    def status(self, letter: str) -> LetterStatus | None:
        if note := self.notes.get(letter):
            return "marked-in" if note == "in" else "marked-out"
        if self.best_tiles.get(letter) == ABSENT or self.proven.get(letter) == "out":
            return "proven-out"
        return "proven-in" if letter in self.proven else None


class GameView(NamedTuple):
    record: Record
    lexicon: Lexicon | None = None
    message: StatusMessage | None = None
    """A message about the last thing that the player did."""
    warning: str | None = None
    missing_list_warning: str | None = None
    shows_count: bool = False
    counts: tuple[int, ...] = ()
    """How many secrets were possible at the start and after each guess. Empty while counting."""
    marks_count: int | None = None
    """How many of the secrets still possible also fit the player's notes, or None if unknown."""
    opponent_count: int | None = None
    proven: Notes = NO_MARKS.notes
    implied: Marks = NO_MARKS
    """The player's notes about the secret, plus every note that follows logically from them."""
    contradiction: str | None = None
    step: Step | None = None
    """The deduction that the hint panel's "Why?" page is showing, or None."""
    stage: int = LOOK
    """How much of `step` is shown: where to look, then which technique, then the reasoning."""
    help: HintResult | solver.coach.Advice | StatusMessage | None = None
    nudges: tuple[str, ...] = ()

    def spelling(self, word: str) -> str:
        return self.lexicon.spelling(word) if self.lexicon else word

    def is_word(self, word: str) -> bool:
        return self.record.board.is_accepted(word, self.lexicon)
