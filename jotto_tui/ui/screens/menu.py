"""The Esc menu, which reaches everything. A new screen gets its entry here."""

from functools import partial
from typing import TYPE_CHECKING

from jotto_tui.ui.screens.dialog import Choose, Entry, confirm
from jotto_tui.ui.screens.game import GameScreen

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class MenuScreen(Choose):
    box_width = 38

    def __init__(self, jotto: "JottoApp") -> None:
        entries = [Entry("Continue")]
        if isinstance(game := jotto.page, GameScreen):
            entries += [Entry("New game", jotto.opener("wizard"), "^N"), *_for_game(jotto, game)]
        entries += [
            Entry("Saved games", jotto.opener("saves"), "^O"),
            Entry("Stats", jotto.opener("stats"), "^S"),
            Entry("Word lists", jotto.opener("lists")),
            Entry("Settings", jotto.opener("settings")),
            Entry("Help", jotto.opener("help"), "?"),
            Entry("Quit", jotto.exit, "^C"),
        ]
        super().__init__(jotto, "Menu", entries)


def _for_game(jotto: "JottoApp", game: GameScreen) -> list[Entry]:
    record = game.view.record
    if record.over:
        from jotto_tui.ui.screens.share import show_code

        return [
            Entry("Play again", game.play_again),
            Entry("Review my guesses", jotto.opener("review"), "^R"),
            Entry("Share the result", jotto.opener("share"), "^Y"),
            Entry("Make a challenge code", partial(show_code, jotto, record.board)),
        ]
    entries = [Entry("Hints", game.switch_focus), Entry("Notepad", game.start_marking, "^T")]
    if not record.board.rules.uses("colors"):
        label = f"Turn real words {'off' if record.board.rules.strict else 'on'}"
        entries.append(Entry(label, game.model.switch_strict, "^R"))
    cost = "It counts as a loss." if record.board.guesses else "With no guess, it is not counted."
    text = f"The game ends and shows its secret. {cost}"
    return [
        *entries,
        Entry("Give up", partial(confirm, jotto, "Give up?", text, "give up", game.model.give_up)),
    ]
