"""Setting any guess beside the coach's choice, with both played out in the same way."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from jotto_tui.solver.chances import weights_of
from jotto_tui.solver.groups import Forecast, group_sizes
from jotto_tui.solver.outlook import Outlook
from jotto_tui.solver.scoring import WIN
from jotto_tui.solver.search import OutOfWork

JUDGING_WORK = 400_000_000
JUDGING_WIDTHS = (1, 2, 4)
MISS_COUNTS_AS = 3
"""The guesses that a miss costs in skill, beyond those that were played."""
TIE = 0.01
"""Guesses that are nearer than this share of a turn are equal, as far as the coach can tell."""


@dataclass(frozen=True)
class Figures:
    """What one guess does to the words that are left."""

    guess: str
    groups: int
    """How many different feedbacks it can earn, a win included."""
    largest: int
    to_go: float
    """The guesses that it takes on average, this one included."""
    could_be_secret: bool
    chance: float
    """That it is the secret."""
    win_chance: float | None
    """The chance of winning in time, when the guess limit matters."""


@dataclass(frozen=True)
class Judgment:
    yours: Figures
    coach: Figures
    loss: float
    """What the guess gives away: 0 for as good as the coach's, and 1 for a wasted turn."""

    @property
    def is_tie(self) -> bool:
        return self.loss < TIE

    @property
    def skill(self) -> int:
        if self.is_tie:
            return 100
        # Squared, since most guesses lose only a little of a turn.
        return round(100 * (1 - self.loss) ** 2)


def judge(guess: str, best: str, outlook: Outlook) -> Judgment:
    forecasts = _forecasts(list(dict.fromkeys([best, guess])), outlook)
    limit_matters = any(forecast.missed for forecast in forecasts.values())
    yours = _figures(guess, forecasts[guess], outlook, limit_matters)
    coach = _figures(best, forecasts[best], outlook, limit_matters)
    lost = _cost(forecasts[guess], outlook) - _cost(forecasts[best], outlook)
    tells_nothing = yours.groups == 1 and not yours.could_be_secret
    if tells_nothing or (outlook.limit == 1 and not yours.could_be_secret):
        return Judgment(yours, coach, 1)
    if outlook.limit == 1:
        # All that a last guess can give away is the chance that the coach's had.
        lost /= 2 + MISS_COUNTS_AS - _cost(forecasts[best], outlook)
    return Judgment(yours, coach, min(max(lost, 0), 1))


def _cost(forecast: Forecast, outlook: Outlook) -> float:
    return (forecast.guesses + MISS_COUNTS_AS * forecast.missed) / outlook.weight


def _forecasts(words: Sequence[str], outlook: Outlook) -> dict[str, Forecast]:
    """From the widest search that there is enough work to finish for all of the words."""
    forecasts = {word: outlook.estimate(word) for word in words}
    guesses = outlook.search_guesses()
    if guesses is None:
        return forecasts
    search = outlook.search(guesses, JUDGING_WORK)
    columns = {word: outlook.scorer.column(outlook.secrets, word) for word in words}
    with suppress(OutOfWork):
        for width in JUDGING_WIDTHS:
            forecasts = {word: search.play_out(columns[word], width) for word in words}
    return forecasts


def _figures(guess: str, forecast: Forecast, outlook: Outlook, limit_matters: bool) -> Figures:
    scorer = outlook.scorer
    column = scorer.column(outlook.remaining, guess)
    sizes = group_sizes(column, scorer.pause)
    weights = weights_of(outlook.remaining, outlook.position, scorer)
    win_chance = None
    if limit_matters:
        win_chance = outlook.win_chance(forecast)
    return Figures(
        guess,
        groups=int(np.count_nonzero(sizes)),
        largest=int(sizes.max()),
        to_go=outlook.expected_guesses(forecast),
        could_be_secret=bool(sizes[WIN]),
        chance=int(weights[column == WIN].sum()) / int(weights.sum()),
        win_chance=win_chance,
    )
