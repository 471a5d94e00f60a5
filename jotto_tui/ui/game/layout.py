"""All that the game screen shows between its bars, bound to the game's view."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var

from jotto_tui import lazy
from jotto_tui.game.draft import Draft
from jotto_tui.game.notes import Cell, Tile
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.feedback import feedback_renderer
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import WIDE, WIDE_FOR_TWO, BoardLayout
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import BoardView, GameView, StatusMessage
from jotto_tui.ui.game.notepad import Cursor, Notepad

if TYPE_CHECKING:
    from jotto_tui.ui.game.duel_boards import DuelBoards
    from jotto_tui.ui.game.hint_panel import HintPanel

PANEL_DELAY = 0.03
LONG_GAME = 6
"""From this many guesses, a small window gives the keyboard's spare lines to the board."""
LINES_AROUND_NOTES = 12
"""What a narrow window needs besides a line for each guess, and one for each place of the notes."""


class FocusState(NamedTuple):
    """Where the player's keys go."""

    on: Literal["row", "panel", "notepad"] = "row"
    cursor: Cursor = None
    """The notepad's."""


class GameLayout(BoardLayout):
    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)
    board: var[BoardView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, view: GameView, draft: Draft, hint_titles: dict[str, str]) -> None:
        super().__init__()
        self._hint_titles = hint_titles
        self.set_reactive(GameLayout.view, view)
        self.set_reactive(GameLayout.draft, draft)
        board = self._board_view()
        self.set_reactive(GameLayout.board, board)
        self.grid = GuessGrid(board)
        self.grid.accepts_clicks = True
        self._panel: HintPanel | None = None
        self._shows_panel = False
        self.notepad = Notepad(board)
        self._keyboard = Keyboard(board)
        self._caption = Caption()
        self._duel: DuelBoards | None = None
        if view.record.opponent:
            self._duel = lazy.DuelBoards(view, self.grid)
        self._arrange()  # Classes that are set before mounting need no second styling.

    @property
    def renderer(self) -> SymbolRenderer:
        return renderer_for(self.view.record.board.rules, self.app.appearance)

    @property
    def has_room_for_panel(self) -> bool:
        """Whether it can be shown without hiding a board or the keyboard."""
        return self.app.size.width >= (WIDE_FOR_TWO if self._duel else WIDE)

    def compose(self) -> ComposeResult:
        self.grid.data_bind(GameLayout.board, GameLayout.draft)
        with Vertical(id="play"):
            yield self._duel.data_bind(GameLayout.view) if self._duel else self.grid
            if not self.board.rules.uses("word_list"):
                yield lazy.NotesGrid(self.board).data_bind(GameLayout.board)
            yield self._caption
            yield self.notepad.data_bind(GameLayout.board)
        yield Vertical(classes="panel")
        yield self._keyboard.data_bind(GameLayout.board)
        self.redraw()

    def on_mount(self) -> None:
        # The board can be played a frame or two sooner without the panel, as without its count.
        self.call_after_refresh(self.set_timer, PANEL_DELAY, self._add_panel)

    def open_panel(self, choice: str | None = None) -> None:
        """Give the panel the focus, on one of its menu's choices or as it was left."""
        # It can be bound only in the layout's own handler.
        self.call_next(self._open_panel, choice)

    def show_own_board(self) -> None:
        if self._duel:
            self._duel.is_turned = False

    async def _open_panel(self, choice: str | None) -> None:
        panel = await self._add_panel()
        self.add_class("-panel-open")  # A hidden widget cannot take the focus.
        panel.take_focus()
        if choice:
            panel.open(choice)

    async def _add_panel(self) -> "HintPanel":
        if self._panel is None:
            self._panel = lazy.hint_panel.HintPanel(self.view, self._hint_titles)
            await self.query_one(".panel").mount(self._panel.data_bind(GameLayout.view))
        return self._panel

    def watch_view(self, before: GameView, view: GameView) -> None:
        only_help_changed = before is not view and before._replace(help=view.help) == view
        if not only_help_changed:
            self.redraw()

    def watch_focus_state(self) -> None:
        self.redraw()

    def watch_draft(self) -> None:
        self._update_caption()

    def redraw(self) -> None:
        self.board = self._board_view()
        self._arrange()
        self._update_caption()

    def _board_view(self) -> BoardView:
        view, record = self.view, self.view.record
        board = BoardView.of(record.board)
        proven = dict(view.proven)
        for nudge in record.nudges:
            if nudge.letter:
                proven[nudge.letter] = "in"
        cursor, implied, subject = self.focus_state.cursor, view.implied, view.step or view.message
        return replace(
            board,
            accepts_guess=record.board.status == "playing" and not record.over,
            is_word=view.is_word,
            has_cursor=self.focus_state.on == "row",
            notes={**implied.notes, **record.notes},
            tile_notes={**implied.tile_notes, **record.tile_notes},
            place_notes={**implied.place_notes, **record.place_notes},
            copy_notes=implied.copy_notes,
            proven=proven,
            cursor_tile=cursor if isinstance(cursor, Tile) else None,
            cursor_cell=cursor if isinstance(cursor, Cell) else None,
            lit_rows=frozenset(subject.rows if subject else ()),
        )

    def _arrange(self) -> None:
        is_open = self.focus_state.on == "panel"
        wants_panel = is_open or self.app.appearance.settings.show_panel
        # When it is asked for, the panel may take the place of the computer's board.
        boards = 2 if self._duel and not is_open else 1
        is_beside = self.choose_arrangement(self.view.record.board.rules, boards, wants_panel)
        self._shows_panel = is_open or (is_beside and wants_panel)
        self.update_classes(
            {
                "-panel-open": self._shows_panel,
                "-long-game": len(self.board.clues) >= LONG_GAME,
                "-with-notes": self._wants_notes_grid(is_beside),
                "-marking-grid": self.board.cursor_cell is not None,
            }
        )

    def _wants_notes_grid(self, is_beside: bool) -> bool:
        record = self.view.record
        if self.focus_state.on == "notepad":
            return True
        lines = len(self.board.clues) + self.board.rules.length + LINES_AROUND_NOTES
        has_room = is_beside or lines <= self.app.size.height
        return has_room and bool(self.view.step or record.place_notes or record.mode.has_one_answer)

    def _update_caption(self) -> None:
        view, renderer, focus_state = self.view, self.renderer, self.focus_state
        messages = caption.news(view, self.draft, renderer, is_marking=focus_state.on == "notepad")
        lines = [caption.drawn(message, renderer) for message in messages]
        opponent = view.record.opponent
        if (
            opponent
            and opponent.board.guesses
            and self._duel
            and not (self._duel.shows_both or self._duel.is_turned or self.draft.is_full)
        ):
            tried = renderer.word(opponent.board.guesses[-1])
            lines.append(Content.styled("The computer tried ", "$muted") + tried)
        if not lines and (advice := self._advice(renderer)):
            lines.append(caption.written(advice))
        if focus_state.on == "row" and caption.wants_legend(view) and len(lines) < 2:
            lines.append(feedback_renderer(renderer.rules).legend(renderer))
        wants_count = view.shows_count and not self._shows_panel
        width = self._caption.size.width or self.app.size.width - 2
        if wants_count and sum(line.cell_length for line in lines) <= 2 * width:
            lines.append(caption.count_line(view, width))
        self._caption.messages = tuple(lines)

    def _advice(self, renderer: SymbolRenderer) -> StatusMessage | None:
        if self.focus_state.on == "notepad":
            return caption.how_to_mark(self.board)
        if self.focus_state.on == "panel":
            cost = (
                "This game is assisted." if self.view.record.assisted else "Asking is assistance."
            )
            return StatusMessage(f"{cost} Tab goes back.", "$muted")
        return caption.what_to_do(self.view, self.draft, renderer)
