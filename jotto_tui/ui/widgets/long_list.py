"""A list that draws only its visible items. Textual's `OptionList` is too slow for 10,000 items."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset, Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from jotto_tui.ui.widgets.drawing import ThemedWidget

T = TypeVar("T")


class LongList(ScrollView, ThemedWidget, Generic[T], can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    LongList { overflow: hidden auto; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move_rows(-1)", "Up", show=False),
        Binding("down", "move_rows(1)", "Down", show=False),
        Binding("left", "move_across(-1)", "Left", show=False),
        Binding("right", "move_across(1)", "Right", show=False),
        Binding("pageup", "move_pages(-1)", "Page up", show=False),
        Binding("pagedown", "move_pages(1)", "Page down", show=False),
        Binding("home", "move_to(0)", "First", show=False),
        Binding("end", "move_to(-1)", "Last", show=False),
        Binding("enter", "choose", "Choose", show=False),
    ]

    items: var[Sequence[T]] = var((), init=False, always_update=True)
    index: reactive[int] = reactive(0, init=False)
    hovered: reactive[int | None] = reactive(None)

    class Highlighted(Message):
        """Posted when the cursor moves, or the items change."""

    @dataclass
    class Chosen(Message):
        item: Any

    def __init__(
        self,
        draw_item: Callable[[T, int], list[Content]],
        *,
        item_height: int = 1,
        item_width: int | None = None,
        click_chooses: bool = True,
    ) -> None:
        """Make a list with one item per row, or with several columns if `item_width` is given."""
        super().__init__()
        self._draw_item = draw_item
        self.item_height = item_height
        self._item_width = item_width
        self._click_chooses = click_chooses

    @property
    def highlighted(self) -> T | None:
        return self.items[self.index] if self.items else None

    @property
    def _cell_width(self) -> int:
        return self._item_width or max(1, self.size.width - 1)

    @property
    def _columns(self) -> int:
        return max(1, (self.size.width - 1) // self._cell_width)

    def validate_index(self, index: int) -> int:
        return max(0, min(index, len(self.items) - 1))

    def watch_items(self) -> None:
        self.set_reactive(LongList.index, self.validate_index(self.index))
        self.watch_index()
        self.refresh()

    def watch_index(self) -> None:
        self._follow_cursor()
        self.post_message(self.Highlighted())

    def on_resize(self) -> None:
        self._follow_cursor()

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._index_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        index = self._index_at(event.offset)
        if index is None:
            return
        is_chosen = self._click_chooses or index == self.index
        self.index = index
        if is_chosen:
            self.action_choose()

    def action_move_rows(self, rows: int) -> None:
        if rows < 0 and self.index < self._columns:
            raise SkipAction  # On the top row, pass ↑ on, so that a form above the list can use it.
        self.index += rows * self._columns

    def action_move_across(self, step: int) -> None:
        if self._item_width is None:
            raise SkipAction
        self.index += step

    def action_move_pages(self, pages: int) -> None:
        self.index += pages * self._columns * max(1, self.size.height // self.item_height)

    def action_move_to(self, index: int) -> None:
        self.index = index % max(1, len(self.items))

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self.highlighted))

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y + self.scroll_offset.y, self.item_height)
        first = row * self._columns
        indexes = range(first, min(first + self._columns, len(self.items)))
        return self.make_strip(Content().join(self._cell(index, line) for index in indexes))

    def _cell(self, index: int, line: int) -> Content:
        lines = self._draw_item(self.items[index], self._cell_width - 2)
        if line >= len(lines):
            return Content()
        cell = lines[line].truncate(self._cell_width - 2, ellipsis=True, pad=True).pad(1, 1)
        if index == self.index and (self.has_focus or not self.can_focus):
            return cell.stylize_before(self.app.appearance.style("selected"))
        if index == self.hovered:
            return cell.stylize_before(self.app.appearance.style("plain"))
        return cell

    def _index_at(self, offset: Offset) -> int | None:
        row = (offset.y + self.scroll_offset.y) // self.item_height
        column = offset.x // self._cell_width
        index = row * self._columns + column
        return index if column < self._columns and 0 <= index < len(self.items) else None

    def _follow_cursor(self) -> None:
        rows = math.ceil(len(self.items) / self._columns)
        self.virtual_size = Size(0, rows * self.item_height)
        line = self.index // self._columns * self.item_height
        top = min(max(self.scroll_offset.y, line + self.item_height - self.size.height), line)
        self.scroll_to(y=top, animate=False, force=True, immediate=True)
