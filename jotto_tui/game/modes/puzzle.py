"""A logic puzzle: the clues are given, just one secret fits them, and the player has one answer."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from jotto_tui import lazy
from jotto_tui.base.errors import Refusal, RulesError
from jotto_tui.base.text import count_of
from jotto_tui.game.board import Board, read_guess
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.clue_wording import broken_clue
from jotto_tui.game.modes.base import (
    LEVELS,
    FormOption,
    Level,
    Mode,
    NewGame,
    SaveSection,
    Setup,
    Slip,
)
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon

LEVEL_HELP = {
    "easy": "One clue at a time is enough.",
    "medium": "Two clues must be put together.",
    "hard": "It takes three clues at once, or trying each way.",
}


@dataclass(frozen=True)
class Puzzle(Mode):
    """The clues are the board's first guesses, and the guess limit leaves one row to answer."""

    name = "puzzle"
    label = "Logic puzzle"
    summary = "A few clues, and only one answer."
    unused_rules = ("guesses", "difficulty", "strict", "hard_mode", "keep_hints")
    from_another_machine = True
    has_one_answer = True

    level: Level
    wrong_answers: frozenset[str] = frozenset()
    """Each counts as one slip, however often it is entered."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        lexicon = factory.lexicon(setup.rules)
        rules = setup.rules.with_orthography(lexicon.orthography)
        rules = replace(rules, strict=True, hard_mode=False, keep_hints=False)
        if rules.difficulty != "easy":
            rules = replace(rules, difficulty="medium")  # The answer must be a familiar word.
        # A seed must give the same puzzle, whatever was played before.
        recent = factory.recent_secrets(rules.length) if setup.seed is None else ()
        rng = random.Random(setup.seed)
        board = lazy.puzzles.make_puzzle(rules, lexicon, setup.level, rng, recent)
        return NewGame(board, cls(setup.level))

    @classmethod
    def options(cls, setup: Setup) -> list[FormOption]:
        return [FormOption("level", "Level", setup.level, LEVELS, LEVEL_HELP[setup.level])]

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Puzzle":
        if board.rules.guesses != board.given + 1 or (board.own_guesses and board.status != "won"):
            raise RulesError("It has not just one row for its answer.")
        return cls(save.choice("level", LEVELS), frozenset(map(str, save.field("slips", list))))

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"level": self.level, "slips": sorted(self.wrong_answers)}

    @property
    def slips(self) -> int:
        return len(self.wrong_answers)

    def check_guess(self, board: Board, typed: str, lexicon: Lexicon | None) -> None:
        word = read_guess(typed, board.rules, board.alphabet)
        rules, shown = board.rules, board.rules.symbols.show(word)
        if board.host.is_won_by(word):
            return
        if not board.is_accepted(word, lexicon):
            raise Refusal("not_a_word", f"{shown} is not in the word list.")
        for row, clue in enumerate(board.clues):
            if why := broken_clue(word, [clue], rules):
                raise Slip(f"Clue {row + 1}: {why}.", row)
        why = rules.symbols.repeat_rule(rules.repeats)
        if rules.uses("word_list"):
            why = "That is the one word on the puzzle's list that fits."
        raise Refusal("not_the_answer", f"{shown} fits the clues, but is not the answer. {why}")

    def after_slip(self, word: str) -> "Puzzle":
        return replace(self, wrong_answers=self.wrong_answers | {word})

    def with_help_of(self, other: Mode) -> "Puzzle":
        assert isinstance(other, Puzzle)
        return replace(self, wrong_answers=self.wrong_answers | other.wrong_answers)

    def describe(self) -> list[str]:
        return [f"{self.level} puzzle"]

    def summarize(self, board: Board) -> dict[str, Any]:
        puzzle = " ".join([board.rules.preset, board.rules.feedback, *board.guesses[: board.given]])
        puzzle_id = f"{puzzle} {board.host.obfuscated_secret()}"
        return {"level": self.level, "slips": self.slips, "puzzle_id": puzzle_id}

    def challenge_code(self, board: Board) -> str:
        return lazy.challenge_codes.encode(board, self.level)

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Puzzle, self.level)

    def verdict(self, board: Board) -> str:
        if board.status != "won":
            return super().verdict(board)
        if self.slips:
            return f"Solved, with {count_of(self.slips, 'slip')}."
        return "Solved without a slip!"
