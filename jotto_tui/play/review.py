"""The review of one finished game, played here or elsewhere. Turns are counted from 0."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from jotto_tui import solver
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.clue_wording import hard_mode_violation
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.hosts import Host
from jotto_tui.game.logic import puzzles
from jotto_tui.game.modes import Practice, Puzzle, Setup
from jotto_tui.game.notes import Step
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.words.lexicon import DisplayableWords, Lexicon
from jotto_tui.play.judging_rule import NAMES, JudgingRule
from jotto_tui.play.session import Session

GROUPS_MEAN = (
    "A guess sorts the possible secrets into groups, one for each feedback. More and smaller "
    "groups are better."
)
SKILL_MEANS = (
    "Skill is 100 for a guess as good as the coach's, and falls with the guesses that it loses "
    "on average: 81 for a tenth of a guess, 25 for half, and 0 for a wasted turn."
)
LUCK_MEANS = (
    "Luck is the share of possible secrets that would have left you worse off, "
    "with ties counting half, so 50 is ordinary."
)
GUESSES_MEAN = "Guesses is how many it takes to win on average, that one included."
PAR_MEANS = (
    "The adversary always keeps the largest group. Par is the shortest win that the coach finds. "
    "Guesses is the shortest from a turn, that guess included. "
    "Skill is 100 for a guess that allows as short a win as the coach's, and otherwise 0."
)


@dataclass(frozen=True)
class ReviewSummary:
    skill: int
    luck: int | None
    coach_game: tuple[str, ...]
    sentence: str
    """A sentence on how many guesses the player took, and how the coach would have played."""
    par: int | None = None
    """The coach's number of guesses, if it played the adversary and won. Otherwise None."""


