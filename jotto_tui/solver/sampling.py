"""Ranking guesses when there are too many to score each against every secret."""

from typing import NamedTuple

import numpy as np

from jotto_tui.solver.arrays import Indices, sample, union
from jotto_tui.solver.ranking import best_guesses, group_costs
from jotto_tui.solver.scoring import Scorer

FINALISTS = 64
"""The guesses that a sample picks are judged again, on far more secrets."""
FAIR_SAMPLE = 400
"""Fewer secrets than this say little about a guess, so guesses are dropped first."""
MOST_GUESSES = 1 << 16
MOST_SECRETS = 1 << 15


class Ranking(NamedTuple):
    guesses: Indices
    """The best first."""
    sampled: bool


def some_guesses(secrets: Indices, guesses: Indices, size: int) -> Indices:
    """At most `size` guesses. The secrets, which can win at once, get up to half the places."""
    if len(guesses) <= size:
        return guesses
    winners = sample(secrets, (size + 1) // 2)
    return union(winners, sample(guesses, size - len(winners)))


def rank(
    scorer: Scorer, secrets: Indices, guesses: Indices, cells: int, guesses_left: int | None = None
) -> Ranking:
    """The best few guesses, from about `cells` standard scorings. The secrets are guesses too."""

    def finalists(secrets: Indices, guesses: Indices) -> Indices:
        costs = group_costs(np.arange(len(secrets) + 1), scorer.rules, guesses_left)
        table = scorer.table(secrets, guesses)
        return guesses[best_guesses(table, costs, FINALISTS, scorer.pause)[0]]

    if guesses_left == 1:
        return Ranking(secrets[:FINALISTS], sampled=False)
    cells //= scorer.slowness
    judges = sample(secrets, min(max(cells // len(guesses), FAIR_SAMPLE, 1), int(cells**0.5) * 4))
    entrants = some_guesses(judges, guesses, min(cells // len(judges), MOST_GUESSES))
    best = finalists(judges, entrants)
    if len(judges) < len(secrets):
        more = min(max(cells // (2 * len(best)), len(judges)), MOST_SECRETS)
        best = finalists(sample(secrets, more), np.sort(best))
    return Ranking(best, len(judges) < len(secrets) or len(entrants) < len(guesses))
