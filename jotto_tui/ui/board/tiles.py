"""A row of tiles, at any size and in any look."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from jotto_tui.ui.appearance import Appearance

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
        """Lines from one row to the next."""
        return self.height + self.line_gap

    @property
    def rows_touch(self) -> bool:
        """Whether rows touch, so that a fill on every tile would run into stripes."""
        return self.row_pitch == 1

    def row_width(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def height_of(self, rows: int) -> int:
        return rows * self.row_pitch - self.line_gap

    def rows_in(self, lines: int) -> int:
        return max(1, (lines + self.line_gap) // self.row_pitch)

    def place_at(self, x: int, tiles: int) -> int | None:
        """Which of so many tiles lies this far from the row's left edge."""
        place = x // (self.width + self.gap)
        return place if 0 <= place < tiles else None


TILE_SIZES = (
    TileSize(13, 7, gap=2),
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
"""From the largest."""


class TileFace(NamedTuple):
    """What one tile shows."""

    text: str
    role: str = ""
    """Its ink and fill. Without one, the text stands alone on the page."""
    style: str = "bold"
    markers: str = NO_MARKERS
    """A character for each side of the text."""
    outline: str = ""
    """The style of a border to draw in place of the fill, where the tile is large enough."""
    dot: bool = False
    """The fill's color is shown as a dot beside the text, and not behind it."""


def tile_row(
    faces: Sequence[TileFace], tile_size: TileSize, appearance: Appearance
) -> list[Content]:
    """A line for each of the scale's."""
    lines: list[list[Piece]] = [[] for _ in range(tile_size.height)]
    for place, face in enumerate(faces):
        for line, pieces in zip(lines, _tile(face, tile_size, appearance), strict=True):
            if place and tile_size.gap:
                line.append((" " * tile_size.gap, ""))
            line += pieces
    return [Content.assemble(*line) for line in lines]


def _tile(face: TileFace, tile_size: TileSize, appearance: Appearance) -> list[list[Piece]]:
    if tile_size.height == 1:
        return [_flat_tile(face, tile_size, appearance)]
    needs_box = appearance.has_fill(face.role) and not appearance.can_fill(face.role)
    if (
        face.outline
        or needs_box
        or (face.role and not appearance.has_many_colors and not appearance.has_fill(face.role))
    ):
        top, blank, middle, bottom = _boxed_tile(face, tile_size.width, appearance)
    else:
        top, blank, middle, bottom = _solid_tile(face, tile_size.width, appearance)
    padding = [blank] * ((tile_size.height - 3) // 2)
    return [top, *padding, middle, *padding, bottom]


def _flat_tile(face: TileFace, tile_size: TileSize, appearance: Appearance) -> list[Piece]:
    style, fill = appearance.style(face.role, face.style), f"${face.role}-fill"
    if face.dot and appearance.has_fill(face.role):
        if tile_size.width == 1:
            return [(face.text, f"{fill} bold")]
        markers = "● " if face.markers == NO_MARKERS else face.markers
        return [(markers[0], fill), (face.text, face.style), (markers[1], fill)]
    if tile_size.width == 1:
        return [(face.text, style)]
    if not tile_size.gap and face.markers == NO_MARKERS and appearance.can_fill(face.role):
        return [("▐", fill), (face.text, style), ("▌", fill)]  # Half blocks leave a seam.
    return _signed(face, tile_size.width, appearance)


def _solid_tile(face: TileFace, width: int, appearance: Appearance) -> list[list[Piece]]:
    blank = [(" " * width, appearance.style(face.role))]
    top = bottom = blank
    if appearance.can_fill(face.role):
        top = [("▄" * width, f"${face.role}-fill")]
        bottom = [("▀" * width, f"${face.role}-fill")]
    return [top, blank, _signed(face, width, appearance), bottom]


def _boxed_tile(face: TileFace, width: int, appearance: Appearance) -> list[list[Piece]]:
    wall, inner = face.outline or "$muted", width - 2
    if face.outline:
        face = face._replace(role="")
    side = ("│", wall)
    if inner >= 3:
        middle = [side, *_signed(face, inner, appearance), side]
    elif face.markers == NO_MARKERS:
        middle = [side, (face.text, appearance.style(face.role, face.style)), side]
    else:
        middle = _signed(face, width, appearance)
    blank = [side, (" " * inner, appearance.style(face.role)), side]
    return [[(f"╭{'─' * inner}╮", wall)], blank, middle, [(f"╰{'─' * inner}╯", wall)]]


def _signed(face: TileFace, width: int, appearance: Appearance) -> list[Piece]:
    """The text between its signs. Only the text is underlined or struck."""
    margin = " " * ((width - 3) // 2)
    ground = appearance.style(face.role).replace("underline", "")
    text = (face.text, appearance.style(face.role, face.style))
    return [(margin + face.markers[0], ground), text, (face.markers[1] + margin, ground)]
