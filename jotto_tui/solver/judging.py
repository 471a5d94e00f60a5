"""Rating the player's guess against the solver's choice, and explaining that in a sentence."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from jotto_tui.base.text import count_of
from jotto_tui.game.position import Position
from jotto_tui.solver.adversary import has_predictable_answers
from jotto_tui.solver.batch_scoring import WIN
from jotto_tui.solver.chances import weights_of
from jotto_tui.solver.groups import Forecast, group_sizes
from jotto_tui.solver.problem import SearchProblem
from jotto_tui.solver.search import BudgetExceeded

JUDGING_WORK = 250_000_000
"""The budget for one guess's look-ahead search. One unit of work takes about a nanosecond."""
JUDGING_WIDTHS = (1, 2, 4)
MISS_COUNTS_AS = 3
"""When the player's skill is scored, losing the game counts as this many extra guesses."""
TIE = 0.01
"""Two guesses count as equally good if they differ by less than this fraction of a turn."""

NOTICEABLE_CHANCE = 0.02
MUCH_LIKELIER = 3
"""The player's guess is "unlikely" if the coach's is this many times likelier to be the secret."""


@dataclass(frozen=True)
class GuessStats:
    """Statistics on how good one guess is, given the words that could still be the secret."""

    guess: str
    groups: int
    """How many different feedback patterns the guess could get, including the winning one."""
    largest: int
    to_go: float
    """The average number of guesses needed to win, including this one.

    Against the adversary, whose feedback is predictable, it is the actual number, not an average.
    """
    could_be_secret: bool
    chance: float
    """The chance that the guess is the secret."""
    win_chance: float | None
    """The chance of winning within the guess limit, or None if no risk of losing is forecast."""


def is_unlikely(yours: GuessStats, coach: GuessStats) -> bool:
    """Tell whether the coach's guess was much likelier than the player's to be the secret."""
    return coach.chance > max(MUCH_LIKELIER * yours.chance, NOTICEABLE_CHANCE)


@dataclass(frozen=True)
class Judgment:
    yours: GuessStats
    coach: GuessStats
    loss: float
    """How much worse the player's guess is than the coach's: 0 if as good, 1 for a wasted turn."""

    @property
    def is_tie(self) -> bool:
        return self.loss < TIE

    @property
    def skill(self) -> int:
        if self.is_tie:
            return 100
        # Most guesses lose only a small part of a turn, so their scores would all be near 100.
        # Squaring spreads them out: a loss of 0.1 scores 81 instead of 90.
        return round(100 * (1 - self.loss) ** 2)


def play_out(
    guess: str, problem: SearchProblem, steps: int = len(JUDGING_WIDTHS)
) -> list[Forecast]:
    """Return increasingly accurate forecasts of how a guess will turn out.

    The first is a quick estimate. Up to `steps` searches follow, while the budget lasts. Each is
    wider than the last: it tries more follow-up guesses. Calls share nothing, so the result does
    not depend on which other guesses were judged.
    """
    forecasts = [problem.estimate(guess)]
    guesses = problem.search_guesses()
    if guesses is not None and steps:
        search = problem.search(guesses, JUDGING_WORK)
        with suppress(BudgetExceeded):
            for width in JUDGING_WIDTHS[:steps]:
                forecasts.append(search.play_out(guess, width))
    return forecasts


def forecast_beside(guess: str, best: list[Forecast], problem: SearchProblem) -> Forecast:
    """Forecast how `guess` will turn out, adjusted for a fair comparison with the coach's guess.

    `best` is the result of `play_out` for the coach's guess.
    """
    forecasts = play_out(guess, problem, len(best) - 1)
    # Each forecast comes from a wider search than the one before. If the work budget ran out,
    # `guess` got fewer searches than the coach's guess did. Assume that the missing searches would
    # have changed its forecast by as much as they changed the coach's.
    own, as_wide, widest = forecasts[-1], best[len(forecasts) - 1], best[-1]
    missed = min(max(own.missed + widest.missed - as_wide.missed, 0), problem.total_weight)
    return Forecast(own.guesses + widest.guesses - as_wide.guesses, missed)


