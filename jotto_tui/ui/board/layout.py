"""The layout of a screen with a board. Code picks an arrangement, and TCSS does the rest."""

from textual.containers import Container

from jotto_tui.game.rules import Rules
from jotto_tui.ui.widgets.drawing import ThemedWidget

WIDE = 76
"""From this width, there is room for a panel beside the board."""
WIDE_FOR_TWO = 130
"""From this width, there is room for a panel beside both boards of a duel."""
TALL = 46
"""From this height, the keyboard goes under the board even where it could go beside it."""


class BoardLayout(Container, ThemedWidget):
    """Holds `#play` (the boards and their caption), a `.panel` and a `Keyboard`, in that order."""

    DEFAULT_CSS = """
    BoardLayout {
        /* The containers only place things, so nothing is gained by painting them. */
        visibility: hidden;
        #play > *, & > .panel, & > Keyboard { visibility: visible; }
        Keyboard { max-height: 5; }
        &.-roomy Keyboard { max-height: 9; }

        &.-beside {
            layout: grid;
            grid-size: 2 2;
            grid-columns: 1fr 34;
            grid-rows: 1fr auto;
            max-width: 150;
            padding-right: 1;
            #play { row-span: 2; }
            & > .panel { margin: 1 0; }
            Keyboard { max-height: 6; padding-bottom: 1; }
        }
        &.-beside.-roomy { grid-columns: 1fr 45; }
        &.-beside.-roomy Keyboard { max-height: 10; }
        &.-beside.-tall {
            grid-columns: 1fr 36;
            #play { row-span: 1; padding-top: 1; }
            & > Keyboard { padding-bottom: 0; }
            & > .panel { row-span: 2; margin-top: 2; }
        }
        /* As much room at the left as the panel takes, so that the board is in the center. */
        &.-beside.-centered { max-width: 160; padding-left: 35; }
    }
    """

    def on_mount(self) -> None:
        # Textual sends no resize to a widget that is not painted, so this watches the window.
        self.watch(self.screen, "window", self.redraw, init=False)

    def choose_arrangement(self, rules: Rules, boards: int = 1, wants_panel: bool = True) -> bool:
        """Arrange the board and the panel, and tell whether they are side by side.

        It goes by the size of the window, so it can run before anything is laid out.
        """
        width, height = self.app.size
        is_tall = height >= TALL
        needs_width = boards > 1 or rules.length > 6
        has_room = width >= (WIDE if boards == 1 else WIDE_FOR_TWO)
        # A short window needs the keyboard out of the board's way, even with the panel folded.
        is_beside = has_room and (wants_panel or not is_tall)
        self.update_classes(
            {
                "-beside": is_beside,
                "-tall": is_tall,
                "-centered": is_tall and width >= 150 and not needs_width,
                "-roomy": height >= 32 and (width >= 106 or is_tall or not is_beside),
            }
        )
        return is_beside
