"""Setting up the coach's search: choosing which secrets and guesses it considers in a position.

`SearchProblem` is for secrets that are equally likely, and `WeightedProblem` for the other cases.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from jotto_tui.game.position import Position
from jotto_tui.game.words.lexicon import FEW_WORDS
from jotto_tui.solver.batch_scoring import Counts, Indices, Scorer, sample, smallest, union
from jotto_tui.solver.chances import weights_of
from jotto_tui.solver.groups import LAST_GUESSES, Forecast, even_forecast, weighted_forecasts
from jotto_tui.solver.narrowing import nameable, playable
from jotto_tui.solver.ranking import Ranking, rank, table_guesses
from jotto_tui.solver.search import (
    LIKELIEST_TRIED,
    Search,
    WeightedSearch,
    likely_count,
    penalized_cost,
)

FEW_GUESSES = 4
"""With at most this many guesses left, the coach aims first to avoid losing, then to win fast."""
FEW_IN_HARD_MODE = 5
"""The value used instead of `FEW_GUESSES` in hard mode, where the coach must plan further ahead.

In hard mode, a player who has found _IGHT is forced to try LIGHT, MIGHT, NIGHT... one at a time.
"""
ESTIMATED = 5
"""The minimum number of top-ranked guesses to forecast with `SearchProblem.estimate`.

The ranking is rough, so a lower guess may get the best forecast. If only the guesses to be shown
were forecast, asking for more suggestions could change the best one.
"""
JUDGING_CELLS = 1 << 20
"""A guess's statistics are estimated from a sample of at most this many secrets."""

# If at most `ALL_PLANNED` words fit, the search considers them all. If more fit, it ignores the
# very unlikely ones for this turn.
ALL_PLANNED = 150
MAX_PLANNED = 3000
NEGLIGIBLE = 1 / 60
"""The search ignores a word whose chance is below this fraction of the likeliest word's."""
MAX_WEIGHTED_WORK = 500_000_000
"""The cap on a search's work budget when some secrets are likelier than others.

The secrets' probabilities are only rough estimates, so a longer search is not worth the wait.
"""


