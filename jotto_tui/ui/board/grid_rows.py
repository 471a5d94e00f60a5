"""Drawing one row of the grid: a guess, the row being typed, or an empty one."""

from textual.content import Content

from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.notes import Cell, Tile
from jotto_tui.ui.board.feedback import feedback_renderer
from jotto_tui.ui.board.grid_layout import GUTTER, GridLayout
from jotto_tui.ui.board.symbols import STATUS_MARKERS, STATUS_STYLES, SymbolRenderer
from jotto_tui.ui.board.tiles import NO_MARKERS, TileFace, tile_row
from jotto_tui.ui.board.view import BoardView

CURSOR_MARKERS = "›‹"
HELD_MARKERS = "||"
NOT_HERE_MARKERS = "/ "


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
            return renderer.marked(symbol, EXACT)
        if board.rules.style.marks_places:
            face = renderer.marked(symbol, feedback[tile.place])
            if status in ("marked-in", "marked-out"):  # The tile keeps its color, which says more.
                markers = STATUS_MARKERS[status] if face.markers == NO_MARKERS else face.markers
                return face._replace(style=STATUS_STYLES[status], markers=markers)
            return face
        if mark := board.tile_notes.get(tile):
            if mark == ABSENT:
                return renderer.in_guess(symbol, "marked-out")
            return renderer.marked(symbol, mark)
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
        """Without a style, the row has no number."""
        layout = self._layout
        if row % 2 and layout.tile_size.rows_touch:  # Or the tiles would run into columns.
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
            # With its period, it cannot be taken for a digit of the guess.
            is_lit = row in self._board.lit_rows
            number = f"{'›' if is_lit else ''}{row + 1}. ".rjust(GUTTER)[-GUTTER:]
            numbered[middle] = Content.styled(number, number_style) + lines[middle]
        return numbered


def _lit(face: TileFace) -> TileFace:
    """A tile that has a color of its own keeps it."""
    if face.role in ("plain", "quiet"):
        return face._replace(role="selected", style="bold" if face.role == "plain" else "dim")
    return face


def underlined(face: TileFace) -> TileFace:
    return face._replace(style=f"{face.style} underline")


def with_cursor(face: TileFace) -> TileFace:
    face = underlined(face)
    if face.markers == NO_MARKERS:
        face = face._replace(markers=CURSOR_MARKERS)
    if face.outline:
        face = face._replace(outline="$accent")
    return face
