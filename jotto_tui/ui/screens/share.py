"""Passing a game on: its result as emoji, or its secret as a challenge code."""

from typing import TYPE_CHECKING

from jotto_tui.game.board import Board
from jotto_tui.game.challenge import encode
from jotto_tui.game.share import share_text
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, prose
from jotto_tui.ui.screens.dialog import Read

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

COPIED = "Copied, if your terminal allows it. It is also printed when you quit."


class ShareScreen(Read):
    def __init__(self, jotto: "JottoApp") -> None:
        assert jotto.model is not None
        self._record = jotto.model.view.record
        text = share_text(self._record, jotto.look.settings.palette)
        _copy(jotto, text, text)
        title, score, *rows = text.split("\n")

        def write(width: int) -> list[Line]:
            return [
                *prose(title, width, "bold"),
                *prose(score, width),
                *([Span(row)] for row in rows),
            ]

        super().__init__(jotto, "Share", write, COPIED)

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("c", "Challenge code", self._challenge)]

    def _challenge(self) -> None:
        self.close()
        show_code(self.jotto, self._record.board)


def show_code(jotto: "JottoApp", board: Board) -> None:
    code = encode(board)
    _copy(jotto, code, f"jotto new --code {code}")

    def write(width: int) -> list[Line]:
        how = "A friend enters it under Code in the wizard, or after `jotto new --code`."
        return [*prose(code, width, "accent bold"), [], *prose(how, width, "dim")]

    jotto.push_screen(Read(jotto, "Challenge code", write, COPIED))


def _copy(jotto: "JottoApp", text: str, parting: str) -> None:
    jotto.copy_to_clipboard(text)
    if parting not in jotto.parting:
        jotto.parting.append(parting)
