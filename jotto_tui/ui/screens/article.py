"""A screen that is one column of text to read."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line
from jotto_tui.ui.screens.page import Page, Places, middle
from jotto_tui.ui.widgets.reader import Reader

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class Article(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self.reader = Reader(self.write)

    def write(self, width: int) -> list[Line]:
        raise NotImplementedError

    def widgets(self) -> Iterable[Widget]:
        return (self.reader,)

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("down", "Scroll", lambda: self.take("down"))]

    def take(self, key: str) -> None:
        self.reader.press(key)

    def lay_out(self, room: Region) -> Places:
        room = room.shrink((1, 0, 0, 1 if room.width < 60 else 2))
        return {self.reader: middle(room, 80, 40)}
