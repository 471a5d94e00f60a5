"""What a player has beside the clues: marks of their own, steps of logic, and nudges."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar

from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL

K = TypeVar("K")
V = TypeVar("V")

Note = Literal["in", "out"]
NOTES: tuple[Note, ...] = ("in", "out")
Notes = Mapping[str, Note]
"""Letters that are marked wherever they stand."""


class Tile(NamedTuple):
    """One place of one guess, both counted from 0."""

    row: int
    place: int


class Cell(NamedTuple):
    """A symbol at a place, which is counted from 0."""

    symbol: str
    place: int


TileNotes = Mapping[Tile, str]
"""Single tiles that are marked, each with a mark of `feedback`: exact, partial or absent."""
TILE_NOTE_NAMES = {EXACT: "exact", PARTIAL: "partial", ABSENT: "out"}
PlaceNotes = Mapping[Cell, bool]
"""Whether a symbol is marked as certain at a place, or as ruled out there."""
CopyNotes = Mapping[str, tuple[int, int]]
"""The fewest and the most copies of a symbol, where "in" or "out" says too little."""


class Marks(NamedTuple):
    """All of a player's own marks."""

    notes: Notes
    tile_notes: TileNotes
    place_notes: PlaceNotes
    copy_notes: CopyNotes

    def with_symbols(self, symbols: str, note: Note | None) -> "Marks":
        """A count of their copies gives way to the new mark."""
        return self._replace(
            notes=_with(self.notes, symbols, note), copy_notes=_with(self.copy_notes, symbols, None)
        )

    def with_tile(self, tile: Tile, mark: str | None) -> "Marks":
        return self._replace(tile_notes=_with(self.tile_notes, [tile], mark))

    def with_cells(self, cells: Iterable[Cell], is_there: bool | None) -> "Marks":
        return self._replace(place_notes=_with(self.place_notes, cells, is_there))


NO_MARKS = Marks({}, {}, {}, {})


class PlaceFact(NamedTuple):
    """That a symbol is at a place, counted from 0, or that it is not."""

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


class Step(NamedTuple):
    """One piece of reasoning, as the player is told it."""

    conclusion: str
    reason: str
    rows: tuple[int, ...] = ()
    """The clues that it uses, counted from 0."""
    facts: tuple[Fact, ...] = ()
    """Empty where there is nothing to mark: logic has no more to give, or a clue is wrong."""
    pattern: str = ""
    """The name of its kind of reasoning."""

    @property
    def sentence(self) -> str:
        return f"{self.conclusion} {self.reason}"


WRONG_MARKS = "wrong marks"
"""The pattern of a step that tells why the player's marks cannot all be right."""


class Nudge(NamedTuple):
    """One thing told of the secret: a letter that is in, a letter's place, or its meaning."""

    kind: Literal["letter", "place", "meaning"]
    letter: str = ""
    place: int = 0

    def allows(self, word: str) -> bool:
        if self.kind == "place":
            return word[self.place] == self.letter
        return self.letter in word


def _with(marks: Mapping[K, V], keys: Iterable[K], mark: V | None) -> dict[K, V]:
    """A copy with the mark set at each key, or cleared if it is None."""
    changed = dict(marks)
    for key in keys:
        if mark is None:
            changed.pop(key, None)
        else:
            changed[key] = mark
    return changed
