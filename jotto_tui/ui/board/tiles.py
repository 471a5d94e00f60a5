"""Draws a row of tiles, at any size and on any terminal."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from jotto_tui.ui.appearance import Appearance

WIDTH = 5
SHEETS = {
    "ABCDEFGHIJKLM": (
        "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█",
        "█▄▄▄█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █       █ █▀▀▄  █     █ ▀ █",
        "█   █ █▄▄▄▀ ▀▄▄▄▄ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄▀ █   █  ▄█▄  ▀▄▄▄▀ █   █ █▄▄▄▄ █   █",
    ),
    "NÑOPQRSTUVWXY": (
        "█▄  █  ▀▀▀  ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ █   █",
        "█ ▀▄█ █▀▄ █ █   █ █▄▄▄▀ █ ▄ █ █▄▄▄▀  ▀▀▀▄   █   █   █ █   █ █ ▄ █  ▄▀▄   ▀▄▀ ",
        "█   █ █  ▀█ ▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄ ▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ █   █   █  ",
    ),
    "Z0123456789": (
        "▀▀▀█▀ ▄▀▀▀▄  ▄█   ▄▀▀▀▄ ▀▀▀▀▄ █  █  █▀▀▀▀ ▄▀▀▀  ▀▀▀▀█ ▄▀▀▀▄ ▄▀▀▀▄",
        " ▄▀   █ █ █   █     ▄▀   ▀▀▀▄ █▄▄█▄ ▀▀▀▀▄ █▀▀▀▄   ▄▀  ▄▀▀▀▄ ▀▄▄▄█",
        "█▄▄▄▄ ▀▄▄▄▀  ▄█▄  ▄█▄▄▄ ▄▄▄▄▀    █  ▄▄▄▄▀ ▀▄▄▄▀   █   ▀▄▄▄▀  ▄▄▄▀",
    ),
}


def _cut_out(sheet: tuple[str, ...], index: int) -> list[str]:
    start = index * (WIDTH + 1)
    return [line[start : start + WIDTH] for line in sheet]


LARGE_LETTERS = {
    letter: _cut_out(sheet, index)
    for letters, sheet in SHEETS.items()
    for index, letter in enumerate(letters)
}
BLANK_LETTER = [" " * WIDTH] * 3


NO_MARKERS = "  "
Piece = tuple[str, str]
"""Text and its style."""


class TileSize(NamedTuple):
    width: int
    height: int = 1
    gap: int = 1
    """Columns between tiles."""
    line_gap: int = 0
    """Lines between rows."""

    @property
    def row_pitch(self) -> int:
        """The number of lines from the top of one row to the top of the next."""
        return self.height + self.line_gap

    @property
    def rows_touch(self) -> bool:
        return self.row_pitch == 1

    @property
    def has_large_letters(self) -> bool:
        return self.height > 3

    def row_width(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def height_of(self, rows: int) -> int:
        return rows * self.row_pitch - self.line_gap

    def rows_in(self, lines: int) -> int:
        return max(1, (lines + self.line_gap) // self.row_pitch)

    def place_at(self, x: int, tiles: int) -> int | None:
        """Return the index of the tile at column `x` in a row of `tiles` tiles, or None."""
        place = x // (self.width + self.gap)
        return place if 0 <= place < tiles else None


TILE_SIZES = (
    TileSize(11, 5, gap=2, line_gap=1),
    TileSize(9, 5),
    TileSize(7, 5),
    TileSize(5, 3),
    TileSize(3, 3),
    TileSize(3, line_gap=1),
    TileSize(3, gap=0, line_gap=1),
    TileSize(3),
    TileSize(3, gap=0),
    TileSize(1),
    TileSize(1, gap=0),
)
"""Every size of tile, the largest first."""


def largest_that_fits(
    sizes: Sequence[TileSize], tiles: int, width: int, height: float = math.inf, rows: int = 1
) -> TileSize:
    """Return the first of `sizes` that fits in `width` by `height`, or the last if none does.

    The space must hold `rows` rows, with `tiles` tiles in each.
    """
    for size in sizes:
        if size.row_width(tiles) <= width and size.height_of(rows) <= height:
            return size
    return sizes[-1]


class TileFace(NamedTuple):
    """What one tile shows."""

    text: str
    role: str = ""
    """The role that colors the tile, such as "absent", or "" for uncolored text."""
    style: str = "bold"
    markers: str = NO_MARKERS
    """The two characters drawn to the left and right of the text, such as "[]"."""
    outline: str = ""
    """The border's style, or "" for no border. A tile drawn with a border is not filled in."""
    is_pale: bool = False
    """Whether the tile's color blends into the background. If so, a tall tile gets a border."""


