"""Two people at one keyboard: one types a secret, and the other finds it."""

from jotto_tui.game.dealing import Dealer
from jotto_tui.game.modes.base import Deal, Mode, Setup
from jotto_tui.game.rules import Rules


class Friend(Mode):
    name = "friend"
    label = "Friend"
    summary = "One types a secret, another finds it."
    questions = ("rules", "secret")
    secret_purpose = "and then hand over the keyboard."
    unused_rules = ("difficulty",)

    @classmethod
    def start(cls, setup: Setup, dealer: Dealer) -> Deal:
        return Deal(dealer.chosen(setup.rules, setup.entered or ""), cls(), chosen=True)

    def describe(self) -> list[str]:
        return ["friend's secret"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Friend)
