"""The app: it moves between screens, and keeps the settings.

Each screen but the game's is imported when it is first opened, so that launching stays fast.
"""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import supports_block_characters
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.rules import Rules
from jotto_tui.guard.log import LOG
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage import settings
from jotto_tui.ui import actions
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.game.screen import GameScreen
from jotto_tui.ui.messages import (
    ALREADY_ANSWERED,
    AskQuestion,
    ChangeSetting,
    GameDeleted,
    PlayGame,
    PrintOnExit,
    next_step,
)
from jotto_tui.ui.page import Page

RETRY_SECONDS = 2
FIRST_FRAME_SECONDS = 0.5


class JottoApp(BaseApp):
    CSS_PATH = "jotto.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "home", "New", show=False),
        Binding("ctrl+o", "saves", "Saves", show=False),
        Binding("ctrl+s", "stats", "Stats", show=False),
        Binding("question_mark", "help", "Help"),
        Binding("f3", "plugin_log", "Plug-in output"),
        Binding("f2", "menu", "Menu", show=False),
        Binding("ctrl+c", "copy_or_quit", "Quit", priority=True),
        Binding("ctrl+z", "suspend_by_key", "Suspend", show=False, priority=True),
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
        """Printed when the screen has closed."""
        self.failure: Exception | None = None

    @property
    def page(self) -> Page | None:
        """The screen on top, or the one under its dialogs."""
        return next((s for s in reversed(self.screen_stack) if isinstance(s, Page)), None)

    @property
    def game(self) -> GameScreen | None:
        return next((s for s in self.screen_stack if isinstance(s, GameScreen)), None)

    def on_mount(self) -> None:
        if isinstance(self._start, Session):
            self.on_play_game(PlayGame(self._start))
        else:
            self.action_home()
        if isinstance(self._start, Setup):
            self._begin(self._start)
        self.set_interval(RETRY_SECONDS, self._retry_saving)
        if self._first_notices:
            self.show_notice(" ".join(self._first_notices))

    def ready_for_input(self, event: events.Event) -> bool:
        return not isinstance(self.screen, Page) or self.screen.ready_for_input(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suspend_by_key":
            return not (isinstance(self.screen, Page) and self.screen.has_undo)
        if action == "plugin_log" and LOG.is_empty:
            return False
        return self.page is None or action != self.page.opened_by

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        page = self.page
        assert page is not None
        by_label: dict[str, str] = {}
        for command in [*page.offered_commands(), *page.shortcuts(), *actions.shortcuts()]:
            by_label.setdefault(command.label, command.action)
        for label, action in by_label.items():
            if action != "app.command_palette":
                # The palette would read brackets as markup.
                title = label.replace("[", "(").replace("]", ")")
                yield SystemCommand(title, "", partial(self._run_on_page, action))

    def on_play_game(self, message: PlayGame) -> None:
        self._leave_every_screen()
        self.jobs.hold(FIRST_FRAME_SECONDS)  # The first frame comes before the counting.
        game = GameScreen(message.session)
        self.push_screen(game)
        game.call_after_refresh(self.jobs.release)

    def on_ask_question(self, message: AskQuestion) -> None:
        from jotto_tui.ui.home.questions import screen_for

        with self.showing_errors():
            self.push_screen(screen_for(message.question, message.setup))

    def on_change_setting(self, message: ChangeSetting) -> None:
        self.action_change_setting(message.key, message.value)

    def on_game_deleted(self, message: GameDeleted) -> None:
        if self.game and self.game.session.id == message.game_id:
            self._leave_every_screen()
            self.action_home()
            self.action_saves()

    def on_print_on_exit(self, message: PrintOnExit) -> None:
        kept = [
            text for text in self.exit_messages if text not in (message.text, message.instead_of)
        ]
        self.exit_messages = [*kept, message.text]

    def on_app_focus(self) -> None:
        if self.game:
            self.game.reload_if_changed()

    def action_home(self) -> None:
        from jotto_tui.ui.home.screen import HomeScreen

        self._open(HomeScreen(is_first=self.page is None))

    def action_saves(self) -> None:
        from jotto_tui.ui.saves.screen import SavesScreen

        self._open(SavesScreen())

    def action_stats(self) -> None:
        from jotto_tui.ui.stats.screen import StatsScreen

        self._open(StatsScreen())

    def action_lists(self) -> None:
        from jotto_tui.ui.lists.screen import ListsScreen

        self._open(ListsScreen())

    def action_import_list(self) -> None:
        self.action_lists()
        self._run_on_page("import")

    def action_merge_games(self) -> None:
        self.action_saves()
        self._run_on_page("merge")

    def action_settings(self) -> None:
        from jotto_tui.ui.settings.screen import SettingsScreen

        self._open(SettingsScreen())

    def action_help(self) -> None:
        from jotto_tui.ui.help.screen import HelpScreen

        rules = self.page.rules_in_view if self.page else None
        with self.showing_errors():
            self._open(HelpScreen(rules or Rules.of()))

    def action_plugin_log(self) -> None:
        from jotto_tui.ui.help.plugin_log import PluginLogScreen

        def count_as_assisted() -> None:
            if self.game:
                self.game.model.assist()

        self._open(PluginLogScreen(count_as_assisted))

    def action_menu(self, rare: bool = False) -> None:
        from jotto_tui.ui.dialogs.menu import MenuDialog

        if not isinstance(self.screen, Page):
            return
        menu = MenuDialog(self.screen, rare)

        def chosen(index: int | None) -> None:
            if index is not None and menu.actions[index]:
                self._run_on_page(menu.actions[index])

        self.push_screen(menu, chosen)

    def action_command_palette(self) -> None:
        from jotto_tui.ui.dialogs.menu import ThemedCommandPalette

        if not isinstance(self.screen, ThemedCommandPalette):
            self.push_screen(ThemedCommandPalette())

    def action_daily(self, preset: str) -> None:
        from jotto_tui.play.dailies import daily_setup

        self._begin(daily_setup(preset))

    def action_change_setting(self, key: str, value: Any) -> None:
        self.appearance = replace(
            self.appearance, settings=replace(self.appearance.settings, **{key: value})
        )
        try:
            settings.store(key, value)
        except JottoError as error:
            self.show_notice(f"That holds until you quit, but is not stored. {error}")

    def action_suspend_by_key(self) -> None:
        self.action_suspend_process()

    def action_copy_or_quit(self) -> None:
        from jotto_tui.ui.clipboard import copy

        selected = self.screen.get_selected_text()
        if not selected:
            self.exit()
            return
        self.screen.clear_selection()
        unsure = "Sent to your terminal, which may not allow copying."
        copy(self, selected, lambda copied: self.show_notice("Copied." if copied else unsure))

    def _retry_saving(self) -> None:
        self.lobby.retry_saving()
        if self.game and self.game.view.warning:
            self.game.reload_if_changed()

    def _begin(self, setup: Setup) -> None:
        with self.showing_errors():
            self.post_message(next_step(self.lobby, setup, ALREADY_ANSWERED))

    def _open(self, page: Page) -> None:
        """Show a screen, or go back to it if it is already open beneath."""
        if any(type(screen) is type(page) for screen in self.screen_stack):
            while type(self.screen) is not type(page):
                self.pop_screen()
        else:
            self.push_screen(page)

    def _leave_every_screen(self) -> None:
        self.jobs.cancel()
        while self.page:
            self.pop_screen()

    def _run_on_page(self, action: str) -> None:
        page = self.page
        assert page is not None
        while self.screen is not page:  # The palette may have been opened over a dialog.
            self.pop_screen()
        page.call_later(page.run_action, action)

    def panic(self, *renderables: Any) -> None:
        # Textual's input thread reports its failures this way alone.
        self.failure = self.failure or RuntimeError()
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        if self.return_code is not None:
            # A signal can come halfway through a handler, and Textual mounts nothing after `exit`.
            return
        # Textual has no public hook for this, and its own report shows variables: the secret too.
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """`terminal.run` reports the failure instead."""
