"""The notepad, an invisible widget. While it has the focus, typing makes notes instead of a guess.

Its cursor selects what a note is about: a tile of a past guess, or a position in the secret. In a
word game, the tiles of the typing row stand for the positions. In a game of colors or digits, the
lines of the notes grid do.
"""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import var

from jotto_tui.game.notes import Cell, Tile
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.game.model import GameModel
from jotto_tui.ui.widgets.drawing import ThemedWidget

Cursor = Tile | Cell | None


class Notepad(ThemedWidget, can_focus=True):
    DEFAULT_CSS = """
    Notepad { height: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "blur", "Done"),
        Binding("enter", "blur", "Done", show=False),
        Binding("space", "mark", "Mark"),
        Binding("minus", "rule_out", "Rule out", key_display="-", show=False),
        Binding("plus", "mark_glance", "Obvious", key_display="+"),
        Binding("tab", "to_places", "Places"),
        Binding("tab", "to_guesses", "Guesses"),
        Binding("left", "point(0, -1)", "Left", show=False),
        Binding("right", "point(0, 1)", "Right", show=False),
        Binding("up", "point(-1, 0)", "Up", show=False),
        Binding("down", "point(1, 0)", "Down", show=False),
    ]

    board: var[BoardView] = var(None, init=False)  # type: ignore[arg-type]

    @dataclass(eq=False, repr=False)
    class Moved(Message):
        cursor: Cursor

    def __init__(self, board: BoardView, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.set_reactive(Notepad.board, board)

    def first_cursor(self) -> Cursor:
        return self._on_guesses() if self.board.rules.uses("word_list") else self._on_places()

    def watch_board(self, before: BoardView, board: BoardView) -> None:
        if self.has_focus and before.is_marking_places != board.is_marking_places:
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board = self.board
        if action == "mark":
            return bool(board.cursor_cell or (board.cursor_tile and not board.is_marking_places))
        if action in ("to_places", "to_guesses"):
            return board.is_marking_places == (action == "to_guesses")
        return True

    def on_key(self, event: events.Key) -> None:
        board = self.board
        if not (event.character and event.character.isalnum()):
            return
        event.stop()
        letter = board.rules.symbols.read(event.character)
        if len(letter) != 1 or letter not in board.alphabet:
            return
        if board.cursor_tile and board.is_marking_places:
            self._model.mark_cell(Cell(letter, board.cursor_tile.place))
        else:
            self._model.mark(letter)

    def action_blur(self) -> None:
        self.screen.set_focus(None)

    def action_to_places(self) -> None:
        self.post_message(self.Moved(self._on_places()))

    def action_to_guesses(self) -> None:
        self.post_message(self.Moved(self._on_guesses()))

    def action_point(self, down: int, right: int) -> None:
        board, last_place = self.board, self.board.rules.length - 1
        if board.cursor_cell:
            symbol, place = board.cursor_cell
            column = clamp(board.alphabet.index(symbol) + right, 0, len(board.alphabet) - 1)
            # The notes grid has a line per place. With repeats on, an extra line counts copies.
            last_line = last_place + board.rules.repeats
            cell = Cell(board.alphabet[column], clamp(place + down, 0, last_line))
            self.post_message(self.Moved(cell))
        elif board.cursor_tile:
            row, place = board.cursor_tile
            if renderer_for(board.rules, self.app.appearance).first_row_at_bottom:
                down = -down
            if not board.is_marking_places:
                row = clamp(row + down, 0, len(board.clues) - 1)
            self.post_message(self.Moved(Tile(row, clamp(place + right, 0, last_place))))

    def action_mark(self) -> None:
        if self.board.cursor_cell:
            self._model.mark_cell(self.board.cursor_cell)
        elif self.board.cursor_tile:
            self._model.mark_tile(self.board.cursor_tile)

    def action_rule_out(self) -> None:
        """Mark every symbol of the selected guess as not belonging in its place.

        If the cursor is on a symbol's count in the notes grid, lower the count's maximum instead:
        1-3 becomes 1-2.
        """
        board = self.board
        if board.cursor_cell and board.cursor_cell.place == board.rules.length:
            self._model.mark_cell(board.cursor_cell, from_above=True)
        elif board.cursor_tile and not board.is_marking_places:
            self._model.rule_out_places(board.cursor_tile.row)

    def action_mark_glance(self) -> None:
        self._model.mark_glance()

    def _on_guesses(self) -> Cursor:
        """Return a cursor on the first tile of the last guess.

        Return None if there are no guesses yet, or if the game's feedback already colors each tile,
        which leaves nothing to mark.
        """
        board = self.board
        has_tiles_to_mark = board.clues and not board.rules.style.has_tiles
        return Tile(len(board.clues) - 1, 0) if has_tiles_to_mark else None

    def _on_places(self) -> Cursor:
        board = self.board
        if board.rules.uses("word_list"):
            return Tile(len(board.clues), 0)
        return Cell(board.alphabet[0], 0)
