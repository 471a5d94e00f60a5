"""A guess splits the secrets into groups, one for each feedback. What does each group cost?"""

import math

import numpy as np

from jotto_tui.game.position import Pause
from jotto_tui.game.rules import Rules
from jotto_tui.solver.arrays import Counts, Feedbacks, blocks
from jotto_tui.solver.scoring import CELLS_AT_ONCE, WIN, every_feedback

GUESS = 256
"""The estimated cost of one guess. Whole numbers keep equal guesses exactly equal."""
LAST_GUESSES = 2
"""With this many guesses left, or fewer, group sizes tell the exact chance of winning."""


def group_sizes(column: Feedbacks, pause: Pause) -> Counts:
    """How many secrets earn each feedback, by its number."""
    sizes = np.zeros(int(column.max(initial=WIN)) + 1, np.int64)
    for rows in blocks(len(column), CELLS_AT_ONCE, pause):
        counted = np.bincount(column[rows])
        sizes[: len(counted)] += counted
    return sizes


def group_costs(sizes: Counts, rules: Rules, guesses_left: int | None = None) -> Counts:
    """An estimate of the guesses it takes to find every secret of a group, for each size.

    `guesses_left` includes the guess that makes the groups. With one left, only a win counts, and
    with two, only how many groups there are.
    """
    sizes = sizes.astype(np.int64)
    if guesses_left == 1:
        return sizes
    if guesses_left == LAST_GUESSES:
        # The last guess misses all of a group but one. Between equals, winning at once is better.
        missed: Counts = np.maximum(sizes - 1, 0)
        return GUESS * missed + sizes
    # At best one secret is guessed at once, and that guess tells all the others apart.
    at_best = np.maximum(2 * sizes - 1, 0)
    # Most feedbacks are rare, so a good guess splits the secrets in far fewer ways than there are.
    ways = 1.6 * math.sqrt(len(every_feedback(rules)))
    further = sizes * np.log1p(np.maximum(sizes - 2, 0) / ways) / math.log(ways)
    costs: Counts = np.rint(GUESS * (at_best + further)).astype(np.int64)
    return costs
