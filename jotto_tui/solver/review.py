"""Looking back on a game: how good each guess was, apart from how well it turned out."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.explain import broken_clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import GUESS_LIMITS
from jotto_tui.solver.arrays import Counts, Feedbacks, Indices
from jotto_tui.solver.chances import Candidate, Candidates, candidates_among, weights_of
from jotto_tui.solver.coach import advise_among
from jotto_tui.solver.judging import GuessStats, explain_judgment, judge
from jotto_tui.solver.narrowing import fitting, starting_candidates
from jotto_tui.solver.problem import search_problem
from jotto_tui.solver.scoring import WIN, Scorer, scorer_for

SKILL_MEANS = (
    "Skill is 100 for a guess as good as the coach's, and falls with the guesses that it loses "
    "on average: 81 for a tenth of a guess, 25 for half, and 0 for a wasted turn."
)
LUCK_MEANS = (
    "Luck is the share of possible secrets that would have left you worse off, "
    "with ties counting half, so 50 is ordinary."
)
FIGURES_MEAN = (
    "A guess sorts the possible secrets into groups, one for each feedback. More and smaller "
    "groups are better. Guesses to go is how many it takes on average, that guess included."
)
ORDINARY_LUCK = 50
COSTLY_LOSS = 0.25
"""A guess that gives away this much of a turn is worth a warning."""
FORCED_MOVE = 1.05
"""With fewer guesses to go than this, there was nothing to choose."""


@dataclass(frozen=True)
class Comparison:
    """A guess beside the coach's. Both figures are None if the coach knew no word that fit."""

    yours: GuessStats | None
    coach: GuessStats | None
    skill: int
    sentence: str
    is_tie: bool
    """It is another word than the coach's, and as good."""
    is_costly: bool
    """It cost enough to warn of."""


@dataclass(frozen=True)
class Turn:
    guess: str
    before: int
    after: int
    best: str
    """The coach's choice, or "" if it had none."""
    luck: int | None
    """None against a host that leaves nothing to chance."""
    remark: str | None
    """Why the guess could not be the secret. That is no fault unless it `is_costly`."""
    sampled: bool
    left: Candidates
    comparison: Comparison

    @property
    def skill(self) -> int:
        return self.comparison.skill


class Grade(NamedTuple):
    skill: int
    luck: int | None


class CoachChoice(NamedTuple):
    """The coach's guess, which is "" if it had none."""

    guess: str
    sampled: bool


ChoiceCache = dict[Hashable, CoachChoice]
"""Positions already thought through. Reviews of games with the same word lists may share it."""


def review(
    position: Position, won: bool, pause: Pause = no_pause, choices: ChoiceCache | None = None
) -> Iterator[Turn]:
    """A turn for each of the position's clues. `won` says that the last guess was the secret."""
    reviewer = Reviewer(position, pause, choices)
    for turn in range(len(position.clues)):
        yield reviewer.turn(turn, won)


def grade_of(turns: Sequence[Turn]) -> Grade:
    """The means over the turns that were no foregone conclusion."""
    telling = [turn for turn in turns if not _was_forced(turn)] or turns
    skill = fmean(turn.skill for turn in telling)
    lucks = [turn.luck for turn in telling if turn.luck is not None]
    if not lucks:
        return Grade(round(skill), None)
    return Grade(round(skill), round(fmean(lucks)))


