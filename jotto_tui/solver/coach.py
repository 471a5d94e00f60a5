"""The best guesses in a position: a first answer at once, then better ones."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.solver.arrays import Indices
from jotto_tui.solver.narrowing import playable, possible, spoken
from jotto_tui.solver.ranking import LAST_GUESSES, group_sizes
from jotto_tui.solver.sampling import rank
from jotto_tui.solver.scoring import WIN, Scorer, scorer_for

GLANCE_CELLS = 2_000_000
STUDY_CELLS = 16_000_000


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
    secrets = spoken(remaining, position, scorer)
    if not len(secrets):
        yield Advice(len(remaining), (), sampled=False, final=True)
        return
    left = position.guesses_left
    for cells in GLANCE_CELLS, STUDY_CELLS:
        guesses, sampled = rank(scorer, secrets, playable(position, scorer), cells, left)
        best = tuple(_describe(scorer, remaining, guess, left) for guess in guesses[:count])
        yield Advice(len(remaining), best, sampled, cells == STUDY_CELLS)


def _describe(scorer: Scorer, remaining: Indices, guess: int, left: int | None) -> Suggestion:
    word = scorer.words[guess]
    sizes = group_sizes(scorer.column(remaining, word), scorer.pause)
    groups = sizes[WIN + 1 :]
    chance = None
    if left is not None and 0 < left <= LAST_GUESSES and left < len(remaining):
        chance = int(np.count_nonzero(sizes) if left == 2 else sizes[WIN]) / len(remaining)
    expected = int(groups @ groups) / len(remaining)
    return Suggestion(word, expected, int(groups.max(initial=0)), bool(sizes[WIN]), chance)
