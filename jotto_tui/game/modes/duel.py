"""A race against the computer. Each has a secret, and both get the same number of turns."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from jotto_tui.base.errors import RulesError
from jotto_tui.game.board import Board, Status
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import (
    LEVELS,
    FormOption,
    Level,
    Mode,
    NewGame,
    Opponent,
    Result,
    SaveSection,
    Setup,
    tries_of,
)
from jotto_tui.game.rules import Rules

LEVEL_HELP = {
    "easy": "The computer makes human mistakes.",
    "medium": "The computer always makes a guess that fits.",
    "hard": "The computer plays as the coach would.",
}


@dataclass(frozen=True)
class Duel(Mode):
    """The computer's level, and its board."""

    name = "duel"
    label = "Duel the computer"
    summary = "Race the computer, a secret each."
    questions = ("rules", "secret")
    secret_purpose = "for the computer to find."

    level: Level
    computer: Board

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        computer = factory.with_chosen_secret(setup.rules, setup.entered or "")
        lexicon, secret = factory.lexicon(setup.rules), computer.host.secret
        if secret not in lexicon or secret in lexicon.offensive:
            raise RulesError("The computer would never guess that word. Choose another.")
        return NewGame(factory.with_random_secret(setup.rules), cls(setup.level, computer))

    @classmethod
    def options(cls, setup: Setup) -> list[FormOption]:
        return [FormOption("level", "Computer", setup.level, LEVELS, LEVEL_HELP[setup.level])]

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Duel":
        side = save.table("computer")
        computer = side.board(board.rules, board.alphabet)
        lead = len(board.guesses) - len(computer.guesses)
        if lead not in (0, 1) or (lead and computer.status == "won"):
            raise RulesError("The two sides did not take turns.")
        return cls(side.choice("level", LEVELS), computer)

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"computer": {"level": self.level, **table_of(self.computer)}}

    def describe(self) -> list[str]:
        return [f"{self.level} duel"]

    def summarize(self, board: Board) -> dict[str, str]:
        return {"level": self.level, "result": self.result(board) or ""}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Duel, self.level)

    @property
    def opponent(self) -> Opponent:
        return Opponent(self.level, self.computer)

    def with_opponent(self, change: Callable[[Board], Board]) -> "Duel":
        return replace(self, computer=change(self.computer))

    def opponent_to_move(self, board: Board) -> bool:
        return not board.gave_up and len(self.computer.guesses) < len(board.guesses)

    def status(self, board: Board) -> Status:
        if self.opponent_to_move(board):
            return "playing"
        if self.computer.status == "won" and board.status == "playing":
            return "lost"
        return board.status

    def result(self, board: Board) -> Result | None:
        if self.status(board) == "playing":
            return None
        player_found = board.status == "won"
        computer_found = self.computer.status == "won"
        if player_found == computer_found and not board.gave_up:
            return "draw"
        if player_found:
            return "win"
        return "loss"

    def verdict(self, board: Board) -> str:
        if board.gave_up:
            return super().verdict(board)
        result, tries = self.result(board), tries_of(board)
        if result == "win":
            return f"You win in {tries}!"
        if result == "loss":
            return f"The computer wins in {tries}!"
        if board.status == "won":
            return f"A draw: both found it in {tries}."
        return f"A draw: neither found it in {tries}."
