"""Ranking guesses quickly, by how finely each one's feedback splits the secrets into groups.

If there are too many secrets or guesses, a sample is used.
"""

import math
from typing import NamedTuple

import numpy as np

from jotto_tui.solver.batch_scoring import (
    WIN,
    Counts,
    Feedbacks,
    Indices,
    Scorer,
    blocks,
    sample,
    smallest,
    union,
)
from jotto_tui.solver.groups import LAST_GUESSES, group_costs

# How many table entries to process between calls to `pause`, which lets the UI run. Each amount is
# about a millisecond of work.
SORTED_AT_ONCE = 1 << 16
COUNTED_AT_ONCE = 1 << 19
COMPARED_AT_ONCE = 1 << 17

FEW_FEEDBACKS = 64
"""With at most this many possible feedbacks, `_by_counting` is faster than `_by_sorting`."""
FEW_SECRETS = 160
"""With at most this many secrets, `_unresolved` is faster than `_by_sorting`."""
SIFTED = 96
"""How many guesses a rough first ranking keeps. Only those are then ranked precisely."""

FINALISTS = 64
"""How many of the best guesses a ranking keeps.

If they were picked using a sample of the secrets, they are ranked again with a larger sample.
"""
FAIR_SAMPLE = 400
"""The smallest useful sample of secrets. Rather than go lower, `rank` first tries fewer guesses."""
MAX_GUESSES = 40_000
MAX_SECRETS = 30_000
TABLE_BYTES = 32_000_000


