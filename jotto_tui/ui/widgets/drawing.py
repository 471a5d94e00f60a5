"""The base class of themed widgets, and helpers for fitting text to a width."""

from rich.segment import Segment
from textual import getters
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget

from jotto_tui.ui.base_app import BaseApp

RIGHT_BUTTON = 3


class ThemedWidget(Widget):
    """A widget whose `redraw` method is called whenever the settings change."""

    app = getters.app(BaseApp)

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self.redraw, init=False)

    def redraw(self) -> None:
        self.refresh(layout=True)

    def make_strip(self, line: Content, indent: int = 0) -> Strip:
        """Turn a line into a `Strip` of the widget's full width, for `render_line`."""
        style, width = self.visual_style, self.size.width
        indent = max(0, indent)
        rest = width - indent - line.cell_length
        segments = [Segment(" " * indent, style.rich_style), *line.render_segments(style)]
        if rest < 0:
            return Strip(segments).crop(0, width)
        return Strip([*segments, Segment(" " * rest, style.rich_style)], width)


def join_to_fit(phrases: list[str], width: int) -> str:
    """Join as many phrases as fit in `width`. The first is kept even if it is too long."""
    count = len(phrases)
    while count > 1 and Content(" · ".join(phrases[:count])).cell_length > width:
        count -= 1
    return " · ".join(phrases[:count])


def first_lines(lines: list[Content], count: int, width: int) -> Content:
    """Join the first `count` lines, ending with an ellipsis if there were more."""
    shown = [line.rstrip() for line in lines[:count]]
    if len(lines) > count:
        shown[-1] = shown[-1].truncate(width - 1) + "…"
    return Content("\n").join(shown)


def justify(left: Content, right: Content, width: int) -> Content:
    """Put `left` and `right` at the ends of a line. If there is too little room, shorten `left`."""
    room = max(0, width - right.cell_length)
    return left.truncate(room, ellipsis=True, pad=True) + right


class Justified(Visual):
    """An `OptionList` row with left- and right-aligned text, laid out once its width is known."""

    def __init__(self, left: Content, right: Content) -> None:
        self._left, self._right = left, right

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return justify(self._left, self._right, width).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1