class Review:
    """A game's review. Each turn is computed on first use, then cached."""

    def __init__(
        self,
        record: Record,
        position: Position,
        rule: JudgingRule,
        choices: solver.review.ChoiceCache | None = None,
    ) -> None:
        if not record.over:
            raise JottoError("That game is not finished, and a review would give it away.")
        self.rule_notice = ""
        """A sentence naming the hard mode that the review adds to the game's rules, or ""."""
        if hard_rule := rule.imposed_on(GameSummary.of("", record)):
            rules = record.board.rules.with_hard_rule(hard_rule)
            record = replace(record, board=replace(record.board, rules=rules))
            position = replace(position, rules=rules)
            self.rule_notice = rule.sentence
            if hard_rule != rule.name:
                self.rule_notice = f"Judged in {NAMES[hard_rule]}."
        self.record, self.position = record, position
        self._turns: dict[int, solver.review.Turn] = {}
        if choices is None:
            choices = {}
        self._choices = choices

    @classmethod
    def of_session(
        cls, session: Session, rule: JudgingRule, choices: solver.review.ChoiceCache | None = None
    ) -> Review:
        review = cls(session.record, session.position, rule, choices)
        if session.missing_list_warning:
            raise JottoError(f"{session.missing_list_warning} A review needs it too.")
        return review

    @classmethod
    def of_typed(cls, record: Record, lexicon: Lexicon, rule: JudgingRule) -> Review:
        """Review a game played elsewhere, which need not be saved."""
        board = record.board
        return cls(record, Position(board.rules, lexicon, board.clues, chosen=True), rule)

    @property
    def legend(self) -> list[str]:
        """The paragraphs that explain the review's numbers, such as skill and luck."""
        if self.position.rules.host_class.has_fixed_secret:
            return [SKILL_MEANS, LUCK_MEANS, f"{GROUPS_MEAN} {GUESSES_MEAN}"]
        return [GROUPS_MEAN, PAR_MEANS]

    def is_winning_turn(self, turn: int) -> bool:
        return self.record.board.status == "won" and turn == len(self.position.clues) - 1

    def turns(self, pause: Pause = no_pause) -> Iterator[solver.review.Turn]:
        reviewer = self._reviewer(pause)
        for turn in range(len(self.position.clues)):
            if turn not in self._turns:
                self._turns[turn] = reviewer.turn(turn, self.is_winning_turn(turn))
            yield self._turns[turn]

    def try_word(self, turn: int, typed: str, pause: Pause = no_pause) -> solver.review.Comparison:
        """Compare a typed word, even one not on the word list, with the coach's guess at `turn`."""
        word = self.position.read_word(typed)
        rules, clues = self.position.rules, self.position.clues[:turn]
        if why := hard_mode_violation(word, clues, rules):
            raise RulesError(f"Hard mode: {why}.")
        return self.compare(turn, word, pause)

    def compare(self, turn: int, word: str, pause: Pause = no_pause) -> solver.review.Comparison:
        return self._reviewer(pause).compare(turn, word)

    def groups(
        self, turn: int, word: str, pause: Pause = no_pause
    ) -> list[solver.review.FeedbackGroup]:
        return self._reviewer(pause).groups(turn, word)

    def words_left(self, turn: int, pause: Pause = no_pause) -> DisplayableWords:
        """List the words that still fit after a turn, the most familiar first."""
        clues = self.position.clues[: turn + 1]
        if self.is_winning_turn(turn):
            return DisplayableWords([clues[-1].guess])
        left = replace(self.position, clues=clues, nudges=()).possible(pause)
        lexicon = self.position.lexicon
        if not lexicon.displayable(left).rare:
            return lexicon.displayable(left)
        # `displayable` hid the rare words, but the review lists them too. Call it again with only
        # the rare words, and it hides just those that could offend.
        rare = lexicon.displayable([w for w in left if not lexicon.is_familiar(w)], len(left))
        return rare._replace(words=[*filter(lexicon.is_familiar, left), *rare.words])

    def grade(self, pause: Pause = no_pause) -> solver.review.Grade:
        """Grade the skill and luck of the player's own guesses."""
        if not self.record.board.own_guesses:
            raise JottoError("There is no guess to review.")
        return solver.review.grade_of(list(self.turns(pause))[self.record.board.given :])

    def overview(self, pause: Pause = no_pause) -> ReviewSummary:
        skill, luck = self.grade(pause)
        coach_game = self._reviewer(pause).coach_game(self.record.board)
        par = None
        if not coach_game.host.has_fixed_secret and coach_game.status == "won":
            par = len(coach_game.guesses)
        sentence = f"{self._describe_players_game()} {self._describe_coach_game(coach_game, par)}"
        if self.record.nudges:
            sentence += " Turns are judged without your nudges."
        if self.rule_notice:
            sentence += f" {self.rule_notice}"
        return ReviewSummary(skill, luck, coach_game.guesses, sentence, par)

    def practice(self, turn: int) -> Setup:
        """Set up a practice game that starts from the clues known before `turn`.

        The game gets a different secret, so it can start only if another secret fits those clues.
        """
        board = self.record.board
        # Drop duplicate clues. An imported game may repeat a guess, but a practice game may not.
        given = tuple(dict.fromkeys(board.clues[:turn]))
        # Use the fair host, even if the game was against the adversary. Avoid `Rules.changed`,
        # which could reset the guess limit to the new host's default.
        rules = replace(board.rules, host=Host.name)
        return Setup(rules, Practice, given=given, original_secret=self.record.answer)

    def _reviewer(self, pause: Pause) -> solver.review.Reviewer:
        return solver.review.Reviewer(self.position, pause, self._choices)

    def _describe_players_game(self) -> str:
        board = self.record.board
        if board.status == "won":
            return f"You took {len(board.guesses)}."
        return f"You did not find it in {len(board.guesses)}."

    def _describe_coach_game(self, board: Board, par: int | None) -> str:
        guesses = board.guesses
        shown = ", ".join(solver.judging.as_written(guess, self.position) for guess in guesses)
        if par:
            return f"Par is {par}: {shown}."
        if board.status == "won":
            return f"The coach takes {len(guesses)}: {shown}."
        if guesses:
            return f"The coach does not find it: {shown}."
        return "The coach has no guess to offer."


def solution_of(session: Session) -> Callable[[Pause], Iterator[Step]] | None:
    """Return a function that yields a logic puzzle's solution, or None for any other game.

    A puzzle has no guesses to judge, so its solution stands in for a review.
    """
    if not isinstance(session.record.mode, Puzzle):
        return None
    if not session.record.over:
        raise JottoError("That puzzle is not finished, and a review would give it away.")
    return partial(puzzles.solution, session.record.board, session.lexicon)
