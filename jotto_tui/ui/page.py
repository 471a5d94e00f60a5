"""The base classes of full-window screens. Each has a title bar, a footer and a list of actions."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual import events, getters
from textual.actions import parse as parse_action
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Static

from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.rules import Rules
from jotto_tui.ui.actions import APP_ACTIONS, Action, palette_shortcuts
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.widgets.bars import KeyBar, TitleBar

SMALLEST = Size(40, 22)
WIDE, TALL = 70, 32


class ScreenWithActions(Screen[None], inherit_bindings=False):
    """A screen that derives Textual's `BINDINGS` and `check_action` from its `ACTIONS` list."""

    ACTIONS: ClassVar[Sequence[Action]] = ()
    """The actions that this class declares. Their keys override those of inherited actions."""
    ALL_ACTIONS: ClassVar[list[Action]] = []
    """The class's own actions, followed by those that it inherits."""

    def __init_subclass__(cls, **options: Any) -> None:
        own_actions = vars(cls).get("ACTIONS", ())
        cls.ALL_ACTIONS = [each for base in cls.__mro__ for each in vars(base).get("ACTIONS", ())]
        cls.BINDINGS = [binding for action in own_actions for binding in action.bindings]
        super().__init_subclass__(**options)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        for declared in self.ALL_ACTIONS:
            # Compare the start of the name first, since that is faster than parsing every name.
            is_named = declared.name.startswith(action)
            if is_named and parse_action(declared.name) == ("", action, parameters):
                return not declared.when or bool(getattr(self, declared.when))
        return True


class Page(ScreenWithActions):
    # Turn off text selection, or a double click beside a tile would select all the text, and Ctrl+C
    # would then copy instead of quitting.
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Page { align: center middle; overflow: hidden; layers: default cover; }
    """
    ACTIONS: ClassVar[Sequence[Action]] = (
        Action("back", keys="escape", footer="Back"),
        Action("app.focus_next", keys="tab"),
        Action("app.focus_previous", keys="shift+tab"),
    )
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-normal"), (TALL, "-tall")]  # noqa: RUF012

    opened_by: ClassVar[str] = ""
    """The app action that opens this screen, such as "stats". This screen's menu omits it."""

    app = getters.app(BaseApp)
    heading: var[tuple[str, ...]] = var((), init=False)
    status: var[Content] = var(Content(), init=False)
    window: var[Size] = var(Size(), init=False)

    @property
    def rules_in_view(self) -> Rules | None:
        """The game rules to explain if the player opens the help from this screen."""
        return None

    def compose_body(self) -> ComposeResult:
        """Yield the widgets that go between the title bar and the footer."""
        raise NotImplementedError

    def ready_for_input(self, event: events.Event) -> bool:
        """Tell whether an input event can be handled now. If not, input is queued until it can."""
        return True

    def actions(self) -> list[Action]:
        """List the screen's actions. Override this for actions or titles that vary at run time."""
        return self.ALL_ACTIONS

    def offered_actions(self) -> list[Action]:
        """List the actions to offer now in the menu and command palette, including the app's."""
        offered: dict[str, Action] = {}
        for action in [*self.actions(), *APP_ACTIONS, *palette_shortcuts()]:
            owner, name, parameters = parse_action(action.name)
            is_listed = action.title and action.listed_in != "help"
            if is_listed and (self.app if owner else self).check_action(name, parameters):
                offered.setdefault(action.title, action)
        return list(offered.values())

    def compose(self) -> ComposeResult:
        self.set_reactive(Page.window, self.app.size)
        title = TitleBar().data_bind(Page.heading, Page.status)
        # `data_bind` takes effect only after the first frame is drawn. Set the values directly too,
        # or the title bar would be blank in that frame.
        title.set_reactive(TitleBar.heading, self.heading)
        title.set_reactive(TitleBar.status, self.status)
        yield title
        yield from self.compose_body()
        yield KeyBar()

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
        """Close this screen, and any screens above it.

        A background job may call this after another screen has opened on top. `dismiss` alone would
        then close the wrong screen.
        """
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
    """A screen that loads the player's game history in the background."""

    games: var[Sequence[GameSummary] | None] = var(None, init=False, always_update=True)
    """The player's games, or None until they have been read."""

    def on_mount(self) -> None:
        self.reload()

    def ready_for_input(self, event: events.Event) -> bool:
        """Hold back keys until the games are read, except for the keys that leave the screen."""
        is_leaving = isinstance(event, events.Key) and event.key in ("escape", "ctrl+c", "ctrl+q")
        return self.games is not None or is_leaving or not isinstance(event, events.Key)

    def reload(self) -> None:
        def read(job: Job) -> list[GameSummary]:
            return self.app.lobby.games(job.progress(self.show_progress))

        def loaded(games: list[GameSummary]) -> None:
            self.status = Content()
            self.games = games

        def failed(why: str) -> None:
            self.app.show_notice(why)
            loaded([])

        self.app.jobs.run(self, "history", read, loaded, failed)

    def show_progress(self, done: int, total: int) -> None:
        self.status = Content.styled(f"Reading games, {100 * done // max(1, total)}%", "$accent")
