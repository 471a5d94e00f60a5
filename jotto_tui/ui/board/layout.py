"""Arranges a board, its panel and its keyboard to suit the window, by setting CSS classes."""

from textual.containers import Container

from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.grid import grid_layout, rows_wanted
from jotto_tui.ui.widgets.drawing import ThemedWidget

ROOM_FOR_PANEL = 76
"""The narrowest window, in columns, that has room for a panel beside the board."""
ROOM_FOR_DUEL_AND_PANEL = 130
LARGE_HEIGHT = 44
"""A window with at least this many lines gives more room to the keyboard and the panel."""
PANEL_WIDTH, ROOMY_PANEL_WIDTH, LARGE_PANEL_WIDTH = 34, 45, 61
NARROWEST_BOARD = 46
"""The minimum width of a board's area, in columns, so that the caption under the board fits."""
BOARD_MARGINS = 8


class BoardLayout(Container, ThemedWidget):
    """Holds `#play` (the boards and their caption), a `.panel` and a `Keyboard`, in that order.

    In a wide window, the panel and keyboard go beside the board, and the whole group is centered.
    """

    DEFAULT_CSS = """
    BoardLayout {
        /* Containers only position other widgets, so hide the containers to save painting time. */
        visibility: hidden;
        #play > *, & > .panel, & > Keyboard { visibility: visible; }
        Keyboard { max-height: 5; }
        &.-roomy Keyboard { max-height: 9; }

        &.-beside {
            layout: grid;
            grid-size: 2 2;
            grid-rows: 1fr auto;
            max-height: 46;
            padding-right: 1;
            #play { row-span: 2; }
            & > .panel { margin: 1 0; }
            Keyboard { max-height: 6; padding-bottom: 1; }
        }
        &.-beside.-roomy Keyboard { max-height: 10; }
    }
    """

    def on_mount(self) -> None:
        # Watch the screen's size, since this container is hidden by CSS and gets no resize events.
        self.watch(self.screen, "window", self.redraw, init=False)

    def choose_arrangement(self, rules: Rules, boards: int = 1, wants_panel: bool = True) -> bool:
        """Arrange the widgets for the window. Return whether the board has a column beside it."""
        width, height = self.app.size
        is_tall = height >= LARGE_HEIGHT
        has_room = width >= (ROOM_FOR_PANEL if boards == 1 else ROOM_FOR_DUEL_AND_PANEL)
        # Add a column beside the board if a panel is wanted. A short window gets the column even
        # without a panel, so that the keyboard can go there instead of under the board.
        is_beside = has_room and (wants_panel or not is_tall)
        is_roomy = height >= 32 and (width >= 106 or not is_beside)

        def board_width(panel_width: int) -> int:
            room = (width - panel_width - 1) // boards
            layout = grid_layout(rules, rows_wanted(rules, 0), room, height - 5, large_letters=True)
            return layout.width if layout else room

        panel_width = ROOMY_PANEL_WIDTH if is_roomy else PANEL_WIDTH
        if is_tall and board_width(LARGE_PANEL_WIDTH + BOARD_MARGINS) == board_width(panel_width):
            panel_width = LARGE_PANEL_WIDTH if width >= 120 else panel_width
        play_width = boards * max(board_width(panel_width) + BOARD_MARGINS, NARROWEST_BOARD)
        self.styles.max_width = play_width + panel_width + 1 if is_beside else None
        self.styles.grid_columns = f"1fr {panel_width}"
        self.update_classes({"-beside": is_beside, "-large": is_tall, "-roomy": is_roomy})
        return is_beside
