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
from jotto_tui.ui.board.layout import WIDE, BoardLayout, fits_twice, key_lines_under, side_beside
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import BoardView, GameView, StatusMessage
from jotto_tui.ui.game.notepad import Notepad

if TYPE_CHECKING:
    from jotto_tui.ui.game.duel_boards import DuelBoards
    from jotto_tui.ui.game.hint_panel import HintPanel

PANEL_DELAY = 0.03
RESULT_LINES = 8


class FocusState(NamedTuple):
    """Where the player's keys go, and what they have turned to."""

    on: Literal["row", "panel", "notepad"] = "row"
    tile: Tile | None = None
    shows_opponent: bool = False
    """Which board of a duel is shown, where there is room for only one."""


class GameLayout(BoardLayout):
    DEFAULT_CSS = """
    GameLayout {
        &.-beside #side.-over { align-vertical: middle; padding: 0 !important; }
    }
    """

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: GameView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(GameLayout.view, view)
        self.set_reactive(GameLayout.draft, draft)
        board = self._board_view()
        self.set_reactive(GameLayout.board, board)
        self.grid = GuessGrid(board)
        self.grid.accepts_clicks = True
        self._panel: HintPanel | None = None
        self._shows_panel = False
        self._panel_lines = 0
        self.notepad = Notepad()
        self._keyboard = Keyboard(board)
        self._caption = Caption()
        self._duel: DuelBoards | None = None
        if view.record.opponent:
            from jotto_tui.ui.game import duel_boards

            self._duel = duel_boards.DuelBoards(self.grid)
        self._play = VerticalGroup(id="play")
        self.side = VerticalGroup(id="side")
        self.shows_one_of_two = False

    @property
    def renderer(self) -> SymbolRenderer:
        return renderer_for(self.view.record.board.rules, self.app.appearance)

    @property
    def panel_has_own_place(self) -> bool:
        """Whether it can be shown without hiding a board."""
        return side_beside(self.room, 2 if self.view.record.opponent else 1) is not None

    def compose(self) -> ComposeResult:
        self.grid.data_bind(GameLayout.board, GameLayout.draft)
        with self._play:
            yield self._duel or self.grid
            yield self._caption
        with self.side:
            yield self._keyboard.data_bind(GameLayout.board)
            yield self.notepad.data_bind(GameLayout.board)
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
            self._panel = HintPanel(self.view, self.app.lobby.plugins).data_bind(GameLayout.view)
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

    def watch_focus_state(self) -> None:
        self.redraw()

    def watch_draft(self) -> None:
        self._write_caption()

    def redraw(self) -> None:
        self.board = self._board_view()
        self._arrange()
        if self._duel:
            self._duel.show(self.view, self.renderer, self.room.width)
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
            accepts_guess=record.board.status == "playing",
            has_cursor=self.focus_state.on == "row",
            notes=record.notes,
            tile_notes=record.tile_notes,
            proven=proven,
            cursor_tile=self.focus_state.tile,
        )

    def _arrange(self) -> None:
        record, room = self.view.record, self.room
        rules = record.board.rules
        is_asked = self.focus_state.on == "panel" and not record.over
        wants_card = is_asked or record.over or self.app.appearance.settings.show_panel
        boards = 2 if record.opponent and fits_twice(room.width, rules) else 1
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
        self.shows_one_of_two = bool(record.opponent) and boards == 1

        name_lines = self._duel.name_lines(self.renderer, room.width) if self._duel else 0
        under = key_lines_under(room, rules, boards, name_lines)
        self._keyboard.max_lines = side.key_lines if side else under
        key_lines = self._keyboard.height_in(side.width if side else room.width)
        self._panel_lines = self.fit_side(self.side, side, key_lines)
        self._arrange_panel()
        lines = room.height - caption.LINES - name_lines
        if not side:
            lines -= max(key_lines, RESULT_LINES - caption.LINES) if record.over else key_lines
        self.grid.max_lines = lines
        if self._duel:
            self._duel.arrange_boards(boards, self.focus_state.shows_opponent)
        # Tiles should not touch the title bar, if a line can be spared.
        has_spare_line = self.grid.height_in(room.width // boards) < lines
        self._play.styles.padding = (1 if has_spare_line and not side else 0, 0, 0, 0)

    def _write_caption(self) -> None:
        view, renderer, focus_state = self.view, self.renderer, self.focus_state
        if view.record.over:
            self._caption.messages = ()
            return
        messages = caption.news(view, self.draft, renderer, is_marking=focus_state.on == "notepad")
        lines = [caption.drawn(message, renderer) for message in messages]
        opponent = view.record.opponent
        if (
            opponent
            and opponent.board.guesses
            and self._duel
            and not (self._duel.shows_theirs or self.draft.is_full)
        ):
            tried = renderer.word(opponent.board.guesses[-1])
            lines.append(Content.styled("The computer tried ", "$muted") + tried)
        if not lines and (advice := self._advice(renderer)):
            lines.append(caption.written(advice))
        wants_count = self.app.appearance.settings.show_count and not (
            self._shows_panel or view.missing_list_warning
        )
        width = self.room.width - 2
        if wants_count and sum(line.cell_length for line in lines) <= 2 * width:
            lines.append(caption.count_line(view, width))
        self._caption.messages = tuple(lines)

    def _advice(self, renderer: SymbolRenderer) -> StatusMessage | None:
        if self.focus_state.on == "notepad":
            return caption.how_to_mark(self.view)
        if self.focus_state.on == "panel":
            return StatusMessage("Tab goes back to the board.", "$muted")
        return caption.what_to_do(self.view, self.draft, renderer)
