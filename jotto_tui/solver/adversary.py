"""The shortest win against the adversary, whose answers can be foreseen.

It keeps the largest group, so each guess leads to one known position. A beam search follows the
lines of play that leave the fewest secrets, a turn at a time, until one of them wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.solver.groups import group_sizes
from jotto_tui.solver.narrowing import allowed_after, playable
from jotto_tui.solver.ranking import Ranker, rank, table_guesses
from jotto_tui.solver.scoring import WIN, Counts, Indices, Scorer, union

BRANCHES = 60
"""How many guesses are tried in each position."""
OPENERS_WITHOUT_TABLE = 3
WORK_FOR_A_CELL = 8
"""The limit on each turn's work, as a multiple of the table's largest size."""
POSITION_WORK = 200_000
"""The work of playing one guess, in the steps of `Ranker.work`."""
FULL_TURNS = 6
"""After this many turns' work, only one line is followed."""
LONGEST = 100
"""After this many guesses, the secrets are just tried in turn."""

Win = tuple[str, ...]
"""Guesses that beat the adversary, the last secret included."""


class Line(NamedTuple):
    """Some guesses, and where they lead."""

    guesses: tuple[str, ...]
    secrets: Indices
    allowed: Indices
    """The words that may be guessed next."""


class NextGuess(NamedTuple):
    secrets_left: int
    line: Line
    guess: int


def has_predictable_answers(position: Position) -> bool:
    """True against the adversary, unless the word list has changed since, which sets `chosen`."""
    return not position.rules.host_class.has_fixed_secret and not position.chosen


def shortest_wins(remaining: Indices, position: Position, scorer: Scorer, cells: int) -> list[Win]:
    """Equally short wins with different first guesses. `cells` sets how much work is done."""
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
    """The adversary's feedback, and the secrets that it keeps. None is kept if the guess wins."""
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
    """A search among secrets and guesses that fit in one table."""

    def __init__(self, start: Line, scorer: Scorer, work_each_turn: int) -> None:
        self._start, self._scorer, self._work_each_turn = start, scorer, work_each_turn
        self._table = scorer.table(start.secrets, start.allowed)
        self._ranker = Ranker(scorer, len(start.secrets), None)
        # Cubes, so that the largest group counts for far more than the others.
        self._ranker.costs = np.arange(len(start.secrets) + 1, dtype=np.int64) ** 3

    def wins(self) -> list[Win]:
        moves = self._moves_from(self._start)
        for _ in range(LONGEST):
            moves.sort(key=lambda move: move.secrets_left)
            if moves[0].secrets_left == 1:
                lines = (self._play(move) for move in _one_for_each_opener(moves))
                return [_in_turn(line, self._scorer) for line in lines]
            if all(move.secrets_left == len(move.line.secrets) - 1 for move in moves):
                break  # As with anagrams under jots, no guess does more than rule one out.
            moves = [move for line in self._lines(moves) for move in self._moves_from(line)]
        return [_in_turn(moves[0].line, self._scorer)]

    def _lines(self, moves: list[NextGuess]) -> Iterator[Line]:
        """The distinct positions that the best moves lead to, while this turn's work lasts."""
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
        # In a large group, guesses that rank alike are the same with their symbols swapped.
        columns, _ = self._ranker.best(table, rows, BRANCHES, distinct=len(rows) > BRANCHES)
        leaves = _largest_groups(table[rows[:, None], columns])
        guesses = line.allowed[columns].tolist()
        return [NextGuess(left, line, guess) for left, guess in zip(leaves, guesses, strict=True)]


def _largest_groups(table: Counts) -> list[int]:
    """For each column, how often its commonest feedback occurs."""
    feedbacks = np.sort(table.astype(np.uint32), axis=0)
    rows = np.arange(1, len(table))[:, None]
    group_starts = np.maximum.accumulate(rows * (feedbacks[1:] != feedbacks[:-1]))
    sizes: list[int] = (rows - group_starts + 1).max(axis=0).tolist()
    return sizes


def _one_for_each_opener(moves: list[NextGuess]) -> list[NextGuess]:
    """Of the moves that leave one secret."""
    by_opener: dict[str | int, NextGuess] = {}
    for move in moves:
        if move.secrets_left == 1:
            by_opener.setdefault(move.line.guesses[0] if move.line.guesses else move.guess, move)
    return list(by_opener.values())


def _best_by_ranking(line: Line, scorer: Scorer, cells: int) -> list[Line]:
    """A few next guesses, where there are too many secrets for a table."""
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
    """The win that goes on by guessing each secret that is left."""
    return (*line.guesses, *(scorer.words[secret] for secret in line.secrets.tolist()))
