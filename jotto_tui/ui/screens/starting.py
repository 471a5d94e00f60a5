"""From a finished setup to a game, with whatever must still be asked on the way."""

from typing import TYPE_CHECKING

from jotto_tui.game.dealing import eligible_secrets
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.challenge import Challenge
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.play.dailies import game_after

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


def begin(jotto: "JottoApp", setup: Setup) -> None:
    lobby, rules = jotto.lobby, setup.rules
    if setup.mode.name in ("solo", "duel"):
        eligible_secrets(rules, lobby.parts.lexicon(rules))
    jotto.setup = setup
    if setup.mode.name == "solo" or setup.mode.name == "daily":
        jotto.play(lobby.start(setup))
    else:
        jotto.open("solver" if setup.mode.name == "elsewhere" else "secret")


def ask_for_code(jotto: "JottoApp") -> None:
    from jotto_tui.ui.screens.prompt import Prompt

    text = "Paste or type the code that a friend sent you."
    jotto.push_screen(
        Prompt(
            jotto,
            "Challenge code",
            text,
            lambda code: jotto.play(jotto.lobby.start(Setup(Rules.of(), Challenge, entered=code))),
        )
    )


def play_again(jotto: "JottoApp", record: Record) -> None:
    """The same rules, and the same opponent where there was one."""
    begin(jotto, game_after(record) or Setup(record.board.rules, Solo))
