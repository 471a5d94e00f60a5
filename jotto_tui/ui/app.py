"""The app: it owns the reactive model, and hands every key to the screen on top, in order."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.reactive import var

from jotto_tui.game.errors import JottoError
from jotto_tui.game.modes.base import Setup
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage import settings
from jotto_tui.ui.jobs import Jobs
from jotto_tui.ui.keys import key_of
from jotto_tui.ui.look import Depth, Look
from jotto_tui.ui.model import GameModel
from jotto_tui.ui.screens import screen_named
from jotto_tui.ui.screens.page import Page
from jotto_tui.ui.views import GameView
from jotto_tui.ui.widgets.canvas import Wanted

MOUNT_SECONDS = 5


class JottoApp(App[None]):
    CSS_PATH = "jotto.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    game: var[GameView | None] = var(None, init=False)
    setup: var[Setup | None] = var(None, init=False)
    look: var[Look] = var(Look, init=False)

    def __init__(
        self,
        lobby: Lobby,
        start: Session | Setup | None = None,
        notices: Sequence[str] = (),
        own_rules: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.lobby, self._start, self.own_rules = lobby, start, own_rules or {}
        self.jobs = Jobs(lambda action: self.post_message(Wanted(action)))
        self.model: GameModel | None = None
        self.parting: list[str] = []
        """Printed when the screen has closed."""
        self.failure: Exception | None = None
        preferences, problems = settings.load()
        self.notice = " ".join([*notices, *problems])
        """Shown over the top of the screen until the next key."""
        depth: Depth = "full" if self.console.color_system in ("truecolor", "256") else "sixteen"
        self.look = Look(preferences, "none" if self.no_color else depth)
        self._use_theme()

    @property
    def page(self) -> Page | None:
        return next((s for s in reversed(self.screen_stack) if isinstance(s, Page)), None)

    def on_mount(self) -> None:
        self.play(self._start if isinstance(self._start, Session) else None)
        if isinstance(self._start, Setup):
            from jotto_tui.ui.screens.starting import begin

            begin(self, self._start)

    def on_unmount(self) -> None:
        self.jobs.cancel()

    async def on_event(self, event: events.Event) -> None:
        # Left to Textual, keys in a burst overtake each other, or reach a screen that is leaving.
        if isinstance(event, events.Key):
            self.jobs.hold()
            if (key := key_of(event)) in ("ctrl+c", "ctrl+q"):
                self.exit()
            else:
                await self._act(lambda page: page.press(key), is_input=True)
        elif isinstance(event, events.Paste):
            await self._act(lambda page: page.paste(event.text), is_input=True)
        else:
            await super().on_event(event)

    async def on_wanted(self, wanted: Wanted) -> None:
        def act(page: Page) -> None:
            if wanted.clicked_on in (None, page):
                page.press(wanted.action) if isinstance(wanted.action, str) else wanted.action()

        await self._act(act, is_input=wanted.clicked_on is not None)

    async def on_app_focus(self) -> None:
        if model := self.model:
            await self._act(lambda page: model.follow())

    def open(self, name: str) -> None:
        self.push_screen(screen_named(name)(self))

    def opener(self, name: str) -> Callable[[], None]:
        return partial(self.open, name)

    def play(self, session: Session | None) -> None:
        """Put a game on the screen in place of everything else, or with None, the wizard."""
        self.jobs.cancel()
        while self.page:
            self.page.close()
        self.jobs.hold(0.05)  # The first frame comes before the counting.
        publish = partial(setattr, self, "game")
        self.model = GameModel(session, self.jobs, self.look.settings, publish) if session else None
        self.open("game" if session else "wizard")

    def change_setting(self, key: str, value: Any) -> None:
        self.look = replace(self.look, settings=replace(self.look.settings, **{key: value}))
        self._use_theme()
        if self.model:
            self.model.use_settings(self.look.settings)
        try:
            settings.store(key, value)
        except JottoError as error:
            self.notice = f"That holds until you quit, but is not stored. {error}"

    def _use_theme(self) -> None:
        if theme := self.look.theme():
            self.register_theme(theme)
        self.theme = theme.name if theme else f"ansi-{self.look.settings.theme}"

    async def _act(self, action: Callable[[Page], object], is_input: bool = False) -> None:
        if (page := self.page) is None:
            return
        if not page.mounted.is_set():
            with suppress(TimeoutError):  # It failed to mount, and the app is closing.
                await asyncio.wait_for(page.mounted.wait(), MOUNT_SECONDS)
        if is_input:
            self.notice = ""
        try:
            action(page)
        except JottoError as error:
            self.notice = str(error)
        for screen in reversed(self.screen_stack):
            if isinstance(screen, Page):
                screen.sync()
                if screen.has_title:  # Only a dialog lets the screen under it show.
                    break

    def panic(self, *renderables: Any) -> None:
        # Textual's input thread reports its failures this way alone.
        self.failure = self.failure or RuntimeError()
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for this, and its own report shows variables: the secret too.
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """`terminal.run` reports the failure instead."""
