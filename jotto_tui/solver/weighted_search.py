"""Looking ahead when some secrets are likelier than others. Each counts by its weight."""

import math
from operator import itemgetter

import numpy as np

from jotto_tui.solver.arrays import Counts, Indices, blocks, union
from jotto_tui.solver.groups import LAST_GUESSES, Forecast, weighted_forecasts
from jotto_tui.solver.scoring import Scorer
from jotto_tui.solver.search import Group, Plan, Search

MISS_PENALTY = 8
"""A miss is as bad as this many more guesses. Were it endless, the unlikeliest word would rule."""
LOW_BITS = 32
"""A cost holds the weight that is missed in its low bits, where it only settles ties."""

LIKELY_SHARE = 0.99
"""Guesses are shortlisted by the words that hold this much of the weight, as if all were alike."""
SHORTLISTED = 64
LIKELIEST_TRIED = 16
FORECAST_AT_ONCE = 1 << 13
FORECAST_WORK = 100
"""Of one guess against one secret, in the steps of `Ranker.work`."""


def penalized_cost(forecast: Forecast) -> float:
    return forecast.guesses + MISS_PENALTY * forecast.missed


def likely_count(weights: Counts) -> int:
    """How many of the words, which stand with the heaviest first, are worth telling apart."""
    running = np.cumsum(weights)
    needed = int(running.searchsorted(LIKELY_SHARE * running[-1])) + 1
    return min(max(needed, 3), len(weights))


class WeightedSearch(Search):
    """The secrets stand with the heaviest first, and so they do in every group."""

    def __init__(
        self,
        scorer: Scorer,
        secrets: Indices,
        weights: Counts,
        guesses: Indices,
        familiar_count: int,
        budget: int,
        limit: int | None,
    ) -> None:
        super().__init__(scorer, secrets, guesses, budget, limit)
        self._rules = scorer.rules
        self._weights = weights
        self._units: list[int] = [weight << LOW_BITS for weight in weights.tolist()]
        self._familiar_columns = int(guesses.searchsorted(familiar_count))

    def forecast_of(self, cost: int) -> Forecast:
        penalized, missed = divmod(cost, 1 << LOW_BITS)
        return Forecast(penalized - MISS_PENALTY * missed, missed)

    def _weight(self, group: Group) -> int:
        return sum(map(self._units.__getitem__, group))

    def _least(self, group: Group) -> int:
        return 2 * self._weight(group) - self._units[group[0]]

    def _noise(self, group: Group) -> float:
        return math.hypot(*map(self._units.__getitem__, group))

    def _one_by_one(self, group: Group, turn: int) -> int:
        found = self._left(turn) or len(group)
        cost = 0
        for tries, secret in enumerate(group[:found], 1):
            cost += tries * self._units[secret]
        missed = self._weight(group[found:])
        return cost + missed * (found + 1 + MISS_PENALTY) + (missed >> LOW_BITS)

    def _unbeatable(self, group: Group, turn: int) -> Plan | None:
        """A plan that guesses the likeliest secret, if that tells all the others apart."""
        guess = self._own_columns[group[0]]
        feedbacks = itemgetter(*group)(self._table[:, guess].data)
        if len(set(feedbacks)) == len(group) and guess in self._suggestible(group):
            return Plan(guess, self._least(group), self._breadth.widest, [guess])
        return None

    def _ranked(self, group: Group, turn: int) -> Plan:
        rows = np.array(group)
        columns = self._trial_guesses(group, turn)
        left = self._left(turn)
        costs: list[float] = []
        for some in blocks(len(columns), FORECAST_AT_ONCE // len(rows), self._pause):
            table = self._table[rows[:, None], columns[some]]
            costs += map(
                penalized_cost, weighted_forecasts(table, self._weights[rows], self._rules, left)
            )
        self._work += 150_000 + FORECAST_WORK * len(rows) * len(columns)
        # Of guesses with the same estimate, only the earliest is kept.
        distinct_costs, places = np.unique(costs, return_index=True)
        slack = self._breadth.ranking_slack * self._noise(group) / (1 << LOW_BITS)
        shortlist = columns[places[distinct_costs <= distinct_costs[0] + slack]].tolist()
        if left == LAST_GUESSES:
            shortlist = shortlist[:1]
        return Plan(shortlist[0], shortlist=shortlist[: self._breadth.widest])

    def _trial_guesses(self, group: Group, turn: int) -> Indices:
        """The likeliest secrets, and the familiar words that best split the likely ones."""
        own = np.array(self._suggestible(group))
        # Which other words hard mode allows depends on the clues, but the secrets always fit.
        if (self._hard_mode and turn) or not self._familiar_columns:
            return np.sort(own[: 4 * LIKELIEST_TRIED])
        rows = np.array(group)
        likely = rows[: likely_count(self._weights[rows])]
        familiar = self._table[:, : self._familiar_columns]
        splitters, _ = self._ranker_for(turn).best(familiar, likely, SHORTLISTED)
        return union(own[:LIKELIEST_TRIED], splitters)

    def _suggestible(self, group: Group) -> list[int]:
        """The columns of the secrets that may be guessed, as `SearchProblem` decides it."""
        own = [self._own_columns[secret] for secret in group]
        familiar = [column for column in own if column < self._familiar_columns]
        if not familiar:
            return own
        is_odds_on = 2 * self._units[group[0]] > self._weight(group)
        if is_odds_on and own[0] != familiar[0]:
            familiar.insert(0, own[0])
        return familiar
