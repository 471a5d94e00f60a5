"""Reviewing a game: the skill and the luck of each guess, and how the coach would have played."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.clue_wording import broken_clue
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import GUESS_LIMITS
from jotto_tui.solver.adversary import Win, answer_to, is_win
from jotto_tui.solver.batch_scoring import WIN, Counts, Feedbacks, Indices, scorer_for
from jotto_tui.solver.chances import Candidate, Candidates, candidates_among, weights_of
from jotto_tui.solver.coach import advise_among
from jotto_tui.solver.groups import Forecast, by_feedback
from jotto_tui.solver.judging import (
    GuessStats,
    as_written,
    explain_judgment,
    forecast_beside,
    judge,
    play_out,
)
from jotto_tui.solver.narrowing import familiar, fitting, starting_candidates
from jotto_tui.solver.problem import ESTIMATED, SearchProblem, search_problem

ORDINARY_LUCK = 50
COSTLY_LOSS = 0.25
"""A guess deserves a warning if it costs at least this fraction of a turn more than the coach's."""
FORCED_MOVE = 1.05
"""The secret is all but certain if the coach needs fewer guesses than this to win, on average."""
WORDS_OF_A_GROUP = 16


@dataclass(frozen=True)
class Comparison:
    """The player's guess, compared with the guess that the coach would have made.

    `yours` and `coach` are None if the coach had no guess to suggest.
    """

    yours: GuessStats | None
    coach: GuessStats | None
    skill: int
    sentence: str
    is_tie: bool
    """Whether the guess differs from the coach's, but is as good."""
    is_costly: bool
    """Whether the guess was so much worse than the coach's that it deserves a warning."""


@dataclass(frozen=True)
class Turn:
    guess: str
    before: int
    after: int
    likely: int
    """How many words on the game's own list of secrets still fit after this guess."""
    best: str
    """The guess that the coach would have made, or "" if it had none to suggest."""
    luck: int | None
    """How lucky the feedback was, from 0 to 100.

    This is None against the adversary, which changes its secret to dodge each guess.
    """
    remark: str | None
    """A sentence explaining which earlier clue the guess contradicts, or None if it fits them all.

    A guess that contradicts a clue cannot win, but may still reveal a lot. So the sentence is a
    criticism only if `comparison.is_costly`.
    """
    sampled: bool
    left: Candidates
    comparison: Comparison
    alternatives: tuple[str, ...] = ()
    """The coach's next best guesses, other than the one played."""

    @property
    def skill(self) -> int:
        return self.comparison.skill

    @property
    def warning(self) -> str | None:
        """Return `remark` if the guess contradicts a clue and was costly, or else None.

        It warns that the guess could not win. Against the adversary (where `luck` is None), no
        guess can win by luck anyway, so there is no warning.
        """
        return self.remark if self.comparison.is_costly and self.luck is not None else None


class Grade(NamedTuple):
    skill: int
    luck: int | None


class FeedbackGroup(NamedTuple):
    """A group of secrets that would all produce the same feedback for one guess."""

    feedback: str
    size: int
    words: list[str]
    """A few of the group's common words, as examples."""
    is_win: bool


@dataclass
class CoachChoice:
    """The coach's best guess at one turn, and cached forecasts for the guesses compared with it."""

    guess: str
    """The coach's best guess, or "" if it had none."""
    alternatives: tuple[str, ...]
    sampled: bool
    win: Win
    """The shortest series of guesses found that beats the adversary. Empty in other games."""
    played_out: list[Forecast] = field(default_factory=list)
    forecasts: dict[str, Forecast] = field(default_factory=dict)
    """The expected outcome of each guess that has been judged at this turn."""


ChoiceCache = dict[Hashable, CoachChoice]
"""Maps a position to the coach's choice. Games with the same word lists can share a cache."""


