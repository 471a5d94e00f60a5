"""A lesson: games that go through a whole list, whatever each word's length."""

import random
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, fields
from typing import Any

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import Mode, NewGame, SaveSection, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.game.words.word_list import BaseWordList


@dataclass(frozen=True)
class Lesson(Mode):
    """A round meets each word once, and begins with those that were missed the last time."""

    name = "lesson"
    label = "Lesson"
    summary = "Go through all the words of a list."
    in_wizard = False
    questions = ()

    round: int
    met: int
    """How many words this round has met, with this game's."""
    total: int
    missed: int
    """How many of the other words were missed when they were last played."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        words = _words_of(setup.rules, factory)
        round_number, unmet, missed = 1, set(words), set[str]()
        played = factory.lesson_so_far(setup.rules.word_list)
        for word, was_found in played:
            unmet.discard(word)
            missed.discard(word)
            if word in words and not was_found:
                missed.add(word)
            if not unmet:
                round_number, unmet = round_number + 1, set(words)
        due = unmet & missed or unmet
        just_shown = {word for word, _ in played[-1:]}
        secret = random.choice(sorted(due - just_shown or due))
        rules = setup.rules.changed(length=len(secret))
        lexicon = factory.lexicon(rules)
        board = Board.with_secret(
            rules.with_orthography(lexicon.orthography), secret, lexicon.alphabet
        )
        met = len(words) - len(unmet) + 1
        return NewGame(board, cls(round_number, met, len(words), len(missed - {secret})))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Lesson":
        table = save.table("lesson")
        return cls(*(table.field(field.name, int) for field in fields(cls)))

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"lesson": asdict(self)}

    def describe(self) -> list[str]:
        return [f"lesson {self.met:,}/{self.total:,}"]

    def progress(self, board: Board) -> str:
        met = f"{self.met:,} of {count_of(self.total, 'word')} met"
        if self.round > 1:
            met = f"Round {self.round}: {met}"
        missed = self.missed + (board.status != "won")
        return f"{met}, {missed:,} missed" if missed else met

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Lesson)


def lesson_setup(word_list: BaseWordList, rules: Rules, given: Collection[str] = ()) -> Setup:
    """The rules that the player has not `given` are set so that every word can be played."""
    # Where only the secrets are known as words, there might be nothing to guess but the answer.
    has_guesses = word_list.accepted_count > sum(word_list.secret_counts.values())
    usual = {"difficulty": "any", "repeats": True, "strict": has_guesses}
    return Setup(
        rules.changed(**{name: usual[name] for name in usual if name not in given}), Lesson
    )


def _words_of(rules: Rules, factory: BoardFactory) -> set[str]:
    if not rules.uses("word_list"):
        raise RulesError(f"{rules.title} has no words, so it has no lessons.")
    words: set[str] = set()
    for length in WORD_LENGTHS:
        lexicon = factory.lexicon(rules.changed(length=length))
        words.update(lexicon.secrets(rules.difficulty, rules.repeats))
    if not words:
        raise RulesError(f"The list '{printable(rules.word_list)}' has no secret for these rules.")
    return words
