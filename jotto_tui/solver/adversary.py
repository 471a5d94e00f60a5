"""Searching for the shortest win against the adversary, a host that keeps changing its secret.

The adversary always gives the feedback that leaves the most secrets possible, so each guess has one
predictable result. A beam search builds sequences of guesses, one turn at a time. It keeps the
sequences that leave the fewest secrets, and stops when one wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.solver.batch_scoring import WIN, Counts, Indices, Scorer, union
from jotto_tui.solver.groups import group_sizes
from jotto_tui.solver.narrowing import allowed_after, playable
from jotto_tui.solver.ranking import Ranker, rank, table_guesses

BRANCHES = 60
"""How many different next guesses the search tries after each sequence of guesses."""
OPENERS_WITHOUT_TABLE = 3
WORK_FOR_A_CELL = 8
"""Converts a limit in cells, or (secret, guess) pairs, to the search's budget for one turn.

The budget counts work in estimated nanoseconds.
"""
POSITION_WORK = 200_000
"""Roughly how many nanoseconds it takes to simulate one guess. This counts against the budget."""
FULL_TURNS = 6
"""The work budget for the whole search, as a multiple of the budget for one turn.

Once the budget is spent, the search follows only the most promising sequence of guesses.
"""
LONGEST = 100
"""After this many guesses, the search stops and guesses the remaining secrets one by one."""

Win = tuple[str, ...]
"""A sequence of guesses that beats the adversary, ending with the winning one."""


class Line(NamedTuple):
    """A line of play: a sequence of guesses, and the secrets that are still possible after them."""

    guesses: tuple[str, ...]
    secrets: Indices
    allowed: Indices
    """The words that may be guessed next."""


class NextGuess(NamedTuple):
    secrets_left: int
    line: Line
    guess: int


def has_predictable_answers(position: Position) -> bool:
    """Tell whether the solver can predict the feedback to every guess.

    Only the adversary is predictable: it applies a fixed rule to the list's secrets. But with
    `position.chosen`, the solver counts every accepted word as a secret, so it could predict wrong.
    """
    return not position.rules.host_class.has_fixed_secret and not position.chosen


def shortest_wins(remaining: Indices, position: Position, scorer: Scorer, cells: int) -> list[Win]:
    """Search for the shortest winning sequences of guesses. Return at most one per first guess.

    `remaining` holds the secrets that are still possible. `cells` limits the work: it is roughly
    the maximum number of (secret, guess) pairs to score at once.
    """
    start = Line((), remaining, union(playable(position, scorer), remaining))
    if table_guesses(scorer, remaining, start.allowed, cells) is not None:
        return _search(start, scorer, cells)
    lines = _best_by_ranking(start, scorer, cells // 2)
    wins = [_search(line, scorer, cells // len(lines))[0] for line in lines]
    return [win for win in wins if len(win) == min(map(len, wins))]


def is_win(guesses: Win, secrets: Indices, scorer: Scorer) -> bool:
    for guess in guesses:
        _, secrets = answer_to(guess, secrets, scorer)
    return not len(secrets)


def answer_to(guess: str, secrets: Indices, scorer: Scorer) -> tuple[str, Indices]:
    """Return the adversary's feedback to a guess, and the secrets left (none if the guess wins)."""
    rules = scorer.rules
    column = scorer.column(secrets, guess)
    sizes = group_sizes(column, scorer.pause)
    sizes[WIN] = 0
    if not sizes.any():
        return rules.score(guess, guess), secrets[:0]
    largest = {}
    for number in np.flatnonzero(sizes == sizes.max()):
        group = secrets[column == number]
        largest[rules.score(scorer.words[group[0]], guess)] = group
    feedback = min(largest, key=rules.style.rank)
    return feedback, largest[feedback]


