"""The best guesses in a position: a first answer at once, then better ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.solver.arrays import Indices, union
from jotto_tui.solver.groups import LAST_GUESSES, group_sizes
from jotto_tui.solver.narrowing import playable, possible, spoken
from jotto_tui.solver.sampling import Ranking, rank, table_guesses
from jotto_tui.solver.scoring import WIN, Scorer, scorer_for
from jotto_tui.solver.search import LEADERS, MISS, Search

# The work for each of the three answers. A cell is one guess scored against one secret.
GLANCE_CELLS = 2_000_000
STUDY_CELLS = 16_000_000
SEARCH_WORK = 900_000_000

FEW_GUESSES = 4
"""With this many left, or fewer, winning in time comes before winning soon."""


@dataclass(frozen=True)
class Suggestion:
    guess: str
    expected_remaining: float
    """How many secrets are still possible after it, on average. A win leaves none."""
    worst_case: int
    could_be_secret: bool
    win_chance: float | None
    """The chance of winning in time, when the guess limit shaped the advice."""


@dataclass(frozen=True)
class Advice:
    remaining: int
    suggestions: tuple[Suggestion, ...]
    """The best first."""
    sampled: bool
    """Some guesses or secrets were left out of the comparison."""
    final: bool


def advise(position: Position, count: int = 3, pause: Pause = no_pause) -> Iterator[Advice]:
    """Ever better advice. The same position always gets the same."""
    scorer = scorer_for(position.rules, position.lexicon, pause)
    remaining = possible(position, scorer)
    # The coach cannot win with a word that it never says, so it plans for the others.
    secrets = spoken(remaining, position, scorer)
    if position.solved or not len(secrets):
        yield Advice(len(remaining), (), sampled=False, final=True)
        return
    guesses = playable(position, scorer)
    left = position.guesses_left
    limit = left if left is not None and 0 < left <= FEW_GUESSES else None

    def advice(ranking: Ranking, wins: Mapping[int, int], final: bool) -> Advice:
        best = ranking.guesses[:count].tolist()
        described = (_describe(scorer, remaining, guess, limit, wins.get(guess)) for guess in best)
        return Advice(len(remaining), tuple(described), ranking.sampled, final)

    ranking = rank(scorer, secrets, guesses, GLANCE_CELLS, limit)
    if ranking.sampled:
        yield advice(ranking, {}, final=False)
        ranking = rank(scorer, secrets, guesses, STUDY_CELLS, limit)
    settled = len(secrets) <= 2 or (limit is not None and limit <= LAST_GUESSES)
    searched = None if settled else table_guesses(scorer, secrets, guesses)
    yield advice(ranking, {}, final=searched is None)
    if searched is not None:
        searched = union(searched, ranking.guesses)
        # Later turns get less work, so that the review of a long game stays short.
        search = Search(scorer, secrets, searched, SEARCH_WORK // (1 + len(position.clues)), limit)
        best, wins = _look_ahead(search, searched, ranking.guesses)
        sampled = ranking.sampled and len(searched) < len(guesses)
        yield advice(Ranking(best, sampled), wins, final=True)


def _look_ahead(
    search: Search, guesses: Indices, ranked: Indices
) -> tuple[Indices, dict[int, int]]:
    """The ranked guesses in a better order and, if the limit matters, the wins that each brings."""
    costs = search.compare(also=guesses.searchsorted(ranked[:LEADERS]).tolist())
    secrets = len(search.everything)
    wins = {int(guesses[column]): secrets - cost // MISS for column, cost in costs.items()}
    best = np.array(list(dict.fromkeys([*wins, *ranked.tolist()])))
    return best, wins if any(won < secrets for won in wins.values()) else {}


def _describe(
    scorer: Scorer, remaining: Indices, guess: int, limit: int | None, wins: int | None
) -> Suggestion:
    word = scorer.words[guess]
    sizes = group_sizes(scorer.column(remaining, word), scorer.pause)
    groups = sizes[WIN + 1 :]
    if limit is not None and limit <= LAST_GUESSES and limit < len(remaining):
        # The last guess finds one secret of each group.
        wins = int(sizes[WIN] if limit == 1 else np.count_nonzero(sizes))
    return Suggestion(
        word,
        expected_remaining=int(groups @ groups) / len(remaining),
        worst_case=int(groups.max(initial=0)),
        could_be_secret=bool(sizes[WIN]),
        win_chance=None if wins is None else wins / len(remaining),
    )
