"""Grouping the possible secrets by their feedback to a guess, and estimating each group's cost.

Each secret takes some number of guesses to find. A group's cost is the sum of those numbers.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jotto_tui.base.progress import Pause
from jotto_tui.game.rules import Rules
from jotto_tui.solver.batch_scoring import CELLS_AT_ONCE, WIN, Counts, Feedbacks, Indices, blocks

GUESS = 256
"""The cost of one guess. It is large so that a fraction of a guess can be held as an integer.

With floats, rounding errors could make one of two equally good guesses look better.
"""
LAST_GUESSES = 2
"""If at most this many guesses are left, the chance of winning can be computed without a search.

The next guess splits the secrets into groups by feedback. The final guess can then find exactly one
secret in each group.
"""

Amounts = NDArray[np.number]


class Forecast(NamedTuple):
    """How a guess is expected to turn out, as totals over all the possible secrets.

    Each secret counts in proportion to its weight, which says how likely it is.
    """

    guesses: float
    """The guesses needed to win, including this one, as a weighted sum over all the secrets.

    A secret that is not found in time counts as one guess more than the limit allows.
    """
    missed: int
    """The total weight of the secrets that are not found within the guess limit."""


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
    """Estimate each group's cost from its size: the guesses needed, summed over its secrets.

    A guess splits the secrets into groups by feedback. To rate the guess, callers add up the costs
    of its groups. They leave out the winning group, whose one secret is already found.

    `guesses_left` includes that guess. If it is 1 or 2, a cost measures the secrets missed instead.
    """
    sizes = sizes.astype(np.int64)
    if guesses_left == 1:
        return sizes
    if guesses_left == LAST_GUESSES:
        # The final guess can find only one secret per group, so the rest are missed. Adding `sizes`
        # breaks ties in favor of a guess that could win now. Callers leave the guess itself out of
        # the groups, so among 10 secrets its sizes total 9, where another guess's total 10.
        missed: Counts = np.maximum(sizes - 1, 0)
        return GUESS * missed + sizes
    # At best, the next guess is one of the group's secrets, and its feedback tells the others
    # apart. That secret then takes one guess, and every other secret takes two.
    at_best = np.maximum(2 * sizes - 1, 0)
    further = sizes * _further_guesses(sizes, rules)
    costs: Counts = np.rint(GUESS * (at_best + further)).astype(np.int64)
    return costs


def even_forecast(
    column: Feedbacks, rules: Rules, guesses_left: int | None, pause: Pause
) -> Forecast:
    """Estimate how a guess will turn out, when all the secrets are equally likely.

    `column` has the guess's feedback against each secret.
    """
    sizes = group_sizes(column, pause)[WIN + 1 :]
    sizes = sizes[sizes > 0]
    costs, missed = _group_forecasts(sizes, np.ones_like(sizes), sizes, rules, guesses_left)
    return Forecast(round(len(column) + float(costs.sum()), 6), int(missed.sum()))


def weighted_forecasts(
    table: Feedbacks, weights: Counts, rules: Rules, guesses_left: int | None
) -> list[Forecast]:
    """Estimate how each guess will turn out, when some secrets are likelier than others.

    `table[secret, guess]` is the feedback for that pair. The rows must be sorted likeliest first.
    """
    secrets, guesses = table.shape
    feedbacks = int(table.max()) + 1
    keys = (table.T + np.arange(guesses)[:, None] * feedbacks).ravel()
    groups, first_cells, group_of = np.unique(keys, return_index=True, return_inverse=True)
    cell_weights = np.tile(weights.astype(np.float64), guesses)
    totals = np.bincount(group_of, cell_weights)
    # Count an unlikely word as only a fraction of a word, since it adds little to a group's cost.
    # For example, weights of 10 and 10 give a size of 2, but 10 and 1 give about 1.2.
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
    """Estimate, for each group, the total guesses still needed and the weight of missed secrets.

    A secret is missed if it is not found within the guess limit. Its weight says how likely it is.
    `totals` has each group's total weight, and `heaviest` has each group's largest weight.
    """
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
    """For each group, estimate how many more guesses a secret takes than in the best case.

    At best, one secret takes one guess, and each of the others takes two. A group of one or two
    always achieves that, so it gets 0. Larger groups get more.
    """
    # `ways` estimates how many groups a good guess splits the secrets into. That is far fewer than
    # the number of possible feedbacks, since most feedbacks are rare.
    ways = 1.6 * math.sqrt(len(rules.style.numbers(rules.length)))
    further: NDArray[np.float64] = np.log1p(np.maximum(sizes - 2, 0) / ways) / math.log(ways)
    return further
