"""Judging guesses at a glance, by the sizes of the groups into which they split the secrets."""

import numpy as np

from jotto_tui.solver.arrays import Counts, Feedbacks, Indices, blocks, smallest
from jotto_tui.solver.groups import LAST_GUESSES, group_costs
from jotto_tui.solver.scoring import WIN, Scorer, every_feedback

# Each of these is about a millisecond of work.
SORTED_AT_ONCE = 1 << 16
COUNTED_AT_ONCE = 1 << 19
COMPARED_AT_ONCE = 1 << 17

FEW_FEEDBACKS = 64
"""Up to this many, counting each feedback in turn is faster than sorting."""
FEW_SECRETS = 160
"""Up to this many, comparing the secrets in pairs is faster than sorting."""
SIFTED = 96
"""How many of the guesses that make the most groups are then judged in full."""


class Ranker:
    """Ranks the guesses of a table, for any group of up to `most_secrets` of its rows."""

    def __init__(self, scorer: Scorer, most_secrets: int, guesses_left: int | None) -> None:
        self.costs = group_costs(np.arange(most_secrets + 1), scorer.rules, guesses_left)
        self.work = 0
        """The work done so far, counted in steps of roughly a nanosecond."""
        self._feedbacks = every_feedback(scorer.rules)
        # With two guesses left, one more group is worth more than a chance to win at once.
        self._group_worth = 1
        if guesses_left == LAST_GUESSES:
            self._group_worth = 2
        self._pause = scorer.pause

    def best(
        self, table: Feedbacks, rows: Indices, count: int, distinct: bool = False
    ) -> tuple[Indices, Counts]:
        """The columns of the best guesses, and the summed cost of the groups that each leaves.

        A guess that tells nothing is left out. With `distinct`, so is one that only equals an
        earlier guess, as it is most likely the same guess with colors or letters swapped.
        """
        columns = np.arange(table.shape[1])
        feedbacks = len(self._feedbacks)
        # The number of groups tells guesses apart only while there are feedbacks to spare.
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
        """For each guess, the secrets that share a group with an earlier one, plus 1 for no win."""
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
            # One line for each guess, in 32 bits because NumPy sorts those the fastest.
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
