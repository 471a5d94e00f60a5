"""Drawing one row of the grid: a guess, the row being typed, or an empty one."""

from textual.content import Content

from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.notes import Tile
from jotto_tui.ui.board.feedback import feedback_renderer
from jotto_tui.ui.board.grid_layout import GUTTER, GridLayout
from jotto_tui.ui.board.symbols import STATUS_MARKERS, STATUS_STYLES, SymbolRenderer
from jotto_tui.ui.board.tiles import NO_MARKERS, TileFace, tile_row
from jotto_tui.ui.board.view import BoardView

CURSOR_MARKERS = "›‹"
HELD_MARKERS = "||"


class RowPainter:
    def __init__(self, board: BoardView, renderer: SymbolRenderer, layout: GridLayout) -> None:
        self._board, self._renderer, self._layout = board, renderer, layout
        self._feedback = feedback_renderer(board.rules)

    def played(self, row: int, frame: int | None, hovered: Tile | None) -> list[Content]:
        """`frame` is how far the row's reveal has come, if one is under way."""
        board, length = self._board, self._board.rules.length
        clue = board.clues[row]
        faces = [self._played_face(Tile(row, place)) for place in range(length)]
        if frame is not None:
            faces = [self._revealed(face, place, frame) for place, face in enumerate(faces)]
        if hovered and hovered.row == row:
            faces[hovered.place] = underlined(faces[hovered.place])
        if board.cursor_tile and board.cursor_tile.row == row:
            place = board.cursor_tile.place
            faces[place] = _with_cursor(faces[place])
        tail = Content()
        if self._layout.counts and (frame is None or frame >= length):
            tail = self._feedback.counts(clue.feedback, self._layout.counts, self._renderer)
        return self._lines(self._without_needless_fills(faces), row, "$muted", tail)

    def typing(self, draft: Draft) -> list[Content]:
        board, row = self._board, len(self._board.clues)
        if board.entering is not None:
            faces = self._without_needless_fills(
                self._feedback.faces(Clue(draft.cells, board.entering), self._renderer)
            )
            return self._lines(
                faces, row, "$muted", Content.styled(f"{board.entering}▁", "$accent")
            )
        faces = [self._typed_face(draft, place) for place in range(len(draft.cells))]
        if draft.is_full:
            return self._lines(faces, row, "$ready bold", Content.styled("Enter", "$ready bold"))
        return self._lines(faces, row, "$muted", Content())

    def empty(self, row: int) -> list[Content]:
        faces = [TileFace("·", style="$faint")] * self._board.rules.length
        return self._lines(faces, row, "$faint", Content())

    def _played_face(self, tile: Tile) -> TileFace:
        board, renderer = self._board, self._renderer
        guess, feedback = board.clues[tile.row]
        symbol = guess[tile.place]
        status = board.status(symbol)
        if board.won and tile.row == len(board.clues) - 1:
            return renderer.marked(symbol, EXACT)
        if board.rules.style.marks_places:
            face = renderer.marked(symbol, feedback[tile.place])
            if status in ("marked-in", "marked-out"):  # The tile keeps its color, which says more.
                markers = STATUS_MARKERS[status] if face.markers == NO_MARKERS else face.markers
                return face._replace(style=STATUS_STYLES[status], markers=markers)
            return face
        if mark := board.tile_notes.get(tile):
            if mark == ABSENT:
                return renderer.with_status(symbol, "marked-out")
            return renderer.marked(symbol, mark)
        return renderer.with_status(symbol, status) if status else renderer.plain(symbol)

    def _revealed(self, face: TileFace, place: int, frame: int) -> TileFace:
        if place >= frame:
            return TileFace(face.text, "key")
        sparkle_at = (frame - self._board.rules.length) // 2
        if self._board.won and place <= sparkle_at < place + 2:
            return face._replace(markers="✦✦")
        return face

    def _typed_face(self, draft: Draft, place: int) -> TileFace:
        symbol = draft.cells[place]
        has_cursor = self._board.has_cursor and place == draft.cursor
        if symbol == BLANK:
            if has_cursor:
                return TileFace("▁", "plain", "$accent", outline="$accent")
            return TileFace(" ", "plain", outline="$faint")
        face = self._renderer.typed(symbol, draft.is_full)
        if place in draft.held:
            face = face._replace(markers=HELD_MARKERS)
        return _with_cursor(face) if has_cursor else face

    def _without_needless_fills(self, faces: list[TileFace]) -> list[TileFace]:
        if self._layout.tile_size.rows_touch:
            return [self._renderer.without_fill(face) for face in faces]
        return faces

    def _lines(
        self, faces: list[TileFace], row: int, number_style: str, tail: Content
    ) -> list[Content]:
        layout = self._layout
        lines = tile_row(faces, layout.tile_size, self._renderer.appearance)
        middle = len(lines) // 2
        if layout.counts:
            lines[middle] += tail.pad_left(layout.counts_gap)
        if not layout.gutter:
            return lines
        numbered = [line.pad_left(GUTTER) for line in lines]
        number = Content.styled(f"{row + 1:>2} "[-GUTTER:], number_style)
        numbered[middle] = number + lines[middle]
        return numbered


def underlined(face: TileFace) -> TileFace:
    return face._replace(style=f"{face.style} underline")


def _with_cursor(face: TileFace) -> TileFace:
    face = underlined(face)
    if face.markers == NO_MARKERS:
        face = face._replace(markers=CURSOR_MARKERS)
    if face.outline:
        face = face._replace(outline="$accent")
    return face
