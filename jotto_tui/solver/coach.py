"""The coach's advice: the best guesses in a position, first quickly and then more thoroughly."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.position import Position
from jotto_tui.solver.adversary import Win, answer_to, has_predictable_answers, shortest_wins
from jotto_tui.solver.batch_scoring import WIN, Indices, Scorer, sample, scorer_for, union
from jotto_tui.solver.chances import Candidates, candidates_among
from jotto_tui.solver.groups import Forecast, group_sizes
from jotto_tui.solver.narrowing import possible
from jotto_tui.solver.problem import JUDGING_CELLS, SearchProblem, search_problem
from jotto_tui.solver.ranking import Ranking
from jotto_tui.solver.search import LEADERS

# The work allowed for each round of advice. A cell is one guess scored against one secret.
QUICK_CELLS = 2_000_000
THOROUGH_CELLS = 16_000_000
SEARCH_WORK = 900_000_000
ADVERSARY_CELLS = 32_000_000

FAR_BEHIND = 0.75
"""Do not suggest a guess that trails the best one by at least this many turns, on average."""

Forecasts = dict[int, Forecast]
"""Maps a guess's index in the word list to its expected outcome. The best guess comes first."""


@dataclass(frozen=True)
class Suggestion:
    guess: str
    expected_remaining: float
    """How many secrets are still possible after this guess, on average. A win leaves none."""
    worst_case: int
    could_be_secret: bool
    win_chance: float | None
    """The chance of winning within the guess limit, or None if no risk of losing is forecast."""
    expected_guesses: float
    """The average number of guesses needed to find the secret, including this one."""
    spelling: str
    """The guess as it is properly written, with any accents that the game ignores."""


@dataclass(frozen=True)
class Advice:
    remaining: int
    suggestions: tuple[Suggestion, ...]
    """The suggested guesses, the best first."""
    sampled: bool
    """Whether some guesses or secrets were left out of the comparison, to save time."""
    final: bool
    withheld: str | None = None
    """A message to show instead of suggestions, if all the words that fit must stay hidden."""
    win: Win = ()
    """The shortest win found against the adversary (a host that keeps changing its secret).

    This is empty in other games. The adversary's feedback is predictable, so in its games a
    suggestion's `expected_guesses` and `expected_remaining` are actual counts, not averages.
    """
    may_be_unknown: bool = False
    """Whether the secret may be missing from the word list, because a person chose it."""


def advise(position: Position, count: int = 3, pause: Pause = no_pause) -> Iterator[Advice]:
    """Yield successively better advice. The same position always gets the same advice."""
    scorer = scorer_for(position.rules, position.lexicon, pause)
    yield from advise_among(possible(position, scorer), position, scorer, count)


def candidates(position: Position, pause: Pause = no_pause) -> Candidates:
    """Return the likeliest words that fit, with their chances."""
    scorer = scorer_for(position.rules, position.lexicon, pause)
    return candidates_among(possible(position, scorer), position, scorer)


def recounted(advice: Advice, position: Position) -> Advice:
    """Return the same advice, but with its word counts based on `position`'s possible secrets."""
    scorer = scorer_for(position.rules, position.lexicon, no_pause)
    remaining = possible(position, scorer)
    suggestions = []
    for suggestion in advice.suggestions:
        average, worst = _secrets_left_by(suggestion.guess, remaining, scorer)
        suggestions.append(replace(suggestion, expected_remaining=average, worst_case=worst))
    return replace(advice, remaining=len(remaining), suggestions=tuple(suggestions))


def advise_among(
    remaining: Indices, position: Position, scorer: Scorer, count: int
) -> Iterator[Advice]:
    """Yield advice as `advise` does, for a caller that already has the possible secrets."""
    if position.solved:
        yield Advice(len(remaining), (), sampled=False, final=True)
        return
    if has_predictable_answers(position) and len(remaining):
        quick = shortest_wins(remaining, position, scorer, QUICK_CELLS)
        yield _advice_of_wins(quick[:count], remaining, position, scorer, final=False)
        wins = shortest_wins(remaining, position, scorer, ADVERSARY_CELLS)
        if len(quick[0]) < len(wins[0]):
            wins = quick
        yield _advice_of_wins(wins[:count], remaining, position, scorer, final=True)
        return
    problem = search_problem(remaining, position, scorer)
    if problem is None:
        withheld = candidates_among(remaining, position, scorer).withheld
        yield Advice(len(remaining), (), sampled=False, final=True, withheld=withheld)
        return

    ranking = problem.ranking(QUICK_CELLS)
    if ranking.sampled:
        first = _estimates(problem, ranking, count)
        yield _advice(problem, first, count, sampled=True, final=False)
        ranking = problem.ranking(THOROUGH_CELLS)
    estimates = _estimates(problem, ranking, count)
    guesses = problem.search_guesses()
    yield _advice(problem, estimates, count, ranking.sampled, final=guesses is None)
    if guesses is not None:
        guesses = union(guesses, ranking.guesses)
        guesses = union(guesses, np.array(list(estimates)))
        sampled = ranking.sampled and len(guesses) < len(problem.guesses)
        yield _advice(problem, _played_out(problem, guesses, estimates), count, sampled, final=True)


