"""Keeping the work in bounds when there are too many guesses and secrets to score them all."""

import math
from typing import NamedTuple

import numpy as np

from jotto_tui.solver.arrays import Indices, sample, union
from jotto_tui.solver.ranking import Ranker
from jotto_tui.solver.scoring import Scorer

FINALISTS = 64
"""The guesses that a sample picks are judged again, on far more secrets."""
FAIR_SAMPLE = 400
"""Fewer secrets than this say little about a guess, so guesses are dropped first."""
MOST_GUESSES = 40_000
MOST_SECRETS = 30_000
TABLE_BYTES = 32_000_000


class Ranking(NamedTuple):
    guesses: Indices
    """The best first."""
    sampled: bool


def rank(
    scorer: Scorer, secrets: Indices, guesses: Indices, cells: int, guesses_left: int | None = None
) -> Ranking:
    """The best few guesses, from about `cells` standard scorings. The secrets are guesses too."""

    def finalists(judges: Indices, entrants: Indices) -> Indices:
        ranker = Ranker(scorer, len(judges), guesses_left)
        best, _ = ranker.best(scorer.table(judges, entrants), np.arange(len(judges)), FINALISTS)
        return entrants[best]

    if guesses_left == 1 or len(secrets) == 1:
        return Ranking(secrets[:FINALISTS], sampled=False)
    cells //= scorer.slowness
    fair_sample = min(FAIR_SAMPLE, math.isqrt(cells))
    judges = sample(secrets, max(cells // len(guesses), fair_sample))
    entrants = _some_guesses(judges, guesses, min(cells // len(judges), MOST_GUESSES))
    best = finalists(judges, entrants)
    if len(judges) < len(secrets):
        more = min(cells // (4 * len(best)), MOST_SECRETS)
        best = finalists(union(judges, sample(secrets, more)), np.sort(best))
    return Ranking(best, len(judges) < len(secrets) or len(entrants) < len(guesses))


def table_guesses(
    scorer: Scorer, secrets: Indices, guesses: Indices, cells: float = math.inf
) -> Indices | None:
    """As many guesses as a search's table has room for, or None if the secrets alone overflow."""
    cells = min(cells, TABLE_BYTES // scorer.dtype.itemsize) / scorer.slowness
    room = min(int(cells / len(secrets)), MOST_GUESSES)
    if len(guesses) <= room:
        return guesses
    if len(secrets) >= room:
        return None
    return union(secrets, sample(guesses, room - len(secrets)))


def _some_guesses(secrets: Indices, guesses: Indices, size: int) -> Indices:
    """At most `size` guesses. The secrets, which can win at once, get up to half the places."""
    if len(guesses) <= size:
        return guesses
    winners = sample(secrets, (size + 1) // 2)
    return union(winners, sample(guesses, size - len(winners)))
