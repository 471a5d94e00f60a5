"""Lines to read, which scroll when they do not fit."""

from collections.abc import Callable

from jotto_tui.ui.lines import Line, with_arrows
from jotto_tui.ui.widgets.canvas import Canvas


class Reader(Canvas):
    def __init__(self, write: Callable[[int], list[Line]]) -> None:
        """`write` gives the lines for a width. They are kept until `rewrite`."""
        super().__init__()
        self._write = write
        self._written: dict[int, list[Line]] = {}
        self._top, self._room = 0, 1

    def lines_for(self, width: int) -> list[Line]:
        if width not in self._written:
            self._written[width] = self._write(width - 2)  # Two columns are kept for the arrows.
        return self._written[width]

    def rewrite(self) -> None:
        self._written.clear()
        self.redraw()

    def watch_look(self) -> None:
        self._written.clear()
        super().watch_look()

    def press(self, key: str) -> None:
        page = max(1, self._room - 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, " ": page}
        self._scroll_by({**steps, "home": -(10**6), "end": 10**6}.get(key, 0))

    def turn_wheel(self, step: int) -> None:
        self._scroll_by(step * 2)

    def draw(self, width: int, height: int) -> list[Line]:
        lines, self._room = self.lines_for(width), height
        top = self._top = max(0, min(self._top, len(lines) - height))
        return with_arrows(
            lines[top : top + height], width, top > 0, top + height < len(lines), self.press
        )

    def _scroll_by(self, lines: int) -> None:
        self._top += lines
        self.redraw()
