"""A game that a friend sent as a challenge code."""

from jotto_tui.game.challenge import decode
from jotto_tui.game.dealing import Dealer
from jotto_tui.game.modes.base import Deal, Mode, Setup
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.rules import Rules


class Challenge(Mode):
    name = "challenge"
    label = "Code"
    summary = "Play the code that a friend sent you."
    questions = ("code",)
    from_another_machine = True

    @classmethod
    def start(cls, setup: Setup, dealer: Dealer) -> Deal:
        board = decode(setup.entered or "")
        return Deal(board, cls(), chosen=board.host.is_settled)

    def describe(self) -> list[str]:
        return ["challenge"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)
