"""Estimating how often a player wins if each guess is a random word that fits the clues."""

import random
import threading
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.position import Position
from jotto_tui.game.rules import GUESS_LIMITS, Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.solver.batch_scoring import (
    WIN,
    WORDS_AT_ONCE,
    Feedbacks,
    Indices,
    Scorer,
    blocks,
    scorer_for,
)
from jotto_tui.solver.narrowing import starting_candidates

FAIR_CHANCE = 0.95
HIGHEST_LIMIT = GUESS_LIMITS[-1]

MAX_GAMES = 6000
WORK = 12_000_000
"""The work budget for a simulation. Scoring one guess against one secret costs 1."""
GUESS_WORK = 2000
"""The fixed cost of each simulated guess, in the same units as `WORK`."""
TABLE_CELLS = 16_000_000
TABLE_SPEEDUP = 6
"""How many times faster it is to look feedback up in a precomputed table than to compute it."""
REMEMBERED = 64
"""The size of the win rate cache. Rules that differ only in their guess limit share an entry."""


@dataclass(frozen=True)
class Odds:
    chance: float
    fair_limit: int
    """The smallest guess limit that gives a 95% chance to win, or `HIGHEST_LIMIT` if none does."""
    sampled: bool
    """Whether the simulated games covered only some of the secrets."""


class WinRates(NamedTuple):
    chances: tuple[float, ...]
    """The share of games won within 0, 1, 2... guesses."""
    sampled: bool


_remembered: dict[Hashable, WinRates] = {}
_remembered_lock = threading.Lock()


def odds(rules: Rules, lexicon: Lexicon, pause: Pause = no_pause) -> Odds:
    """Return the odds of winning. Raise `RulesError` if no word can be the secret under `rules`."""
    chances, sampled = _win_rates(rules, lexicon, pause)
    fair = next((n for n in GUESS_LIMITS if chances[n] >= FAIR_CHANCE), HIGHEST_LIMIT)
    if rules.guesses is None:
        return Odds(1.0, fair, sampled)
    return Odds(chances[rules.guesses], fair, sampled)


def _win_rates(rules: Rules, lexicon: Lexicon, pause: Pause) -> WinRates:
    drawn = eligible_secrets(rules, lexicon)
    alike = replace(rules, guesses=None, strict=True, hard_mode=False, keep_hints=False)
    key = (alike, id(rules.evaluator.evaluate), lexicon.fingerprint, len(drawn))
    with _remembered_lock:
        win_rates = _remembered.get(key)
    if win_rates is None:
        scorer = scorer_for(rules, lexicon, pause)
        known = starting_candidates(Position(rules, lexicon), scorer)
        win_rates = Simulation(scorer, known).win_rates(_places(drawn, known, scorer))
        with _remembered_lock:
            _remembered[key] = win_rates
            if len(_remembered) > REMEMBERED:
                del _remembered[next(iter(_remembered))]
    return win_rates


def _places(drawn: Sequence[str], known: Indices, scorer: Scorer) -> Indices:
    """Find the words that the game can draw (`drawn`) in `known`. Return their indices there."""
    if len(drawn) == len(known):
        return np.arange(len(known))
    wanted = set(with_pauses(drawn, scorer.pause))
    is_drawn = np.empty(len(known), bool)
    for block in blocks(len(known), WORDS_AT_ONCE, scorer.pause):
        is_drawn[block] = [scorer.words[word] in wanted for word in known[block].tolist()]
    return np.flatnonzero(is_drawn)


class Simulation:
    """Simulated games of a player who guesses at random among the words that fit.

    `known` holds the words that this player considers. The methods refer to a word by its index in
    `known`.
    """

    def __init__(self, scorer: Scorer, known: Indices) -> None:
        self.scorer, self.known = scorer, known
        self.rng = random.Random(0)
        self.work = WORK
        self.table: Feedbacks | None = None
        if len(known) ** 2 * scorer.relative_cost <= TABLE_CELLS:
            self.table = scorer.table(known, known)
        rules = scorer.rules
        self.anagram: int | None = None
        if rules.has_standard_scoring and not rules.style.tells_exact:
            self.anagram = scorer.number_of(str(rules.length))

    def win_rates(self, secrets: Indices) -> WinRates:
        """Simulate games until the work budget runs out. Return the win rate for each guess limit.

        The secrets are played in a random order. None is repeated until all have been played.
        """
        order = self.rng.sample(range(len(secrets)), min(len(secrets), MAX_GAMES))
        # Simulate games in batches. Games in a batch make the same guesses until their feedback
        # differs, so the costly first guess is scored only once per batch.
        batch = 4 + min(len(self.known) * self.scorer.relative_cost // 4000, 60)
        wins = [0] * (HIGHEST_LIMIT + 1)
        games = 0
        while games < MAX_GAMES and self.work > 0:
            picks = [order[game % len(order)] for game in range(games, games + batch)]
            for tries in self._play(secrets[picks].tolist()):
                if tries <= HIGHEST_LIMIT:
                    wins[tries] += 1
            games += batch
        return WinRates(tuple(won / games for won in accumulate(wins)), games < len(secrets))

    def _play(self, secrets: list[int]) -> Iterator[int]:
        """Play one game for each secret, and yield the number of tries that each takes."""
        open_games = [(np.arange(len(self.known)), secrets, 1)]
        while open_games:
            fits, secrets, turn = open_games.pop()
            column = self._column(fits, fits[self.rng.randrange(len(fits))])
            by_feedback: dict[int, list[int]] = {}
            feedbacks = column[fits.searchsorted(secrets)].tolist()
            for secret, feedback in zip(secrets, feedbacks, strict=True):
                by_feedback.setdefault(feedback, []).append(secret)
            for feedback, alike in by_feedback.items():
                self.scorer.pause()
                rest = fits[column == feedback]
                if feedback == WIN:
                    yield from (turn for _ in alike)
                elif len(rest) <= 2 or feedback == self.anagram:
                    # A wrong guess now rules out only itself, so the words are tried in a random
                    # order. Either at most two are left, or they are anagrams, which a count of
                    # shared letters cannot tell apart.
                    yield from (turn + self.rng.randint(1, len(rest)) for _ in alike)
                elif turn < HIGHEST_LIMIT:
                    open_games.append((rest, alike, turn + 1))

    def _column(self, fits: Indices, guess: int) -> Feedbacks:
        if self.table is not None:
            self.work -= (len(fits) + GUESS_WORK) // TABLE_SPEEDUP
            return self.table[:, guess].take(fits)
        self.work -= len(fits) * self.scorer.relative_cost + GUESS_WORK
        return self.scorer.column(self.known[fits], self.scorer.words[self.known[guess]])
