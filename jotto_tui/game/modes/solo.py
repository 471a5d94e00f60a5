"""One player against a secret that the game draws."""

from jotto_tui.game.dealing import Dealer
from jotto_tui.game.modes.base import Deal, Mode, Setup
from jotto_tui.game.rules import Rules


class Solo(Mode):
    name = "solo"
    label = "Solo"
    summary = "Find a secret drawn for you."
    offers_hosts = True
    streak = "preset"

    @classmethod
    def start(cls, setup: Setup, dealer: Dealer) -> Deal:
        if setup.entered is None:
            return Deal(dealer.drawn(setup.rules), cls())
        return Deal(dealer.chosen(setup.rules, setup.entered), cls(), chosen=True)

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)
