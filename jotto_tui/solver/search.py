"""The coach's look-ahead search: it simulates the most promising guesses for every secret.

A "group" is the secrets that are still possible after some clues. A plan's "cost" is the number of
guesses that it takes to find each secret in a group, added up. A search's "width" is how many
guesses it tries for each group. With a width of 1, it tries only the top-ranked guess.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.game.feedback import Clue
from jotto_tui.solver.batch_scoring import (
    CELLS_AT_ONCE,
    WIN,
    Counts,
    Feedbacks,
    Indices,
    Scorer,
    blocks,
    union,
)
from jotto_tui.solver.groups import GUESS, LAST_GUESSES, Forecast, weighted_forecasts
from jotto_tui.solver.narrowing import allowed_after
from jotto_tui.solver.ranking import Ranker

Group = tuple[int, ...]
"""The secrets that are still possible after some clues, as row indices in the feedback table."""

MISS = 1 << 32
"""The cost of failing to find a secret within the guess limit. It outweighs any guess count."""
WIDEST = 16
NARROW_WIDTHS = (1, 2, 4)
PROBES = 8
"""How many extra guesses to try in hard mode, if the best plan so far can run out of turns.

This is multiplied by the search's width: at a width of 4, up to 32 extra guesses are tried.
"""
LEADERS = 3
"""How many of the best guesses `Search.compare` keeps, to search again at a greater width."""

# Costs are estimates, so a guess is kept if it trails the best by only a small margin, the "slack".
# With n secrets, a cost adds up n estimates. Their errors partly cancel out, so the total error
# grows as sqrt(n). Each slack below is therefore multiplied by sqrt(n).
RANKING_SLACK = 0.8
"""A guess whose quick estimate trails the best by more than this is not searched at all."""
PLAYED_SLACK = 0.25
"""A guess that trails the best by more than this after one search is not searched further."""

SMALL_GROUP = 20
"""With at most this many secrets left, check if guessing one of them tells the rest apart."""
MOST_TURNS = 150
"""The search's depth limit. Without it, a game with a huge alphabet could overflow the stack."""

SECRET_WORK = 200
"""The work of grouping one secret by its feedback, in units of about a nanosecond."""


class Breadth(NamedTuple):
    """Limits on a search: how many guesses to try per turn, and when to drop a weak guess."""

    widest: int
    ranking_slack: float
    played_slack: float
    tries_equals: bool = False
    """Whether to try all equally ranked guesses, not just the first, when few secrets are left."""


USUAL = Breadth(WIDEST, RANKING_SLACK, PLAYED_SLACK)


class BudgetExceeded(Exception):
    """Raised when a search has used up its budget of work, or has gone too deep."""


@dataclass(slots=True)
class Plan:
    """The best guess found so far for one group of possible secrets, and its cost."""

    guess: int | None
    """The guess's column in the feedback table, or None to just guess the secrets one by one."""
    cost: float = math.inf
    width: int = 0
    """The largest width (guesses tried per turn) at which this group has been searched so far."""
    shortlist: list[int] = field(default_factory=list)


