"""What every full screen has: a title bar, a footer, and its entries in the menu."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from jotto_tui.game.history.stats import GameSummary
from jotto_tui.game.rules import Rules
from jotto_tui.ui.actions import EVERYWHERE, Command
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.widgets.bars import TitleBar

SMALLEST = Size(40, 22)


class Page(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = """
    Page { align: center middle; overflow: hidden; layers: default cover; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("tab", "app.focus_next", "Next field", show=False),
        Binding("shift+tab", "app.focus_previous", "Previous field", show=False),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (70, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-normal"), (32, "-tall")]  # noqa: RUF012
    MENU: ClassVar[Sequence[Command]] = ()
    """The screen's own entries in the menu and the command palette."""

    opened_by: ClassVar[str] = ""
    """The app's action that leads here, and so need not be offered here."""
    has_undo: ClassVar[bool] = False
    """Ctrl+Z is the screen's own, and does not suspend."""

    app = getters.app(BaseApp)
    # Screen's own repaints all of it whenever the focus moves.
    focused: var[Widget | None] = var(None, init=False)
    heading: var[tuple[str, ...]] = var((), init=False)
    status: var[Content] = var(Content(), init=False)
    window: var[Size] = var(Size(), init=False)

    @property
    def rules_in_view(self) -> Rules | None:
        """The rules that help should explain from here."""
        return None

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def make_footer(self) -> Widget:
        from jotto_tui.ui.widgets.footer import FittingFooter

        return FittingFooter()

    def ready_for_input(self, event: events.Event) -> bool:
        """False holds the event, and all input after it, until the screen is ready for it."""
        return True

    def commands(self) -> Sequence[Command]:
        return self.MENU

    def shortcuts(self) -> Sequence[Command]:
        """For the command palette alone."""
        return ()

    def offered_commands(self) -> list[Command]:
        """The screen's commands and the app's, as far as they apply now."""
        offered = []
        for command in [*self.commands(), *EVERYWHERE]:
            owner, _, action = command.action.partition("(")[0].rpartition(".")
            if (self.app if owner else self).check_action(action, ()):
                offered.append(command)
        return offered

    def compose(self) -> ComposeResult:
        self.set_reactive(Page.window, self.app.size)
        title = TitleBar().data_bind(Page.heading, Page.status)
        # A binding first fires after the first frame, which must not be blank.
        title.set_reactive(TitleBar.heading, self.heading)
        title.set_reactive(TitleBar.status, self.status)
        yield title
        yield from self.compose_body()
        yield self.make_footer()

    def on_resize(self, event: events.Resize) -> None:
        self.window = event.size
        for cover in self.query(TooSmall):
            cover.remove()
        width, height = event.size
        if width < SMALLEST.width or height < SMALLEST.height:
            needs = f"Jotto needs {SMALLEST.width}x{SMALLEST.height}, and has {width}x{height}."
            self.mount(TooSmall(f"Make the window larger. {needs}"))

    def on_unmount(self) -> None:
        self.app.jobs.cancel(self)

    def action_back(self) -> None:
        """Work that ends late may call this, and `dismiss` would close whatever is on top."""
        if self not in self.app.screen_stack:
            return
        while self.app.screen is not self:
            self.app.pop_screen()
        self.dismiss()


class TooSmall(Static):
    DEFAULT_CSS = """
    TooSmall {
        layer: cover;
        dock: top;
        height: 100%;
        background: $background;
        content-align: center middle;
        text-align: center;
    }
    """


class HistoryPage(Page):
    games: var[Sequence[GameSummary] | None] = var(None, init=False, always_update=True)
    """None until they are read."""

    def on_mount(self) -> None:
        self.reload()

    def ready_for_input(self, event: events.Event) -> bool:
        """Keys that act on the games wait for them. Leaving does not."""
        is_leaving = isinstance(event, events.Key) and event.key in ("escape", "ctrl+c", "ctrl+q")
        return self.games is not None or is_leaving or not isinstance(event, events.Key)

    def reload(self) -> None:
        def read(job: Job) -> Iterator[list[GameSummary]]:
            yield self.app.lobby.games(job.progress(self.show_progress))

        def loaded(games: list[GameSummary]) -> None:
            self.status = Content()
            self.games = games

        def failed(why: str) -> None:
            self.app.show_notice(why)
            loaded([])

        self.app.jobs.start(self, "history", read, loaded, failed)

    def show_progress(self, done: int, total: int) -> None:
        self.status = Content.styled(f"Reading games, {100 * done // max(1, total)}%", "$accent")
