"""A list to choose from. It draws only the rows in sight, so its length costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from jotto_tui.ui.lines import Line, Span, fitted, under, with_arrows
from jotto_tui.ui.widgets.canvas import Canvas

T = TypeVar("T")


def choice_line(
    line: Line, width: int, selected: bool, click: Callable[[], None], first: bool = True
) -> Line:
    """A row of a list. The pointer shows the selection where color cannot."""
    pointer = Span("› " if selected and first else "  ", "bold")
    return under(fitted([pointer, *line], width), "selected" if selected else "", click)


def window(index: int, top: int, room: int, count: int) -> int:
    """The first row to show, moved as little as keeps the selection in sight."""
    return max(0, min(max(top, index - room + 1), index, count - room))


class Menu(Canvas, Generic[T]):
    def __init__(
        self,
        items: Sequence[T],
        draw_item: Callable[[T, int], list[Line]],
        on_choose: Callable[[T], object],
        *,
        click_selects: bool = False,
    ) -> None:
        """With `click_selects`, it takes a second click to choose a row."""
        super().__init__()
        self.items, self._draw_item, self._on_choose = items, draw_item, on_choose
        self._click_selects = click_selects
        self.index = self._top = 0
        self._room = 1

    @property
    def selected(self) -> T | None:
        return self.items[self.index] if self.items else None

    def show(self, items: Sequence[T], index: int = 0) -> None:
        self.items = items
        self.select(index)

    def select(self, index: int) -> None:
        self.index = max(0, min(index, len(self.items) - 1))
        self.redraw()

    def press(self, key: str) -> None:
        count = len(self.items)
        if not count:
            return
        targets = {
            "up": (self.index - 1) % count,
            "down": (self.index + 1) % count,
            "pageup": self.index - self._room,
            "pagedown": self.index + self._room,
            "home": 0,
            "end": count,
        }
        if key in targets:
            self.select(targets[key])
        elif key == "enter":
            self._on_choose(self.items[self.index])

    def turn_wheel(self, step: int) -> None:
        self.select(self.index + step)

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.items:
            return []
        self._room = max(1, height // len(self._draw_item(self.items[self.index], width - 4)))
        self._top = window(self.index, self._top, self._room, len(self.items))
        scrolls = 2 if self._room < len(self.items) else 0
        lines: list[Line] = []
        for index in range(self._top, min(self._top + self._room, len(self.items))):
            click = partial(self._click, index)
            for y, line in enumerate(self._draw_item(self.items[index], width - 4)):
                lines.append(
                    line and choice_line(line, width - scrolls, index == self.index, click, y == 0)
                )
        return with_arrows(
            lines, width, self._top > 0, self._top + self._room < len(self.items), self.press
        )

    def _click(self, index: int) -> None:
        chosen = index == self.index or not self._click_selects
        self.select(index)
        if chosen:
            self.press("enter")
