"""Playing the coach against every secret, to measure how strong it is."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from jotto_tui.game.position import Position, Progress, no_pause, no_progress
from jotto_tui.solver.arrays import Indices, union
from jotto_tui.solver.narrowing import playable, universe
from jotto_tui.solver.sampling import rank, table_guesses
from jotto_tui.solver.scoring import WIN, Scorer, scorer_for
from jotto_tui.solver.search import WIDEST, Search


class Effort(NamedTuple):
    """Limits for a whole run. Each group of secrets gets a share in proportion to its size."""

    width: int
    search_work: int
    cells: int
    """How many guesses are scored against a secret, added up over the secrets."""


EFFORTS = {
    "quick": Effort(2, 400_000_000, 300_000_000),
    "deep": Effort(WIDEST, 2_000_000_000, 600_000_000),
}
FEWEST_GUESSES = 64
"""However many secrets share the work, a guess is chosen from at least this many."""
RANKING_CELLS = 16_000_000

Game = list[str]
"""The guesses that find one secret, ending with it."""


class Branch(NamedTuple):
    """The games that have had the same clues so far."""

    said: Game
    secrets: Indices
    allowed: Indices


def play_every_secret(
    position: Position, effort: Literal["quick", "deep"], progress: Progress = no_progress
) -> dict[str, list[str]]:
    """Each secret's guesses, the winning one included. The guess limit is ignored."""
    start = position.with_clues(())
    scorer = scorer_for(start.rules, start.lexicon, no_pause)
    secrets = universe(start, scorer)
    progress(0, len(secrets))
    games = {}
    # Even an unspoken word must be said if it is a secret.
    for game in _games(scorer, secrets, union(playable(start, scorer), secrets), EFFORTS[effort]):
        games[game[-1]] = game
        progress(len(games), len(secrets))
    return {word: games[word] for word in start.universe()}


def _games(scorer: Scorer, everything: Indices, guesses: Indices, effort: Effort) -> Iterator[Game]:
    """Split the secrets by ranking until a table holds them, and then by searching it."""
    branches = [Branch([], everything, guesses)]
    while branches:
        said, secrets, allowed = branch = branches.pop()
        if len(secrets) <= 2:
            yield from _in_turn(scorer, said, secrets)
            continue
        share = len(secrets) / len(everything)
        cells = max(int(effort.cells * share), FEWEST_GUESSES * len(secrets) * scorer.slowness)
        searched = table_guesses(scorer, secrets, allowed, cells)
        if searched is None:
            guess = rank(scorer, secrets, allowed, min(cells, RANKING_CELLS)).guesses[0]
        else:
            search = Search(scorer, secrets, searched)
            search.compare(effort.search_work * share, effort.width)
            column = search.choice(search.everything, 0)
            # In hard mode the search plans with the secrets alone, so any other word that may
            # still be allowed calls for a fresh look at each turn.
            if column is None or not scorer.rules.hard_mode or len(allowed) == len(secrets):
                yield from _follow(search, scorer, branch, searched)
                continue
            guess = searched[column]
        word = scorer.words[guess]
        if guess in secrets:
            yield [*said, word]
        branches.extend(_split(scorer, branch, word))


def _split(scorer: Scorer, branch: Branch, guess: str) -> Iterator[Branch]:
    """The branches that go on after a guess."""
    by_secret = _by_feedback(scorer, branch.secrets, guess)
    by_secret.pop(WIN, None)
    fitting = _by_feedback(scorer, branch.allowed, guess) if scorer.rules.hard_mode else {}
    for feedback, secrets in by_secret.items():
        yield Branch([*branch.said, guess], secrets, fitting.get(feedback, branch.allowed))


def _by_feedback(scorer: Scorer, words: Indices, guess: str) -> dict[int, Indices]:
    column = scorer.column(words, guess)
    order = column.argsort(kind="stable")
    feedbacks, starts = np.unique(column[order], return_index=True)
    return dict(zip(feedbacks.tolist(), np.split(words[order], starts[1:]), strict=True))


def _follow(search: Search, scorer: Scorer, branch: Branch, guesses: Indices) -> Iterator[Game]:
    """The games that the search's plans play."""
    groups = [(search.everything, branch.said)]
    while groups:
        group, said = groups.pop()
        column = search.choice(group, len(said) - len(branch.said))
        if column is None:
            yield from _in_turn(scorer, said, branch.secrets[list(group)])
            continue
        said = [*said, scorer.words[guesses[column]]]
        rests = search.split(group, column)
        if sum(map(len, rests)) < len(group):
            yield said
        groups.extend((rest, said) for rest in rests)


def _in_turn(scorer: Scorer, said: Game, secrets: Indices) -> Iterator[Game]:
    for secret in secrets.tolist():
        said = [*said, scorer.words[secret]]
        yield said
