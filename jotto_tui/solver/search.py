"""Looking ahead: playing the best few guesses out against every secret."""

from typing import NamedTuple

import numpy as np

from jotto_tui.solver.arrays import Indices
from jotto_tui.solver.ranking import best_guesses, group_costs
from jotto_tui.solver.scoring import WIN, Scorer

MISS = 1 << 32
"""The cost of a secret not found in time. It outweighs any number of guesses."""

Group = tuple[int, ...]
"""Secrets that no clue has told apart yet, as rows of the search's table."""


class OutOfWork(Exception):
    """The search has done all the work that it was allowed."""


class Plan(NamedTuple):
    cost: int
    """The guesses it takes to find every secret of a group, added up."""
    guess: int | None
    """A column of the table, or None if nothing beats trying the secrets in turn."""
    width: int


class Search:
    def __init__(self, scorer: Scorer, secrets: Indices, guesses: Indices, work: float) -> None:
        self.scorer, self.secrets, self.guesses, self.work = scorer, secrets, guesses, work
        self.table = scorer.table(secrets, guesses)
        self.everything: Group = tuple(range(len(secrets)))
        self._own_columns = guesses.searchsorted(secrets)
        sizes = np.arange(len(secrets) + 1)
        self._costs = {left: group_costs(sizes, scorer.rules, left) for left in (None, 2)}
        self._plans: dict[tuple[Group, int | None], Plan] = {}

    def split(self, group: Group, guess: int) -> list[Group]:
        groups: dict[int, list[int]] = {}
        for secret, feedback in zip(group, self.table[group, guess].tolist(), strict=True):
            groups.setdefault(feedback, []).append(secret)
        groups.pop(WIN, None)
        return sorted(map(tuple, groups.values()), key=len, reverse=True)

    def cost(self, group: Group, guess: int, width: int, left: int | None) -> int:
        left = left and left - 1
        return len(group) + sum(self.plan(g, width, left).cost for g in self.split(group, guess))

    def plan(self, group: Group, width: int, left: int | None = None) -> Plan:
        size = len(group)
        found = min(size, left or size)
        in_turn = Plan(found * (found + 1) // 2 + (size - found) * (found + MISS), None, width)
        if size <= 2 or left == 1:
            return in_turn
        known = self._plans.get((group, left))
        if known and known.width >= width:
            return known
        table = self.table[list(group)]
        columns = np.arange(table.shape[1])
        if self.scorer.rules.hard_mode and group != self.everything:
            columns = self._own_columns[list(group)]
            table = table[:, columns]
        self.work -= table.size + 10000
        if self.work < 0:
            raise OutOfWork
        costs = self._costs[2 if left == 2 else None]
        best, totals = best_guesses(table, costs, width, self.scorer.pause)
        plan = in_turn
        if totals[0] < costs[size - 1]:
            for guess in columns[best].tolist():
                if (cost := self.cost(group, guess, width, left)) < plan.cost:
                    plan = Plan(cost, guess, width)
        self._plans[group, left] = plan
        return plan