def grade_of(turns: Sequence[Turn]) -> Grade:
    """Return a game's mean skill and luck.

    Skip a turn if the secret was all but certain and the player guessed it. If that would skip
    every turn, use them all.
    """
    telling = [turn for turn in turns if not _was_forced(turn)] or turns
    skill = fmean(turn.skill for turn in telling)
    lucks = [turn.luck for turn in telling if turn.luck is not None]
    if not lucks:
        return Grade(round(skill), None)
    return Grade(round(skill), round(fmean(lucks)))


class Reviewer:
    """The coach's review of one game. Turns are counted from 0, and computed on demand."""

    def __init__(
        self, position: Position, pause: Pause = no_pause, choices: ChoiceCache | None = None
    ) -> None:
        # Nudges are facts about the secret that the player asked to see. A game does not record at
        # which turn each came, so drop them and judge every turn by its clues alone.
        self._game = replace(position, nudges=())
        self._scorer = scorer_for(position.rules, position.lexicon, pause)
        self._starting_candidates = starting_candidates(position, self._scorer)
        self._own_secrets = starting_candidates(replace(position, chosen=False), self._scorer)
        if choices is None:
            choices = {}
        self._choices = choices
        # Neither `difficulty` nor `strict` (guesses must be real words) affects the advice. Give
        # both a fixed value in the cache key, so that games that differ only in them share entries.
        self._rules_key = replace(position.rules, difficulty="any", strict=True)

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
        likely = left.fitting
        if position.chosen and position.rules.uses("word_list") and outcome != WIN:
            likely = len(fitting(self._own_secrets, self._game.clues[: turn + 1], scorer))
        choice = self._choice(position)
        luck = None
        if position.rules.host_class.has_fixed_secret:
            luck = _luck(column, weights_of(remaining, position, scorer), outcome)
        return Turn(
            guess,
            before=len(remaining),
            after=left.fitting,
            likely=likely,
            best=choice.guess,
            luck=luck,
            remark=_remark(guess, position),
            sampled=choice.sampled,
            left=left,
            comparison=self.compare(turn, guess),
            alternatives=tuple(word for word in choice.alternatives if word != guess),
        )

    def compare(self, turn: int, guess: str) -> Comparison:
        position = self._before(turn)
        best = self._choice(position).guess
        problem = search_problem(self._remaining(position), position, self._scorer)
        if problem is None:
            return _without_a_coach(guess, position)
        forecasts = {word: self._forecast(word, problem) for word in (best, guess)}
        judgment = judge(guess, best, forecasts, problem)
        return Comparison(
            judgment.yours,
            judgment.coach,
            judgment.skill,
            explain_judgment(judgment, position),
            is_tie=judgment.is_tie and guess != best,
            is_costly=judgment.loss >= COSTLY_LOSS,
        )

    def groups(self, turn: int, guess: str) -> list[FeedbackGroup]:
        """Group the secrets by their feedback to `guess`, largest group first.

        If `guess` could be the secret, the group that holds just that word comes last.
        """
        scorer, position = self._scorer, self._before(turn)
        remaining, groups = self._remaining(position), []
        if not len(remaining):
            return []
        for number, secrets in by_feedback(remaining, scorer.column(remaining, guess)).items():
            scorer.pause()
            feedback = position.rules.score(scorer.words[secrets[0]], guess)
            words = [scorer.words[each] for each in familiar(secrets[:WORDS_OF_A_GROUP], position)]
            groups.append(FeedbackGroup(feedback, len(secrets), words, number == WIN))
        return sorted(groups, key=lambda group: (-group.size, group.is_win))

    def coach_game(self, played: Board) -> Board:
        """Replay the game with the coach guessing, until it ends or the coach runs out of words."""
        board = replace(played, guesses=(), gave_up=False)
        win = self._choice(self._before(0)).win
        if win:
            # `win` is the shortest series of guesses found that beats the adversary. Lift the guess
            # limit, so that the whole series can be shown.
            board = replace(board, rules=replace(board.rules, guesses=None))
        planned = iter(win)
        while board.status == "playing" and len(board.guesses) < GUESS_LIMITS[-1]:
            guess = next(planned, "") or self._choice(self._game.with_clues(board.clues)).guess
            if not guess:
                break
            board = board.after(guess, self._game.lexicon)
        return board

    def _forecast(self, guess: str, problem: SearchProblem) -> Forecast:
        choice = self._choice(problem.position)
        if choice.win:
            return Forecast(self._shortest_win(guess, problem) * problem.total_weight, 0)
        if not choice.played_out:
            choice.played_out = play_out(choice.guess, problem)
        best = choice.forecasts[choice.guess] = choice.played_out[-1]
        if guess not in choice.forecasts:
            forecast = forecast_beside(guess, choice.played_out, problem)
            if guess in choice.alternatives:
                # A thorough search already found that this guess does not beat the coach's choice.
                # `forecast` comes from a quicker search, so do not let it look better than `best`.
                forecast = max(forecast, best, key=problem.order_of)
            choice.forecasts[guess] = forecast
        return choice.forecasts[guess]

    def _shortest_win(self, guess: str, problem: SearchProblem) -> int:
        """Return the fewest guesses known to beat the adversary, if the first one is `guess`."""
        position, choice = problem.position, self._choice(problem.position)
        length = len(choice.win)
        if guess not in (choice.guess, *choice.alternatives):
            feedback, _ = answer_to(guess, problem.remaining, self._scorer)
            after = position.with_clues([*position.clues, Clue(guess, feedback)])
            length = 1 + len(self._choice(after).win)
        # The player may have found a shorter win than the search did.
        played = tuple(clue.guess for clue in self._game.clues[len(position.clues) :])
        if played[0] == guess and is_win(played, problem.remaining, self._scorer):
            return min(length, len(played))
        return length

    def _before(self, turn: int) -> Position:
        return self._game.with_clues(self._game.clues[:turn])

    def _remaining(self, position: Position) -> Indices:
        return fitting(self._starting_candidates, position.clues, self._scorer)

    def _choice(self, position: Position) -> CoachChoice:
        key = (self._rules_key, position.chosen, position.clues)
        if key not in self._choices:
            remaining = self._remaining(position)
            *_, advice = advise_among(remaining, position, self._scorer, ESTIMATED)
            best, *others = [suggestion.guess for suggestion in advice.suggestions] or [""]
            self._choices[key] = CoachChoice(best, tuple(others), advice.sampled, advice.win)
        return self._choices[key]


