"""A backtracking search for secrets that fit the clues. It proves facts, but cannot say why."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from jotto_tui.base.progress import Pause
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim, lowest

T = TypeVar("T")

TRIES_A_QUESTION = 150
TRIES_IN_ALL = 1500
"""Unless the game is small, `proven` starts no new search after this many tries in total."""


class ProofSearch:
    def __init__(self, claims: Claims, counts: Sequence[Count], pause: Pause) -> None:
        self._claims, self._clue_counts, self._pause = claims, counts, pause
        self._counts = [*counts, *claims.rule_counts]
        self._is_limited = not claims.is_small
        self._tries = self._last_try = 0
        self._seen = Grid()
        """The facts that hold for at least one of the secrets that the search has found so far."""

    def allows(self, grid: Grid, accepts: Callable[[str], bool] = bool) -> bool:
        """Tell whether some secret fits `grid` and passes `accepts`. If out of tries, say yes."""
        self._last_try = self._tries + TRIES_A_QUESTION
        return self._completes(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Try to prove each claim in the bit set `questions` true or false. Return all we learn."""
        add, start = self._claims.add, self._claims.start
        grid = self.narrowed(start) or start
        in_or_out = questions & self._claims.first_copies
        for claim in [*each_claim(in_or_out), *each_claim(questions ^ in_or_out)]:
            for way in (Grid(true=claim), Grid(false=claim)):
                if self._is_limited and self._tries > TRIES_IN_ALL:
                    return grid
                if not grid.open(claim) or self._seen.covers(way):
                    continue
                if not self.allows(add(grid, way)):
                    grid = add(grid, way.opposite)
        return grid

    def narrowed(self, grid: Grid) -> Grid | None:
        """Extend `grid` with the facts that the constraints force. Return None on a conflict."""
        while not grid.contradictions:
            true = false = 0
            undecided = ~(grid.true | grid.false)
            for _, claims, total, _ in self._counts:
                still_open = claims & undecided
                needed = total - (claims & grid.true).bit_count()
                if needed == 0:
                    false |= still_open
                elif needed == still_open.bit_count():
                    true |= still_open
                elif not 0 < needed < still_open.bit_count():
                    return None
            if not true | false:
                return grid
            grid = self._claims.add(grid, Grid(true, false))
        return None

    def _completes(self, start: Grid, accepts: Callable[[str], bool]) -> bool:
        self._pause()
        self._tries += 1
        if self._is_limited and self._tries > self._last_try:
            return True
        if (grid := self.narrowed(start)) is None:
            return False
        # Branch on the clue with the fewest unknowns, to reach dead ends early. Once every clue is
        # settled, branch on the secret's unfilled places.
        choices = [grid.open(count.claims) for count in self._clue_counts]
        if not any(choices):
            choices = [grid.open(place) for place in self._claims.places]
        if not any(choices):
            self._seen = Grid(self._seen.true | grid.true, self._seen.false | grid.false)
            return accepts(self._claims.word_of(grid))
        choice = min(filter(None, choices), key=int.bit_count)
        claim = lowest(choice & ~self._seen.true or choice)
        ways = (Grid(true=claim), Grid(false=claim))
        return any(self._completes(self._claims.add(grid, way), accepts) for way in ways)


def fewest(items: Sequence[T], are_enough: Callable[[Sequence[T]], bool]) -> Sequence[T]:
    """Find a small subset of `items` that passes `are_enough`, with no item to spare."""
    for few in ([], *([item] for item in items)):
        if are_enough(few):
            return few
    for item in reversed(items):
        if are_enough(others := [other for other in items if other != item]):
            items = others
    return items
