"""Small boxes over the screen: a choice, a question, or something to read."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, framed, prose, spread
from jotto_tui.ui.screens.page import Page, Places, middle
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.menu import Menu
from jotto_tui.ui.widgets.reader import Reader

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class Dialog(Page):
    """A frame with some text, and one widget below the text."""

    has_title = False
    box_width = 54

    def __init__(self, jotto: "JottoApp", title: str, text: str, body: Widget) -> None:
        super().__init__(jotto)
        self._box_title, self._text, self._body = title, text, body.add_class("raised")
        self._frame = Sketch(self._draw_frame)

    def body_height(self, width: int) -> int:
        raise NotImplementedError

    def below(self, width: int) -> list[Line]:
        """Lines under the body."""
        return []

    def widgets(self) -> Iterable[Widget]:
        return (self._frame, self._body)

    def lay_out(self, room: Region) -> Places:
        inner = min(self.box_width, room.width) - 4
        above, below = len(self._above(inner)), len(self.below(inner))
        box = middle(room, inner + 4, above + self.body_height(inner) + below + 2)
        body = Region(box.x + 2, box.y + 1 + above, inner, box.height - above - below - 2)
        return {self._frame: box, self._body: body}

    def _above(self, width: int) -> list[Line]:
        return [*prose(self._text, width, most=9), []] if self._text else []

    def _draw_frame(self, width: int, height: int) -> list[Line]:
        above, below = self._above(width - 4), self.below(width - 4)
        lines = [*above, *[[]] * (height - 2 - len(above) - len(below)), *below]
        return framed(lines, self._box_title, width, height, "accent", Span(" × ", "dim", "escape"))


class Entry(NamedTuple):
    label: str
    run: Callable[[], object] = lambda: None
    shortcut: str = ""


class Choose(Dialog):
    def __init__(
        self, jotto: "JottoApp", title: str, entries: Sequence[Entry], text: str = ""
    ) -> None:
        self._menu = Menu(entries, self._draw_entry, self._choose)
        super().__init__(jotto, title, text, self._menu)

    def body_height(self, width: int) -> int:
        return len(self._menu.items)

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("enter", "Choose", lambda: self._menu.press("enter"))]

    def take(self, key: str) -> None:
        for entry in self._menu.items:
            if entry.shortcut and entry.shortcut == Command(key, "", self.close).shown:
                self._choose(entry)
                return
        self._menu.press({"tab": "down", "right": "down", "left": "up"}.get(key, key))

    def _draw_entry(self, entry: Entry, width: int) -> list[Line]:
        return [spread([Span(entry.label)], [Span(entry.shortcut)], width + 1)]

    def _choose(self, entry: Entry) -> None:
        self.close()
        entry.run()


def confirm(jotto: "JottoApp", title: str, text: str, yes: str, run: Callable[[], object]) -> None:
    """Ask first. The harmless answer is selected, so that a stray Enter does no harm."""
    entries = [Entry("No, go back", shortcut="N"), Entry(f"Yes, {yes}", run, "Y")]
    jotto.push_screen(Choose(jotto, title, entries, text))


class Read(Dialog):
    def __init__(
        self, jotto: "JottoApp", title: str, write: Callable[[int], list[Line]], text: str = ""
    ) -> None:
        self._reader = Reader(write)
        super().__init__(jotto, title, text, self._reader)

    def body_height(self, width: int) -> int:
        return len(self._reader.lines_for(width))

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("enter", "", self.close)]

    def take(self, key: str) -> None:
        self._reader.press(key)