@dataclass(eq=False)
class SearchProblem:
    position: Position
    scorer: Scorer
    remaining: Indices
    """Every word that could still be the secret."""
    secrets: Indices
    """The subset of `remaining` that the search treats as possible secrets, likeliest first."""
    guesses: Indices
    coverage: float
    """The chance that the secret is one of `secrets`."""

    @cached_property
    def total_weight(self) -> int:
        return len(self.secrets)

    @property
    def limit(self) -> int | None:
        """The number of guesses left, or None if there are too many for the limit to matter."""
        left = self.position.guesses_left
        few = FEW_IN_HARD_MODE if self.position.rules.restricts_guesses else FEW_GUESSES
        return left if left is not None and 0 < left <= few else None

    @property
    def on_last_guesses(self) -> bool:
        return self.limit is not None and self.limit <= LAST_GUESSES

    @property
    def settled(self) -> bool:
        """Whether so few secrets or guesses are left that the best guess needs no search."""
        return len(self.secrets) <= 2 or self.on_last_guesses

    def expected_guesses(self, forecast: Forecast) -> float:
        return forecast.guesses / self.total_weight

    def win_chance(self, forecast: Forecast) -> float:
        return (self.total_weight - forecast.missed) / self.total_weight * self.coverage

    def order_of(self, forecast: Forecast) -> tuple[float, ...]:
        """Return a sort key that puts the better forecast first."""
        return forecast.missed, forecast.guesses

    def estimate(self, guess: str) -> Forecast:
        """Forecast a guess's outcome without a search, using only how it splits the secrets."""
        sampled_secrets = sample(self.secrets, JUDGING_CELLS // self.scorer.relative_cost)
        column = self.scorer.column(sampled_secrets, guess)
        guesses, missed = even_forecast(column, self.scorer.rules, self.limit, self.scorer.pause)
        scale = len(self.secrets) / len(sampled_secrets)
        return Forecast(guesses * scale, round(missed * scale))

    def one_by_one(self) -> Forecast:
        """Return the expected outcome of simply guessing the possible secrets one after another."""
        return _one_by_one(np.ones(len(self.secrets), np.int64), self.limit)

    def ranking(self, cells: int) -> Ranking:
        return rank(self.scorer, self.secrets, self.guesses, cells, self.limit)

    def finalists(self, ranking: Ranking, count: int) -> Sequence[int]:
        """Return the few top-ranked guesses that deserve a closer look by `estimate`."""
        best: list[int] = ranking.guesses[: max(count, ESTIMATED)].tolist()
        return best

    def search_guesses(self) -> Indices | None:
        """Return the guesses to search among, or None if searching is needless or too costly."""
        if self.settled:
            return None
        return table_guesses(self.scorer, self.secrets, self.guesses)

    def search(self, guesses: Indices, budget: int) -> Search:
        if self.limit and self.position.rules.restricts_guesses:
            # In hard mode, a player who has found _IGHT must try LIGHT, MIGHT, NIGHT... one at a
            # time, and can run out of guesses. Avoiding every such trap takes a longer search.
            budget *= 2
        return Search(self.scorer, self.secrets, guesses, budget, self.limit)


@dataclass(eq=False)
class WeightedProblem(SearchProblem):
    weights: Counts

    @cached_property
    def total_weight(self) -> int:
        return int(self.weights.sum())

    @cached_property
    def _suggestible_secrets(self) -> Indices:
        return self.secrets[np.isin(self.secrets, self.guesses)]

    def order_of(self, forecast: Forecast) -> tuple[float, ...]:
        return (penalized_cost(forecast),)

    def estimate(self, guess: str) -> Forecast:
        table = self.scorer.column(self.secrets, guess)[:, None]
        return weighted_forecasts(table, self.weights, self.scorer.rules, self.limit)[0]

    def one_by_one(self) -> Forecast:
        return _one_by_one(self.weights, self.limit)

    def ranking(self, cells: int) -> Ranking:
        if self.limit == 1:
            return Ranking(self._suggestible_secrets, sampled=False)
        likely = np.sort(self.secrets[: likely_count(self.weights)])
        best, sampled = rank(self.scorer, likely, self.guesses, cells, self.limit)
        return Ranking(best[np.isin(best, self.guesses)], sampled)

    def finalists(self, ranking: Ranking, count: int) -> Sequence[int]:
        most = max(count, LIKELIEST_TRIED)
        best: list[int] = union(self._suggestible_secrets[:most], ranking.guesses[:most]).tolist()
        return best

    def search_guesses(self) -> Indices | None:
        if self.settled:
            return None
        # `self.guesses` normally leaves out rare words. Add every secret, since the search must be
        # able to guess a rare secret in order to win.
        return table_guesses(self.scorer, self.secrets, union(self.guesses, self.secrets))

    def search(self, guesses: Indices, budget: int) -> Search:
        familiar_count = self.position.lexicon.familiar_count
        budget = min(budget, MAX_WEIGHTED_WORK)
        return WeightedSearch(
            self.scorer, self.secrets, self.weights, guesses, familiar_count, budget, self.limit
        )


def search_problem(remaining: Indices, position: Position, scorer: Scorer) -> SearchProblem | None:
    """Set up the search for a position. Return None if no inoffensive word fits the clues."""
    # The coach never suggests an offensive word, so it does not plan for those secrets.
    secrets = nameable(remaining, position, scorer)
    if not len(secrets):
        return None
    weights = weights_of(remaining, position, scorer)
    total = int(weights.sum())
    secrets, weights = _worth_planning(secrets, weights[: len(secrets)])
    coverage = int(weights.sum()) / total
    guesses = playable(position, scorer)
    forced = _forced(secrets, weights, len(remaining), position)
    if len(forced):
        guesses = union(guesses, forced)
    all_suggestible = len(forced) == len(secrets) or secrets.max() < position.lexicon.familiar_count
    if weights[0] == weights[-1] and all_suggestible:
        return SearchProblem(position, scorer, remaining, secrets, guesses, coverage)
    return WeightedProblem(position, scorer, remaining, secrets, guesses, coverage, weights)


def _worth_planning(secrets: Indices, weights: Counts) -> tuple[Indices, Counts]:
    """Return the secrets and their weights, likeliest first, dropping the very unlikely ones."""
    least = NEGLIGIBLE * weights.max()
    if len(secrets) > ALL_PLANNED and weights.min() < least:
        matters = weights >= least
        secrets, weights = secrets[matters], weights[matters]
    if weights.min() == weights.max():
        return secrets, weights
    heaviest = smallest(-weights, MAX_PLANNED)
    return secrets[heaviest], weights[heaviest]


def _forced(secrets: Indices, weights: Counts, fitting: int, position: Position) -> Indices:
    """Return the rare words that the coach may suggest. Normally it suggests only common ones.

    If every possible secret is rare, return them all. Otherwise return at most one: a rare secret
    with more than a 50% chance, and only when few words fit the clues.
    """
    familiar_count = position.lexicon.familiar_count
    if secrets.min() >= familiar_count:
        return secrets
    is_rare = secrets[0] >= familiar_count
    is_odds_on = 2 * weights[0] > weights.sum()
    if is_rare and is_odds_on and fitting <= FEW_WORDS:
        return secrets[:1]
    return secrets[:0]


def _one_by_one(weights: Counts, limit: int | None) -> Forecast:
    found = limit or len(weights)
    tries = np.minimum(np.arange(1, len(weights) + 1), found + 1)
    return Forecast(int(tries @ weights), int(weights[found:].sum()))
