"""The guess grid, with tiles as large as its room allows."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.timer import Timer

from jotto_tui.game.draft import Draft
from jotto_tui.game.notes import Tile
from jotto_tui.ui.board.grid_layout import GridLayout, grid_layout, rows_wanted
from jotto_tui.ui.board.grid_rows import RowPainter
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.widgets.drawing import RIGHT_BUTTON, ThemedWidget

REVEAL_SECONDS = 0.2
SCROLLBAR = 1
SPARE_ROWS = 2


class GuessGrid(ScrollView, ThemedWidget, can_focus=False):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    GuessGrid { width: 1fr; height: 1fr; overflow: hidden auto; }
    """

    board: var[BoardView | None] = var(None, init=False)
    draft: var[Draft | None] = var(None, init=False)
    hovered: var[Tile | None] = var(None, init=False)

    @dataclass(eq=False, repr=False)
    class TileClicked(Message):
        tile: Tile
        """Its row may be the one being typed."""
        right_button: bool

    def __init__(self, board: BoardView | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(GuessGrid.board, board)
        self.accepts_clicks = False
        self.rows_beside = 0
        """How many rows the other board of a duel has, so that both keep one size."""
        self._rows: dict[int, list[Strip]] = {}
        """Rows as they were last drawn, so that a key redraws only its own."""
        self._drawn_size = Size()
        self._drawn_layout: GridLayout | None = None
        self._frame: int | None = None
        self._reveal: Timer | None = None

    def grid_layout(self) -> GridLayout | None:
        board = self.board
        if board is None:
            return None
        rows = rows_wanted(board.rules, max(self._rows_in_use(), self.rows_beside))
        large = renderer_for(board.rules, self.app.appearance).has_large_letters(board.alphabet)
        return grid_layout(board.rules, rows, self.size.width - SCROLLBAR, self.size.height, large)

    def watch_board(self, before: BoardView | None, board: BoardView | None) -> None:
        if before == board:
            return
        if not (before and board and before.rules == board.rules):
            self.redraw()
            return
        if board.clues != before.clues:
            self._stop_reveal()
            was_played = before.accepts_guess and board.clues[:-1] == before.clues
            if was_played and board.clues:
                self.reveal_last_row()
        self._rows.clear()
        self.refresh()
        shown = (board.clues, board.cursor_tile, board.lit_rows)
        if shown != (before.clues, before.cursor_tile, before.lit_rows):
            self._follow_play()

    def watch_draft(self) -> None:
        if self.board:
            self._redraw_row(len(self.board.clues))
            if self.max_scroll_y:
                self._follow_play()

    def watch_hovered(self, before: Tile | None, tile: Tile | None) -> None:
        for each in (before, tile):
            if each:
                self._redraw_row(each.row)

    def redraw(self) -> None:
        self._rows.clear()
        self._follow_play()
        super().redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._rows.clear()

    def scroll_pages(self, pages: int) -> None:
        self.scroll_relative(y=pages * max(1, self.size.height - 2), animate=False, immediate=True)

    def reveal_last_row(self) -> None:
        if self.board and self.app.appearance.settings.animations:
            self._frame = 1
            self._reveal = self.set_interval(
                REVEAL_SECONDS / self.board.rules.length, self._advance
            )

    def on_resize(self) -> None:
        self._follow_play()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # On the press, not the release, so that fast clicks on neighboring tiles all count.
        if tile := self._tile_at(event.offset):
            self.post_message(self.TileClicked(tile, event.button == RIGHT_BUTTON))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._tile_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None

    def render_lines(self, crop: Region) -> list[Strip]:
        self._drawn_layout = self.grid_layout()
        if self._drawn_size != self.size:
            self._drawn_size = self.size
            self._rows.clear()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        layout = self._drawn_layout
        if layout is None:
            return self.make_strip(Content())
        index, line = divmod(y - self._top(layout), layout.tile_size.row_pitch)
        if line >= layout.tile_size.height or not 0 <= index < self._row_count(layout):
            return self.make_strip(Content())
        # Empty rows all look alike, and are painted once.
        row = min(self._flipped(index, layout), self._rows_in_use())
        if row not in self._rows:
            indent = self._indent(layout)
            self._rows[row] = [self.make_strip(each, indent) for each in self._paint(row, layout)]
        return self._rows[row][line]

    def _paint(self, row: int, layout: GridLayout) -> list[Content]:
        board = self.board
        assert board is not None
        painter = RowPainter(board, renderer_for(board.rules, self.app.appearance), layout)
        if row < len(board.clues):
            frame = self._frame if row == len(board.clues) - 1 else None
            return painter.played(row, frame, self.hovered)
        if row == len(board.clues) and board.accepts_guess:
            return painter.typing(self.draft or Draft.empty(board.rules.length))
        return painter.empty(row)

    def _rows_in_use(self) -> int:
        assert self.board is not None
        return len(self.board.clues) + (1 if self.board.accepts_guess else 0)

    def _row_count(self, layout: GridLayout) -> int:
        """Those in use, and the empty ones that fit: up to the limit, or without one, a few."""
        assert self.board is not None
        in_use = max(self._rows_in_use(), self.rows_beside)
        wanted = self.board.rules.guesses or in_use + SPARE_ROWS
        return max(in_use, min(wanted, layout.tile_size.rows_in(self.size.height)))

    def _flipped(self, row: int, layout: GridLayout) -> int:
        """From a guess's number to its place from the top, or back."""
        assert self.board is not None
        if renderer_for(self.board.rules, self.app.appearance).first_row_at_bottom:
            return self._row_count(layout) - 1 - row
        return row

    def _indent(self, layout: GridLayout) -> int:
        return (self.size.width - layout.width) // 2

    def _top(self, layout: GridLayout) -> int:
        """The line on which the top row begins: centered, or scrolled out of sight."""
        assert self.board is not None
        spare = self.size.height - layout.tile_size.height_of(self._row_count(layout))
        top = (spare + 1) // 2
        if self.board.rules.guesses is None:  # The board grows downward, so that no row moves.
            top = min(spare, 1)
        return max(0, top) - self.scroll_offset.y

    def _region_of(self, row: int, layout: GridLayout) -> Region:
        top = self._flipped(row, layout) * layout.tile_size.row_pitch
        return Region(0, top, self.size.width, layout.tile_size.height)

    def _redraw_row(self, row: int) -> None:
        self._rows.pop(row, None)
        if layout := self.grid_layout():
            self.refresh(self._region_of(row, layout).translate((0, self._top(layout))))

    def _follow_play(self) -> None:
        """Keep in sight the row that keys act on, or the first that is being talked about."""
        layout = self.grid_layout()
        if layout is None or self.board is None:
            return
        height = layout.tile_size.height_of(self._row_count(layout))
        if height <= self.size.height and not self.max_scroll_y:
            return
        self.virtual_size = Size(0, height)
        row = min(self.board.lit_rows, default=max(0, self._rows_in_use() - 1))
        if self.board.cursor_tile:
            row = self.board.cursor_tile.row
        region = self._region_of(row, layout)
        top = min(max(self.scroll_offset.y, region.bottom - self.size.height), region.y)
        self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def _tile_at(self, offset: Offset) -> Tile | None:
        layout = self.grid_layout()
        if layout is None or self.board is None or not self.accepts_clicks:
            return None
        row = self._flipped((offset.y - self._top(layout)) // layout.tile_size.row_pitch, layout)
        x = offset.x - self._indent(layout) - layout.gutter
        place = layout.tile_size.place_at(x, self.board.rules.length)
        if place is None or not 0 <= row < self._rows_in_use():
            return None
        return Tile(row, place)

    def _advance(self) -> None:
        if self.board is None or self._frame is None:
            return
        self._frame += 1
        length = self.board.rules.length
        last_frame = length * 3 + 4 if self.board.won else length
        if self._frame >= last_frame:
            self._stop_reveal()
        self._redraw_row(len(self.board.clues) - 1)

    def _stop_reveal(self) -> None:
        if self._reveal:
            self._reveal.stop()
        self._frame = self._reveal = None
