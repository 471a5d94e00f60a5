"""Choosing the size of a grid's tiles for the room that it has."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.feedback import SPACED, TIGHT, WORDED, CountFormat, feedback_renderer
from jotto_tui.ui.board.tiles import TILE_SIZES, TileSize

USUAL_ROWS = 6
"""Tiles are sized for this many rows, and shrink only when more are played."""
GUTTER = 4
"""The width of the row numbers."""


class GridLayout(NamedTuple):
    tile_size: TileSize
    gutter: int
    counts: CountFormat | None
    width: int

    @property
    def counts_gap(self) -> int:
        return min(2, self.tile_size.width)


def rows_wanted(rules: Rules, rows_in_use: int) -> int:
    return max(rows_in_use, min(USUAL_ROWS, rules.guesses or USUAL_ROWS))


@lru_cache(maxsize=64)
def grid_layout(
    rules: Rules, rows: int, width: int, height: int, large_letters: bool = False
) -> GridLayout | None:
    """The largest tiles of which so many rows fit, or else the largest that fit across."""
    across = [
        layout
        for layout in _every_layout(rules)
        if layout.width <= width and (large_letters or not layout.tile_size.has_large_letters)
    ]
    whole = [layout for layout in across if layout.tile_size.height_of(rows) <= height]
    # Pegs that can be counted are worth more than larger tiles.
    countable = [
        layout for layout in whole if layout.tile_size.width >= 3 and layout.counts != TIGHT
    ]
    scrolling = [layout for layout in across if layout.tile_size.rows_touch]
    return next(iter(countable or whole or scrolling), None)


def fits_across(rules: Rules, width: int) -> bool:
    """Whether a row of real tiles fits, with its feedback."""
    layout = grid_layout(rules, 1, width, 0)
    return layout is not None and layout.tile_size.width >= 3


def _every_layout(rules: Rules) -> Iterator[GridLayout]:
    """From the roomiest."""
    has_counts = not rules.style.marks_places
    is_numbered = has_counts or rules.guesses is None or rules.guesses > USUAL_ROWS
    for tile_size in TILE_SIZES:
        if tile_size.width < 3 and not has_counts:
            continue  # There would be no room for a tile's brackets.
        gutters = [GUTTER if is_numbered else 0]
        if is_numbered and not tile_size.gap:
            gutters.append(0)
        for gutter in gutters:
            tiles = GridLayout(tile_size, gutter, None, gutter + tile_size.row_width(rules.length))
            if not has_counts:
                yield tiles
                continue
            for counts in (WORDED, SPACED, TIGHT):
                counts = counts._replace(
                    stacked=tile_size.height > 1 and counts.spaced,
                    large=tile_size.has_large_letters and counts.spaced,
                )
                counts_width = feedback_renderer(rules).counts_width(counts)
                yield tiles._replace(
                    counts=counts, width=tiles.width + tiles.counts_gap + counts_width
                )