def _without_a_coach(guess: str, position: Position) -> Comparison:
    """Judge a guess only by whether it fits the clues. Used when the coach has no suggestion."""
    lead = f"The coach had no {position.rules.symbols.noun} to offer here"
    if position.fits(guess):
        sentence = f"{lead}, but {as_written(guess, position)} fits the clues."
        return Comparison(None, None, 100, sentence, is_tie=False, is_costly=False)
    sentence = f"{lead}, and {as_written(guess, position)} does not fit the clues."
    return Comparison(None, None, 0, sentence, is_tie=False, is_costly=True)


def _remark(guess: str, position: Position) -> str | None:
    symbols = position.rules.symbols
    if why := broken_clue(guess, position.clues, position.rules):
        return f"{as_written(guess, position)} could not be the {symbols.noun}: {why}."
    return None


def _was_forced(turn: Turn) -> bool:
    coach = turn.comparison.coach
    return coach is not None and coach.to_go < FORCED_MOVE and turn.skill == 100


def _luck(column: Feedbacks, weights: Counts, outcome: int) -> int:
    """Return how likely the guess was to get worse feedback than `outcome`, as a percentage.

    Feedback is worse if it leaves more secrets, counted by weight. A tie counts as half worse.
    """
    if outcome not in column:
        return ORDINARY_LUCK  # The secret is not on the list, so there is nothing to compare.
    chances = np.bincount(column, weights)
    leaves = chances.copy()
    leaves[WIN] = 0
    worse = chances[leaves > leaves[outcome]].sum()
    same = chances[leaves == leaves[outcome]].sum()
    return round(100 * float(worse + same / 2) / float(chances.sum()))