class Reviewer:
    """The coach's thoughts on the turns of one game, which are counted from 0."""

    def __init__(
        self, position: Position, pause: Pause = no_pause, choices: ChoiceCache | None = None
    ) -> None:
        # A game does not record when each nudge came, so a turn is judged by its clues alone.
        self._game = replace(position, nudges=())
        self._scorer = scorer_for(position.rules, position.lexicon, pause)
        self._starting_candidates = starting_candidates(position, self._scorer)
        if choices is None:
            choices = {}
        self._choices = choices

    def turn(self, turn: int, won: bool) -> Turn:
        scorer, position = self._scorer, self._before(turn)
        guess, feedback = self._game.clues[turn]
        remaining = self._remaining(position)
        column = scorer.column(remaining, guess)
        if won and turn == len(self._game.clues) - 1:
            outcome = WIN
            left = Candidates(1, (Candidate(guess, 1.0),), None)
        else:
            outcome = scorer.number_of(feedback)
            left = candidates_among(remaining[column == outcome], position, scorer)
        best, sampled = self._choice(position)
        luck = None
        if position.rules.host_class.has_fixed_secret:
            luck = _luck(column, weights_of(remaining, position, scorer), outcome)
        return Turn(
            guess,
            before=len(remaining),
            after=left.fitting,
            best=best,
            luck=luck,
            remark=_remark(guess, position),
            sampled=sampled,
            left=left,
            comparison=self.compare(turn, guess),
        )

    def compare(self, turn: int, guess: str) -> Comparison:
        position = self._before(turn)
        best = self._choice(position).guess
        problem = search_problem(self._remaining(position), position, self._scorer)
        if problem is None:
            return _without_a_coach(guess, position)
        judgment = judge(guess, best, problem)
        return Comparison(
            judgment.yours,
            judgment.coach,
            judgment.skill,
            explain_judgment(judgment, position),
            is_tie=judgment.is_tie and guess != best,
            is_costly=judgment.loss >= COSTLY_LOSS,
        )

    def coach_game(self, played: Board) -> Board:
        """The coach against the same host, until it wins or has no guess or no word left."""
        board = replace(played, guesses=(), gave_up=False)
        while board.status == "playing" and len(board.guesses) < GUESS_LIMITS[-1]:
            guess = self._choice(self._game.with_clues(board.clues)).guess
            if not guess:
                break
            board = board.after(guess, self._game.lexicon)
        return board

    def _before(self, turn: int) -> Position:
        return self._game.with_clues(self._game.clues[:turn])

    def _remaining(self, position: Position) -> Indices:
        return fitting(self._starting_candidates, position.clues, self._scorer)

    def _choice(self, position: Position) -> CoachChoice:
        key = (position.rules, position.chosen, position.clues)
        if key not in self._choices:
            self._choices[key] = _first_suggestion(
                self._remaining(position), position, self._scorer
            )
        return self._choices[key]


def _first_suggestion(remaining: Indices, position: Position, scorer: Scorer) -> CoachChoice:
    advice = list(advise_among(remaining, position, scorer, 1))[-1]
    if not advice.suggestions:
        return CoachChoice("", advice.sampled)
    return CoachChoice(advice.suggestions[0].guess, advice.sampled)


def _without_a_coach(guess: str, position: Position) -> Comparison:
    """With no word to aim at, all that can be asked of a guess is that it fits the clues."""
    symbols = position.rules.symbols
    lead = f"The coach had no {symbols.noun} to offer here"
    if position.fits(guess):
        sentence = f"{lead}, but {symbols.show(guess)} fits the clues."
        return Comparison(None, None, 100, sentence, is_tie=False, is_costly=False)
    sentence = f"{lead}, and {symbols.show(guess)} does not fit the clues."
    return Comparison(None, None, 0, sentence, is_tie=False, is_costly=True)


def _remark(guess: str, position: Position) -> str | None:
    symbols = position.rules.symbols
    if why := broken_clue(guess, position.clues, position.rules):
        return f"{symbols.show(guess)} could not be the {symbols.noun}: {why}."
    return None


def _was_forced(turn: Turn) -> bool:
    coach = turn.comparison.coach
    return coach is not None and coach.to_go < FORCED_MOVE and turn.skill == 100


def _luck(column: Feedbacks, weights: Counts, outcome: int) -> int:
    if outcome not in column:
        return ORDINARY_LUCK  # The secret is not on the list, so there is nothing to compare.
    chances = np.bincount(column, weights)
    leaves = chances.copy()
    leaves[WIN] = 0
    worse = chances[leaves > leaves[outcome]].sum()
    same = chances[leaves == leaves[outcome]].sum()
    return round(100 * float(worse + same / 2) / float(chances.sum()))