def judge(
    guess: str, best: str, forecasts: dict[str, Forecast], problem: SearchProblem
) -> Judgment:
    limit_matters = any(forecast.missed for forecast in forecasts.values())
    yours = _figures(guess, forecasts[guess], problem, limit_matters)
    coach = _figures(best, forecasts[best], problem, limit_matters)
    lost = _cost(forecasts[guess], problem) - _cost(forecasts[best], problem)
    if has_predictable_answers(problem.position):
        return Judgment(yours, coach, min(max(lost, 0), 1))
    tells_nothing = yours.groups == 1 and not yours.could_be_secret
    if tells_nothing or (problem.limit == 1 and not yours.could_be_secret):
        return Judgment(yours, coach, 1)
    if problem.limit == 1:
        # On the last turn, only the chance of winning matters. A sure miss costs 2 guesses plus
        # `MISS_COUNTS_AS`, so this divides by the most that could be lost. The result is the share
        # of the coach's chance that was given up: 30% instead of 40% gives 0.25.
        lost /= 2 + MISS_COUNTS_AS - _cost(forecasts[best], problem)
    return Judgment(yours, coach, min(max(lost, 0), 1))


def _cost(forecast: Forecast, problem: SearchProblem) -> float:
    return (forecast.guesses + MISS_COUNTS_AS * forecast.missed) / problem.total_weight


def _figures(
    guess: str, forecast: Forecast, problem: SearchProblem, limit_matters: bool
) -> GuessStats:
    scorer = problem.scorer
    column = scorer.column(problem.remaining, guess)
    sizes = group_sizes(column, scorer.pause)
    weights = weights_of(problem.remaining, problem.position, scorer)
    win_chance = None
    if limit_matters:
        win_chance = problem.win_chance(forecast)
    return GuessStats(
        guess,
        groups=int(np.count_nonzero(sizes)),
        largest=int(sizes.max()),
        to_go=problem.expected_guesses(forecast),
        could_be_secret=bool(sizes[WIN]),
        chance=int(weights[column == WIN].sum()) / int(weights.sum()),
        win_chance=win_chance,
    )


def as_written(word: str, position: Position) -> str:
    """Return the word for display: in capitals, with any accents that the game ignores put back."""
    return position.rules.symbols.show(position.lexicon.spelling(word))


def guesses_figure(figures: GuessStats, position: Position) -> str:
    """Format the guesses needed to win: an average like 3.42, or an integer in adversary mode."""
    return f"{figures.to_go:.0f}" if has_predictable_answers(position) else f"{figures.to_go:.2f}"


def explain_judgment(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    guess, best = as_written(yours.guess, position), as_written(coach.guess, position)
    # Round before subtracting, so that the difference agrees with the figures on the screen.
    saving = round(yours.to_go, 2) - round(coach.to_go, 2)
    if yours.guess == coach.guess:
        return f"{guess} is the coach's choice too."
    if has_predictable_answers(position):
        if not saving:
            return f"{guess} ties with the coach's {best}: both win in {coach.to_go:.0f} from here."
        return (
            f"From here, the shortest win found takes {coach.to_go:.0f} with {best}, "
            f"and {yours.to_go:.0f} with {guess}."
        )
    if judgment.is_tie:
        if saving < 0:
            return f"{guess} is at least as good as the coach's {best}."
        if saving > 0:
            return f"{guess} is too close to the coach's {best} to call."
        return f"{guess} ties with the coach's {best}: on average it finds the secret as soon."
    if not yours.could_be_secret and position.guesses_left == 1:
        return f"{guess} could not win on the last guess, and {best} could."
    if not yours.could_be_secret and yours.groups == 1:
        return f"{guess} could tell nothing new, so it cost a whole turn."
    if is_unlikely(yours, coach) and position.fits(yours.guess):
        saves = f", which saves {saving:.2f} guesses on average" if saving > 0 else ""
        return f"{best} is far likelier to be the secret than {guess}{saves}."
    if yours.win_chance is not None and coach.win_chance is not None:
        gave_away = coach.win_chance - yours.win_chance
        if gave_away >= NOTICEABLE_CHANCE:
            return (
                f"{best} gives a better chance of winning in time: "
                f"{coach.win_chance:.0%}, against {yours.win_chance:.0%} for {guess}."
            )
        if MISS_COUNTS_AS * gave_away > saving:
            return f"{best} gives a slightly better chance of winning in time than {guess}."
    return f"{_advantage(judgment, position)}, which saves {saving:.2f} guesses on average."


def _advantage(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    guess, best = as_written(yours.guess, position), as_written(coach.guess, position)
    if coach.groups > yours.groups:
        return f"{best} makes {coach.groups:,} groups where {guess} makes {yours.groups:,}"
    if coach.chance > NOTICEABLE_CHANCE and not yours.could_be_secret:
        return f"Unlike {guess}, {best} could win at once"
    if coach.largest < yours.largest:
        most = count_of(coach.largest, position.rules.symbols.noun)
        return f"{best} leaves at most {most} where {guess} can leave {yours.largest:,}"
    if coach.chance > yours.chance + NOTICEABLE_CHANCE:
        return f"{best} is likelier to be the secret than {guess}"
    return f"What {best} leaves is easier to tell apart than what {guess} leaves"
