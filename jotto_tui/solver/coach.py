"""The best guesses in a position: a first answer at once, then better ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.solver.arrays import Indices, sample, union
from jotto_tui.solver.groups import LAST_GUESSES, group_sizes
from jotto_tui.solver.narrowing import playable, possible, spoken
from jotto_tui.solver.sampling import Ranking, rank, table_guesses
from jotto_tui.solver.scoring import WIN, Scorer, scorer_for
from jotto_tui.solver.search import LEADERS, MISS, Search

# The work for each of the three answers. A cell is one guess scored against one secret.
GLANCE_CELLS = 2_000_000
STUDY_CELLS = 16_000_000
SEARCH_WORK = 900_000_000
DESCRIBING_CELLS = 1 << 20
"""What a suggestion leaves is counted over every possible secret, up to this many."""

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
    yield from advise_among(possible(position, scorer), position, scorer, count)


def advise_among(
    remaining: Indices, position: Position, scorer: Scorer, count: int
) -> Iterator[Advice]:
    """`advise`, for a caller that already has the position's possible secrets."""
    # The coach cannot win with a word that it never says, so it plans for the others.
    secrets = spoken(remaining, position, scorer)
    if position.solved or not len(secrets):
        yield Advice(len(remaining), (), sampled=False, final=True)
        return
    guesses = playable(position, scorer)
    judges = sample(remaining, DESCRIBING_CELLS // scorer.slowness)
    left = position.guesses_left
    limit = left if left is not None and 0 < left <= FEW_GUESSES else None

    def advice(ranking: Ranking, wins: Mapping[int, int], final: bool) -> Advice:
        best = ranking.guesses[:count].tolist()
        described = [
            _describe(scorer, remaining, judges, guess, limit, wins.get(guess)) for guess in best
        ]
        sampled = ranking.sampled or len(judges) < len(remaining)
        return Advice(len(remaining), tuple(described), sampled, final)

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
    scorer: Scorer,
    remaining: Indices,
    judges: Indices,
    guess: int,
    limit: int | None,
    wins: int | None,
) -> Suggestion:
    """What a guess leaves of the remaining secrets, judged by all of them or by a sample."""
    word = scorer.words[guess]
    could_win = guess in remaining
    groups = group_sizes(scorer.column(judges, word), scorer.pause)[WIN + 1 :]
    scale = len(remaining) / len(judges)
    if limit is not None and limit <= LAST_GUESSES and limit < len(remaining):
        # A guess after this one finds one secret of each group.
        wins = could_win + (int(np.count_nonzero(groups)) if limit > 1 else 0)
    return Suggestion(
        word,
        expected_remaining=int(groups @ groups) * scale / len(judges),
        worst_case=round(int(groups.max(initial=0)) * scale),
        could_be_secret=could_win,
        win_chance=None if wins is None else wins / len(remaining),
    )
