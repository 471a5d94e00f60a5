"""Judging guesses at a glance, by the sizes of the groups into which they split the secrets."""

import math

import numpy as np

from jotto_tui.game.position import Pause
from jotto_tui.game.rules import Rules
from jotto_tui.solver.arrays import Counts, Feedbacks, Indices, blocks, smallest
from jotto_tui.solver.scoring import WIN

GUESS = 256
"""The estimated cost of one guess. Whole numbers keep equal guesses exactly equal."""
LAST_GUESSES = 2
"""With this many guesses left, or fewer, group sizes tell the exact chance of winning."""

# Each of these is about a millisecond of work.
SORTED_AT_ONCE = 1 << 16
COMPARED_AT_ONCE = 1 << 23

FEW_FEEDBACKS = 40
"""Up to this many, counting each feedback in turn is faster than sorting."""
FEW_SECRETS = 250
"""Up to this many, comparing the secrets in pairs is faster than sorting."""


def group_costs(sizes: Counts, rules: Rules, guesses_left: int | None = None) -> Counts:
    """An estimate of the guesses it takes to find every secret of a group, for each size.

    `guesses_left` includes the guess that makes the groups.
    """
    if guesses_left == 1:
        return sizes.astype(np.int64)
    # At best one secret is guessed at once, and that guess tells all the others apart.
    at_best = np.maximum(2 * sizes.astype(np.int64) - 1, 0)
    if guesses_left == LAST_GUESSES:
        return at_best
    ways = branching(rules)
    further = sizes * np.log1p(np.maximum(sizes - 2, 0) / ways) / math.log(ways)
    costs: Counts = np.rint(GUESS * (at_best + further)).astype(np.int64)
    return costs


def branching(rules: Rules) -> float:
    """Roughly how many ways a good guess splits the secrets. Most feedbacks are rare."""
    length = rules.length
    feedbacks = {"tiles": 3**length, "pegs": (length + 1) * (length + 2) // 2, "jots": length + 1}
    return 1.6 * math.sqrt(feedbacks[rules.feedback])


def group_sizes(column: Feedbacks, pause: Pause) -> Counts:
    """How many secrets earn each feedback, by its number."""
    sizes = np.zeros(int(column.max(initial=WIN)) + 1, np.int64)
    for rows in blocks(len(column), 4 * SORTED_AT_ONCE, pause):
        counted = np.bincount(column[rows])
        sizes[: len(counted)] += counted
    return sizes


def estimates(table: Feedbacks, costs: Counts, pause: Pause) -> Counts:
    """For each guess of the table, the summed cost of the groups that it leaves."""
    secrets, guesses = table.shape
    totals = np.empty(guesses, np.int64)
    for columns in blocks(guesses, SORTED_AT_ONCE // secrets, pause):
        totals[columns] = _by_sorting(table[:, columns], costs)
    return totals


def _by_sorting(table: Feedbacks, costs: Counts) -> Counts:
    secrets = len(table)
    # NumPy's fastest sort is for 32 bits.
    rows = table.T.astype(np.uint32, order="C")
    rows.sort()
    opens_group = np.ones(rows.shape, bool)
    np.not_equal(rows[:, 1:], rows[:, :-1], out=opens_group[:, 1:])
    starts = np.flatnonzero(opens_group)
    sizes = np.diff(starts, append=rows.size)
    totals = np.add.reduceat(costs[sizes], starts.searchsorted(np.arange(0, rows.size, secrets)))
    without_win: Counts = totals - costs[1] * (rows[:, 0] == WIN)
    return without_win


def best_guesses(
    table: Feedbacks, costs: Counts, count: int, pause: Pause
) -> tuple[Indices, Counts]:
    """The columns of the best guesses and their estimates, without any that tells nothing."""
    totals = estimates(table, costs, pause)
    best = smallest(totals, count)
    best = best[totals[best] < costs[len(table)]]
    return best, totals[best]
