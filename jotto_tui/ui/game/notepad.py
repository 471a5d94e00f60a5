"""The notepad. It draws nothing: while it has the focus, keys make marks instead of a guess."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import var

from jotto_tui.game.notes import Tile
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.widgets.drawing import ThemedWidget


class Notepad(ThemedWidget, can_focus=True):
    DEFAULT_CSS = """
    Notepad { height: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "blur", "Done marking"),
        Binding("enter,ctrl+t", "blur", "Done marking", show=False),
        Binding("space", "mark_tile", "Mark tile"),
        Binding("left", "point(0, -1)", "Left", show=False),
        Binding("right", "point(0, 1)", "Right", show=False),
        Binding("up", "point(-1, 0)", "Up", show=False),
        Binding("down", "point(1, 0)", "Down", show=False),
    ]

    board: var[BoardView | None] = var(None, init=False)

    @dataclass
    class SymbolPressed(Message):
        symbol: str

    @dataclass
    class TilePressed(Message):
        tile: Tile

    @dataclass
    class Moved(Message):
        tile: Tile

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "blur" or bool(self.board and self.board.cursor_tile)

    def on_key(self, event: events.Key) -> None:
        if self.board and event.character and event.character.isalnum():
            event.stop()
            letter = self.board.rules.symbols.read(event.character)
            if len(letter) == 1 and letter in self.board.alphabet:
                self.post_message(self.SymbolPressed(letter))

    def action_blur(self) -> None:
        self.screen.set_focus(None)

    def action_point(self, rows: int, places: int) -> None:
        board = self.board
        if board is None or board.cursor_tile is None:
            return
        if renderer_for(board.rules, self.app.appearance).first_row_at_bottom:
            rows = -rows
        row, place = board.cursor_tile
        row = clamp(row + rows, 0, len(board.clues) - 1)
        place = clamp(place + places, 0, board.rules.length - 1)
        self.post_message(self.Moved(Tile(row, place)))

    def action_mark_tile(self) -> None:
        if self.board and self.board.cursor_tile:
            self.post_message(self.TilePressed(self.board.cursor_tile))
