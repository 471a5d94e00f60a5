"""The on-screen keyboard. Clicking a key does the same as pressing it."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Offset, Size
from textual.reactive import var
from textual.strip import Strip

from jotto_tui.game.clue_wording import TRIED
from jotto_tui.game.feedback import EXACT, PARTIAL
from jotto_tui.ui.board.feedback import feedback_renderer
from jotto_tui.ui.board.symbols import BACKSPACE, ENTER, SymbolRenderer, renderer_for
from jotto_tui.ui.board.tiles import TILE_SIZES, TileFace, TileSize, largest_that_fits, tile_row
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.messages import MarkSymbol
from jotto_tui.ui.widgets.drawing import RIGHT_BUTTON, ThemedWidget

KEY_SIZES = [tile_size for tile_size in TILE_SIZES if 3 <= tile_size.width <= 5]
KEY_NAMES = {ENTER: "enter", BACKSPACE: "backspace"}


class Keyboard(ThemedWidget):
    """The on-screen keyboard. It shows the game's symbols, or the keys for entering feedback."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Keyboard { height: auto; max-height: 9; }
    """

    board: var[BoardView | None] = var(None, init=False)
    hovered: var[str | None] = var(None, init=False)

    def __init__(self, board: BoardView) -> None:
        super().__init__()
        self.set_reactive(Keyboard.board, board)
        self._lines: list[Strip] = []
        self._drawn_size = Size()

    @property
    def renderer(self) -> SymbolRenderer:
        assert self.board is not None
        return renderer_for(self.board.rules, self.app.appearance)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Return the keyboard's height, using the largest keys that fit its TCSS `max-height`."""
        assert self.board is not None and self.styles.max_height is not None
        rows = self.renderer.key_rows(self.board.alphabet)
        lines = int(self.styles.max_height.value) - self.styles.gutter.height
        return _key_size(rows, width, lines).height_of(len(rows))

    def watch_board(self, before: BoardView | None, board: BoardView | None) -> None:
        if before != board:
            self._repaint()

    def watch_hovered(self) -> None:
        self._repaint()

    def redraw(self) -> None:
        self._lines = []
        super().redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._lines = []

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Act on mouse down instead of on click, so that fast clicks on neighboring keys all count.
        key = self._key_at(event.offset)
        if key is None:
            return
        if event.button != RIGHT_BUTTON:
            self.app.simulate_key(KEY_NAMES.get(key, key))
        elif key not in KEY_NAMES:
            self.post_message(MarkSymbol(key))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._key_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None

    def render_line(self, y: int) -> Strip:
        if not self._lines or self._drawn_size != self.size:
            self._drawn_size = self.size
            self._lines = self._paint()
        return self._lines[y] if y < len(self._lines) else self.make_strip(Content())

    def _repaint(self) -> None:
        self._lines = []
        self.refresh()

    def _layout_of_keys(self) -> tuple[Sequence[str], TileSize]:
        board = self.board
        assert board is not None
        rows = self.renderer.key_rows(board.alphabet)
        if board.entering is not None:
            rows = ("".join(feedback_renderer(board.rules).entry_keys()), ENTER + BACKSPACE)
            if self.size.height < 3:
                rows = ("".join(rows),)
        return rows, _key_size(rows, self.size.width, self.size.height)

    def _paint(self) -> list[Strip]:
        rows, tile_size = self._layout_of_keys()
        renderer, lines = self.renderer, []
        for row in rows:
            faces = [self._face(key, renderer) for key in row]
            if tile_size.rows_touch and len(rows) > 1:
                faces = [renderer.without_fill(face) for face in faces]
            indent = (self.size.width - tile_size.row_width(len(row))) // 2
            lines += [
                self.make_strip(line, indent)
                for line in tile_row(faces, tile_size, renderer.appearance)
            ]
            lines += [self.make_strip(Content())] * tile_size.line_gap
        return lines

    def _face(self, key: str, renderer: SymbolRenderer) -> TileFace:
        face = self._resting_face(key, renderer)
        if key == self.hovered:
            return face._replace(role="button", style="bold underline")
        return face

    def _resting_face(self, key: str, renderer: SymbolRenderer) -> TileFace:
        board = self.board
        assert board is not None
        if key in KEY_NAMES:
            return TileFace(key, "button" if key == ENTER else "key")
        if board.entering is not None:
            return TileFace(key, feedback_renderer(board.rules).entry_keys()[key])
        result, status = board.best_tiles.get(key), board.status(key)
        if result in (EXACT, PARTIAL):
            return renderer.with_result(key, result)
        if status:
            return renderer.with_status(key, status)
        return renderer.key(key, tried=result == TRIED)

    def _key_at(self, offset: Offset) -> str | None:
        rows, tile_size = self._layout_of_keys()
        number = offset.y // tile_size.row_pitch
        if not 0 <= number < len(rows):
            return None
        row = rows[number]
        place = tile_size.place_at(
            offset.x - (self.size.width - tile_size.row_width(len(row))) // 2, len(row)
        )
        return None if place is None else row[place]


def _key_size(rows: Sequence[str], width: int, height: int) -> TileSize:
    return largest_that_fits(KEY_SIZES, max(map(len, rows)), width, height, len(rows))
