"""Drawing one row of the grid: a guess, the row being typed, or an empty one."""

from textual.content import Content

from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.notes import Tile
from jotto_tui.ui.board.feedback import faces_of
from jotto_tui.ui.board.grid_layout import GUTTER, Plan
from jotto_tui.ui.board.symbols import STANDING_SIGNS, STANDING_STYLES, Art
from jotto_tui.ui.board.tiles import NO_SIGNS, Face, tile_row
from jotto_tui.ui.board.view import BoardView

CURSOR_SIGNS = "›‹"
HELD_SIGNS = "||"


class RowPainter:
    def __init__(self, board: BoardView, art: Art, plan: Plan) -> None:
        self._board, self._art, self._plan = board, art, plan

    def played(self, row: int, frame: int | None, hovered: Tile | None) -> list[Content]:
        """`frame` is how far the row's reveal has come, if one is under way."""
        board, length = self._board, self._board.rules.length
        clue = board.clues[row]
        faces = [self._played_face(Tile(row, place)) for place in range(length)]
        if frame is not None:
            faces = [self._revealed(face, place, frame) for place, face in enumerate(faces)]
        if hovered and hovered.row == row:
            faces[hovered.place] = underlined(faces[hovered.place])
        if board.pointed_tile and board.pointed_tile.row == row:
            place = board.pointed_tile.place
            faces[place] = _pointed_at(faces[place])
        tail = Content()
        if self._plan.tally and (frame is None or frame >= length):
            tail = self._plan.tally.draw(clue.feedback, self._art)
        return self._lines(self._uncrowded(faces), row, "$muted", tail)

    def typing(self, draft: Draft) -> list[Content]:
        board, row = self._board, len(self._board.clues)
        if board.entering is not None:
            faces = self._uncrowded(faces_of(Clue(draft.cells, board.entering), self._art))
            return self._lines(
                faces, row, "$muted", Content.styled(f"{board.entering}▁", "$accent")
            )
        faces = [self._typed_face(draft, place) for place in range(len(draft.cells))]
        if draft.is_full:
            return self._lines(faces, row, "$ready bold", Content.styled("Enter", "$ready bold"))
        return self._lines(faces, row, "$muted", Content())

    def empty(self, row: int) -> list[Content]:
        faces = [Face("·", style="$faint")] * self._board.rules.length
        return self._lines(faces, row, "$faint", Content())

    def _played_face(self, tile: Tile) -> Face:
        board, art = self._board, self._art
        guess, feedback = board.clues[tile.row]
        symbol = guess[tile.place]
        standing = board.standing(symbol)
        if board.won and tile.row == len(board.clues) - 1:
            return art.marked(symbol, EXACT)
        if board.rules.feedback == "tiles":
            face = art.marked(symbol, feedback[tile.place])
            if standing in ("noted", "struck"):  # The tile keeps its color, which says more.
                signs = STANDING_SIGNS[standing] if face.signs == NO_SIGNS else face.signs
                return face._replace(style=STANDING_STYLES[standing], signs=signs)
            return face
        if mark := board.tile_notes.get(tile):
            if mark == ABSENT:
                return art.with_standing(symbol, "struck")
            return art.marked(symbol, mark)
        return art.with_standing(symbol, standing) if standing else art.plain(symbol)

    def _revealed(self, face: Face, place: int, frame: int) -> Face:
        if place >= frame:
            return Face(face.text, "key")
        sparkle_at = (frame - self._board.rules.length) // 2
        if self._board.won and place <= sparkle_at < place + 2:
            return face._replace(signs="✦✦")
        return face

    def _typed_face(self, draft: Draft, place: int) -> Face:
        symbol = draft.cells[place]
        has_cursor = self._board.has_cursor and place == draft.cursor
        if symbol == BLANK:
            if has_cursor:
                return Face("▁", "plain", "$accent", outline="$accent")
            return Face(" ", "plain", outline="$faint")
        face = self._art.typed(symbol, draft.is_full)
        if place in draft.held:
            face = face._replace(signs=HELD_SIGNS)
        return _pointed_at(face) if has_cursor else face

    def _uncrowded(self, faces: list[Face]) -> list[Face]:
        if self._plan.scale.crowded:
            return [self._art.crowded(face) for face in faces]
        return faces

    def _lines(
        self, faces: list[Face], row: int, number_style: str, tail: Content
    ) -> list[Content]:
        plan = self._plan
        lines = tile_row(faces, plan.scale, self._art.look)
        middle = len(lines) // 2
        if plan.tally:
            lines[middle] += tail.pad_left(plan.tally_gap)
        if not plan.gutter:
            return lines
        numbered = [line.pad_left(GUTTER) for line in lines]
        number = Content.styled(f"{row + 1:>2} "[-GUTTER:], number_style)
        numbered[middle] = number + lines[middle]
        return numbered


def underlined(face: Face) -> Face:
    return face._replace(style=f"{face.style} underline")


def _pointed_at(face: Face) -> Face:
    face = underlined(face)
    if face.signs == NO_SIGNS:
        face = face._replace(signs=CURSOR_SIGNS)
    if face.outline:
        face = face._replace(outline="$accent")
    return face
