"""The screen for playing: it passes keys and clicks to the model, and shows the model's view."""

import time
from dataclasses import replace
from typing import Literal, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from jotto_tui.base.errors import JottoError
from jotto_tui.game.draft import Draft
from jotto_tui.game.mark_logic import unmarked_glance
from jotto_tui.game.modes import Daily, Setup
from jotto_tui.game.notes import NO_MARKS, Cell, Tile
from jotto_tui.guard import LOG
from jotto_tui.play.session import Session
from jotto_tui.play.wording import cost_of_giving_up
from jotto_tui.ui.actions import Action
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.feedback import feedback_renderer
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import BoardLayout
from jotto_tui.ui.board.notes_grid import NotesGrid
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import THINKING, BoardView, GameView, StatusMessage
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.game.duel_boards import DuelBoards
from jotto_tui.ui.game.hint_panel import HintPanel, menu_titles
from jotto_tui.ui.game.model import GameModel
from jotto_tui.ui.game.notepad import Cursor, Notepad
from jotto_tui.ui.game.page import GamePage
from jotto_tui.ui.messages import (
    GameEnded,
    MarkCell,
    MarkSymbol,
    StartGame,
    WordChosen,
)

LONG_GAME = 6
"""After this many guesses, a keyboard under the board shrinks, to give the board more lines."""
LINES_AROUND_NOTES = 12
"""How many lines the screen needs for everything but the guesses and the notes grid."""


class FocusState(NamedTuple):
    """Which part of the screen gets the keys: the typing row, the hint panel or the notepad."""

    on: Literal["row", "panel", "notepad"] = "row"
    cursor: Cursor = None
    """Where the notepad's cursor is."""


