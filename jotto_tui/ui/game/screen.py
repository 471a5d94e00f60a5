"""The game screen: it passes the player's wishes to the model, and binds its table to the view."""

import time
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from jotto_tui.base.errors import JottoError
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.notes import Tile
from jotto_tui.guard.log import LOG
from jotto_tui.play import wording
from jotto_tui.play.session import Session
from jotto_tui.ui.actions import Command
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import THINKING, GameView, StatusMessage
from jotto_tui.ui.game import actions
from jotto_tui.ui.game.layout import FocusState, GameLayout
from jotto_tui.ui.game.model import GameModel
from jotto_tui.ui.game.notepad import Notepad
from jotto_tui.ui.messages import ALREADY_ANSWERED, AskHint, ChangeSetting, WordChosen, next_step
from jotto_tui.ui.widgets.bars import KeyBar

TYPED_AHEAD = 0.5
"""Seconds within which an Enter belongs to letters typed past the end of the game."""


class GameScreen(TypingPage):
    BINDINGS = actions.BINDINGS
    # The table chooses its layout before the first frame, which breakpoints would redo.
    HORIZONTAL_BREAKPOINTS = VERTICAL_BREAKPOINTS = []  # noqa: RUF012

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    focus_state: var[FocusState] = var(FocusState, init=False)

    def __init__(self, session: Session) -> None:
        super().__init__(session.record.board.rules)
        self.session = session
        self._last_stray_letter = 0.0
        self._next_game: Setup | None = None
        self._has_result = False
        self.model = GameModel(
            session, self.app.lobby, self.app.jobs, self.app.appearance.settings, self._publish
        )
        self._body = GameLayout(self.view, self.draft)
        self._write_title()

    @property
    def accepts_typing(self) -> bool:
        record = self.view.record
        has_row = record.board.status == "playing" and not record.over
        return has_row and self.focus_state.on != "notepad"

    @property
    def has_error(self) -> bool:
        return self.view.message is not None

    def show_error(self, why: str | None) -> None:
        self.model.show_message(StatusMessage(why) if why else None)

    def make_footer(self) -> Widget:
        return KeyBar()

    def compose_body(self) -> ComposeResult:
        yield self._body.data_bind(GameScreen.view, TypingPage.draft, GameScreen.focus_state)

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self._use_appearance, init=False)
        self.watch(self, "focused", self._follow_focus, init=False)
        self.call_next(self.mutate_reactive, GameScreen.view)

    def on_unmount(self) -> None:
        self.model.close()

    def on_resize(self, event: events.Resize) -> None:
        self._write_title()
        if self.view.record.opponent:  # Whether both boards fit may have changed.
            self.call_after_refresh(self.refresh_bindings)

    def ready_for_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and event.key == "enter":
            awaits_help = self.focus_state.on == "panel" and self.view.help is THINKING
            return not (self.model.opponent_is_thinking or awaits_help)
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        record, on_row = self.view.record, self.focus_state.on == "row"
        if action in actions.ONLY_IN_PLAY:
            return not record.over
        if action in actions.ONLY_AFTERWARD:
            return record.over
        match action:
            case "switch_to_panel":
                return not record.over and self.focus_state.on != "panel"
            case "switch_to_board":
                return self.focus_state.on == "panel"
            case "switch_strict":
                return not record.over and record.board.rules.uses("strict")
            case "copy_last_guess":
                return self.accepts_typing and on_row and bool(record.board.guesses)
            case "hold":
                return self.accepts_typing and on_row
            case "turn_board":
                return self._body.shows_one_of_two
            case "move" | "to_start" | "to_end":
                return self.accepts_typing and on_row
        return super().check_action(action, parameters)

    def commands(self) -> Sequence[Command]:
        record = self.view.record
        if record.over:
            return [Command(self._next_label(), "play_on"), *actions.AFTERWARD]
        state = "off" if record.board.rules.strict else "on"
        switch = Command(f"Turn real words {state}", "switch_strict")
        return [*actions.HELPS, switch, *actions.IN_PLAY]

    def shortcuts(self) -> Sequence[Command]:
        from jotto_tui.ui.game.hint_panel import menu_titles

        if self.view.record.over:
            return ()
        titles = menu_titles(self.view, self.app.lobby.plugins)
        return [Command(title, f"open_hint({key!r})") for key, title in titles.items()]

    def reload_if_changed(self) -> None:
        with self.app.showing_errors():
            self.model.follow()

    # The view, from the model down.

    def _publish(self, view: GameView) -> None:
        if self.is_mounted:
            self.view = view
        else:
            self.set_reactive(GameScreen.view, view)

    def watch_view(self, before: GameView, view: GameView) -> None:
        self._write_title()
        self._show_result_if_over()
        if before.record != view.record or not LOG.is_empty:  # The log has a key of its own.
            self.refresh_bindings()

    def _write_title(self) -> None:
        view = self.view
        self.heading = tuple(
            wording.settings_of(view.record, has_list=not view.missing_list_warning)
        )
        if view.warning:
            self.status = Content.styled(" NOT SAVED ", self.app.appearance.style("alarm", "bold"))
        else:
            is_narrow = self.app.size.width < 60  # The kind of game needs the room more.
            self.status = Content.styled(wording.stage_of(view.record, is_narrow), "bold")

    def _show_result_if_over(self) -> None:
        if self._has_result or not (self.view.answer and self._body.is_mounted):
            return
        from jotto_tui.play import dailies
        from jotto_tui.ui.game.result import ResultCard

        self._has_result = True
        self.set_focus(None)
        if self.draft.text:
            self._last_stray_letter = time.monotonic()
        self._next_game = dailies.game_after(self.view.record, self.app.lobby.unsaved_games())
        offers = [("enter", "Enter", self._next_label()), *actions.RESULT_OFFERS]
        card = ResultCard(self.view, offers)
        self._body.side.mount(card)
        card.watch(self, "view", lambda view: setattr(card, "view", view))

    def _next_label(self) -> str:
        setup = self._next_game
        if setup is None:
            return "Choose a game"
        if setup.mode.one_attempt:
            return f"Today's {setup.rules.title}"
        return "Play again"

    def _use_appearance(self, appearance: Appearance) -> None:
        self.model.use_settings(appearance.settings)

    def _follow_focus(self, focused: Widget | None) -> None:
        if focused is self._body.notepad:
            record = self.view.record
            can_point = record.board.guesses and not record.board.rules.style.marks_places
            tile = Tile(len(record.board.guesses) - 1, 0) if can_point else None
            self.focus_state = self.focus_state._replace(on="notepad", tile=tile)
        else:
            self.focus_state = self.focus_state._replace(
                on="panel" if focused else "row", tile=None
            )
        self.refresh_bindings()

    # Wishes, from the widgets up.

    def on_key(self, event: events.Key) -> None:
        if self.accepts_typing or self.focus_state.on == "notepad":
            return
        if event.is_printable:
            self._last_stray_letter = time.monotonic()
        elif event.key == "enter" and event.time < self._last_stray_letter + TYPED_AHEAD:
            event.stop()  # It must not sweep the result away.

    def on_guess_grid_tile_clicked(self, click: GuessGrid.TileClicked) -> None:
        board, (row, place) = self.view.record.board, click.tile
        if self.view.record.over:
            return
        if row >= len(board.guesses):
            self.edit(self.draft.with_cursor_at(place))
            if click.right_button:
                self.edit(self.draft.with_hold_switched(place))
        elif not board.rules.style.marks_places and (click.right_button or self.focus_state.tile):
            if self.focus_state.tile:
                self.focus_state = self.focus_state._replace(tile=click.tile)
            self.model.mark_tile(click.tile)
        else:
            self.model.mark(board.guesses[row][place])

    def on_keyboard_right_clicked(self, click: Keyboard.RightClicked) -> None:
        self.model.mark(click.symbol)

    def on_notepad_letter_pressed(self, press: Notepad.LetterPressed) -> None:
        self.model.mark(press.letter)

    def on_notepad_tile_pressed(self, press: Notepad.TilePressed) -> None:
        self.model.mark_tile(press.tile)

    def on_notepad_moved(self, move: Notepad.Moved) -> None:
        self.focus_state = self.focus_state._replace(tile=move.tile)

    def on_ask_hint(self, message: AskHint) -> None:
        self.model.ask(
            message.hint, message.letters, message.number, message.only_fitting, message.limit
        )

    def on_ask_coach(self) -> None:
        self.model.suggest()

    def on_ask_nudge(self) -> None:
        self.model.nudge()

    def on_drop_help(self) -> None:
        self.model.drop_help()

    def on_word_chosen(self, message: WordChosen) -> None:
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
            self._last_stray_letter = 0.0
        if self.focus_state.shows_opponent:
            self.action_turn_board()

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
        if self._body.panel_has_own_place:
            self.set_focus(None)
            self.post_message(
                ChangeSetting("show_panel", not self.app.appearance.settings.show_panel)
            )
        elif self.focus_state.on == "panel":
            self.action_switch_to_board()
        else:
            self.action_switch_to_panel()

    def action_open_notepad(self) -> None:
        self.show_error(None)
        self.set_focus(self._body.notepad)

    def action_turn_board(self) -> None:
        self.focus_state = self.focus_state._replace(
            shows_opponent=not self.focus_state.shows_opponent
        )

    def action_scroll_boards(self, pages: int) -> None:
        for grid in self.query(GuessGrid):
            grid.scroll_pages(pages)

    def action_switch_strict(self) -> None:
        self.model.switch_strict()

    def action_give_up(self) -> None:
        from jotto_tui.ui.dialogs.dialog import confirm

        has_guesses = bool(self.view.record.board.guesses)
        cost = "It counts as a loss." if has_guesses else "With no guess, it is not counted."
        text = f"The game ends and shows its secret. {cost}"
        confirm(self.app, "Give up?", text, "give up", self.model.give_up)

    def action_play_on(self) -> None:
        if self._next_game is None:
            self.app.call_later(self.app.run_action, "home")
        else:
            self._begin(self._next_game)

    def action_daily(self) -> None:
        from jotto_tui.play import dailies

        preset = self.view.record.board.rules.preset
        if setup := dailies.next_daily(preset, self.app.lobby.unsaved_games()):
            self._begin(setup)
        else:
            self.app.show_notice(
                f"Today's puzzles are done. The next are in {dailies.time_to_next()}."
            )

    def action_review(self) -> None:
        from jotto_tui.play.review import Review
        from jotto_tui.ui.review.screen import ReviewScreen

        with self.app.showing_errors():
            review = ReviewScreen(Review.of_session(self.session))
            self.model.cancel_grading()
            self.app.push_screen(review, lambda _: self.model.start_grading())

    def action_share(self) -> None:
        from jotto_tui.ui.dialogs.share import ShareDialog

        self.app.push_screen(ShareDialog(self.view.record, lambda: self.view.skill))

    def action_make_code(self) -> None:
        from jotto_tui.ui.dialogs.share import CodeDialog

        with self.app.showing_errors():
            self.app.push_screen(CodeDialog(self.view.record.board))

    def _begin(self, setup: Setup) -> None:
        with self.app.showing_errors():
            self.post_message(next_step(self.app.lobby, setup, ALREADY_ANSWERED))
