"""Choosing the size of a grid's tiles for the room that it has."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.feedback import SPACED, TIGHT, WORDED, CountFormat, feedback_renderer
from jotto_tui.ui.board.tiles import TILE_SIZES, TileSize

MAX_ROWS = 12
"""Tiles shrink to show this many rows. Longer games scroll."""
SPACED_ROWS = 9
GUTTER = 3
"""The width of the row numbers."""


class GridLayout(NamedTuple):
    tile_size: TileSize
    gutter: int
    counts: CountFormat | None
    width: int

    @property
    def counts_gap(self) -> int:
        return min(2, self.tile_size.width)


def rows_wanted(rules: Rules) -> int:
    if rules.guesses and rules.guesses <= MAX_ROWS:
        return rules.guesses
    # It scrolls anyway, so colored rows may as well keep the line between them.
    return SPACED_ROWS if rules.style.marks_places else MAX_ROWS


@lru_cache(maxsize=64)
def grid_layout(rules: Rules, width: int, height: int) -> GridLayout | None:
    """The largest tiles that fit whole, or else the largest that fit across."""
    across = [layout for layout in _every_layout(rules) if layout.width <= width]
    whole = [
        layout for layout in across if layout.tile_size.height_of(rows_wanted(rules)) <= height
    ]
    # Pegs that can be counted are worth more than larger tiles.
    countable = [
        layout for layout in whole if layout.tile_size.width >= 3 and layout.counts != TIGHT
    ]
    scrolling = [layout for layout in across if layout.tile_size.rows_touch]
    return next(iter(countable or whole or scrolling), None)


def fits_across(rules: Rules, width: int) -> bool:
    """Whether a row of real tiles fits, with its feedback."""
    layout = grid_layout(rules, width, 0)
    return layout is not None and layout.tile_size.width >= 3


def _every_layout(rules: Rules) -> Iterator[GridLayout]:
    """From the roomiest."""
    has_counts = not rules.style.marks_places
    is_numbered = has_counts or rules.guesses is None or rules.guesses > 6
    for tile_size in TILE_SIZES:
        if (
            tile_size.width < 3 and not has_counts
        ):  # Narrower tiles have no room for their brackets.
            continue
        gutters = [GUTTER if is_numbered else 0]
        if is_numbered and not tile_size.gap:
            gutters.append(0)
        for gutter in gutters:
            tiles = GridLayout(tile_size, gutter, None, gutter + tile_size.row_width(rules.length))
            if not has_counts:
                yield tiles
                continue
            for counts in (WORDED, SPACED, TIGHT):
                width = (
                    tiles.width + tiles.counts_gap + feedback_renderer(rules).counts_width(counts)
                )
                yield GridLayout(tile_size, gutter, counts, width)