def _advice_of_wins(
    wins: list[Win], remaining: Indices, position: Position, scorer: Scorer, final: bool
) -> Advice:
    win_chance = None
    if position.guesses_left is not None and len(wins[0]) > position.guesses_left:
        win_chance = 0.0
    suggestions = []
    for win in wins:
        guess, spelling = win[0], position.lexicon.spelling(win[0])
        left = len(answer_to(guess, remaining, scorer)[1])
        fits = WIN in scorer.column(remaining, guess)
        suggestions.append(Suggestion(guess, left, left, fits, win_chance, len(win), spelling))
    return Advice(len(remaining), tuple(suggestions), sampled=False, final=final, win=wins[0])


def _estimates(problem: SearchProblem, ranking: Ranking, count: int) -> Forecasts:
    words = problem.scorer.words
    forecasts = {each: problem.estimate(words[each]) for each in problem.finalists(ranking, count)}
    return dict(sorted(forecasts.items(), key=lambda pair: problem.order_of(pair[1])))


def _played_out(problem: SearchProblem, guesses: Indices, estimates: Forecasts) -> Forecasts:
    """Refine the quick `estimates` with a look-ahead search, and return the results, best first.

    Any guess that the search did not reach comes last, as its estimate is less reliable.
    """
    leaders = list(estimates)[:LEADERS]
    # Give later turns a smaller search budget, so that reviewing a long game stays fast.
    search = problem.search(guesses, SEARCH_WORK // (1 + len(problem.position.clues)))
    costs = search.compare(also=guesses.searchsorted(leaders).tolist())
    forecasts = {}
    for column, cost in costs.items():
        if guesses[column] in problem.guesses:
            forecasts[int(guesses[column])] = search.forecast_of(cost)
    if not forecasts:
        return estimates
    # Append the unsearched guesses. Make their forecasts no better than the last searched one's.
    last = list(forecasts.values())[-1]
    for guess, estimate in estimates.items():
        behind = Forecast(max(estimate.guesses, last.guesses), max(estimate.missed, last.missed))
        forecasts.setdefault(guess, behind)
    return forecasts


def _advice(
    problem: SearchProblem, forecasts: Forecasts, count: int, sampled: bool, final: bool
) -> Advice:
    remaining, position, scorer = problem.remaining, problem.position, problem.scorer
    limit_matters = any(forecast.missed for forecast in forecasts.values())
    if problem.on_last_guesses:
        limit_matters = problem.one_by_one().missed > 0
    suggestions = []
    for guess, forecast in islice(_worth_offering(problem, forecasts).items(), count):
        word = scorer.words[guess]
        average, worst = _secrets_left_by(word, remaining, scorer)
        win_chance = None
        if limit_matters:
            win_chance = problem.win_chance(forecast)
        expected = problem.expected_guesses(forecast)
        spelling = position.lexicon.spelling(word)
        suggestions.append(
            Suggestion(word, average, worst, guess in remaining, win_chance, expected, spelling)
        )
    sampled = sampled or len(remaining) > JUDGING_CELLS // scorer.relative_cost
    unknown = position.chosen and position.rules.uses("word_list")
    return Advice(len(remaining), tuple(suggestions), sampled, final, may_be_unknown=unknown)


def _worth_offering(problem: SearchProblem, forecasts: Forecasts) -> Forecasts:
    one_by_one = problem.order_of(problem.one_by_one())
    first = next(iter(forecasts))
    offered = {first: forecasts[first]}
    fewest = above = problem.expected_guesses(forecasts[first])
    for guess, forecast in forecasts.items():
        expected = problem.expected_guesses(forecast)
        if expected < above:
            # This guess wins sooner on average than the one listed above it. It ranks lower only
            # because it is likelier to use up the guess limit and lose. Skip it, or the averages
            # shown to the player would look out of order.
            continue
        if expected >= fewest + FAR_BEHIND:
            continue
        if problem.order_of(forecast) >= one_by_one and guess not in problem.remaining:
            # This guess cannot be the secret, and is no better than guessing the possible secrets
            # one by one.
            continue
        offered[guess] = forecast
        above = expected
    return offered


def _secrets_left_by(guess: str, remaining: Indices, scorer: Scorer) -> tuple[float, int]:
    """Return how many of the secrets a guess leaves on average, and at worst."""
    if not len(remaining):
        return 0, 0
    sampled_secrets = sample(remaining, JUDGING_CELLS // scorer.relative_cost)
    groups = group_sizes(scorer.column(sampled_secrets, guess), scorer.pause)[WIN + 1 :]
    scale = len(remaining) / len(sampled_secrets)
    return int(groups @ groups) * scale / len(sampled_secrets), round(
        int(groups.max(initial=0)) * scale
    )
