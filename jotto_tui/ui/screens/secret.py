"""A person types a secret, hidden as it is typed: for a friend, a challenge code or a duel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from textual.geometry import Region, Size
from textual.widget import Widget

from jotto_tui.game.errors import JottoError
from jotto_tui.play.lobby import HouseDealer
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, centered, prose
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.screens.share import show_code
from jotto_tui.ui.views import BoardView, with_key
from jotto_tui.ui.widgets import keyboard, tiles
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.tiles import Face, Scale

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class SecretScreen(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        assert jotto.setup is not None
        self._setup, self._rules = jotto.setup, jotto.setup.rules
        self._alphabet = jotto.lobby.parts.lexicon(self._rules).alphabet
        self._typed = self._error = ""
        self._row, self._keyboard = Sketch(self._draw_row), keyboard.Keyboard()
        self._keyboard.set_reactive(keyboard.Keyboard.board, BoardView(self._rules, self._alphabet))

    def widgets(self) -> Iterable[Widget]:
        return (self._row, self._keyboard)

    def heading(self) -> Sequence[str]:
        return ["Your secret", *self._rules.describe()]

    def commands(self) -> list[Command]:
        commands = [*super().commands(), Command("enter", "Start", self._start)]
        if self._setup.mode.name == "friend":
            commands.append(Command("ctrl+y", "Make a code", self._make_code))
        return commands

    def take(self, key: str) -> None:
        try:
            self._typed, self._error = with_key(self._typed, key, self._rules, self._alphabet), ""
        except JottoError as error:
            self._error = str(error)

    def paste(self, text: str) -> None:
        word = self._rules.symbols.read(text[:100])
        if len(word) > self._rules.length:
            self._error = f"That is more than {self._rules.length} {self._rules.symbols.unit}s."
            return
        for letter in word:
            self.take(letter)

    def lay_out(self, room: Region) -> Places:
        keys = keyboard.measure(self._keyboard.rows, Size(room.width, room.height - 14))
        return column(room, room.width, [(self._row, 11), (self._keyboard, keys)])

    def _start(self) -> None:
        lobby, setup = self.jotto.lobby, self._setup
        try:
            self.jotto.play(lobby.start(replace(setup, entered=self._typed)))
        except JottoError as error:
            self._error = str(error)

    def _make_code(self) -> None:
        try:
            show_code(
                self.jotto, HouseDealer(self.jotto.lobby.parts).chosen(self._rules, self._typed)
            )
        except JottoError as error:
            self._error = str(error)

    def _draw_row(self, width: int, height: int) -> list[Line]:
        rules = self._rules
        then = (
            "for the computer to find."
            if self._setup.mode.name == "duel"
            else "and then hand over the keyboard."
        )
        ask = prose(
            f"Type a secret {rules.symbols.noun} of {rules.length} {rules.symbols.unit}s {then}",
            min(width - 2, 36),
        )
        faces = [Face("●", "key")] * len(self._typed)
        faces += [Face(" ", "plain", outline="faint")] * (rules.length - len(faces))
        sizes = (Scale(5, 3), Scale(3, 3), Scale(3, 3, gap=0))
        scale = next(size for size in sizes if size.span(rules.length) <= width)
        lines = [*ask, *[[]] * (3 - len(ask)), *tiles.tile_row(faces, scale, self.jotto.look), []]
        return [centered(line, width) for line in lines + prose(self._error, width - 2, "warn")]
