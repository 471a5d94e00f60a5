"""The groups into which a guess splits the secrets, one for each feedback, and their costs.

A group's cost is an estimate of the guesses needed to find each of its secrets, added up.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jotto_tui.base.progress import Pause
from jotto_tui.game.rules import Rules
from jotto_tui.solver.batch_scoring import CELLS_AT_ONCE, WIN, Counts, Feedbacks, Indices, blocks

GUESS = 256
"""The cost of one guess. Costs are scaled to integers, to keep equal guesses exactly equal."""
LAST_GUESSES = 2
"""With this many guesses left, or fewer, the group sizes give the exact chance of winning."""

Amounts = NDArray[np.number]


class Forecast(NamedTuple):
    """The expected outcome of a guess, summed over all the secrets by their weights."""

    guesses: float
    """The guesses needed, including this one. A missed secret counts as one more than were left."""
    missed: int
    """The weight of the secrets that are not found in time."""


def group_sizes(column: Feedbacks, pause: Pause) -> Counts:
    """Count the secrets that give each feedback. The result is indexed by feedback number."""
    sizes = np.zeros(int(column.max(initial=WIN)) + 1, np.int64)
    for rows in blocks(len(column), CELLS_AT_ONCE, pause):
        counted = np.bincount(column[rows])
        sizes[: len(counted)] += counted
    return sizes


def by_feedback(words: Indices, column: Feedbacks) -> dict[int, Indices]:
    """Group the words by feedback number. `column` has the feedback of each word."""
    order = column.argsort(kind="stable")
    feedbacks, starts = np.unique(column[order], return_index=True)
    return dict(zip(feedbacks.tolist(), np.split(words[order], starts[1:]), strict=True))


def group_costs(sizes: Counts, rules: Rules, guesses_left: int | None = None) -> Counts:
    """Estimate, for each group size, the guesses needed to find every secret of such a group.

    `guesses_left` includes the guess that makes the groups. With one left, only a win counts, and
    with two, only how many groups there are.
    """
    sizes = sizes.astype(np.int64)
    if guesses_left == 1:
        return sizes
    if guesses_left == LAST_GUESSES:
        # The last guess misses every secret of a group but one. Adding `sizes` breaks ties in favor
        # of a guess that could win at once.
        missed: Counts = np.maximum(sizes - 1, 0)
        return GUESS * missed + sizes
    # At best one secret is guessed at once, and that guess tells all the others apart.
    at_best = np.maximum(2 * sizes - 1, 0)
    further = sizes * _further_guesses(sizes, rules)
    costs: Counts = np.rint(GUESS * (at_best + further)).astype(np.int64)
    return costs


def even_forecast(
    column: Feedbacks, rules: Rules, guesses_left: int | None, pause: Pause
) -> Forecast:
    """Estimate a guess's forecast from its group sizes, for secrets that each weigh 1."""
    sizes = group_sizes(column, pause)[WIN + 1 :]
    sizes = sizes[sizes > 0]
    costs, missed = _group_forecasts(sizes, np.ones_like(sizes), sizes, rules, guesses_left)
    return Forecast(round(len(column) + float(costs.sum()), 6), int(missed.sum()))


def weighted_forecasts(
    table: Feedbacks, weights: Counts, rules: Rules, guesses_left: int | None
) -> list[Forecast]:
    """Estimate the forecast of each guess in a table. The secrets must be sorted heaviest first."""
    secrets, guesses = table.shape
    feedbacks = int(table.max()) + 1
    keys = (table.T + np.arange(guesses)[:, None] * feedbacks).ravel()
    groups, first_cells, group_of = np.unique(keys, return_index=True, return_inverse=True)
    cell_weights = np.tile(weights.astype(np.float64), guesses)
    totals = np.bincount(group_of, cell_weights)
    # A group with a few likely words and many unlikely ones plays like a small group.
    effective_sizes = totals**2 / np.bincount(group_of, cell_weights**2)
    heaviest = weights[first_cells % secrets]
    costs, missed = _group_forecasts(totals, heaviest, effective_sizes, rules, guesses_left)
    guess_of, feedback_of = np.divmod(groups, feedbacks)
    goes_on = feedback_of != WIN
    costs = weights.sum() + np.bincount(guess_of, costs * goes_on)
    missed = np.bincount(guess_of, missed * goes_on)
    return list(map(Forecast, costs.round(3).tolist(), missed.astype(np.int64).tolist()))


def _group_forecasts(
    totals: Amounts, heaviest: Amounts, sizes: Amounts, rules: Rules, guesses_left: int | None
) -> tuple[Amounts, Amounts]:
    """Return each group's cost in further guesses, and the weight of the secrets it misses."""
    if guesses_left == 1:
        return totals, totals
    at_best = 2 * totals - heaviest
    if guesses_left == LAST_GUESSES:
        return at_best, totals - heaviest
    costs = at_best + totals * _further_guesses(sizes, rules)
    if guesses_left is not None:
        costs = np.minimum(costs, totals * guesses_left)
    return costs, np.zeros_like(totals)


def _further_guesses(sizes: Amounts, rules: Rules) -> NDArray[np.float64]:
    """Estimate the guesses that each secret of a group needs, beyond the best case."""
    # Most feedbacks are rare, so a good guess makes far fewer groups than there are feedbacks.
    ways = 1.6 * math.sqrt(len(rules.style.numbers(rules.length)))
    further: NDArray[np.float64] = np.log1p(np.maximum(sizes - 2, 0) / ways) / math.log(ways)
    return further