class Ranker:
    """Ranks guesses from a table of feedback, which has a row per secret and a column per guess.

    Each call to `best` can use a different subset of the rows, but no more than `max_secrets`.
    """

    def __init__(self, scorer: Scorer, max_secrets: int, guesses_left: int | None) -> None:
        self.costs = group_costs(np.arange(max_secrets + 1), scorer.rules, guesses_left)
        self.work = 0
        """The work done so far, counted in steps of roughly a nanosecond."""
        self._feedbacks = scorer.rules.style.numbers(scorer.rules.length)
        # `_unresolved` rewards a guess for each group of secrets that it makes, and for a chance to
        # win now. With two guesses left, a group matters more, since the last guess can find just
        # one secret per group.
        self._group_worth = 1
        if guesses_left == LAST_GUESSES:
            self._group_worth = 2
        self._pause = scorer.pause

    def best(
        self, table: Feedbacks, rows: Indices, count: int, distinct: bool = False
    ) -> tuple[Indices, Counts]:
        """Return the columns and the costs of the `count` best guesses for the secrets in `rows`.

        A cost estimates how much guessing remains, so lower is better. A guess that tells nothing
        is left out. With `distinct`, only the first of several guesses with the same cost is kept,
        as the rest are most likely the same guess with colors or letters swapped.
        """
        columns = np.arange(table.shape[1])
        feedbacks = len(self._feedbacks)
        # As a rough first pass, keep the guesses that split the secrets into the most groups. Skip
        # this pass if the secrets outnumber the possible feedbacks. Many guesses would then make
        # nearly every possible group, and so would tie.
        if len(rows) <= min(FEW_SECRETS, feedbacks) and len(columns) > 16 * SIFTED:
            columns = np.sort(smallest(self._unresolved(table, rows), SIFTED))
            totals = self._by_sorting(table[rows[:, None], columns], np.arange(len(rows)))
        elif feedbacks <= FEW_FEEDBACKS and len(rows) <= 2 * len(columns):
            totals = self._by_counting(table, rows)
        else:
            totals = self._by_sorting(table, rows)
        self.work += 50_000 + 5 * table.shape[1]
        best = smallest(totals, count, distinct)
        best = best[totals[best] < self.costs[len(rows)]]
        return columns[best], totals[best]

    def _unresolved(self, table: Feedbacks, rows: Indices) -> Counts:
        """Score each guess roughly by how many secrets it fails to tell apart. Lower is better.

        In each group of secrets with the same feedback, all but one add `_group_worth` to the
        score. A guess that cannot win adds 1 more.
        """
        self.work += len(rows) ** 2 * table.shape[1] * table.itemsize // 25
        counts = np.empty(table.shape[1], np.int16)
        for columns in blocks(len(counts), COMPARED_AT_ONCE // len(rows), self._pause):
            block = table[rows, columns]
            shares = np.zeros(block.shape, bool)
            for gap in range(1, len(rows)):
                shares[gap:] |= block[gap:] == block[:-gap]
            counts[columns] = shares.view(np.uint8).sum(axis=0, dtype=np.uint8)
            counts[columns] = self._group_worth * counts[columns] + (block.min(axis=0) != WIN)
        return counts

    def _by_counting(self, table: Feedbacks, rows: Indices) -> Counts:
        self.work += len(self._feedbacks) * (20 + len(rows)) * table.shape[1] // 12
        totals = np.zeros(table.shape[1], np.int64)
        size_type = np.min_scalar_type(len(rows))
        for columns in blocks(len(totals), COUNTED_AT_ONCE // len(rows), self._pause):
            block, total = table[rows, columns], totals[columns]
            for feedback in self._feedbacks:
                self._pause()
                sizes = np.add.reduce((block == feedback).view(np.uint8), dtype=size_type)
                total += self.costs.take(sizes)
        return totals

    def _by_sorting(self, table: Feedbacks, rows: Indices) -> Counts:
        self.work += 6 * len(rows) * table.shape[1]
        totals = np.empty(table.shape[1], np.int64)
        for columns in blocks(len(totals), SORTED_AT_ONCE // len(rows), self._pause):
            # Transpose to get a row per guess. Convert to uint32, which NumPy sorts fastest.
            lines = table[rows, columns].T.astype(np.uint32, order="C")
            lines.sort()
            opens_group = np.ones(lines.size + 1, bool)
            np.not_equal(lines.ravel()[1:], lines.ravel()[:-1], out=opens_group[1:-1])
            opens_group[:: len(rows)] = True
            starts = np.flatnonzero(opens_group)
            first_groups = starts.searchsorted(np.arange(0, lines.size, len(rows)))
            totals[columns] = np.add.reduceat(self.costs[starts[1:] - starts[:-1]], first_groups)
            totals[columns] -= self.costs[1] * (lines[:, 0] == WIN)
        return totals


class Ranking(NamedTuple):
    guesses: Indices
    """The top-ranked guesses, the best first."""
    sampled: bool


def rank(
    scorer: Scorer, secrets: Indices, guesses: Indices, cells: int, guesses_left: int | None = None
) -> Ranking:
    """Return the best few guesses, doing about as much work as scoring `cells` pairs of words.

    The result may include words from `secrets` as well as from `guesses`.
    """

    def finalists(sampled_secrets: Indices, trial_guesses: Indices) -> Indices:
        ranker = Ranker(scorer, len(sampled_secrets), guesses_left)
        best, _ = ranker.best(
            scorer.table(sampled_secrets, trial_guesses), np.arange(len(sampled_secrets)), FINALISTS
        )
        return trial_guesses[best]

    if guesses_left == 1 or len(secrets) == 1:
        return Ranking(secrets[:FINALISTS], sampled=False)
    cells //= scorer.relative_cost
    fair_sample = min(FAIR_SAMPLE, math.isqrt(cells))
    sampled_secrets = sample(secrets, max(cells // len(guesses), fair_sample))
    trial_guesses = _some_guesses(
        sampled_secrets, guesses, min(cells // len(sampled_secrets), MAX_GUESSES)
    )
    best = finalists(sampled_secrets, trial_guesses)
    if len(sampled_secrets) < len(secrets):
        more = min(cells // (4 * len(best)), MAX_SECRETS)
        best = finalists(union(sampled_secrets, sample(secrets, more)), np.sort(best))
    return Ranking(best, len(sampled_secrets) < len(secrets) or len(trial_guesses) < len(guesses))


def table_guesses(
    scorer: Scorer,
    secrets: Indices,
    guesses: Indices,
    cells: float = math.inf,
    table_bytes: int = TABLE_BYTES,
) -> Indices | None:
    """Choose the guesses for a table of feedback, which has an entry per (secret, guess) pair.

    The table is limited to `cells` entries and `table_bytes` bytes. If `guesses` do not all fit,
    use the secrets as guesses, and fill the room left with a sample of `guesses`. Return None if
    no room would be left.
    """
    cells = min(cells, table_bytes // scorer.dtype.itemsize) / scorer.relative_cost
    room = min(int(cells / len(secrets)), MAX_GUESSES)
    if len(guesses) <= room:
        return guesses
    if len(secrets) >= room:
        return None
    return union(secrets, sample(guesses, room - len(secrets)))


def _some_guesses(secrets: Indices, guesses: Indices, size: int) -> Indices:
    """Sample at most `size` guesses. Up to half are possible secrets, since only those can win."""
    if len(guesses) <= size:
        return guesses
    winners = sample(secrets, (size + 1) // 2)
    return union(winners, sample(guesses, size - len(winners)))
