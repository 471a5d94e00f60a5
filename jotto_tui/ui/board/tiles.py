"""A row of tiles, at any size and in any look."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from jotto_tui.ui.appearance import Look

NO_SIGNS = "  "
Piece = tuple[str, str]
"""Text and its style."""


class Scale(NamedTuple):
    width: int
    height: int = 1
    gap: int = 1
    """Columns between tiles."""
    leading: int = 0
    """Lines between rows."""

    @property
    def pitch(self) -> int:
        """Lines from one row to the next."""
        return self.height + self.leading

    @property
    def crowded(self) -> bool:
        """Whether rows touch, so that a fill on every tile would run into stripes."""
        return self.pitch == 1

    def span(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def depth(self, rows: int) -> int:
        return rows * self.pitch - self.leading

    def rows_in(self, lines: int) -> int:
        return max(1, (lines + self.leading) // self.pitch)

    def place_at(self, x: int, tiles: int) -> int | None:
        """Which of so many tiles lies this far from the row's left edge."""
        place = x // (self.width + self.gap)
        return place if 0 <= place < tiles else None


SCALES = (
    Scale(13, 7, gap=2),
    Scale(9, 5),
    Scale(7, 5),
    Scale(5, 3),
    Scale(3, 3),
    Scale(3, leading=1),
    Scale(3, gap=0, leading=1),
    Scale(3),
    Scale(3, gap=0),
    Scale(1),
    Scale(1, gap=0),
)
"""From the largest."""


class Face(NamedTuple):
    """What one tile shows."""

    text: str
    role: str = ""
    """Its ink and fill. Without one, the text stands alone on the page."""
    style: str = "bold"
    signs: str = NO_SIGNS
    """A character for each side of the text."""
    outline: str = ""
    """The style of a border to draw in place of the fill, where the tile is large enough."""
    dot: bool = False
    """The fill's color is shown as a dot beside the text, and not behind it."""


def tile_row(faces: Sequence[Face], scale: Scale, look: Look) -> list[Content]:
    """A line for each of the scale's."""
    lines: list[list[Piece]] = [[] for _ in range(scale.height)]
    for place, face in enumerate(faces):
        for line, pieces in zip(lines, _tile(face, scale, look), strict=True):
            if place and scale.gap:
                line.append((" " * scale.gap, ""))
            line += pieces
    return [Content.assemble(*line) for line in lines]


def _tile(face: Face, scale: Scale, look: Look) -> list[list[Piece]]:
    if scale.height == 1:
        return [_flat_tile(face, scale, look)]
    needs_box = look.has_fill(face.role) and not look.can_fill(face.role)
    if (
        face.outline
        or needs_box
        or (face.role and not look.has_shades and not look.has_fill(face.role))
    ):
        top, blank, middle, bottom = _boxed_tile(face, scale.width, look)
    else:
        top, blank, middle, bottom = _solid_tile(face, scale.width, look)
    padding = [blank] * ((scale.height - 3) // 2)
    return [top, *padding, middle, *padding, bottom]


def _flat_tile(face: Face, scale: Scale, look: Look) -> list[Piece]:
    style, fill = look.style(face.role, face.style), f"${face.role}-fill"
    if face.dot and look.has_fill(face.role):
        if scale.width == 1:
            return [(face.text, f"{fill} bold")]
        signs = "● " if face.signs == NO_SIGNS else face.signs
        return [(signs[0], fill), (face.text, face.style), (signs[1], fill)]
    if scale.width == 1:
        return [(face.text, style)]
    if not scale.gap and face.signs == NO_SIGNS and look.can_fill(face.role):
        return [("▐", fill), (face.text, style), ("▌", fill)]  # Half blocks leave a seam.
    return _signed(face, scale.width, look)


def _solid_tile(face: Face, width: int, look: Look) -> list[list[Piece]]:
    blank = [(" " * width, look.style(face.role))]
    top = bottom = blank
    if look.can_fill(face.role):
        top = [("▄" * width, f"${face.role}-fill")]
        bottom = [("▀" * width, f"${face.role}-fill")]
    return [top, blank, _signed(face, width, look), bottom]


def _boxed_tile(face: Face, width: int, look: Look) -> list[list[Piece]]:
    wall, inner = face.outline or "$muted", width - 2
    if face.outline:
        face = face._replace(role="")
    side = ("│", wall)
    if inner >= 3:
        middle = [side, *_signed(face, inner, look), side]
    elif face.signs == NO_SIGNS:
        middle = [side, (face.text, look.style(face.role, face.style)), side]
    else:
        middle = _signed(face, width, look)
    blank = [side, (" " * inner, look.style(face.role)), side]
    return [[(f"╭{'─' * inner}╮", wall)], blank, middle, [(f"╰{'─' * inner}╯", wall)]]


def _signed(face: Face, width: int, look: Look) -> list[Piece]:
    """The text between its signs. Only the text is underlined or struck."""
    margin = " " * ((width - 3) // 2)
    ground = look.style(face.role).replace("underline", "")
    text = (face.text, look.style(face.role, face.style))
    return [(margin + face.signs[0], ground), text, (face.signs[1] + margin, ground)]
