"""From a finished setup to a game, with whatever must still be asked on the way."""

from typing import TYPE_CHECKING

from jotto_tui.game.lexicon import eligible_secrets
from jotto_tui.game.record import Record
from jotto_tui.play.setup import Setup

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


def begin(jotto: "JottoApp", setup: Setup) -> None:
    lobby, rules = jotto.lobby, setup.rules
    if setup.way in ("solo", "duel"):
        eligible_secrets(rules, lobby.parts.lexicon(rules))
    jotto.setup = setup
    if setup.way == "solo":
        jotto.play(lobby.new(rules))
    elif setup.way == "daily":
        jotto.play(lobby.daily(rules.preset, setup.day))
    else:
        jotto.open("solver" if setup.way == "solver" else "secret")


def ask_for_code(jotto: "JottoApp") -> None:
    from jotto_tui.ui.screens.prompt import Prompt

    text = "Paste or type the code that a friend sent you."
    jotto.push_screen(
        Prompt(jotto, "Challenge code", text, lambda code: jotto.play(jotto.lobby.challenge(code)))
    )


def play_again(jotto: "JottoApp", record: Record) -> None:
    """The same rules, and the same opponent where there was one."""
    rules = record.board.rules
    if record.duel:
        begin(jotto, Setup(rules, "duel", record.duel.level))
    else:
        begin(jotto, Setup(rules, "friend" if record.mode == "friend" else "solo"))
