"""A player's aids: their own marks, explained steps of logic, and nudges (small giveaways)."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar

from jotto_tui.base.text import join_words
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL

K = TypeVar("K")
V = TypeVar("V")

MOST_WORDS = 45
"""A line of an explanation with more words than this is split between sentences."""

Note = Literal["in", "out"]
NOTES: tuple[Note, ...] = ("in", "out")
Notes = Mapping[str, Note]
"""The symbols that the player has marked as in or out of the secret."""


class Tile(NamedTuple):
    """The position of one tile on the board: its guess's row and its place, both counted from 0."""

    row: int
    place: int


class Cell(NamedTuple):
    """A symbol paired with a place in the secret (counted from 0), such as "R in 2nd place"."""

    symbol: str
    place: int


TileNotes = Mapping[Tile, str]
"""The tiles that the player has marked, each as exact, partial or absent."""
TILE_NOTE_NAMES = {EXACT: "exact", PARTIAL: "partial", ABSENT: "out"}
PlaceNotes = Mapping[Cell, bool]
"""The player's marks on places: True if the symbol is certainly there, False if ruled out."""
CopyNotes = Mapping[str, tuple[int, int]]
"""The player's marks on how many times each symbol occurs in the secret, as (fewest, most)."""


class Marks(NamedTuple):
    """All of a player's own marks."""

    notes: Notes
    tile_notes: TileNotes
    place_notes: PlaceNotes
    copy_notes: CopyNotes

    def with_symbols(self, symbols: str, note: Note | None) -> "Marks":
        """Mark symbols as in or out of the secret, or unmark them if `note` is None.

        Also clear any marks on how many times those symbols occur.
        """
        return self._replace(
            notes=_with(self.notes, symbols, note), copy_notes=_with(self.copy_notes, symbols, None)
        )

    def with_copies(self, symbol: str, fewest: int, most: int, length: int) -> "Marks":
        """Mark a symbol as occurring from `fewest` to `most` times in a secret of this `length`.

        Store the range only if "in" or "out" cannot express it. "1 to 5 times in 5 letters" is
        stored simply as "in".
        """
        note: Note | None = "in" if fewest else None if most else "out"
        marks = self.with_symbols(symbol, note)
        if fewest < 2 and most in (0, length):
            return marks
        return marks._replace(copy_notes={**marks.copy_notes, symbol: (fewest, most)})

    def with_tile(self, tile: Tile, mark: str | None) -> "Marks":
        return self._replace(tile_notes=_with(self.tile_notes, [tile], mark))

    def with_cells(self, cells: Iterable[Cell], is_there: bool | None) -> "Marks":
        return self._replace(place_notes=_with(self.place_notes, cells, is_there))


NO_MARKS = Marks({}, {}, {}, {})


class PlaceFact(NamedTuple):
    """The fact that the secret has, or does not have, a symbol at a place (counted from 0)."""

    symbol: str
    place: int
    is_there: bool

    def allows(self, word: str) -> bool:
        return (word[self.place] == self.symbol) == self.is_there


class CopyFact(NamedTuple):
    """The fewest and the most copies of a symbol that the secret may hold."""

    symbol: str
    fewest: int
    most: int

    def allows(self, word: str) -> bool:
        return self.fewest <= word.count(self.symbol) <= self.most


Fact = PlaceFact | CopyFact


Technique = Literal[
    "at a glance",
    "score used up",
    "only ones left",
    "only place left",
    "only choice left",
    "exact or out",
    "add up",
    "compare",
    "suppose",
    "search",
    "word list",
    "wrong marks",
    "",
]
"""The kind of reasoning that a step uses, or "" if the step is just a message to the player."""
TIPS: dict[Technique, str] = {
    "score used up": "What you know already makes up this score. What about the rest?",
    "only ones left": "Cross off what cannot score. How much is left?",
    "only place left": "Something that is in has only one way to fit.",
    "only choice left": "One place has only one thing left to fill it.",
    "exact or out": "Nothing in this guess is in the wrong place. What does that leave?",
    "add up": "Count what must be in. How much room is left?",
    "compare": "What these guesses share scores the same in both. What is different?",
    "suppose": "Follow that until a clue breaks.",
    "search": "There is no short way to see this one.",
}
"""The tip for each kind of reasoning, which the "Why?" hint shows before the full explanation."""
LOOK, TECHNIQUE, REASON = range(3)
"""The stages of revealing a step: which clues to look at, a tip, and then the full explanation.

A proof by contradiction can have more than three stages. It starts with `LOOK`, and each later
stage reveals one more line of the proof.
"""


class Step(NamedTuple):
    """One step of reasoning about the secret, in the form that is shown to the player."""

    conclusion: str
    reason: str
    """Why the conclusion holds, in one or more lines."""
    rows: tuple[int, ...] = ()
    """The rows of the clues that the step uses, counted from 0."""
    facts: tuple[Fact, ...] = ()
    """What the step proves. Empty if the step is just a message, such as "a clue is wrong"."""
    technique: Technique = ""
    known: tuple[Fact, ...] = ()
    """The facts known before the step, for the board to show."""
    supposed: tuple[tuple[Fact, ...], ...] = ()
    """In a proof by contradiction, the facts that the board shows for each line of `reason`."""

    @property
    def sentence(self) -> str:
        """The reason, then the conclusion. If the step proves no facts, the conclusion is first."""
        parts = (self.reason, self.conclusion) if self.facts else (self.conclusion, self.reason)
        is_short = "\n" not in self.reason and len(" ".join(parts).split()) <= MOST_WORDS
        return (" " if is_short else "\n").join(filter(None, parts))

    @property
    def where_to_look(self) -> str:
        if not self.rows:
            return "Look at what you know so far."
        numbers = join_words(str(row + 1) for row in self.rows)
        return f"Look at {'clues' if self.rows[1:] else 'clue'} {numbers}."

    @property
    def last_stage(self) -> int:
        """The number of the final stage in revealing this step. That stage shows the conclusion."""
        return max(REASON, len(self.supposed))

    def lines_at(self, stage: int) -> list[str]:
        """Return the lines of `reason` that have been revealed by `stage`."""
        lines = self.reason.splitlines()
        if stage >= self.last_stage:
            return lines
        return lines[:stage] if self.supposed else []

    def supposed_at(self, stage: int) -> tuple[Fact, ...]:
        return self.supposed[stage - 1] if 0 < stage <= len(self.supposed) else ()


class Nudge(NamedTuple):
    """A small giveaway: one of the secret's letters, a letter's place, or the secret's meaning."""

    kind: Literal["letter", "place", "meaning"]
    letter: str = ""
    place: int = 0

    def allows(self, word: str) -> bool:
        if self.kind == "place":
            return word[self.place] == self.letter
        return self.letter in word


def _with(marks: Mapping[K, V], keys: Iterable[K], mark: V | None) -> dict[K, V]:
    """Return a copy of `marks` with each key set to `mark`, or removed if `mark` is None."""
    changed = dict(marks)
    for key in keys:
        if mark is None:
            changed.pop(key, None)
        else:
            changed[key] = mark
    return changed
