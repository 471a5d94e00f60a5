"""The base of the game's widgets: it draws lines, and tells the app what a click wants."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from jotto_tui.play.charts import TO_ASCII
from jotto_tui.ui.lines import Line
from jotto_tui.ui.look import Look


class Wanted(Message):
    """A click or a result, queued behind the keys that came before it."""

    def __init__(self, action: str | Callable[[], object], clicked_on: object = None) -> None:
        super().__init__()
        self.action, self.clicked_on = action, clicked_on


class Canvas(Widget):
    look: var[Look] = var(Look, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._drawn_for: Size | None = None

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def turn_wheel(self, step: int) -> None:
        """For a widget that scrolls: -1 is up, and 1 is down."""

    def watch_look(self) -> None:
        self._drawn_for = None
        self.refresh()

    def redraw(self) -> None:
        """Repaint only the lines that have changed, which keeps a key's echo small."""
        if self._drawn_for is None or not self.display:
            self._drawn_for = None
            self.refresh()
            return
        before, size = self._lines, self._drawn_for
        self._draw_for(size)
        changed = [y for y in range(size.height) if _differ(before[y], self._lines[y])]
        if changed:
            self.refresh(*(Region(0, y, size.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if self._drawn_for != self.size:
            self._draw_for(self.size)
        look = self.look
        table = TO_ASCII if look.settings.ascii else {}
        line = self._lines[y] if y < len(self._lines) else []
        segments = [Segment(span.text.translate(table), look.style(span.style)) for span in line]
        return Strip(segments).adjust_cell_length(self.size.width, look.style("")).simplify()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # On the press, not the release, so that fast clicks on neighboring keys all count.
        x = event.x
        for span in self._lines[event.y] if 0 <= event.y < len(self._lines) else ():
            x -= cell_len(span.text)
            if x < 0:
                if action := span.right_click if event.button == 3 else span.click:
                    self._want(action)
                return

    def on_mouse_scroll_up(self) -> None:
        self._want(partial(self.turn_wheel, -1))

    def on_mouse_scroll_down(self) -> None:
        self._want(partial(self.turn_wheel, 1))

    def _want(self, action: str | Callable[[], object]) -> None:
        self.app.post_message(Wanted(action, self.screen))

    def _draw_for(self, size: Size) -> None:
        lines = self.draw(*size) if size.area else []
        self._lines, self._drawn_for = [*lines, *[[]] * size.height][: size.height], size


class Sketch(Canvas):
    """A canvas that its screen draws, afresh after every key."""

    def __init__(self, draw: Callable[[int, int], list[Line]]) -> None:
        super().__init__()
        self._sketch = draw

    def draw(self, width: int, height: int) -> list[Line]:
        return self._sketch(width, height)


def _differ(before: Line, after: Line) -> bool:
    """In what they show. What a click does is made anew with every drawing."""
    return before != after and [span[:2] for span in before] != [span[:2] for span in after]
