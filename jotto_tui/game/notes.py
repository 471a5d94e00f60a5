"""What a player has beside the clues: marks of their own, and nudges that they asked for."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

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
PlaceNotes = Mapping[Cell, bool]
"""Whether a symbol is marked as certain at a place, or as ruled out there."""
CopyNotes = Mapping[str, tuple[int, int]]
"""The fewest and the most copies of a symbol, where "in" or "out" says too little."""


class Nudge(NamedTuple):
    """One thing told of the secret: a letter that is in, a letter's place, or its meaning."""

    kind: Literal["letter", "place", "meaning"]
    letter: str = ""
    place: int = 0

    def allows(self, word: str) -> bool:
        if self.kind == "place":
            return word[self.place] == self.letter
        return self.letter in word
