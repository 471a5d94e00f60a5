"""What every screen has: a title, a footer of commands, and widgets that it places itself."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from jotto_tui.game.rules import Rules
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, fitted, gap, joined, prose, spread, under
from jotto_tui.ui.widgets.canvas import Canvas, Sketch

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

ARROWS_IN_ASCII = {"←→": "Left/Right", "↑↓": "Up/Down"}
SMALLEST = Size(40, 22)
Places = dict[Widget, Region]


def middle(room: Region, width: int, height: int) -> Region:
    """A region of at most this size, in the center of the room."""
    width, height = min(width, room.width), min(height, room.height)
    return Region(
        room.x + (room.width - width) // 2, room.y + (room.height - height) // 2, width, height
    )


def column(room: Region, width: int, rows: Sequence[tuple[Widget | None, int]]) -> Places:
    """Widgets of these heights, one under another, in the center. None is a space."""
    block = middle(room, width, sum(height for _, height in rows))
    places, y = {}, block.y
    for widget, height in rows:
        if widget is not None and height > 0:
            places[widget] = Region(block.x, y, block.width, height)
        y += height
    return places


class Page(Screen[None]):
    has_title: ClassVar[bool] = True

    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__()
        self.jotto = jotto
        self.mounted = asyncio.Event()
        self._title, self._footer = Sketch(self._draw_title), Sketch(self._draw_footer)
        self._notice = Sketch(self._draw_notice).add_class("notice")
        self._too_small = Sketch(self._draw_too_small).add_class("notice")
        self._placed: dict[Widget, Region | None] = {}

    def widgets(self) -> Iterable[Widget]:
        raise NotImplementedError

    def lay_out(self, room: Region) -> Places:
        """Where each widget goes, between the title and the footer. The others are hidden."""
        raise NotImplementedError

    def heading(self) -> Sequence[str]:
        """Phrases for the title, the most telling first."""
        return ()

    def rules(self) -> Rules | None:
        """The rules that help should explain from here."""
        return None

    def status(self) -> Span:
        return Span("")

    def commands(self) -> list[Command]:
        """The keys of the footer, the most needed first."""
        return [Command("escape", "Back", self.close)]

    def take(self, key: str) -> None:
        """A key that is not a command."""

    def paste(self, text: str) -> None:
        """For a screen that takes text."""

    def press(self, key: str) -> None:
        for command in self.commands():
            if command.key == key.lower():
                command.run()
                return
        self.take(key)

    def close(self) -> None:
        self.jotto.jobs.cancel(self)
        self.jotto.pop_screen()

    def compose(self) -> ComposeResult:
        for widget in (self._title, *self.widgets(), self._footer, self._notice, self._too_small):
            self._placed[widget] = Region()
            if isinstance(widget, Canvas):
                widget.set_reactive(Canvas.look, self.jotto.look)
            yield widget
        self._place()

    def on_mount(self) -> None:
        self.watch(self.jotto, "look", self._use_look, init=False)
        self.mounted.set()

    def on_resize(self) -> None:
        self.sync()

    def on_screen_resume(self) -> None:
        self.sync()

    def sync(self) -> None:
        """Bring the layout and the sketches up to date. The app calls it after every key."""
        if self.mounted.is_set():
            self._place()
            for widget, region in self._placed.items():
                if region and isinstance(widget, Sketch):
                    widget.redraw()

    def _use_look(self) -> None:
        for widget in self._placed:
            if isinstance(widget, Canvas):
                widget.look = self.jotto.look

    def _place(self) -> None:
        width, height = self.jotto.size
        places: Places = {self._too_small: Region(0, 0, width, height)}
        if width >= SMALLEST.width and height >= SMALLEST.height:
            places = self.lay_out(Region(0, 1, width, height - 2))
            places[self._footer] = Region(0, height - 1, width, 1)
            if self.has_title:
                places[self._title] = Region(0, 0, width, 1)
            if notice := self._draw_notice(width, 8):
                places[self._notice] = Region(0, 1, width, len(notice))
        for widget, before in self._placed.items():
            if (region := places.get(widget)) != before:
                self._placed[widget], widget.display = region, region is not None
                if region is not None:
                    widget.styles.offset = region.offset
                    widget.styles.width, widget.styles.height = map(max, region.size, (0, 0))

    def _draw_title(self, width: int, height: int) -> list[Line]:
        status = self.status()
        first, *rest = joined(self.heading(), width - len(status.text) - 4).partition(" · ")
        left = [gap(1), Span(first, "accent bold"), Span("".join(rest), "dim")]
        return [under(spread(left, [status, gap(1)], width), "bar")]

    def _draw_footer(self, width: int, height: int) -> list[Line]:
        commands = [command for command in self.commands() if command.label]
        spelled = ARROWS_IN_ASCII if self.jotto.look.settings.ascii else {}
        names = [spelled.get(command.shown, command.shown) for command in commands]
        sizes = [len(f"{name} {each.label}") for name, each in zip(names, commands, strict=True)]
        space = 3 if sum(sizes) + 3 * len(sizes) <= width else 2
        line, used = [gap(1)], 1
        for command, name, size in zip(commands, names, sizes, strict=True):
            if used + size <= width:
                used += size + space
                key = Span(name, "accent bold", command.key)
                line += [
                    key,
                    Span(f" {command.label}", "", command.key),
                    gap(min(space, width - used + space)),
                ]
        return [under(fitted(line, width), "bar")]

    def _draw_notice(self, width: int, height: int) -> list[Line]:
        lines = prose(self.jotto.notice, width - 2, most=height) if self.jotto.notice else []
        return [under(fitted([gap(1), *line], width), "partial", "dismiss") for line in lines]

    def _draw_too_small(self, width: int, height: int) -> list[Line]:
        needs = f"Make the window larger. Jotto needs {SMALLEST.width}x{SMALLEST.height}"
        lines = prose(f"{needs}, and has {width}x{height}.", min(width, 30))
        return [*[[]] * ((height - len(lines)) // 2), *(centered(line, width) for line in lines)]