def _search(start: Line, scorer: Scorer, cells: int) -> list[Win]:
    while len(start.secrets) > 2 and len(start.guesses) < LONGEST:
        guesses = table_guesses(scorer, start.secrets, start.allowed, cells)
        if guesses is not None:
            return Beam(start._replace(allowed=guesses), scorer, WORK_FOR_A_CELL * cells).wins()
        line = _best_by_ranking(start, scorer, cells // 2)[0]
        if len(line.secrets) == len(start.secrets) - 1:
            break
        start = line
    return [_in_turn(start, scorer)]


class Beam:
    """A beam search for a short win against the adversary.

    It is used when the feedback of every guess against every secret fits in memory.
    """

    def __init__(self, start: Line, scorer: Scorer, work_each_turn: int) -> None:
        self._start, self._scorer, self._work_each_turn = start, scorer, work_each_turn
        self._table = scorer.table(start.secrets, start.allowed)
        self._ranker = Ranker(scorer, len(start.secrets), None)
        # A guess splits the secrets into groups by feedback, and the adversary keeps the largest.
        # A guess costs the sum of its group sizes cubed, so the largest group counts the most.
        self._ranker.costs = np.arange(len(start.secrets) + 1, dtype=np.int64) ** 3

    def wins(self) -> list[Win]:
        moves = self._moves_from(self._start)
        for _ in range(LONGEST):
            moves.sort(key=lambda move: move.secrets_left)
            if moves[0].secrets_left == 1:
                lines = (self._play(move) for move in _one_for_each_opener(moves))
                return [_in_turn(line, self._scorer) for line in lines]
            if all(move.secrets_left == len(move.line.secrets) - 1 for move in moves):
                # Stop searching: no guess rules out more than one secret. This happens when only
                # anagrams are left and the feedback just counts letters.
                break
            moves = [move for line in self._lines(moves) for move in self._moves_from(line)]
        return [_in_turn(moves[0].line, self._scorer)]

    def _lines(self, moves: list[NextGuess]) -> Iterator[Line]:
        """Simulate each move and yield the resulting line, until this turn's work budget is spent.

        Skip a move if an earlier one left the same secrets.
        """
        ranker = self._ranker
        enough = min(ranker.work + self._work_each_turn, FULL_TURNS * self._work_each_turn)
        seen = set()
        for move in moves:
            line = self._play(move)
            if line.secrets.tobytes() not in seen:
                seen.add(line.secrets.tobytes())
                yield line
            ranker.work += POSITION_WORK * self._scorer.relative_cost
            if ranker.work > enough:
                return

    def _play(self, move: NextGuess) -> Line:
        return _after(move.line, self._scorer.words[move.guess], self._scorer)

    def _moves_from(self, line: Line) -> list[NextGuess]:
        table, rows = self._table, self._start.secrets.searchsorted(line.secrets)
        if len(line.allowed) < len(self._start.allowed):
            table = table[rows[:, None], self._start.allowed.searchsorted(line.allowed)]
            rows = np.arange(len(rows))
        # While many secrets are left, guesses that tie in the ranking are usually equivalent, like
        # the codes 1122 and 3344 on the first turn. So `distinct` keeps one guess from each tie.
        columns, _ = self._ranker.best(table, rows, BRANCHES, distinct=len(rows) > BRANCHES)
        leaves = _largest_groups(table[rows[:, None], columns])
        guesses = line.allowed[columns].tolist()
        return [NextGuess(left, line, guess) for left, guess in zip(leaves, guesses, strict=True)]


def _largest_groups(table: Counts) -> list[int]:
    """For each guess (a column of `table`), count the secrets that give its commonest feedback."""
    feedbacks = np.sort(table.astype(np.uint32), axis=0)
    rows = np.arange(1, len(table))[:, None]
    group_starts = np.maximum.accumulate(rows * (feedbacks[1:] != feedbacks[:-1]))
    sizes: list[int] = (rows - group_starts + 1).max(axis=0).tolist()
    return sizes


def _one_for_each_opener(moves: list[NextGuess]) -> list[NextGuess]:
    """Return the moves that leave just one secret possible.

    If several come from sequences that open with the same guess, keep only the first.
    """
    by_opener: dict[str | int, NextGuess] = {}
    for move in moves:
        if move.secrets_left == 1:
            by_opener.setdefault(move.line.guesses[0] if move.line.guesses else move.guess, move)
    return list(by_opener.values())


def _best_by_ranking(line: Line, scorer: Scorer, cells: int) -> list[Line]:
    """Extend `line` by each of a few top-ranked guesses. Sort the new lines by secrets left.

    This replaces the beam search when there are too many secrets and guesses to score every pair.
    """
    best = rank(scorer, line.secrets, line.allowed, cells).guesses[:OPENERS_WITHOUT_TABLE]
    lines = [_after(line, scorer.words[guess], scorer) for guess in best.tolist()]
    return sorted(lines, key=lambda each: len(each.secrets))


def _after(line: Line, guess: str, scorer: Scorer) -> Line:
    feedback, secrets = answer_to(guess, line.secrets, scorer)
    allowed = line.allowed
    if scorer.rules.restricts_guesses:
        column = scorer.column(allowed, guess)
        allowed = union(allowed_after(Clue(guess, feedback), allowed, column, scorer), secrets)
    return Line((*line.guesses, guess), secrets, allowed)


def _in_turn(line: Line, scorer: Scorer) -> Win:
    """Return the guesses made so far, followed by each secret that is still possible."""
    return (*line.guesses, *(scorer.words[secret] for secret in line.secrets.tolist()))
