"""A game played elsewhere. The solver takes its clues; it has a board once its secret is told."""

from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import Mode, NewGame, Setup, tries_of


class Elsewhere(Mode):
    name = "elsewhere"
    label = "Solver"
    summary = "Get help with a game played elsewhere."
    is_tool = True
    repeats_guesses = True
    questions = ("rules", "clues")
    unused_rules = ("strict", "difficulty")
    stats_category = "elsewhere"

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        return NewGame(
            factory.with_chosen_secret(setup.rules, setup.entered or ""), cls(), chosen=True
        )

    def describe(self) -> list[str]:
        return ["played elsewhere"]

    def verdict(self, board: Board) -> str:
        if board.gave_up:
            return f"Not solved in {tries_of(board)}."
        return super().verdict(board)
