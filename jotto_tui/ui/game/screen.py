"""The screen for playing: it passes keys and clicks to the model, and shows the model's view."""

import time

from textual import events, on
from textual.app import ComposeResult
from textual.reactive import var
from textual.widget import Widget

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.game.draft import Draft
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily
from jotto_tui.guard.log import LOG
from jotto_tui.play.session import Session
from jotto_tui.play.wording import cost_of_giving_up
from jotto_tui.ui.actions import Action
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import THINKING, GameView, StatusMessage
from jotto_tui.ui.game.hint_panel import menu_titles
from jotto_tui.ui.game.layout import FocusState, GameLayout
from jotto_tui.ui.game.model import GameModel
from jotto_tui.ui.game.notepad import Notepad
from jotto_tui.ui.game.page import GamePage
from jotto_tui.ui.messages import (
    AskCoach,
    AskCount,
    AskHint,
    AskNudge,
    AskWhy,
    ChangeSetting,
    DropHelp,
    MarkCell,
    MarkStep,
    MarkSymbol,
    MarkTile,
    StartGame,
    WordChosen,
)


class GameScreen(GamePage, TypingPage):
    CSS_PATH = "game.tcss"
    ACTIONS = (
        Action("guess", "Guess", "enter", listed_in="help"),
        Action("switch_to_board", keys="tab,shift+tab", footer="Board", when="panel_has_focus"),
        Action("switch_to_panel", "Hints", "tab,shift+tab", footer="Hints"),
        Action("open_notepad", "Notepad", "ctrl+t", footer="Notes"),
        Action("undo_mark", keys="ctrl+z", footer="Undo", when="has_undo"),
        Action("undo_last_mark", "Undo the last mark", when="can_undo"),
        Action("clear_marks", "Clear my marks", when="has_marks", listed_in="more"),
        Action("switch_strict(False)", "Turn real words off", when="checks_words"),
        Action("switch_strict(True)", "Turn real words on", when="could_check_words"),
        Action("choose_hard_mode", "Choose a hard mode", when="is_untouched_daily"),
        Action("give_up", "Give up"),
        Action("copy_last_guess", "Copy the last guess", "up", when="can_copy", listed_in="more"),
        Action("hold", "Hold for the next row", "down", when="row_has_focus", listed_in="more"),
        Action("fold_panel", "Fold or unfold the panel", "ctrl+l", listed_in="more"),
    )

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)

    def __init__(self, session: Session) -> None:
        super().__init__(session.record.board.rules)
        self.session = session
        self._last_stray_letter = 0.0
        self._has_marked = False
        """Until the first mark, Ctrl+Z in the row suspends the game."""
        self.set_reactive(TypingPage.draft, self.draft.holding(session.record.held))
        self.model = GameModel(session, self.app.jobs, self.app.appearance.settings, self._publish)
        self._body = GameLayout(self.view, self.draft, self._hint_titles())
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
    def is_untouched_daily(self) -> bool:
        return isinstance(self.view.record.mode, Daily) and not self.view.record.board.guesses

    @property
    def checks_words(self) -> bool:
        return self.session.offers("any_letters") and self.rules_in_view.strict

    @property
    def could_check_words(self) -> bool:
        return self.session.offers("any_letters") and not self.rules_in_view.strict

    def _hint_titles(self) -> dict[str, str]:
        return menu_titles(self.session, self.app.lobby.plugins, self.app.appearance.settings)

    def compose_body(self) -> ComposeResult:
        yield self._body.data_bind(GameScreen.view, TypingPage.draft, GameScreen.focus_state)

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self._use_appearance, init=False)
        self.watch(self, "focused", self._follow_focus, init=False)
        self.call_after_refresh(self.mutate_reactive, GameScreen.view)

    def on_screen_resume(self) -> None:
        self._show_result_if_over()

    def on_unmount(self) -> None:
        self.model.close()

    def actions(self) -> list[Action]:
        """The palette also has each choice of the hint panel."""
        titles = self._hint_titles()
        hints = [
            Action(f"open_hint({key!r})", title, listed_in="palette")
            for key, title in titles.items()
        ]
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

    def count_as_assisted(self) -> None:
        self.model.assist()

    # The view, from the model down.

    def _publish(self, view: GameView) -> None:
        if self.is_mounted:
            self.view = view
        else:
            self.set_reactive(GameScreen.view, view)

    def watch_view(self, before: GameView, view: GameView) -> None:
        self.update_title()
        if before.record.marks != view.record.marks:
            self.has_undo = self._has_marked = True
        if view.record.over:
            self.call_later(self._show_result_if_over)
        elif before.record != view.record or not LOG.is_empty:  # The log has a key of its own.
            self.refresh_bindings()

    def watch_draft(self, draft: Draft) -> None:
        self.model.hold(draft.held_cells)

    def _show_result_if_over(self) -> None:
        """Not while another screen covers this one, or that one would be replaced."""
        if self.view.record.over and self.app.screen is self:
            typed_at = time.monotonic() if self.draft.text else self._last_stray_letter
            result = lazy.ResultScreen(self.session, just_ended=True, last_letter_time=typed_at)
            self.app.switch_screen(result)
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
            self.model.drop_help()  # The rows that it dims are wanted again.
        self.has_undo = focused is not None or self._has_marked
        self.refresh_bindings()

    # Messages, from the widgets up.

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and self.view.record.board.status != "playing":
            self._last_stray_letter = time.monotonic()  # The computer has the last move.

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
        elif not board.rules.style.marks_places and (click.right_button or is_marking):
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
        self.model.mark_cell(message.cell)

    @on(MarkTile)
    def mark_tile(self, message: MarkTile) -> None:
        self.model.mark_tile(message.tile)

    @on(Notepad.Moved)
    def move_notepad_cursor(self, message: Notepad.Moved) -> None:
        self.focus_state = FocusState("notepad", message.cursor)

    @on(AskHint)
    def run_hint(self, message: AskHint) -> None:
        self.model.ask(message)

    @on(AskCoach)
    def suggest(self) -> None:
        self.model.suggest()

    @on(AskNudge)
    def nudge(self) -> None:
        self.model.nudge()

    @on(AskCount)
    def show_count(self) -> None:
        self.model.show_count()

    @on(AskWhy)
    def explain(self, message: AskWhy) -> None:
        self.model.why(message.is_next)

    @on(MarkStep)
    def mark_step(self) -> None:
        self.model.mark_step()

    @on(DropHelp)
    def drop_help(self) -> None:
        self.model.drop_help()

    @on(WordChosen)
    def fill_row(self, message: WordChosen) -> None:
        self.edit(self.draft.filled_with(message.word))

    def action_guess(self) -> None:
        """Play the row. A refused guess stays in it."""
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

    def action_fold_panel(self) -> None:
        if self._body.has_room_for_panel:
            self.set_focus(None)
            is_shown = self.app.appearance.settings.show_panel
            self.post_message(ChangeSetting("show_panel", not is_shown))
        elif self.panel_has_focus:
            self.action_switch_to_board()
        else:
            self.action_switch_to_panel()

    def action_open_notepad(self) -> None:
        self.show_error(None)
        self.set_focus(self._body.notepad)

    def action_undo_mark(self) -> None:
        self.model.undo_mark()

    action_undo_last_mark = action_undo_mark

    def action_clear_marks(self) -> None:
        self.model.clear_marks()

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
        lazy.confirm(self.app, "Give up?", text, "give up", self.model.give_up)
