"""Practice: a game that starts from another game's clues, with a new secret that fits them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import Mode, NewGame, SaveSection, Setup
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules

MAX_CONSIDERED = 20_000
"""Going through a million codes would hold up the screen."""


@dataclass(frozen=True)
class Practice(Mode):
    name = "practice"
    label = "Practice"
    summary = "Play on from a turn, with another secret."
    in_wizard = False
    questions = ()
    stats_category = ""

    given: int
    """How many guesses were on the board at the start."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        rules, lexicon = setup.rules, factory.lexicon(setup.rules)
        position = Position(rules, lexicon, setup.given)
        secrets = _other_secrets(position, setup.original_secret)
        if not secrets:
            position = replace(position, chosen=True)
            secrets = _other_secrets(position, setup.original_secret)
        if not secrets:
            noun = rules.symbols.noun
            raise JottoError(f"No other {noun} to find fits those clues. Try an earlier turn.")
        recent = set(factory.recent_secrets(rules.length))
        fresh = [secret for secret in secrets if secret not in recent]
        board = Board.with_secret(rules, random.choice(fresh or secrets), lexicon.alphabet)
        for clue in setup.given:
            board = board.after(clue.guess)
        return NewGame(board, cls(len(setup.given)), position.chosen)

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Practice":
        given = save.field("given", int)
        if not 0 <= given <= len(board.guesses):
            raise RulesError("It began with guesses that it does not have.")
        return cls(given)

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"given": self.given}

    def describe(self) -> list[str]:
        return ["practice"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)


def _other_secrets(position: Position, original_secret: str | None) -> Sequence[str]:
    is_familiar = position.lexicon.is_familiar
    possible = position.possible()
    if len(possible) > MAX_CONSIDERED:
        possible = random.sample(possible, MAX_CONSIDERED)
    return [word for word in possible if word != original_secret and is_familiar(word)]