def tile_row(
    faces: Sequence[TileFace], tile_size: TileSize, appearance: Appearance
) -> list[Content]:
    """Draw a row of tiles, and return its lines of text from top to bottom."""
    lines: list[list[Piece]] = [[] for _ in range(tile_size.height)]
    for place, face in enumerate(faces):
        for line, pieces in zip(lines, _tile(face, tile_size, appearance), strict=True):
            if place and tile_size.gap:
                line.append((" " * tile_size.gap, ""))
            line += pieces
    return [Content.assemble(*line) for line in lines]


def _tile(face: TileFace, tile_size: TileSize, appearance: Appearance) -> list[list[Piece]]:
    width = tile_size.width
    if tile_size.height == 1:
        return [_flat_tile(face, tile_size, appearance)]
    if tile_size.has_large_letters:
        return _large_tile(face, tile_size, appearance)
    if face.is_pale:
        face = face._replace(outline="$foreground")
    if face.outline:
        return _boxed_tile(face._replace(role=""), width, appearance)
    middle = _with_markers(face, width, appearance)
    if appearance.can_fill(face.role):
        fill = f"${face.role}-fill"
        return [[("▄" * width, fill)], middle, [("▀" * width, fill)]]
    if face.role and (appearance.has_fill(face.role) or not appearance.has_many_colors):
        return _boxed_tile(face, width, appearance)
    return [[(" " * width, "")], middle, [(" " * width, "")]]


def _flat_tile(face: TileFace, tile_size: TileSize, appearance: Appearance) -> list[Piece]:
    style, fill = appearance.style(face.role, face.style), f"${face.role}-fill"
    if tile_size.width == 1:
        return [(face.text, style)]
    if not tile_size.gap and face.markers == NO_MARKERS and appearance.can_fill(face.role):
        # There is no gap between the tiles, so draw half-width edges to keep them from merging.
        return [("▐", fill), (face.text, style), ("▌", fill)]
    return _with_markers(face, tile_size.width, appearance)


def _large_tile(face: TileFace, tile_size: TileSize, appearance: Appearance) -> list[list[Piece]]:
    width = tile_size.width
    colors = [word for word in face.style.split() if word.startswith("$")]
    # Keep only the style's colors, since an underline would cut through a large letter.
    style = appearance.style(face.role, " ".join(colors))
    top, middle, bottom = LARGE_LETTERS.get(face.text, BLANK_LETTER)
    left, right = face.markers[0], face.markers[1]
    letter = [top.center(width), left + middle.center(width - 2) + right, bottom.center(width)]
    if face.is_pale:
        framed = [f"│{line[1:-1]}│" for line in letter]
        edge = "─" * (width - 2)
        return [[(line, "$foreground")] for line in (f"╭{edge}╮", *framed, f"╰{edge}╯")]
    lines = [[(line, style)] for line in letter]
    if tile_size.line_gap or not appearance.can_fill(face.role):
        return [[(" " * width, style)], *lines, [(" " * width, style)]]
    fill = f"${face.role}-fill"
    return [[("▄" * width, fill)], *lines, [("▀" * width, fill)]]


def _boxed_tile(face: TileFace, width: int, appearance: Appearance) -> list[list[Piece]]:
    border, inner = face.outline or "$muted", width - 2
    side = ("│", border)
    if inner >= 3:
        middle = [side, *_with_markers(face, inner, appearance), side]
    elif face.markers == NO_MARKERS:
        middle = [side, (face.text, appearance.style(face.role, face.style)), side]
    else:
        middle = _with_markers(face, width, appearance)
    return [[(f"╭{'─' * inner}╮", border)], middle, [(f"╰{'─' * inner}╯", border)]]


def _with_markers(face: TileFace, width: int, appearance: Appearance) -> list[Piece]:
    """Draw a tile's text between its markers, as in [A]. Only the text gets `face.style`."""
    margin = " " * ((width - 2 - len(face.text)) // 2)
    around = appearance.style(face.role).replace("underline", "")
    text = (face.text, appearance.style(face.role, face.style))
    return [(margin + face.markers[0], around), text, (face.markers[1] + margin, around)]
