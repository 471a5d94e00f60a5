"""The app: it moves between screens, and keeps the settings.

Screens are imported lazily, so that start-up loads only the first screen.
"""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import SystemCommand
from textual.binding import BindingType
from textual.screen import Screen

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import supports_block_characters
from jotto_tui.game.modes import Elsewhere, Question, Setup, daily_id
from jotto_tui.game.rules import Rules
from jotto_tui.guard import LOG
from jotto_tui.play import dailies
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.play.wizard_options import remembered_elsewhere
from jotto_tui.storage import settings
from jotto_tui.ui.actions import APP_ACTIONS
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.game.page import GamePage
from jotto_tui.ui.messages import (
    ChangeSetting,
    GameDeleted,
    GameEnded,
    PlayGame,
    PrintOnExit,
    StartGame,
)
from jotto_tui.ui.page import Page

RETRY_SECONDS = 2
FIRST_FRAME_SECONDS = 0.5


class JottoApp(BaseApp):
    # Load game.tcss here. If the game screen loaded it later, Textual would parse every stylesheet
    # again. That would delay launching into a saved game, already the slowest way to start.
    CSS_PATH = ["jotto.tcss", "game/game.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        binding for action in APP_ACTIONS for binding in action.bindings
    ]

    def __init__(
        self,
        lobby: Lobby,
        start: Session | Setup | None = None,
        notices: Sequence[str] = (),
        program_rules: Mapping[str, Any] | None = None,
    ) -> None:
        preferences, problems = settings.load()
        if not supports_block_characters(sys.__stderr__):
            preferences = replace(preferences, ascii=True)
        super().__init__(lobby, preferences, program_rules or {})
        self._start = start
        self._first_notices = [*notices, *problems]
        self.exit_messages: list[str] = []
        """The messages to print after the full-screen UI has closed."""
        self.failure: Exception | None = None

    @property
    def page(self) -> Page | None:
        """The topmost screen that fills the window, ignoring any dialogs over it."""
        return next((s for s in reversed(self.screen_stack) if isinstance(s, Page)), None)

    @property
    def game(self) -> GamePage | None:
        """The screen of the open game, whether it is in play or finished."""
        return next((s for s in self.screen_stack if isinstance(s, GamePage)), None)

    def on_mount(self) -> None:
        # Open the first screen later, since Textual discards what is drawn while the app mounts.
        self.call_later(self._open_first_screen)

    def _open_first_screen(self) -> None:
        self.jobs.hold(FIRST_FRAME_SECONDS)
        if isinstance(self._start, Session):
            self.play_game(PlayGame(self._start))
        else:
            self.action_home()
            self.screen.call_after_refresh(self.jobs.release)
        if isinstance(self._start, Setup):
            self.post_message(StartGame(self._start))
        self.set_interval(RETRY_SECONDS, self._retry_saving)
        if self._first_notices:
            self.show_notice(" ".join(self._first_notices))

    def ready_for_input(self, event: events.Event) -> bool:
        return not isinstance(self.screen, Page) or self.screen.ready_for_input(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual whether an app action is available now. If not, it is hidden."""
        if action == "daily":
            return self._is_waiting(self._todays_puzzle(*map(str, parameters)).rules)
        if action == "change_setting":
            key, value = parameters
            return bool(getattr(self.appearance.settings, str(key)) != value)
        if action == "suspend_process":
            return sys.platform != "win32" and not self.is_web
        if action == "plugin_log" and LOG.is_empty:
            return False
        return self.page is None or action != self.page.opened_by

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        assert self.page is not None
        for action in self.page.offered_actions():
            if action.name != "app.command_palette":
                # Replace square brackets, which the command palette would parse as markup.
                title = action.title.replace("[", "(").replace("]", ")")
                yield SystemCommand(title, "", partial(self._run_on_page, action.name))

    @on(PlayGame)
    def play_game(self, message: PlayGame) -> None:
        self._leave_every_screen()
        # Pause background work, such as counting secrets, until the first frame is drawn.
        self.jobs.hold(FIRST_FRAME_SECONDS)
        game = _screen_showing(message.session)
        self.push_screen(game)
        game.call_after_refresh(self.jobs.release)

    @on(GameEnded)
    def show_result(self, message: GameEnded) -> None:
        if self.screen is message.screen:
            self.switch_screen(_screen_showing(message.session, message.last_letter_time))

    @on(StartGame)
    def start_game(self, message: StartGame) -> None:
        setup = message.setup
        questions = [each for each in setup.mode.questions if each not in message.answered]
        with self.showing_errors():
            if questions == ["clues"]:
                self._leave_every_screen_but_the_first()
            if questions:
                self.push_screen(_screen_asking(questions[0], setup))
            else:
                self.play_game(PlayGame(self.lobby.start(setup)))

    @on(ChangeSetting)
    def change_setting(self, message: ChangeSetting) -> None:
        self.action_change_setting(message.key, message.value)

    @on(GameDeleted)
    def leave_deleted_game(self, message: GameDeleted) -> None:
        if self.game and self.game.session.id == message.game_id:
            self._leave_every_screen()
            self.action_home()
            self.action_saves()

    @on(PrintOnExit)
    def print_on_exit(self, message: PrintOnExit) -> None:
        kept = [
            text for text in self.exit_messages if text not in (message.text, message.instead_of)
        ]
        self.exit_messages = [*kept, message.text]

    def on_app_focus(self) -> None:
        if self.game:
            self.game.reload_if_changed()

    def action_home(self) -> None:
        from jotto_tui.ui.screens.home import HomeScreen

        self._open(HomeScreen(is_first=self.page is None))

    def action_saves(self) -> None:
        from jotto_tui.ui.screens.saves import SavesScreen

        self._open(SavesScreen())

    def action_stats(self) -> None:
        from jotto_tui.ui.screens.stats import StatsScreen

        self._open(StatsScreen())

    def action_lists(self) -> None:
        from jotto_tui.ui.screens.lists import ListsScreen

        self._open(ListsScreen())

    def action_import_list(self) -> None:
        self.action_lists()
        self._run_on_page("import")

    def action_merge_games(self) -> None:
        self.action_saves()
        self._run_on_page("merge")

    def action_elsewhere(self) -> None:
        self.post_message(StartGame(Setup(remembered_elsewhere(self.lobby), Elsewhere)))

    def action_settings(self) -> None:
        from jotto_tui.ui.screens.settings import SettingsScreen

        self._open(SettingsScreen())

    def action_help(self) -> None:
        from jotto_tui.ui.screens.help import HelpScreen

        rules = self.page.rules_in_view if self.page else None
        game = self.game if self.game is self.page else None
        self._open(HelpScreen(rules or Rules.of(), game.session.record.mode if game else None))

    def action_plugin_log(self) -> None:
        from jotto_tui.ui.screens.plugin_log import PluginLogScreen

        self._open(PluginLogScreen())

    def action_menu(self) -> None:
        from jotto_tui.ui.dialogs.menu import MenuDialog

        if isinstance(self.screen, Page):
            menu = MenuDialog(self.screen)
            self.ask(menu, lambda index: self._run_on_page(menu.actions[index].name))

    def action_command_palette(self) -> None:
        from jotto_tui.ui.dialogs.menu import ThemedCommandPalette

        if not isinstance(self.screen, ThemedCommandPalette):
            self.push_screen(ThemedCommandPalette())

    def action_daily(self, preset: str = "") -> None:
        # Refresh the lobby's cached list of games. `_todays_puzzle` copies the hard mode setting
        # from the latest daily puzzle in that list.
        self.lobby.games()
        self.post_message(StartGame(self._todays_puzzle(preset)))

    def action_change_setting(self, key: str, value: Any) -> None:
        self.appearance = replace(
            self.appearance, settings=replace(self.appearance.settings, **{key: value})
        )
        try:
            settings.store(key, value)
        except JottoError as error:
            self.show_notice(f"That holds until you quit, but is not stored. {error}")

    def action_copy_or_quit(self) -> None:
        selected = self.screen.get_selected_text()
        if not selected:
            self.exit()
            return
        self.screen.clear_selection()
        unsure = "Sent to your terminal, which may not allow copying."
        self.copy(selected, lambda copied: self.show_notice("Copied." if copied else unsure))

    def _todays_puzzle(self, preset: str = "") -> Setup:
        """Set up today's puzzle for `preset`. If it is "", use the preset that is on screen."""
        rules = (self.page.rules_in_view if self.page else None) or Rules.of()
        language, games = dailies.language_for(rules), self.lobby.known_games()
        return dailies.daily_setup(preset or rules.preset, None, language, games)

    def _is_waiting(self, rules: Rules) -> bool:
        """Tell whether today's puzzle for `rules` is neither finished nor already on screen."""
        record = self.game.session.record if self.game and self.game is self.page else None
        if record and record.daily_id == daily_id(clock.today(), rules):
            return False
        return not dailies.is_done_today(rules, self.lobby.known_games())

    def _retry_saving(self) -> None:
        self.lobby.retry_saving()
        if self.game and self.game.shows_save_warning:
            self.game.reload_if_changed()

    def _open(self, page: Page) -> None:
        """Show `page`. If a screen of its class is already open, go back to that screen instead."""
        if any(type(screen) is type(page) for screen in self.screen_stack):
            while type(self.screen) is not type(page):
                self.pop_screen()
        else:
            self.push_screen(page)

    def _leave_every_screen(self) -> None:
        self.jobs.cancel()
        while self.page:
            self.pop_screen()

    def _leave_every_screen_but_the_first(self) -> None:
        while sum(isinstance(screen, Page) for screen in self.screen_stack) > 1:
            self.pop_screen()

    def _run_on_page(self, action: str) -> None:
        page = self.page
        assert page is not None
        while self.screen is not page:  # Close any dialogs that cover the page.
            self.pop_screen()
        page.call_later(page.run_action, action)

    def panic(self, *renderables: Any) -> None:
        # An error in Textual's input thread calls `panic` and skips `_handle_exception`. So record
        # the failure here too, for our crash report.
        self.failure = self.failure or RuntimeError()
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        if self.return_code is not None:
            # Ignore errors while the app is exiting. A signal can trigger `exit` in the middle of
            # an event handler. Textual then stops mounting widgets, so the handler can fail when it
            # uses a widget that was never mounted.
            return
        # Keep the error for our own crash report. Textual's report prints local variables, which
        # could reveal the secret, and Textual has no public hook for replacing it.
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Suppress Textual's crash report. `terminal.run` reports the failure instead."""


def _screen_showing(session: Session, last_letter_time: float | None = None) -> GamePage:
    if session.record.over:
        from jotto_tui.ui.screens.result import ResultScreen

        return ResultScreen(session, last_letter_time)
    from jotto_tui.ui.game.screen import GameScreen

    return GameScreen(session)


def _screen_asking(question: Question, setup: Setup) -> Screen[Any]:
    from jotto_tui.ui.screens.daily import DayScreen
    from jotto_tui.ui.screens.secret import CodePrompt, SecretScreen
    from jotto_tui.ui.screens.wizard import RulesScreen

    match question:
        case "rules":
            return RulesScreen(setup)
        case "day":
            return DayScreen(setup)
        case "secret":
            return SecretScreen(setup)
        case "code":
            return CodePrompt(setup)
        case "clues":
            from jotto_tui.ui.screens.elsewhere import ElsewhereScreen

            return ElsewhereScreen(setup.rules)
