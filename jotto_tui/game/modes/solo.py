"""One player and one secret: drawn, typed by a friend, sent as a code, or played elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jotto_tui import lazy
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory, eligible_secrets
from jotto_tui.game.modes.base import Mode, NewGame, SaveSection, Setup, tries_of
from jotto_tui.game.rules import Rules


@dataclass(frozen=True)
class Solo(Mode):
    name = "solo"
    label = "Solo"
    summary = "Find a secret drawn for you."
    offers_hosts = True

    is_only_secret: bool = False
    """The list had no other word to draw, so whoever made the list knew the secret."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        rules = setup.rules
        if setup.entered is not None:
            return NewGame(factory.with_chosen_secret(rules, setup.entered), cls(), chosen=True)
        board = factory.with_random_secret(rules)
        if rules.uses("word_list") and len(eligible_secrets(rules, factory.lexicon(rules))) == 1:
            return NewGame(board, cls(is_only_secret=True))
        return NewGame(board, cls())

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Solo":
        return cls(save.optional("only_secret", False))

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"only_secret": True} if self.is_only_secret else {}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)


class TypedSecretMode(Mode):
    """Its secret is typed in, and never drawn."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        return NewGame(
            factory.with_chosen_secret(setup.rules, setup.entered or ""), cls(), chosen=True
        )


class Friend(TypedSecretMode):
    name = "friend"
    label = "A friend's secret"
    summary = "One types a secret, another finds it."
    questions = ("rules", "secret")
    secret_purpose = "and then hand over the keyboard."
    unused_rules = ("difficulty",)

    def describe(self) -> list[str]:
        return ["friend's secret"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Friend)


class Challenge(Mode):
    name = "challenge"
    label = "Code"
    summary = "Play the code that a friend sent you."
    questions = ("code",)
    is_tool = True
    from_another_machine = True

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        board, level = lazy.challenge_codes.decode_with_level(setup.entered or "")
        if level:
            return NewGame(board, lazy.Puzzle(level))
        return NewGame(board, cls(), chosen=board.host.has_fixed_secret)

    def describe(self) -> list[str]:
        return ["challenge"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)


class Elsewhere(TypedSecretMode):
    """The solver takes its clues. It has a board once its secret is told."""

    name = "elsewhere"
    label = "Solver"
    summary = "Get help with a game played elsewhere."
    is_tool = True
    repeats_guesses = True
    questions = ("rules", "clues")
    unused_rules = ("strict", "difficulty")

    def describe(self) -> list[str]:
        return ["played elsewhere"]

    def verdict(self, board: Board) -> str:
        if board.gave_up:
            return f"Not solved in {tries_of(board)}."
        return super().verdict(board)