class Search:
    """A look-ahead search for the guesses that find a set of secrets in the fewest turns.

    Every secret must also be among the `guesses`.
    """

    def __init__(
        self,
        scorer: Scorer,
        secrets: Indices,
        guesses: Indices,
        budget: int,
        limit: int | None = None,
        breadth: Breadth = USUAL,
    ) -> None:
        """Set up the search. `budget` counts work, not time, so that results are repeatable.

        A unit of work takes about a nanosecond.
        """
        self.everything: Group = tuple(range(len(secrets)))
        self._table = scorer.table(secrets, guesses)
        self._own_columns: list[int] = guesses.searchsorted(secrets).tolist()
        self._budget, self._limit = budget, limit
        self._breadth = breadth
        self._hard_mode = scorer.rules.restricts_guesses
        self._pause = scorer.pause
        self._ranker = Ranker(scorer, len(secrets), None)
        self._last_ranker = Ranker(scorer, len(secrets), LAST_GUESSES)
        self._plans: dict[tuple[Group, int | None, tuple[str, ...]], Plan] = {}
        self._work = 0
        self._scorer, self._secrets, self._guesses = scorer, secrets, guesses
        # In hard mode, earlier guesses decide which later ones are legal. So the same group may be
        # winnable within the limit after one series of guesses, but not after another. The key in
        # `_plans` must then include the earlier guesses.
        self._tracks_guesses = self._hard_mode and limit is not None
        self._played: list[str] = []
        self._allowed: dict[tuple[Clue, ...], Indices] = {(): guesses}

    def compare(
        self, width: int = WIDEST, also: Iterable[int] = (), progress: Progress = no_progress
    ) -> dict[int, int]:
        """Find the costs of the most promising next guesses, and of those in `also`.

        Return `{guess: cost}`, best first. A guess is a column of the feedback table.

        The search repeats at growing widths, up to `width`. If the budget runs out, return the
        results so far.
        """
        root = self._plan(self.everything, 0)
        leaders = list(dict.fromkeys([*root.shortlist[:width], *also]))
        costs: dict[int, int] = {}
        narrower = [step for step in NARROW_WIDTHS if step < width]
        with suppress(BudgetExceeded):
            for step in [*narrower, width]:
                for guess in leaders:
                    costs[guess] = int(self._cost(self.everything, guess, step, 0, math.inf))
                    progress(min(self._spent(), self._budget), self._budget)
                leaders = _leaders(costs, LEADERS, self._slack(self.everything))
            if self._tracks_guesses and min(costs.values(), default=0) >= MISS:
                costs.update(self._safe_guess(self.everything, 1, 0, PROBES * WIDEST))
        ranked = sorted(costs, key=lambda guess: (costs[guess], guess))
        if ranked:
            root.guess = ranked[0]
        return {guess: costs[guess] for guess in ranked}

    def play_out(self, guess: str, width: int) -> Forecast:
        """Return the expected outcome of starting with `guess`. May raise `BudgetExceeded`."""
        groups = _split(self.everything, self._scorer.column(self._secrets, guess))
        self._played = [guess]
        return self.forecast_of(int(self._cost_after(self.everything, groups, width, 0, math.inf)))

    def forecast_of(self, cost: int) -> Forecast:
        missed, guesses = divmod(cost, MISS)
        return Forecast(guesses + missed, missed)

    def choice(self, group: Group, turn: int) -> int | None:
        """Return the column of the best known guess for a group of secrets, after `turn` guesses.

        Return None if nothing beats guessing the secrets one by one.
        """
        if len(group) <= 2:
            return None
        return self._plan(group, turn).guess

    def split(self, group: Group, guess: int) -> list[Group]:
        """Group the secrets by their feedback to `guess`, largest group first.

        If `guess` is itself one of the secrets, it has been found, so it is left out.
        """
        return _split(group, self._table[:, guess])

    def _cost(self, group: Group, guess: int, width: int, turn: int, ceiling: float) -> float:
        if self._tracks_guesses:
            self._played[turn:] = [self._scorer.words[self._guesses[guess]]]
        return self._cost_after(group, self.split(group, guess), width, turn, ceiling)

    def _cost_after(
        self, group: Group, groups: list[Group], width: int, turn: int, ceiling: float
    ) -> float:
        """Return the cost of `group` if the next guess splits it into `groups`.

        The cost includes that guess. Counting stops once the total reaches `ceiling`.
        """
        self._pause()
        self._work += SECRET_WORK * (len(group) + 30)
        if self._spent() > self._budget or turn > MOST_TURNS:
            raise BudgetExceeded
        # Start with a lower bound, which assumes the best case for every group. Then search the
        # groups one at a time, and correct the total after each.
        cost: float = self._weight(group) + sum(map(self._least, groups))
        for rest in groups:
            if cost >= ceiling or len(rest) == 1:
                break
            cost += self._solve(rest, width, turn + 1) - self._least(rest)
        return cost

    def _weight(self, group: Group) -> int:
        """Return what one turn adds to the group's cost: one guess per secret."""
        return len(group)

    def _least(self, group: Group) -> int:
        """Return the best-case cost: one secret is found in one guess, and all the rest in two."""
        return 2 * len(group) - 1

    def _noise(self, group: Group) -> float:
        """Return roughly how large the error in an estimate of this group's cost can be."""
        return math.sqrt(len(group))

    def _slack(self, group: Group) -> float:
        return self._breadth.played_slack * self._noise(group)

    def _solve(self, group: Group, width: int, turn: int) -> float:
        """Return the cost of the best plan that a search of this width finds for the group."""
        if len(group) <= 2 or self._left(turn) == 1:
            return self._one_by_one(group, turn)
        plan = self._plan(group, turn)
        if plan.width >= width:
            return plan.cost
        slack = self._slack(group)
        costs: dict[int, float] = {}
        for guess in plan.shortlist[:width]:
            costs[guess] = self._try(plan, group, guess, 1, turn, slack)
        if width > 1:
            for guess in _leaders(costs, max(width // 4, 1), slack):
                self._try(plan, group, guess, width, turn, 0)
        if self._tracks_guesses and plan.cost >= MISS:
            for guess, cost in self._safe_guess(group, width, turn, PROBES * width):
                plan.guess, plan.cost = guess, cost
        plan.width = width
        return plan.cost

    def _safe_guess(self, group: Group, width: int, turn: int, tries: int) -> list[tuple[int, int]]:
        """Look for a guess that hard mode allows, and that finds every secret within the limit.

        Return `[(guess, cost)]` for the first one found, or an empty list.
        """
        for guess in self._allowed_guesses(group, turn, tries):
            cost = self._cost(group, guess, width, turn, ceiling=MISS)
            if cost < MISS:
                return [(guess, int(cost))]
        return []

    def _allowed_guesses(self, group: Group, turn: int, count: int) -> list[int]:
        """Return the `count` best guesses that hard mode allows. They need not be in `group`."""
        scorer = self._scorer
        secret, clues = scorer.words[self._secrets[group[0]]], tuple[Clue, ...]()
        for guess in self._played[:turn]:
            before = self._allowed[clues]
            clues += (Clue(guess, scorer.rules.score(secret, guess)),)
            if clues not in self._allowed:
                column = scorer.column(before, guess)
                self._allowed[clues] = allowed_after(clues[-1], before, column, scorer)
                self._work += 200_000 + 100 * len(before)
        columns = self._guesses.searchsorted(self._allowed[clues])
        table = self._table[np.array(group)[:, None], columns]
        best, _ = self._ranker_for(turn).best(table, np.arange(len(group)), count)
        guesses: list[int] = columns[best].tolist()
        return guesses

    def _try(
        self, plan: Plan, group: Group, guess: int, width: int, turn: int, slack: float
    ) -> float:
        """Search ahead from `guess` and return its cost. If it is the best yet, store it in `plan`.

        The search stops early once the guess's cost exceeds `plan.cost` by `slack`.
        """
        cost = self._cost(group, guess, width, turn, plan.cost + slack)
        if cost < plan.cost:
            plan.guess, plan.cost = guess, cost
        return cost

    def _spent(self) -> int:
        return self._work + self._ranker.work + self._last_ranker.work

    def _left(self, turn: int) -> int | None:
        if self._limit is None:
            return None
        return self._limit - turn

    def _ranker_for(self, turn: int) -> Ranker:
        if self._left(turn) == LAST_GUESSES:
            return self._last_ranker
        return self._ranker

    def _one_by_one(self, group: Group, turn: int) -> int:
        """Return the cost of guessing the group's secrets one after another."""
        found = min(len(group), self._left(turn) or len(group))
        return found * (found + 1) // 2 + (len(group) - found) * (found + MISS)

    def _plan(self, group: Group, turn: int) -> Plan:
        key = (group, self._left(turn), tuple(self._played[:turn] if self._tracks_guesses else ()))
        if (plan := self._plans.get(key)) is None:
            plan = self._plans[key] = self._unbeatable(group, turn) or self._ranked(group, turn)
        return plan

    def _unbeatable(self, group: Group, turn: int) -> Plan | None:
        """Return the best possible plan if a quick check finds it, or else None.

        Try each secret as the guess. If it tells all the secrets apart, it averages under two
        turns. If it leaves one pair, it averages exactly two. A guess from outside the group
        cannot beat either: it never wins at once, so it always takes at least two turns.
        """
        if len(group) > SMALL_GROUP:
            return None
        self._work += SECRET_WORK * len(group) ** 2 // 2
        feedbacks = itemgetter(*group)
        plan = None
        for secret in group:
            guess = self._own_columns[secret]
            pairs = len(group) - len(set(feedbacks(self._table[:, guess].data)))
            if pairs == 0:
                return Plan(guess, 2 * len(group) - 1, self._breadth.widest, [guess])
            if pairs == 1 and plan is None and self._left(turn) != LAST_GUESSES:
                plan = Plan(guess, 2 * len(group), self._breadth.widest, [guess])
        return plan

    def _ranked(self, group: Group, turn: int) -> Plan:
        """Return a new plan that shortlists the group's top-ranked guesses, none searched yet."""
        table, rows = self._table, np.array(group)
        own = None
        if self._hard_mode and turn:
            # Rank only the remaining secrets. They fit every clue, so hard mode always allows them.
            own = np.array([self._own_columns[secret] for secret in group])
            parts = blocks(len(rows), CELLS_AT_ONCE // len(rows), self._pause)
            table = np.concatenate([table[rows[part, None], own] for part in parts])
            rows = np.arange(len(rows))
            self._work += 3 * table.size
        ranker = self._ranker_for(turn)
        if self._left(turn) == LAST_GUESSES:
            guesses, _ = ranker.best(table, rows, 1, distinct=True)
        else:
            tries_equals = self._breadth.tries_equals and len(group) <= SMALL_GROUP
            guesses, totals = ranker.best(table, rows, self._breadth.widest, not tries_equals)
            if totals[0] == ranker.costs[len(group) - 1]:
                # Even the best guess eliminates only itself, so guess the secrets one by one. This
                # happens when only anagrams are left and the feedback just counts letters.
                return Plan(None, self._one_by_one(group, turn))
            slack = self._breadth.ranking_slack * GUESS * self._noise(group)
            guesses = guesses[totals <= totals[0] + slack]
        if own is not None:
            guesses = own[guesses]
        shortlist = guesses.tolist()
        return Plan(shortlist[0], shortlist=shortlist)


def _split(group: Group, column: Feedbacks) -> list[Group]:
    groups: defaultdict[int, list[int]] = defaultdict(list)
    feedbacks = column.data
    for secret in group:
        groups[feedbacks[secret]].append(secret)
    groups.pop(WIN, None)
    return sorted(map(tuple, groups.values()), key=len, reverse=True)


def _leaders(costs: Mapping[int, float], count: int, slack: float) -> list[int]:
    """Return the `count` cheapest guesses. Drop any that trail the best by `slack` or more."""
    best = sorted(costs, key=costs.__getitem__)[:count]
    return [guess for guess in best if costs[guess] < costs[best[0]] + slack]


MISS_PENALTY = 8
"""The extra guesses that `WeightedSearch` charges for not finding a secret within the guess limit.

With an infinite penalty, the search would accept slower wins for all the likely secrets, just to
find the unlikeliest one in time.
"""
LOW_BITS = 32
"""A `WeightedSearch` cost packs two numbers into one int. This many low bits hold the second.

The first counts guesses. The second breaks ties: it is the total weight (likelihood) of the secrets
that are not found within the guess limit.
"""

LIKELY_SHARE = 0.99
"""To save time, guesses are first ranked against only the likeliest secrets.

Secrets are taken, likeliest first, until their chances add up to this share of the total.
"""
SHORTLISTED = 64
LIKELIEST_TRIED = 16
FORECAST_AT_ONCE = 1 << 13
FORECAST_WORK = 100
"""Roughly how many nanoseconds it takes to estimate a guess's cost, per possible secret."""


def penalized_cost(forecast: Forecast) -> float:
    return forecast.guesses + MISS_PENALTY * forecast.missed


def likely_count(weights: Counts) -> int:
    """Count how many of the likeliest words it takes to reach `LIKELY_SHARE` of the total weight.

    `weights` must be sorted from largest to smallest.
    """
    running = np.cumsum(weights)
    needed = int(running.searchsorted(LIKELY_SHARE * running[-1])) + 1
    return min(max(needed, 3), len(weights))


class WeightedSearch(Search):
    """The look-ahead search for the best guesses, when some secrets are likelier than others.

    The secrets must be sorted likeliest first, and every group of them keeps that order.
    """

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
        # Turn off hard mode's retries, which try more guesses whenever a plan can run out of turns.
        # Here nearly every plan runs out on some unlikely word, so retrying would be slow.
        self._tracks_guesses = False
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
        """Return a plan to guess the likeliest secret, if doing so tells all the others apart."""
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
        # If several guesses have the same estimated cost, keep only the first.
        distinct_costs, places = np.unique(costs, return_index=True)
        slack = self._breadth.ranking_slack * self._noise(group) / (1 << LOW_BITS)
        shortlist = columns[places[distinct_costs <= distinct_costs[0] + slack]].tolist()
        if left == LAST_GUESSES:
            shortlist = shortlist[:1]
        return Plan(shortlist[0], shortlist=shortlist[: self._breadth.widest])

    def _trial_guesses(self, group: Group, turn: int) -> Indices:
        """Return the guesses to try: the likeliest secrets, and common words to tell them apart."""
        own = np.array(self._suggestible(group))
        # In hard mode, guess only possible secrets: they fit every clue, so they are always legal.
        if (self._hard_mode and turn) or not self._familiar_columns:
            return np.sort(own[: 4 * LIKELIEST_TRIED])
        rows = np.array(group)
        likely = rows[: likely_count(self._weights[rows])]
        familiar = self._table[:, : self._familiar_columns]
        splitters, _ = self._ranker_for(turn).best(familiar, likely, SHORTLISTED)
        return union(own[:LIKELIEST_TRIED], splitters)

    def _suggestible(self, group: Group) -> list[int]:
        """Return the table columns of the group's words that the coach may suggest.

        A common word always qualifies. A rare word qualifies if it is more than 50% likely to be
        the secret, or if no common word is left. `_forced` in problem.py has a similar rule.
        """
        own = [self._own_columns[secret] for secret in group]
        familiar = [column for column in own if column < self._familiar_columns]
        if not familiar:
            return own
        is_odds_on = 2 * self._units[group[0]] > self._weight(group)
        if is_odds_on and own[0] != familiar[0]:
            familiar.insert(0, own[0])
        return familiar
