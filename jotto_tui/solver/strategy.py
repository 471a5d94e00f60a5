"""Simulating the coach's guesses for every possible secret, to measure how well it plays."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from jotto_tui.base.progress import Progress, no_pause, no_progress
from jotto_tui.game.feedback import PEGS, Clue
from jotto_tui.game.position import Position
from jotto_tui.solver.batch_scoring import WIN, Indices, Scorer, scorer_for, union
from jotto_tui.solver.groups import by_feedback
from jotto_tui.solver.narrowing import allowed_after, playable, starting_candidates
from jotto_tui.solver.ranking import TABLE_BYTES, rank, table_guesses
from jotto_tui.solver.search import USUAL, Breadth, Search


class Effort(NamedTuple):
    """Limits on the work done to simulate the coach's guesses for every possible secret.

    After each guess, the secrets that give the same feedback form a group. The groups share
    `search_work` and `cells` in proportion to their sizes.
    """

    width: int
    search_work: int
    cells: int
    """How many (guess, secret) pairs may be scored per turn, summed over all the groups."""
    breadth: Breadth = USUAL
    table_bytes: int = TABLE_BYTES


QUICK = Effort(2, 900_000_000, 300_000_000)
DEEP = Effort(24, 4_000_000_000, 600_000_000, Breadth(24, 0.8, 0.25, tries_equals=True), 48_000_000)
"""The default limits for a thorough run.

If the feedback for every guess does not fit in `table_bytes`, the search uses a sample of them.
`DEEP` allows more bytes than `QUICK`, so it is less likely to miss the best guess.
"""
DEEP_AND_WIDE = DEEP._replace(width=64, breadth=Breadth(64, 2.4, 0.6))
"""The limits for a small game with Mastermind's feedback: counts of right and misplaced symbols.

Such feedback has few possible values, which makes the quick ranking of guesses unreliable. To make
up for that, these limits search more guesses.
"""
SMALL_GAME = 3_000
"""A game is small if it has at most this many accepted guesses."""
DEEPEST = DEEP_AND_WIDE._replace(search_work=30_000_000_000)
"""The limits for a game in which all opening guesses are equally good, as in Bulls and Cows.

