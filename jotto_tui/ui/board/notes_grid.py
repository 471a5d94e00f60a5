"""The grid in which the player notes which color or digit can be at each position in the secret.

It has a row for each position, and a column for each color or digit.
"""

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip

from jotto_tui.base.text import ordinal
from jotto_tui.game.feedback import EXACT
from jotto_tui.game.notes import Cell
from jotto_tui.ui.board.grid import with_cursor
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.tiles import TileFace, TileSize, largest_that_fits, tile_row
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.messages import MarkCell, MarkSymbol
from jotto_tui.ui.widgets.drawing import RIGHT_BUTTON, ThemedWidget

CELL_SIZES = (TileSize(5), TileSize(3), TileSize(3, gap=0))
LARGE_CELLS = TileSize(5, 3)
LINES_FOR_THE_REST = 28
"""`LARGE_CELLS` are used only if they leave at least this many lines for the rest of the screen."""
LABEL_WIDTH = 5


class NotesGrid(ThemedWidget):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    NotesGrid { height: auto; margin-top: 1; }
    """

    board: var[BoardView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, board: BoardView) -> None:
        super().__init__()
        self.set_reactive(NotesGrid.board, board)

    def watch_board(self) -> None:
        self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._row_count * self._cell_size(width).height

    def render_line(self, y: int) -> Strip:
        board, size = self.board, self._cell_size()
        y, line_of_cell = divmod(y, size.height)
        renderer = renderer_for(board.rules, self.app.appearance)
        if y == 0:
            label = "" if board.supposed is None else "if…"
            faces = [self._heading(symbol, renderer) for symbol in board.alphabet]
        elif y <= board.rules.length:
            label = ordinal(y - 1)
            faces = [self._cell(Cell(symbol, y - 1), renderer) for symbol in board.alphabet]
        else:
            label, faces = "has", [self._copies(symbol) for symbol in board.alphabet]
        if board.cursor_cell and board.cursor_cell.place == y - 1:
            column = board.alphabet.index(board.cursor_cell.symbol)
            role = faces[column].role if faces[column].role not in ("", "muted") else "cursor"
            faces[column] = with_cursor(faces[column]._replace(role=role))
        if size is LARGE_CELLS:
            faces = [_on_a_tile(face) for face in faces]
        cells = tile_row(faces, size, renderer.appearance)[line_of_cell]
        if line_of_cell != size.height // 2:
            label = ""
        line = Content.styled(label.ljust(LABEL_WIDTH), "$muted" if y else "$caution bold") + cells
        return self.make_strip(line, self._indent())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        board = self.board
        x = event.x - self._indent() - LABEL_WIDTH
        column = self._cell_size().place_at(x, len(board.alphabet))
        if column is None:
            return
        if row := event.y // self._cell_size().height:
            cell = Cell(board.alphabet[column], row - 1)
            self.post_message(MarkCell(cell, event.button == RIGHT_BUTTON))
        else:
            self.post_message(MarkSymbol(board.alphabet[column]))

    @property
    def _row_count(self) -> int:
        """The number of rows: a heading, and one for each position in the secret.

        If symbols can repeat, one more row shows how many copies of each the secret has.
        """
        rules = self.board.rules
        return rules.length + (2 if rules.repeats else 1)

    def _cell_size(self, width: int = 0) -> TileSize:
        """Choose the largest cell size that fits the width and leaves height for the board."""
        room, columns = (width or self.size.width) - LABEL_WIDTH, len(self.board.alphabet)
        lines_left = self.app.size.height - LARGE_CELLS.height_of(self._row_count)
        if lines_left >= LINES_FOR_THE_REST and LARGE_CELLS.row_width(columns) <= room:
            return LARGE_CELLS
        return largest_that_fits(CELL_SIZES, columns, room - LABEL_WIDTH)

    def _indent(self) -> int:
        width = LABEL_WIDTH + self._cell_size().row_width(len(self.board.alphabet))
        return (self.size.width - width) // 2

    def _heading(self, symbol: str, renderer: SymbolRenderer) -> TileFace:
        if status := self.board.status(symbol):
            return renderer.with_status(symbol, status)
        return renderer.key(symbol, tried=False)

    def _cell(self, cell: Cell, renderer: SymbolRenderer) -> TileFace:
        is_there = self.board.place_notes.get(cell)
        if is_there:
            return renderer.with_result(cell.symbol, EXACT)._replace(markers="[]")
        if is_there is None:
            return TileFace(renderer.show(cell.symbol), style="")
        if cell in (self.board.supposed or ()):
            return TileFace("×", style="$caution")
        return TileFace("·", style="$faint")

    def _copies(self, symbol: str) -> TileFace:
        length = self.board.rules.length
        fewest, most = self.board.copy_notes.get(symbol, (0, length))
        if (fewest, most) == (0, length):
            return TileFace("?", style="$faint")
        text = f"{fewest}-{most}"
        if fewest == most:
            text = f" {fewest} "
        # Show one limit ("2+" or "<3") instead of a range in two cases: the maximum is unknown, or
        # the cells have no gap between them. With no gap, the ranges "1-2" and "0-1" would run
        # together as "1-20-1".
        elif most == length or not self._cell_size().gap:
            text = f" {fewest}+" if fewest else f" <{most + 1}"
        # `text` has three characters, but a tile holds only one. Pass the first and last characters
        # as `markers`, which are drawn to the left and right of the middle one.
        return TileFace(text[1], "muted", "", markers=text[0] + text[2])


def _on_a_tile(face: TileFace) -> TileFace:
    """Give an uncolored cell a background, which is dim if the cell is ruled out."""
    if face.role:
        return face
    return face._replace(role="quiet" if face.style else "plain")
