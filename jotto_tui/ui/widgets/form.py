"""Rows of options, each changed with the arrow keys or a click."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from jotto_tui.game.modes.base import Option
from jotto_tui.game.text import printable
from jotto_tui.ui.lines import Line, Span, clipped, gap, with_arrows
from jotto_tui.ui.widgets.canvas import Canvas
from jotto_tui.ui.widgets.menu import choice_line, window

STEPS = {"left": -1, "right": 1, " ": 1}
LABEL = 16


def stepped(values: Sequence[Any], value: Any, step: int) -> Any:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unlimited" if value is None else printable(str(value))


def stepper(label: str, value: str, width: int, step: Callable[[int], None]) -> Line:
    """A label and `‹ value ›`, where each arrow can be clicked."""
    inner = min(18, width - min(LABEL, width // 2) - 6)
    return [
        Span(label),
        gap(width - len(label) - inner - 6),
        Span(" ‹ ", "bold", partial(step, -1)),
        Span(clipped(value, inner).center(inner), "bold", partial(step, 1)),
        Span(" › ", "bold", partial(step, 1)),
    ]


class Form(Canvas):
    options: Sequence[Option] = ()

    def __init__(self, on_change: Callable[[str, Any], object]) -> None:
        super().__init__()
        self._on_change = on_change
        self.index = self._top = 0

    @property
    def selected(self) -> Option:
        return self.options[self.index]

    def show(self, options: Sequence[Option]) -> None:
        self.options = options
        self._select(self.index)

    def press(self, key: str) -> None:
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if key in moves:
            self._select((self.index + moves[key]) % len(self.options))
        elif key in ("pageup", "pagedown"):
            self._select(0 if key == "pageup" else len(self.options))
        elif key in STEPS:
            self._step(self.index, STEPS[key])

    def turn_wheel(self, step: int) -> None:
        self._select(self.index + step)

    def draw(self, width: int, height: int) -> list[Line]:
        count = len(self.options)
        spaced = height >= count * 2 - 1
        self._top = window(self.index, self._top, height, count)
        inner = width - (2 if count > height else 0)
        lines: list[Line] = []
        for index, option in list(enumerate(self.options))[self._top : self._top + height]:
            row = stepper(option.label, shown(option.value), inner - 2, partial(self._step, index))
            lines += [[]] if spaced and lines else []
            lines.append(choice_line(row, inner, index == self.index, partial(self._select, index)))
        return with_arrows(lines, width, self._top > 0, self._top + height < count, self.press)

    def _select(self, index: int) -> None:
        self.index = max(0, min(index, len(self.options) - 1))
        self.redraw()

    def _step(self, index: int, step: int) -> None:
        self._select(index)
        option = self.selected
        self._on_change(option.name, stepped(option.values, option.value, step))
