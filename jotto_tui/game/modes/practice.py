"""Practice: a game that starts from another game's clues, with a new secret that fits them."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from jotto_tui.base.errors import JottoError
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import Drill, Mode, NewGame, SaveSection, Setup
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules

MAX_CONSIDERED = 20_000
"""Going through a million codes would hold up the screen."""


@dataclass(frozen=True)
class Practice(Mode):
    """A game that began with another game's clues."""

    name = "practice"
    label = "Practice"
    summary = "Play on from a turn, with another secret."
    in_wizard = False
    questions = ()

    drill: Drill | None = None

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
        given = [clue.guess for clue in setup.given]
        board = Board.with_secret(rules, random.choice(fresh or secrets), lexicon.alphabet)
        board = board.with_given(given).with_letters("".join(given))
        return NewGame(board, cls(setup.drill), position.chosen)

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Practice":
        return cls(_read_drill(save))

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        if self.drill is None:
            return {}
        turns = [f"{game_id} {turn}" for game_id, turn in self.drill.turns]
        return {"drill": {"turns": turns, "step": self.drill.step}}

    def describe(self) -> list[str]:
        if self.drill is None:
            return ["practice"]
        return [f"drill {self.drill.step + 1} of {len(self.drill.turns)}"]

    def summarize(self, board: Board) -> dict[str, str]:
        if self.drill is None:
            return {}
        game_id, _ = self.drill.turns[self.drill.step]
        return {"drilled": game_id}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(replace(rules, built_in_list=False), Solo)


def _read_drill(save: SaveSection) -> Drill | None:
    """The game is whole without its drill, so one that is missing or garbled is no damage."""
    with suppress(JottoError, ValueError):
        table = save.table("drill")
        pairs = [str(text).rsplit(" ", 1) for text in table.field("turns", list)]
        turns = tuple((game_id, int(turn)) for game_id, turn in pairs)
        step = table.field("step", int)
        if 0 <= step < len(turns):
            return Drill(turns, step)
    return None


def _other_secrets(position: Position, original_secret: str | None) -> Sequence[str]:
    is_familiar = position.lexicon.is_familiar
    possible = position.possible()
    if len(possible) > MAX_CONSIDERED:
        possible = random.sample(possible, MAX_CONSIDERED)
    return [word for word in possible if word != original_secret and is_familiar(word)]