class GameLayout(BoardLayout):
    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)
    board: var[BoardView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, model: GameModel, draft: Draft) -> None:
        super().__init__()
        view = model.view
        self.set_reactive(GameLayout.view, view)
        self.set_reactive(GameLayout.draft, draft)
        board = self._board_view()
        self.set_reactive(GameLayout.board, board)
        self.grid = GuessGrid(board)
        self.grid.accepts_clicks = True
        self._panel = HintPanel(model)
        self._shows_panel = False
        self.notepad = Notepad(board, model)
        self._keyboard = Keyboard(board)
        self._caption = Caption()
        self._duel: DuelBoards | None = None
        if view.record.opponent:
            self._duel = DuelBoards(view, self.grid)
        # Set the CSS classes before mounting, so that styles are applied only once.
        self._arrange()

    @property
    def renderer(self) -> SymbolRenderer:
        return renderer_for(self.view.record.board.rules, self.app.appearance)

    def compose(self) -> ComposeResult:
        self.grid.data_bind(GameLayout.board, GameLayout.draft)
        with Vertical(id="play"):
            yield self._duel.data_bind(GameLayout.view) if self._duel else self.grid
            if not self.board.rules.uses("word_list"):
                yield NotesGrid(self.board).data_bind(GameLayout.board)
            yield self._caption
            yield self.notepad.data_bind(GameLayout.board)
        yield Vertical(self._panel.data_bind(GameLayout.view), classes="panel")
        yield self._keyboard.data_bind(GameLayout.board)
        self.redraw()

    def open_panel(self, choice: str | None = None) -> None:
        """Focus the hint panel. If `choice` is the ID of an item in its menu, open that item."""
        self.add_class("-panel-open")  # Show the panel first, or it cannot take the focus.
        self._panel.take_focus()
        if choice:
            self._panel.open(choice)

    def show_own_board(self) -> None:
        if self._duel:
            self._duel.is_turned = False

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
        cursor, implied = self.focus_state.cursor, view.implied
        board = replace(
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
            lit_rows=frozenset(view.message.rows if view.message else ()),
        )
        return board.showing(view.step, view.stage) if view.step else board

    def _arrange(self) -> None:
        is_open = self.focus_state.on == "panel"
        wants_panel = is_open or self.app.appearance.settings.show_panel
        # Reserve room for both boards of a duel, unless the hint panel is open and needs the space.
        boards = 2 if self._duel and not is_open else 1
        is_beside = self.choose_arrangement(self.view.record.board.rules, boards, wants_panel)
        self._shows_panel = is_open or (is_beside and wants_panel)
        self.update_classes(
            {
                "-panel-open": self._shows_panel,
                "-panel-focused": is_open,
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
        return has_room and bool(self.view.step or record.place_notes or record.board.given)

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
        if self.board.supposed is not None:
            return StatusMessage("The board shows what is supposed.", "$caution")
        if self.focus_state.on == "panel":
            cost = "New help is assistance."
            if self.view.record.assisted:
                cost = "This game is assisted."
            return StatusMessage(f"{cost} Tab goes back.", "$muted")
        return caption.what_to_do(self.view, self.draft, renderer)


class GameScreen(GamePage, TypingPage):
    ACTIONS = (
        Action("guess", "Guess", "enter", listed_in="help"),
        Action("switch_to_board", keys="tab,shift+tab", footer="Board", when="panel_has_focus"),
        Action("switch_to_panel", "Hints", "tab,shift+tab", footer="Hints"),
        Action("notes", "Notes", "ctrl+t", footer="Notes"),
        Action("undo", "Undo the last mark", "ctrl+z", footer="Undo", when="can_undo"),
        Action("mark_glance", "Mark the obvious", when="has_glance_to_mark"),
        Action("clear_marks", "Clear my marks", when="has_marks"),
        Action("switch_strict(False)", "Turn real words off", when="checks_words"),
        Action("switch_strict(True)", "Turn real words on", when="could_check_words"),
        Action(
            "choose_hard_mode", "Choose a hard mode", when="is_untouched_daily", listed_in="menu"
        ),
        Action("give_up", "Give up", listed_in="menu"),
        Action("copy_last_guess", "Copy the last guess", "up", when="can_copy"),
        Action("hold", "Hold for the next row", "down", when="row_has_focus"),
    )

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)

    def __init__(self, session: Session) -> None:
        super().__init__(session.record.board.rules)
        self.session = session
        self._last_stray_letter = 0.0
        self.set_reactive(TypingPage.draft, self.draft.holding(session.record.held))
        self.model = GameModel(session, self.app.jobs, self.app.appearance.settings, self._publish)
        self._body = GameLayout(self.model, self.draft)
        self.update_title()

    @property
    def accepts_typing(self) -> bool:
        record = self.view.record
        has_row = record.board.status == "playing" and not record.over
        return has_row and self.focus_state.on != "notepad"

    @property
    def has_error(self) -> bool:
        return self.view.message is not None

    @property
    def panel_has_focus(self) -> bool:
        return self.focus_state.on == "panel"

    @property
    def can_copy(self) -> bool:
        return self.row_has_focus and bool(self.view.record.board.guesses)

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    @property
    def has_marks(self) -> bool:
        return any(self.view.record.marks)

    @property
    def has_glance_to_mark(self) -> bool:
        return bool(unmarked_glance(self.view.record))

    @property
    def is_untouched_daily(self) -> bool:
        return isinstance(self.view.record.mode, Daily) and not self.view.record.board.guesses

    @property
    def checks_words(self) -> bool:
        return self.session.offers("any_letters") and self.rules_in_view.strict

    @property
    def could_check_words(self) -> bool:
        return self.session.offers("any_letters") and not self.rules_in_view.strict

    def compose_body(self) -> ComposeResult:
        yield self._body.data_bind(GameScreen.view, TypingPage.draft, GameScreen.focus_state)

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self._use_appearance, init=False)
        self.watch(self, "focused", self._follow_focus, init=False)
        self.call_after_refresh(self.mutate_reactive, GameScreen.view)

    def on_screen_resume(self) -> None:
        # The player may be back from viewing plug-in output. That output could give away the
        # secret, so viewing it marks the saved game as played with help. Reload to see that change.
        if not LOG.is_empty:
            self.reload_if_changed()
        self._show_result_if_over()

    def on_unmount(self) -> None:
        self.model.close()

    def actions(self) -> list[Action]:
        """List the screen's actions, plus a command palette entry for each hint in the panel."""
        titles = menu_titles(self.session, self.app.lobby.plugins, self.app.appearance.settings)
        hints = [Action(f"open_hint({key!r})", title) for key, title in titles.items()]
        return [*super().actions(), *hints]

    def ready_for_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and event.key == "enter":
            awaits_help = self.panel_has_focus and self.view.help is THINKING
            return not (self.model.opponent_is_thinking or awaits_help)
        return True

    def show_error(self, why: str | None) -> None:
        self.model.show_message(StatusMessage(why) if why else None)

    def reload_if_changed(self) -> None:
        with self.app.showing_errors():
            self.model.reload()

    # The methods below pass each new view from the model to the widgets.

    def _publish(self, view: GameView) -> None:
        if self.is_mounted:
            self.view = view
        else:
            self.set_reactive(GameScreen.view, view)

    def watch_view(self, before: GameView, view: GameView) -> None:
        self.update_title()
        if view.record.over:
            self.call_later(self._show_result_if_over)
        # Refresh the footer's keys if the game changed, or if there is plug-in output to view.
        elif before.record != view.record or not LOG.is_empty:
            self.refresh_bindings()

    def watch_draft(self, draft: Draft) -> None:
        self.model.hold(draft.held_cells)

    def _show_result_if_over(self) -> None:
        """Ask the app to show the result, if the game is over.

        Do nothing while another screen covers this one, since the result would replace that screen.
        """
        if self.view.record.over and self.app.screen is self:
            typed_at = time.monotonic() if self.draft.text else self._last_stray_letter
            self.post_message(GameEnded(self, self.session, typed_at))
            if self.view.message:
                self.app.show_notice(self.view.message.text)

    def _use_appearance(self, appearance: Appearance) -> None:
        self.model.use_settings(appearance.settings)

    def _follow_focus(self, focused: Widget | None) -> None:
        if focused is self._body.notepad:
            self.focus_state = FocusState("notepad", self._body.notepad.first_cursor())
        else:
            self.focus_state = FocusState("panel" if focused else "row")
        if self.view.step and not self.panel_has_focus:
            # The player left the hint panel while it was explaining a deduction. Close the
            # explanation, or the guesses that the deduction does not use would stay dimmed.
            self.model.drop_help()
        self.refresh_bindings()

    # The methods below handle keys, and messages from the widgets.

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and self.view.record.board.status != "playing":
            # The player has finished guessing but is still typing, perhaps during the
            # computer's last move. They may press Enter next, just as the result screen opens.
            # Record the time, so that the result screen can ignore that Enter.
            self._last_stray_letter = time.monotonic()

    @on(GuessGrid.TileClicked)
    def use_clicked_tile(self, click: GuessGrid.TileClicked) -> None:
        board, (row, place) = self.view.record.board, click.tile
        is_marking = self.focus_state.on == "notepad"
        if row >= len(board.guesses) and is_marking and board.rules.uses("word_list"):
            self.focus_state = FocusState("notepad", click.tile)
        elif row >= len(board.guesses):
            self.edit(self.draft.with_cursor_at(place))
            if click.right_button:
                self.edit(self.draft.with_hold_switched(place))
        elif not board.rules.style.has_tiles and (click.right_button or is_marking):
            if is_marking:
                self.focus_state = FocusState("notepad", click.tile)
            self.model.mark_tile(click.tile)
        else:
            self.model.mark(board.guesses[row][place])

    @on(MarkSymbol)
    def mark_symbol(self, message: MarkSymbol) -> None:
        self.model.mark(message.symbol)

    @on(MarkCell)
    def mark_cell(self, message: MarkCell) -> None:
        if self._body.board.cursor_cell:
            self.focus_state = FocusState("notepad", message.cell)
        self.model.mark_cell(message.cell, from_above=message.right_button)

    @on(Notepad.Moved)
    def move_notepad_cursor(self, message: Notepad.Moved) -> None:
        self.focus_state = FocusState("notepad", message.cursor)

    @on(WordChosen)
    def fill_row(self, message: WordChosen) -> None:
        self.edit(self.draft.filled_with(message.word))

    def action_guess(self) -> None:
        """Play the typed guess. If it is refused, leave it in the row to be corrected."""
        try:
            word = self.draft.word()
        except JottoError as refusal:
            self.show_error(str(refusal))
            return
        if self.model.guess(word):
            self.draft = self.draft.next_row()
        self._body.show_own_board()

    def action_copy_last_guess(self) -> None:
        self.edit(self.draft.filled_with(self.view.record.board.guesses[-1]))

    def action_hold(self) -> None:
        self.edit(self.draft.with_hold_switched())

    def action_switch_to_panel(self) -> None:
        self._body.open_panel()

    def action_switch_to_board(self) -> None:
        self.set_focus(None)

    def action_open_hint(self, key: str) -> None:
        self._body.open_panel(key)

    def action_notes(self) -> None:
        """Move the focus to the notepad, or from the notepad back to the typing row."""
        self.show_error(None)
        self.set_focus(None if self.focus_state.on == "notepad" else self._body.notepad)

    def action_undo(self) -> None:
        self.model.undo_mark()

    def action_mark_glance(self) -> None:
        self.model.mark_glance()

    def action_clear_marks(self) -> None:
        self.model.change_marks(lambda marks: NO_MARKS)

    def action_switch_strict(self, strict: bool) -> None:
        if strict != self.rules_in_view.strict:
            self.model.switch_strict()

    def action_choose_hard_mode(self) -> None:
        mode = self.view.record.mode
        if isinstance(mode, Daily):
            setup = Setup(self.rules_in_view, Daily, day=mode.day)
            self.post_message(StartGame(setup, answered=()))

    def action_give_up(self) -> None:
        text = f"The game ends and shows its secret. {cost_of_giving_up(self.session.summary())}"
        confirm(self.app, "Give up?", text, "give up", self.model.give_up)
