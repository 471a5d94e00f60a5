"""One player and one secret: drawn, typed by a friend, sent as a code, or played elsewhere."""

from jotto_tui import lazy
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.modes.base import Mode, NewGame, Setup, tries_of
from jotto_tui.game.rules import Rules


class Solo(Mode):
    name = "solo"
    label = "Solo"
    summary = "Find a secret drawn for you."
    offers_hosts = True
    streak = "preset"

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        if setup.entered is None:
            return NewGame(factory.with_random_secret(setup.rules), cls())
        return NewGame(factory.with_chosen_secret(setup.rules, setup.entered), cls(), chosen=True)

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
    stats_category = "elsewhere"

    def describe(self) -> list[str]:
        return ["played elsewhere"]

    def verdict(self, board: Board) -> str:
        if board.gave_up:
            return f"Not solved in {tries_of(board)}."
        return super().verdict(board)
