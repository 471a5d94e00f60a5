"""What the coach has to go on in one position: the secrets it plans for, and the words it may say.

`SearchProblem` is for secrets that are all alike, and `WeightedProblem` for those that are not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from jotto_tui.game.position import Position
from jotto_tui.game.words.lexicon import FEW_WORDS
from jotto_tui.solver.chances import weights_of
from jotto_tui.solver.groups import LAST_GUESSES, Forecast, even_forecast, weighted_forecasts
from jotto_tui.solver.narrowing import nameable, playable
from jotto_tui.solver.ranking import Ranking, rank, table_guesses
from jotto_tui.solver.scoring import Counts, Indices, Scorer, sample, smallest, union
from jotto_tui.solver.search import (
    LIKELIEST_TRIED,
    Search,
    WeightedSearch,
    likely_count,
    penalized_cost,
)

FEW_GUESSES = 4
"""With this many left, or fewer, winning in time comes before winning soon."""
FEW_IN_HARD_MODE = 5
"""A hard mode leaves no way out of a trap such as _IGHT, so the coach must see it coming sooner."""
ESTIMATED = 5
"""Up to this many suggestions, asking for more does not change the first."""
JUDGING_CELLS = 1 << 20
"""A guess's figures are counted over every possible secret, up to this many."""

# Where many words fit, the plan leaves out the unlikely ones until the clues bring them forward.
ALL_PLANNED = 150
MAX_PLANNED = 3000
NEGLIGIBLE = 1 / 60
"""A word with less than this fraction of the top weight is left out."""
MAX_WEIGHTED_WORK = 500_000_000
"""The weights are rough, so a longer search of the opening would only keep the player waiting."""


@dataclass(eq=False)
class SearchProblem:
    position: Position
    scorer: Scorer
    remaining: Indices
    """Every word that fits."""
    secrets: Indices
    """Those that are planned for, the likeliest first."""
    guesses: Indices
    coverage: float
    """The chance that the secret is one of those planned for."""

    @cached_property
    def total_weight(self) -> int:
        return len(self.secrets)

    @property
    def limit(self) -> int | None:
        """The guesses left, if they are few enough to matter."""
        left = self.position.guesses_left
        few = FEW_IN_HARD_MODE if self.position.rules.restricts_guesses else FEW_GUESSES
        return left if left is not None and 0 < left <= few else None

    @property
    def on_last_guesses(self) -> bool:
        return self.limit is not None and self.limit <= LAST_GUESSES

    @property
    def settled(self) -> bool:
        """Whether `estimate` is exact, so that there is nothing to search for."""
        return len(self.secrets) <= 2 or self.on_last_guesses

    def expected_guesses(self, forecast: Forecast) -> float:
        return forecast.guesses / self.total_weight

    def win_chance(self, forecast: Forecast) -> float:
        return (self.total_weight - forecast.missed) / self.total_weight * self.coverage

    def order_of(self, forecast: Forecast) -> tuple[float, ...]:
        """The better forecast has the smaller one."""
        return forecast.missed, forecast.guesses

    def estimate(self, guess: str) -> Forecast:
        """From the groups that a guess makes, without playing it out."""
        sampled_secrets = sample(self.secrets, JUDGING_CELLS // self.scorer.relative_cost)
        column = self.scorer.column(sampled_secrets, guess)
        guesses, missed = even_forecast(column, self.scorer.rules, self.limit, self.scorer.pause)
        scale = len(self.secrets) / len(sampled_secrets)
        return Forecast(guesses * scale, round(missed * scale))

    def one_by_one(self) -> Forecast:
        """The forecast if each secret is guessed in turn."""
        return _one_by_one(np.ones(len(self.secrets), np.int64), self.limit)

    def ranking(self, cells: int) -> Ranking:
        return rank(self.scorer, self.secrets, self.guesses, cells, self.limit)

    def finalists(self, ranking: Ranking, count: int) -> Sequence[int]:
        """The guesses that are worth an estimate of their own."""
        best: list[int] = ranking.guesses[: max(count, ESTIMATED)].tolist()
        return best

    def search_guesses(self) -> Indices | None:
        """The guesses that a search has room for, or None if there can be no search."""
        if self.settled:
            return None
        return table_guesses(self.scorer, self.secrets, self.guesses)

    def search(self, guesses: Indices, budget: int) -> Search:
        if self.limit and self.position.rules.restricts_guesses:
            budget *= (
                2  # Finding a way out of every trap takes more work than finding a quick plan.
            )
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
        # A plan may come to a rare word later, when the clues force it.
        return table_guesses(self.scorer, self.secrets, union(self.guesses, self.secrets))

    def search(self, guesses: Indices, budget: int) -> Search:
        familiar_count = self.position.lexicon.familiar_count
        budget = min(budget, MAX_WEIGHTED_WORK)
        return WeightedSearch(
            self.scorer, self.secrets, self.weights, guesses, familiar_count, budget, self.limit
        )


def search_problem(remaining: Indices, position: Position, scorer: Scorer) -> SearchProblem | None:
    """None if no word is left that the coach may say."""
    # The coach cannot win with a word that it never says, so it plans for the others.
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
    """The secrets and their weights, the heaviest first, without the negligible."""
    least = NEGLIGIBLE * weights.max()
    if len(secrets) > ALL_PLANNED and weights.min() < least:
        matters = weights >= least
        secrets, weights = secrets[matters], weights[matters]
    if weights.min() == weights.max():
        return secrets, weights
    heaviest = smallest(-weights, MAX_PLANNED)
    return secrets[heaviest], weights[heaviest]


def _forced(secrets: Indices, weights: Counts, fitting: int, position: Position) -> Indices:
    """The words that are not familiar, but which the clues leave no way around."""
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
