"""Choosing the size of a grid's tiles for the room that it has."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.feedback import SPACED, TIGHT, WORDED, Tally
from jotto_tui.ui.board.tiles import SCALES, Scale

MOST_ROWS = 12
"""Tiles shrink to show this many rows. Longer games scroll."""
SPACED_ROWS = 9
GUTTER = 3
"""The width of the row numbers."""


class Plan(NamedTuple):
    scale: Scale
    gutter: int
    tally: Tally | None
    width: int

    @property
    def tally_gap(self) -> int:
        return min(2, self.scale.width)


def rows_wanted(rules: Rules) -> int:
    if rules.guesses and rules.guesses <= MOST_ROWS:
        return rules.guesses
    # It scrolls anyway, so colored rows may as well keep the line between them.
    return SPACED_ROWS if rules.feedback == "tiles" else MOST_ROWS


@lru_cache(maxsize=64)
def plan_for(rules: Rules, width: int, height: int) -> Plan | None:
    """The largest tiles that fit whole, or else the largest that fit across."""
    across = [plan for plan in _every_plan(rules) if plan.width <= width]
    whole = [plan for plan in across if plan.scale.depth(rows_wanted(rules)) <= height]
    # Pegs that can be counted are worth more than larger tiles.
    countable = [plan for plan in whole if plan.scale.width >= 3 and plan.tally != TIGHT]
    scrolling = [plan for plan in across if plan.scale.crowded]
    return next(iter(countable or whole or scrolling), None)


def _every_plan(rules: Rules) -> Iterator[Plan]:
    """From the roomiest."""
    has_tally = rules.feedback != "tiles"
    is_numbered = has_tally or rules.guesses is None or rules.guesses > 6
    for scale in SCALES:
        if scale.width < 3 and not has_tally:  # Narrower tiles have no room for their brackets.
            continue
        gutters = [GUTTER if is_numbered else 0]
        if is_numbered and not scale.gap:
            gutters.append(0)
        for gutter in gutters:
            tiles = Plan(scale, gutter, None, gutter + scale.span(rules.length))
            if not has_tally:
                yield tiles
                continue
            for tally in (WORDED, SPACED, TIGHT):
                width = tiles.width + tiles.tally_gap + tally.width(rules)
                yield Plan(scale, gutter, tally, width)