Only one opening has to be searched, which leaves time for a deeper search of the later turns.
"""
FEWEST_GUESSES = 64
"""Compare at least this many guesses per turn, even if that exceeds `Effort.cells`."""
RANKING_CELLS = 16_000_000

Guesses = list[str]
"""The guesses of one game, in order. The last one is the secret."""


class Branch(NamedTuple):
    """A group of simulated games, one per secret, with the same guesses and feedback so far."""

    guesses_so_far: Guesses
    secrets: Indices
    allowed: Indices


def play_every_secret(
    position: Position, effort: Literal["quick", "deep"], progress: Progress = no_progress
) -> dict[str, list[str]]:
    """Map each secret to the guesses the coach makes to find it, ignoring the guess limit."""
    start = position.with_clues(())
    limits = QUICK if effort == "quick" else _deep_effort(start)
    games = StrategyRun(start, limits, progress).play()
    return {secret: games[secret] for secret in start.starting_candidates()}


def _deep_effort(start: Position) -> Effort:
    if start.lexicon.openings_alike:
        return DEEPEST
    if start.rules.style is PEGS and len(start.lexicon.accepted) <= SMALL_GAME:
        return DEEP_AND_WIDE
    return DEEP


class StrategyRun:
    """A simulation of the coach's guesses for every possible secret.

    While many secrets are left, each guess is chosen by a quick ranking. A look-ahead search takes
    over once its feedback table (secrets by guesses) is small enough to fit in memory.
    """

    def __init__(self, start: Position, effort: Effort, progress: Progress) -> None:
        self.effort, self.progress = effort, progress
        self.scorer = scorer_for(start.rules, start.lexicon, no_pause)
        secrets = starting_candidates(start, self.scorer)
        # `playable` leaves out rare and offensive words. Allow every secret as a guess too, or some
        # games could never be won.
        self.branches = [Branch([], secrets, union(playable(start, self.scorer), secrets))]
        self.games: dict[str, Guesses] = {}
        self.total = len(secrets)
        self.reported = 0

    def play(self) -> dict[str, Guesses]:
        self._report()
        while self.branches:
            for game in self._advance(self.branches.pop()):
                self.games[game[-1]] = game
            self._report()
        return self.games

    def _advance(self, branch: Branch) -> Iterable[Guesses]:
        """Play one or more turns of the games in `branch`. Return those won, and queue the rest."""
        scorer = self.scorer
        guesses_so_far, secrets, allowed = branch
        if len(secrets) <= 2:
            return _one_by_one(scorer, guesses_so_far, secrets)
        cells_each = max(self.effort.cells // self.total, FEWEST_GUESSES * scorer.relative_cost)
        cells = cells_each * len(secrets)
        searched = table_guesses(scorer, secrets, allowed, cells, self.effort.table_bytes)
        if searched is None:
            guess = rank(scorer, secrets, allowed, min(cells, RANKING_CELLS)).guesses[0]
        else:
            search = self._search(secrets, searched)
            column = search.choice(search.everything, 0)
            # In hard mode, the search tries all its guesses only on the first turn. After that it
            # tries only possible secrets, and may miss a better legal word. So if other words are
            # legal, play just the first guess, then search again.
            plans_hold = not scorer.rules.restricts_guesses or len(allowed) == len(secrets)
            if column is None or plans_hold:
                return _follow(search, scorer, branch, searched)
            guess = searched[column]
        word = scorer.words[guess]
        self.branches.extend(_split(scorer, branch, word))
        if guess in secrets:
            return [[*guesses_so_far, word]]
        return []

    def _search(self, secrets: Indices, guesses: Indices) -> Search:
        budget = 1 + self.effort.search_work * len(secrets) // self.total
        search = Search(self.scorer, secrets, guesses, budget, breadth=self.effort.breadth)
        # The progress bar counts secrets found, so it would stall during a search. To keep it
        # moving, report up to 90% of `secrets` as found while the search runs.
        most = 0.9 * len(secrets)
        search.compare(self.effort.width, progress=lambda done, of: self._report(most * done / of))
        return search

    def _report(self, running: float = 0) -> None:
        self.reported = max(self.reported, len(self.games) + int(running))
        self.progress(self.reported, self.total)


def _split(scorer: Scorer, branch: Branch, guess: str) -> Iterator[Branch]:
    """Play `guess` in a branch's games. Yield a new branch for each feedback except a win."""
    by_secret = by_feedback(branch.secrets, scorer.column(branch.secrets, guess))
    by_secret.pop(WIN, None)
    guesses_so_far = [*branch.guesses_so_far, guess]
    if not scorer.rules.restricts_guesses:
        yield from (
            Branch(guesses_so_far, secrets, branch.allowed) for secrets in by_secret.values()
        )
        return
    column = scorer.column(branch.allowed, guess)
    for secrets in by_secret.values():
        clue = Clue(guess, scorer.rules.score(scorer.words[secrets[0]], guess))
        yield Branch(guesses_so_far, secrets, allowed_after(clue, branch.allowed, column, scorer))


def _follow(search: Search, scorer: Scorer, branch: Branch, guesses: Indices) -> Iterator[Guesses]:
    """Finish the branch's games using the guesses that `search` chose. Yield each game."""
    groups = [(search.everything, branch.guesses_so_far)]
    while groups:
        group, guesses_so_far = groups.pop()
        column = search.choice(group, len(guesses_so_far) - len(branch.guesses_so_far))
        if column is None:
            yield from _one_by_one(scorer, guesses_so_far, branch.secrets[list(group)])
            continue
        guesses_so_far = [*guesses_so_far, scorer.words[guesses[column]]]
        rests = search.split(group, column)
        if sum(map(len, rests)) < len(group):
            yield guesses_so_far
        groups.extend((rest, guesses_so_far) for rest in rests)


def _one_by_one(scorer: Scorer, guesses_so_far: Guesses, secrets: Indices) -> Iterator[Guesses]:
    for secret in secrets.tolist():
        guesses_so_far = [*guesses_so_far, scorer.words[secret]]
        yield guesses_so_far
