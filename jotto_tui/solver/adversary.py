"""Searching for the shortest win against the adversary, whose answers are predictable.

The adversary keeps the largest group of secrets, so each guess leads to one known position. A beam
search follows the lines of play that leave the fewest secrets, a turn at a time, until one wins.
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
"""How many guesses are tried in each position."""
OPENERS_WITHOUT_TABLE = 3
WORK_FOR_A_CELL = 8
"""The limit on each turn's work, in steps of `Ranker.work` for each cell allowed in the table."""
POSITION_WORK = 200_000
"""The work of playing one guess, in the steps of `Ranker.work`."""
FULL_TURNS = 6
"""After this many turns' worth of work, the search follows only one line."""
LONGEST = 100
"""After this many guesses, the search stops and guesses the remaining secrets one by one."""

Win = tuple[str, ...]
"""A sequence of guesses that beats the adversary, ending with the winning one."""


class Line(NamedTuple):
    """A line of play: the guesses so far, and the secrets that they leave."""

    guesses: tuple[str, ...]
    secrets: Indices
    allowed: Indices
    """The words that may be guessed next."""


class NextGuess(NamedTuple):
    secrets_left: int
    line: Line
    guess: int


def has_predictable_answers(position: Position) -> bool:
    """Tell whether the host is the adversary, and its answers can be predicted.

    They cannot be if the word list has changed since the game began, which sets `chosen`.
    """
    return not position.rules.host_class.has_fixed_secret and not position.chosen


def shortest_wins(remaining: Indices, position: Position, scorer: Scorer, cells: int) -> list[Win]:
    """Return the shortest wins found, each with its own first guess. `cells` limits the work."""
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
    """Return the adversary's feedback and the secrets that it keeps, which are none after a win."""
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
    """A beam search, for secrets and guesses that are few enough to fit in one table."""

    def __init__(self, start: Line, scorer: Scorer, work_each_turn: int) -> None:
        self._start, self._scorer, self._work_each_turn = start, scorer, work_each_turn
        self._table = scorer.table(start.secrets, start.allowed)
        self._ranker = Ranker(scorer, len(start.secrets), None)
        # Cube the group sizes, since the adversary keeps the largest group and the others hardly
        # matter.
        self._ranker.costs = np.arange(len(start.secrets) + 1, dtype=np.int64) ** 3

    def wins(self) -> list[Win]:
        moves = self._moves_from(self._start)
        for _ in range(LONGEST):
            moves.sort(key=lambda move: move.secrets_left)
            if moves[0].secrets_left == 1:
                lines = (self._play(move) for move in _one_for_each_opener(moves))
                return [_in_turn(line, self._scorer) for line in lines]
            if all(move.secrets_left == len(move.line.secrets) - 1 for move in moves):
                break  # No guess rules out more than one secret, as with anagrams under jots.
            moves = [move for line in self._lines(moves) for move in self._moves_from(line)]
        return [_in_turn(moves[0].line, self._scorer)]

    def _lines(self, moves: list[NextGuess]) -> Iterator[Line]:
        """Yield the distinct lines that the best moves lead to, until this turn's work is spent."""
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
        # In a large group, guesses that rank equal are usually one guess with its symbols swapped,
        # so keep only one of them.
        columns, _ = self._ranker.best(table, rows, BRANCHES, distinct=len(rows) > BRANCHES)
        leaves = _largest_groups(table[rows[:, None], columns])
        guesses = line.allowed[columns].tolist()
        return [NextGuess(left, line, guess) for left, guess in zip(leaves, guesses, strict=True)]


def _largest_groups(table: Counts) -> list[int]:
    """Return the size of each guess's largest group: the count of its commonest feedback."""
    feedbacks = np.sort(table.astype(np.uint32), axis=0)
    rows = np.arange(1, len(table))[:, None]
    group_starts = np.maximum.accumulate(rows * (feedbacks[1:] != feedbacks[:-1]))
    sizes: list[int] = (rows - group_starts + 1).max(axis=0).tolist()
    return sizes


def _one_for_each_opener(moves: list[NextGuess]) -> list[NextGuess]:
    """Return the moves that leave one secret, keeping only one for each first guess."""
    by_opener: dict[str | int, NextGuess] = {}
    for move in moves:
        if move.secrets_left == 1:
            by_opener.setdefault(move.line.guesses[0] if move.line.guesses else move.guess, move)
    return list(by_opener.values())


def _best_by_ranking(line: Line, scorer: Scorer, cells: int) -> list[Line]:
    """Extend the line by each of a few top-ranked guesses, when a table would be too large."""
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
    """Finish a line of play by guessing each remaining secret in turn."""
    return (*line.guesses, *(scorer.words[secret] for secret in line.secrets.tolist()))
