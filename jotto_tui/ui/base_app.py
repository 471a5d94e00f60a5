"""The app's services to its screens: theme, notices, dialogs, clipboard and background work."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from textual import events
from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter
from textual.reactive import var
from textual.screen import Screen

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.play.lobby import Lobby
from jotto_tui.storage.settings import Settings
from jotto_tui.ui.appearance import DEPTHS, Appearance, AsciiFilter, correct_environment
from jotto_tui.ui.input_queue import OrderedInputApp
from jotto_tui.ui.jobs import Jobs
from jotto_tui.ui.keys import key_label

T = TypeVar("T")
NOTICE_SECONDS = 20


class BaseApp(OrderedInputApp):
    appearance: var[Appearance] = var(Appearance, init=False)

    def __init__(self, lobby: Lobby, settings: Settings, program_rules: Mapping[str, Any]) -> None:
        """Set up the app. `program_rules` are the rules set by a script that runs the game."""
        correct_environment()
        # If these variables were set, Textual would use them instead of the window's real size.
        for name in ("COLUMNS", "LINES"):
            os.environ.pop(name, None)
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.lobby = lobby
        self.program_rules = program_rules
        self.jobs = Jobs(self.call_later, self.show_notice)
        self._ascii_filter = AsciiFilter()
        self._has_notice = False
        self.animation_level = "none"
        self.scroll_sensitivity_y = 1
        color_depth = "none" if self.no_color else DEPTHS.get(self.console.color_system, "sixteen")
        self.set_reactive(BaseApp.appearance, Appearance(settings, color_depth))
        self._start_with_theme()

    def watch_appearance(self, before: Appearance, appearance: Appearance) -> None:
        self._use_theme()
        if before.settings.ascii != appearance.settings.ascii:
            for screen in self.screen_stack:
                screen.query("*").refresh()
                screen.refresh_bindings()

    def _start_with_theme(self) -> None:
        """Apply the theme before the CSS loads. Assigning `self.theme` takes effect too late."""
        theme = self.appearance.theme()
        self.register_theme(theme)
        self.set_reactive(OrderedInputApp.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        if theme.ansi:
            self.ansi_color = True

    def _use_theme(self) -> None:
        theme = self.appearance.theme()
        self.register_theme(theme)
        self.theme = theme.name

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Drop Textual's filter that converts ANSI colors to RGB, so that a theme can use the
        # terminal's own 16-color palette.
        filters = [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        if self.appearance.settings.ascii:
            filters.append(self._ascii_filter)
        return filters

    def get_key_display(self, binding: Binding) -> str:
        return key_label(binding, self.appearance.settings.ascii)

    def input_arrived(self) -> None:
        self.jobs.hold()

    def before_input(self, event: events.Event) -> None:
        self.jobs.hold()
        if self._has_notice and isinstance(event, events.Key):
            self._has_notice = False
            self.clear_notifications()

    def show_notice(self, notice: str) -> None:
        """Show a pop-up notice until the next key press."""
        self._has_notice = True
        self.notify(printable(notice, 2000), timeout=NOTICE_SECONDS, markup=False)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except JottoError as error:
            self.show_notice(str(error))

    def ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        """Open a dialog, and call `then` with its answer, unless the player cancels."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                with self.showing_errors():
                    then(answer)

        self.push_screen(dialog, answered)

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """Copy `text` to the clipboard. Call `then` with True if that surely worked, else False."""
        # Ask the terminal to copy the text. A terminal never says whether that worked, so also copy
        # to the system clipboard, which can be read back to check.
        self.copy_to_clipboard(text)
        self.jobs.run(self, "copy", lambda job: _copied_by_platform(text), then)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """Run an action. If it raises `JottoError`, show the player the reason."""
        with self.showing_errors():
            return await super().run_action(*arguments, **options)
        return True

    def on_unmount(self) -> None:
        self.jobs.cancel()


def _copied_by_platform(text: str) -> bool:
    import pyperclip

    is_remote = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
    forwards_display = sys.platform == "linux" and "DISPLAY" in os.environ
    if is_remote and not forwards_display:
        # Over SSH, pyperclip would copy to the server's clipboard, not to the player's.
        return False
    try:
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    except Exception:  # pyperclip can raise plain Exception (on WSL) or AssertionError (on KDE).
        return False
