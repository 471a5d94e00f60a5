"""All that the game screen shows between its bars, bound to the game's view."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import var

from jotto_tui.game.draft import Draft
from jotto_tui.game.notes import Tile
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import WIDE, Table, fits_twice, key_lines_under, side_beside
from jotto_tui.ui.board.symbols import Art, art_for
from jotto_tui.ui.board.view import BoardView, GameView, Remark
from jotto_tui.ui.game.notepad import Notepad

if TYPE_CHECKING:
    from jotto_tui.ui.game.duel_boards import DuelBoards
    from jotto_tui.ui.game.hint_panel import HintPanel

PANEL_DELAY = 0.03
RESULT_LINES = 8


class Attention(NamedTuple):
    """Where the player's keys go, and what they have turned to."""

    on: Literal["row", "panel", "notepad"] = "row"
    tile: Tile | None = None
    their_board: bool = False
    """Which board of a duel is shown, where there is room for only one."""


class GameTable(Table):
    DEFAULT_CSS = """
    GameTable {
        &.-beside #side.-over { align-vertical: middle; padding: 0 !important; }
    }
    """

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    attention: var[Attention] = var(Attention, init=False)
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: GameView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(GameTable.view, view)
        self.set_reactive(GameTable.draft, draft)
        board = self._board_view()
        self.set_reactive(GameTable.board, board)
        self.grid = GuessGrid(board)
        self.grid.takes_clicks = True
        self._panel: HintPanel | None = None
        self._shows_panel = False
        self._panel_lines = 0
        self.notepad = Notepad()
        self._keyboard = Keyboard(board)
        self._caption = Caption()
        self._duel: DuelBoards | None = None
        if view.record.rival:
            from jotto_tui.ui.game import duel_boards

            self._duel = duel_boards.DuelBoards(self.grid)
        self._play = VerticalGroup(id="play")
        self.side = VerticalGroup(id="side")
        self.shows_one_of_two = False

    @property
    def art(self) -> Art:
        return art_for(self.view.record.board.rules, self.app.look)

    @property
    def panel_has_own_place(self) -> bool:
        """Whether it can be shown without hiding a board."""
        return side_beside(self.room, 2 if self.view.record.rival else 1) is not None

    def compose(self) -> ComposeResult:
        self.grid.data_bind(GameTable.board, GameTable.draft)
        with self._play:
            yield self._duel or self.grid
            yield self._caption
        with self.side:
            yield self._keyboard.data_bind(GameTable.board)
            yield self.notepad.data_bind(GameTable.board)
        self.redraw()

    def on_mount(self) -> None:
        # The board can be played a frame or two sooner without the panel, as without its count.
        self.call_after_refresh(self.set_timer, PANEL_DELAY, self._add_panel)

    def open_panel(self, choice: str | None = None) -> None:
        """Give the panel the focus, on one of its menu's choices or as it was left."""
        self.call_next(self._open_panel, choice)  # It can be bound only in the table's own turn.

    async def _open_panel(self, choice: str | None) -> None:
        panel = await self._add_panel()
        panel.display = True
        panel.take_focus()
        if choice:
            panel.open(choice)

    async def _add_panel(self) -> "HintPanel":
        from jotto_tui.ui.game.hint_panel import HintPanel

        if self._panel is None:
            self._panel = HintPanel(self.view, self.app.lobby.parts).data_bind(GameTable.view)
            self._arrange_panel()
            await self.side.mount(self._panel, before=0)
        return self._panel

    def _arrange_panel(self) -> None:
        if self._panel:
            self._panel.display = self._shows_panel
            self._panel.styles.max_height = self._panel_lines

    def watch_view(self, before: GameView, view: GameView) -> None:
        only_help_changed = before is not view and replace(before, help=view.help) == view
        if not only_help_changed:
            self.redraw()

    def watch_attention(self) -> None:
        self.redraw()

    def watch_draft(self) -> None:
        self._write_caption()

    def redraw(self) -> None:
        self.board = self._board_view()
        self._arrange()
        if self._duel:
            self._duel.show(self.view, self.art, self.room.width)
        self._write_caption()

    def _board_view(self) -> BoardView:
        view, record = self.view, self.view.record
        board = BoardView.of(record.board)
        if record.over:
            return board
        proven = dict(view.proven)
        for nudge in record.nudges:
            if nudge.letter:
                proven[nudge.letter] = "in"
        return replace(
            board,
            takes_guess=record.board.status == "playing",
            has_cursor=self.attention.on == "row",
            notes=record.notes,
            tile_notes=record.tile_notes,
            proven=proven,
            pointed_tile=self.attention.tile,
        )

    def _arrange(self) -> None:
        record, room = self.view.record, self.room
        rules = record.board.rules
        is_asked = self.attention.on == "panel" and not record.over
        wants_card = is_asked or record.over or self.app.look.settings.show_panel
        boards = 2 if record.rival and fits_twice(room.width, rules) else 1
        if is_asked and room.width >= WIDE and not side_beside(room, boards):
            boards = 1  # The panel takes the computer's place.
        side = side_beside(room, boards) if wants_card or room.height < 34 else None
        if side and boards == 2 and not fits_twice(room.width - side.width, rules):
            side, boards = (side, 1) if is_asked else (None, 2)

        self._shows_panel = not record.over and (is_asked or (bool(side) and wants_card))
        self._play.display = bool(side) or not is_asked
        self._keyboard.display = not record.over
        self._caption.display = bool(side) or not record.over
        self.side.set_class(record.over, "-over")
        self.shows_one_of_two = bool(record.rival) and boards == 1

        name_lines = self._duel.name_lines(self.art, room.width) if self._duel else 0
        under = key_lines_under(room, rules, boards, name_lines)
        self._keyboard.most_lines = side.key_lines if side else under
        key_lines = self._keyboard.height_in(side.width if side else room.width)
        self._panel_lines = self.fit_side(self.side, side, key_lines)
        self._arrange_panel()
        lines = room.height - caption.LINES - name_lines
        if not side:
            lines -= max(key_lines, RESULT_LINES - caption.LINES) if record.over else key_lines
        self.grid.most_lines = lines
        if self._duel:
            self._duel.arrange_boards(boards, self.attention.their_board)
        # Tiles should not touch the title bar, if a line can be spared.
        has_spare_line = self.grid.height_in(room.width // boards) < lines
        self._play.styles.padding = (1 if has_spare_line and not side else 0, 0, 0, 0)

    def _write_caption(self) -> None:
        view, art, attention = self.view, self.art, self.attention
        if view.record.over:
            self._caption.remarks = ()
            return
        remarks = caption.news(view, self.draft, art, is_marking=attention.on == "notepad")
        lines = [caption.drawn(remark, art) for remark in remarks]
        rival = view.record.rival
        if (
            rival
            and rival.board.guesses
            and self._duel
            and not (self._duel.shows_theirs or self.draft.is_full)
        ):
            tried = art.word(rival.board.guesses[-1])
            lines.append(Content.styled("The computer tried ", "$muted") + tried)
        if not lines and (advice := self._advice(art)):
            lines.append(caption.written(advice))
        wants_count = self.app.look.settings.show_count and not (self._shows_panel or view.lacks)
        width = self.room.width - 2
        if wants_count and sum(line.cell_length for line in lines) <= 2 * width:
            lines.append(caption.count_line(view, width))
        self._caption.remarks = tuple(lines)

    def _advice(self, art: Art) -> Remark | None:
        if self.attention.on == "notepad":
            return caption.how_to_mark(self.view)
        if self.attention.on == "panel":
            return Remark("Tab goes back to the board.", "$muted")
        return caption.what_to_do(self.view, self.draft, art)
