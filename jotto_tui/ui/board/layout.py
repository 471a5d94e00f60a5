"""The layout of a screen with a board: the keyboard under it, or beside it under a panel."""

from typing import NamedTuple

from textual.containers import Container
from textual.geometry import Size
from textual.widget import Widget

from jotto_tui.game.rules import Rules
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.grid import SCROLLBAR
from jotto_tui.ui.board.grid_layout import grid_layout, rows_wanted
from jotto_tui.ui.board.symbols import RENDERERS
from jotto_tui.ui.widgets.drawing import ThemedWidget

BARS = 2
USUAL_PANEL = 14
WIDE = 76
"""From this width, the panel and the keyboard stand beside the board."""
WIDE_FOR_TWO = 130
"""From this width they stand beside both boards of a duel."""


class BoardLayout(Container, ThemedWidget):
    """Holds `#play`, with the boards and their caption, and `#side`, with all else."""

    DEFAULT_CSS = """
    BoardLayout {
        align: center middle;
        #play, #side { height: auto; }
        /* They only place things, so nothing is gained by painting them. */
        visibility: hidden;
        #play > *, #side > * { visibility: visible; }
        #side { align-horizontal: center; }
        #side > .card { max-width: 61; }
        &.-beside {
            layout: horizontal;
            max-width: 180;
            padding: 0 1 0 0;
            #play { width: 1fr; height: 100%; align-vertical: middle; }
            #side { height: 100%; align-vertical: bottom; }
            Keyboard { margin-top: 1; }
        }
    }
    """

    @property
    def room(self) -> Size:
        """Between the bars. It is known before the first layout, as the widget's size is not."""
        width, height = self.app.size
        return Size(width, height - BARS)

    def fit_side(self, column: Widget, side: "SideColumn | None", key_lines: int) -> int:
        """Size the side's column, and give the lines that its panel may take.

        The column stands on its keyboard, so that no key moves as the panel grows.
        """
        self.set_class(side is not None, "-beside")
        column.styles.width = side.width if side else "100%"
        if side is None:
            column.styles.padding = 0
            return self.room.height - key_lines
        below = max(1, (self.room.height - key_lines - 1 - USUAL_PANEL) // 2)
        column.styles.padding = (0, 0, below, 0)
        return self.room.height - below - key_lines - 2

    def on_mount(self) -> None:
        # A widget that is not painted hears of no resize.
        self.watch(self.screen, "window", self.redraw, init=False)


class SideColumn(NamedTuple):
    width: int
    key_lines: int
    """The most that the keyboard may take."""


def side_beside(room: Size, boards: int) -> SideColumn | None:
    """The column for the panel and the keyboard, if there is room for one."""
    spare = room.width - (WIDE if boards == 1 else WIDE_FOR_TWO)
    if spare < 0:
        return None
    if spare >= 64 and room.height >= 38:
        return SideColumn(61, 9)
    if spare >= 30:
        return SideColumn(45, 9 if room.height >= 28 else 5)
    return SideColumn(34, 5)


def key_lines_under(room: Size, rules: Rules, boards: int, name_lines: int) -> int:
    """The most lines for a keyboard that cost the boards over it nothing of their look."""
    spare = room.height - caption.LINES - name_lines
    layout = grid_layout(rules, _board_width(room.width, boards), spare - 3)
    needed = layout.tile_size.height_of(rows_wanted(rules)) if layout else spare
    return max(1, min(9, spare - needed))


def fits_twice(width: int, rules: Rules) -> bool:
    layout = grid_layout(rules, _board_width(width, 2), 0)
    return layout is not None and layout.tile_size.width >= RENDERERS[type(rules.symbols)].narrowest


def _board_width(width: int, boards: int) -> int:
    if boards == 1:
        return width - SCROLLBAR
    return width // boards - SCROLLBAR - 2  # Each has a margin on both sides.
