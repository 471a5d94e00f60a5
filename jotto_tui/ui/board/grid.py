"""The grid of guesses. It draws the largest tiles that fit the available space."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.timer import Timer

from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.notes import Cell, Tile
from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.feedback import SPACED, TIGHT, WORDED, CountFormat, feedback_renderer
from jotto_tui.ui.board.symbols import STATUS_MARKERS, STATUS_STYLES, SymbolRenderer, renderer_for
from jotto_tui.ui.board.tiles import NO_MARKERS, TILE_SIZES, TileFace, TileSize, tile_row
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.widgets.drawing import RIGHT_BUTTON, ThemedWidget

USUAL_ROWS = 6
"""Tiles are sized to fit this many rows, or the guess limit if that is lower.

If more rows are in use, tiles are sized to fit those.
"""
GUTTER = 4
"""The width, in columns, of the row numbers to the left of the tiles."""


class GridLayout(NamedTuple):
    tile_size: TileSize
    gutter: int
    counts: CountFormat | None
    width: int

    @property
    def counts_gap(self) -> int:
        return min(2, self.tile_size.width)


def rows_wanted(rules: Rules, rows_in_use: int) -> int:
    return max(rows_in_use, min(USUAL_ROWS, rules.guesses or USUAL_ROWS))


@lru_cache(maxsize=64)
def grid_layout(
    rules: Rules, rows: int, width: int, height: int, large_letters: bool = False
) -> GridLayout | None:
    """Choose the layout with the largest tiles that still fits all rows in `width` by `height`.

    If there are too many rows, fall back to one-line tiles and let the grid scroll. Return None if
    even a single row is too wide.
    """
    across = [
        layout
        for layout in _every_layout(rules)
        if layout.width <= width and (large_letters or not layout.tile_size.has_large_letters)
    ]
    whole = [layout for layout in across if layout.tile_size.height_of(rows) <= height]
    # Prefer layouts whose feedback pegs are far enough apart to count, even with smaller tiles.
    countable = [
        layout for layout in whole if layout.tile_size.width >= 3 and layout.counts != TIGHT
    ]
    scrolling = [layout for layout in across if layout.tile_size.rows_touch]
    return next(iter(countable or whole or scrolling), None)


def fits_across(rules: Rules, width: int) -> bool:
    """Tell whether a guess and its feedback fit in `width`, with tiles at least 3 columns wide."""
    layout = grid_layout(rules, 1, width, 0)
    return layout is not None and layout.tile_size.width >= 3


def _every_layout(rules: Rules) -> Iterator[GridLayout]:
    """Yield every possible layout of the grid for these rules, from largest to smallest."""
    has_counts = not rules.style.has_tiles
    is_numbered = has_counts or rules.guesses is None or rules.guesses > USUAL_ROWS
    for tile_size in TILE_SIZES:
        if tile_size.width < 3 and not has_counts:
            # A tile that shows feedback needs 3 columns, since it may have brackets, as in [A].
            continue
        gutters = [GUTTER if is_numbered else 0]
        if is_numbered and not tile_size.gap:
            gutters.append(0)
        for gutter in gutters:
            tiles = GridLayout(tile_size, gutter, None, gutter + tile_size.row_width(rules.length))
            if not has_counts:
                yield tiles
                continue
            for counts in (WORDED, SPACED, TIGHT):
                counts = counts._replace(
                    stacked=tile_size.height > 1 and counts.spaced,
                    large=tile_size.has_large_letters and counts.spaced,
                )
                counts_width = feedback_renderer(rules).counts_width(counts)
                yield tiles._replace(
                    counts=counts, width=tiles.width + tiles.counts_gap + counts_width
                )


CURSOR_MARKERS = "›‹"
HELD_MARKERS = "||"
NOT_HERE_MARKERS = "/ "


class RowPainter:
    def __init__(self, board: BoardView, renderer: SymbolRenderer, layout: GridLayout) -> None:
        self._board, self._renderer, self._layout = board, renderer, layout
        self._feedback = feedback_renderer(board.rules)

    def played(self, row: int, frame: int | None, hovered: Tile | None) -> list[Content]:
        """Draw the row of a past guess.

        An animation reveals new feedback one tile at a time. `frame` is its current frame, or None
        if this row is not being animated.
        """
        board, length = self._board, self._board.rules.length
        clue = board.clues[row]
        faces = [self._played_face(Tile(row, place)) for place in range(length)]
        if frame is not None:
            faces = [self._revealed(face, place, frame) for place, face in enumerate(faces)]
        if hovered and hovered.row == row:
            faces[hovered.place] = underlined(faces[hovered.place])
        faces = self._with_notepad_cursor(faces, row)
        tail = Content()
        if self._layout.counts and (frame is None or frame >= length):
            tail = self._feedback.counts(clue.feedback, self._layout.counts, self._renderer)
        if row in board.lit_rows:
            faces = [_lit(face) for face in faces]
            return self._lines(faces, row, "$accent bold", tail)
        if board.lit_rows:
            faces = [self._renderer.quiet(symbol) for symbol in clue.guess]
            tail = Content.styled(tail.plain, "$faint")
        return self._lines(faces, row, "$faint", tail)

    def typing(self, draft: Draft) -> list[Content]:
        board, row = self._board, len(self._board.clues)
        if board.entering is not None:
            faces = self._feedback.faces(Clue(draft.cells, board.entering), self._renderer)
            return self._lines(
                faces, row, "$muted", Content.styled(f"{board.entering}▁", "$accent")
            )
        color, tail = "", Content()
        if board.is_unknown_word(draft):
            color = "$warn"
        elif draft.is_full:
            color, tail = "$ready", Content.styled("Enter", "$ready bold")
        faces = [self._typed_face(draft, place, color) for place in range(len(draft.cells))]
        if board.is_unknown_word(draft):
            faces = [face._replace(style=f"{face.style} strike") for face in faces]
        faces = self._with_notepad_cursor(faces, row)
        return self._lines(faces, row, color or "$muted", tail)

    def empty(self, row: int) -> list[Content]:
        face = self._renderer.quiet()
        if self._layout.tile_size.rows_touch:
            face = TileFace("·", style="$faint")
        return self._lines([face] * self._board.rules.length, row, "", Content())

    def _played_face(self, tile: Tile) -> TileFace:
        board, renderer = self._board, self._renderer
        guess, feedback = board.clues[tile.row]
        symbol = guess[tile.place]
        status = board.status(symbol)
        if board.won and tile.row == len(board.clues) - 1:
            return renderer.with_result(symbol, EXACT)
        if board.rules.style.has_tiles:
            face = renderer.with_result(symbol, feedback[tile.place])
            # If the player marked this symbol as "in the secret" or "not in the secret", show that
            # too. Keep the tile's feedback color, which says more than the mark's color would.
            if status in ("marked-in", "marked-out"):
                markers = STATUS_MARKERS[status] if face.markers == NO_MARKERS else face.markers
                return face._replace(style=STATUS_STYLES[status], markers=markers)
            return face
        if mark := board.tile_notes.get(tile):
            if mark == ABSENT:
                return renderer.in_guess(symbol, "marked-out")
            return renderer.with_result(symbol, mark)
        face = renderer.in_guess(symbol, status)
        if status not in ("marked-out", "proven-out") and self._is_ruled_out(symbol, tile.place):
            return face._replace(markers=NOT_HERE_MARKERS)
        return face

    def _is_ruled_out(self, symbol: str, place: int) -> bool:
        return self._board.place_notes.get(Cell(symbol, place)) is False

    def _with_notepad_cursor(self, faces: list[TileFace], row: int) -> list[TileFace]:
        cursor = self._board.cursor_tile
        return [
            with_cursor(face) if cursor == (row, place) else face
            for place, face in enumerate(faces)
        ]

    def _revealed(self, face: TileFace, place: int, frame: int) -> TileFace:
        if place >= frame:
            return TileFace(face.text, "key")
        sparkle_at = (frame - self._board.rules.length) // 2
        if self._board.won and place <= sparkle_at < place + 2:
            return face._replace(markers="✦✦")
        return face

    def _typed_face(self, draft: Draft, place: int, color: str) -> TileFace:
        symbol = draft.cells[place]
        has_cursor = self._board.has_cursor and place == draft.cursor
        if symbol == BLANK:
            noted = self._renderer.show("".join(self._board.symbols_marked(place, True)[:1]))
            style = "$accent italic" if noted else "$accent"
            if has_cursor:
                return TileFace(noted or "▁", "cursor", style, outline="$accent")
            return TileFace(noted or " ", "plain", style, outline="$faint")
        face = self._renderer.typed(symbol, color)
        if self._is_ruled_out(symbol, place):
            face = face._replace(markers=NOT_HERE_MARKERS)
        if place in draft.held:
            face = face._replace(markers=HELD_MARKERS)
        return with_cursor(face) if has_cursor else face

    def _lines(
        self, faces: list[TileFace], row: int, number_style: str, tail: Content
    ) -> list[Content]:
        """Draw a row: its number, its tiles, and then `tail`, such as the feedback pegs.

        If `number_style` is "", the number is left out.
        """
        layout = self._layout
        # If rows have no gap between them, shade alternate rows so that they stay distinct.
        if row % 2 and layout.tile_size.rows_touch:
            faces = [f._replace(role="stripe") if f.role == "plain" else f for f in faces]
        lines = tile_row(faces, layout.tile_size, self._renderer.appearance)
        middle = len(lines) // 2
        if layout.counts:
            beside = tail.split("\n")
            for index, line in enumerate(beside, middle - (len(beside) - 1) // 2):
                lines[index] += line.pad_left(layout.counts_gap)
        if not layout.gutter:
            return lines
        numbered = [line.pad_left(GUTTER) for line in lines]
        if number_style:
            # Write the row number as "3.", so that it is not mistaken for a digit of the guess.
            is_lit = row in self._board.lit_rows
            number = f"{'›' if is_lit else ''}{row + 1}. ".rjust(GUTTER)[-GUTTER:]
            numbered[middle] = Content.styled(number, number_style) + lines[middle]
        return numbered


def _lit(face: TileFace) -> TileFace:
    """Highlight a tile in a row that a hint or message is about. Leave a colored tile as it is."""
    return face._replace(role="selected", style="bold") if face.role == "plain" else face


def underlined(face: TileFace) -> TileFace:
    return face._replace(style=f"{face.style} underline")


def with_cursor(face: TileFace) -> TileFace:
    face = underlined(face)
    if face.markers == NO_MARKERS:
        face = face._replace(markers=CURSOR_MARKERS)
    if face.outline:
        face = face._replace(outline="$accent")
    return face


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
        """The tile that was clicked, which may be in the row that is being typed."""
        right_button: bool

    def __init__(self, board: BoardView | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(GuessGrid.board, board)
        self.accepts_clicks = False
        self.rows_beside = 0
        """In a duel, the row count of the other board, so that both get the same tile size."""
        self._rows: dict[int, list[Strip]] = {}
        """A cache of the drawn lines of each row, so that a key press redraws only one row."""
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
        # Act on mouse down instead of on click, so that fast clicks on neighboring tiles all count.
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
        # All empty rows look alike, so they share the first empty row's entry in the cache.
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
        """Count the rows to draw: those in use, and as many empty ones as fit.

        Empty rows stop at the guess limit. A game with no limit gets `SPARE_ROWS` of them.
        """
        assert self.board is not None
        in_use = max(self._rows_in_use(), self.rows_beside)
        wanted = self.board.rules.guesses or in_use + SPARE_ROWS
        return max(in_use, min(wanted, layout.tile_size.rows_in(self.size.height)))

    def _flipped(self, row: int, layout: GridLayout) -> int:
        """Convert a guess's index to its row on screen (0 is the top), or a row back to an index.

        The two numbers differ only in games of colored pegs, where the board fills from the bottom
        up. On such a board with 10 rows, guess 0 is in row 9.
        """
        assert self.board is not None
        if renderer_for(self.board.rules, self.app.appearance).first_row_at_bottom:
            return self._row_count(layout) - 1 - row
        return row

    def _indent(self, layout: GridLayout) -> int:
        return (self.size.width - layout.width) // 2

    def _top(self, layout: GridLayout) -> int:
        """Return the y of the grid's top row. It is negative if that row is scrolled off."""
        assert self.board is not None
        spare = self.size.height - layout.tile_size.height_of(self._row_count(layout))
        top = (spare + 1) // 2
        # With no guess limit, the grid grows. Align it to the top so that old rows stay in place.
        if self.board.rules.guesses is None:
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
        """Scroll to the tile selected for note-taking, if there is one.

        Otherwise scroll to the first highlighted row, or to the latest row if none is highlighted.
        """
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
