"""The wizard's first step: which game, and in which mode. It also shows today's puzzles."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.widgets import ContentSwitcher, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from jotto_tui.game.modes import MODES
from jotto_tui.game.modes.base import Mode, Setup
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.rules import PRESETS, Preset, Rules
from jotto_tui.play import dailies
from jotto_tui.play.dailies import DailyStatus
from jotto_tui.play.options import remembered_setup
from jotto_tui.play.wording import worked_example
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.feedback import scored_line
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.tiles import TileFace, TileSize, tile_row
from jotto_tui.ui.dialogs.prompt import Prompt
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import ALREADY_ANSWERED, PlayGame, next_step
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import SlimButton, SlimTabs
from jotto_tui.ui.widgets.drawing import ThemedWidget, justify

ABOUT_CODES = (
    "A challenge code carries its own rules and secret. To make one, share a finished game, "
    "or type a secret under Friend."
)
REFRESH_SECONDS = 30

WITH_EXAMPLES = 66
"""From this width there is room for an example beside each title."""
TITLE_WIDTH = 17


class Logo(ThemedWidget):
    ALLOW_SELECT = False

    def render(self) -> Content:
        roles = ("exact", "partial", "absent", "exact", "partial")
        faces = [TileFace(letter, role) for letter, role in zip("JOTTO", roles, strict=True)]
        tile_sizes = (TileSize(9, 5), TileSize(5, 3), TileSize(3))
        tile_size = next(
            (each for each in tile_sizes if each.height <= self.size.height), tile_sizes[-1]
        )
        return Content("\n").join(tile_row(faces, tile_size, self.app.appearance))


class HomeScreen(Page):
    CSS_PATH = "home.tcss"
    ACTIONS = (
        Action("back", keys="escape", footer="Back", when="can_go_back"),
        Action("app.menu", keys="escape", footer="Menu"),
        Action("next", keys="enter", footer="Next", priority=True),
        Action("daily", "Today's puzzle", "d,D,ctrl+d", footer="Daily"),
        Action("step_mode(1)", keys="right,tab", footer="Mode", key_label="←→", priority=True),
        Action("step_mode(-1)", keys="left,shift+tab", priority=True),
        Action("app.saves", keys="ctrl+o", footer="Saves"),
        Action("app.stats", keys="ctrl+s", footer="Stats"),
    )
    AUTO_FOCUS = "GameList"
    opened_by = "home"

    mode: var[type[Mode]] = var(lambda: Solo, init=False)
    puzzles: var[Mapping[str, dailies.DailyStatus]] = var(dict, init=False)

    def __init__(self, is_first: bool) -> None:
        """`is_first` where no screen lies under it to go back to."""
        super().__init__()
        self._is_first = is_first
        self.heading = ("New game",)
        self.status = Content.styled("Step 1 of 2", "$muted")
        last = remembered_setup(self.app.lobby.plugins, self.app.program_rules)
        self._games = GameList(last.rules.preset)

    @property
    def rules_in_view(self) -> Rules:
        return Rules.of(self._games.preset)

    @property
    def _wants_code(self) -> bool:
        """A code brings its own game, so none is chosen."""
        return self.mode.questions[0] == "code"

    def compose_body(self) -> ComposeResult:
        with VerticalGroup(id="wizard"):
            yield Logo()
            modes = [mode for mode in MODES.values() if mode.in_wizard]
            yield SlimTabs(*(Tab(mode.label, id=mode.name) for mode in modes))
            yield Static(self.mode.summary, id="summary", classes="centered")
            with ContentSwitcher(initial="games"):
                with VerticalGroup(id="games"):
                    yield Static(id="today")
                    yield self._games.data_bind(HomeScreen.puzzles)
                with VerticalGroup(id="code"):
                    yield Center(SlimButton("Enter a code", "screen.next"))
                    yield Static(ABOUT_CODES, classes="muted centered")

    def on_mount(self) -> None:
        self.set_interval(REFRESH_SECONDS, self._read_puzzles)

    def on_screen_resume(self) -> None:
        self._read_puzzles()

    @property
    def can_go_back(self) -> bool:
        return not self._is_first

    def watch_mode(self, mode: type[Mode]) -> None:
        self.query_one("#summary", Static).update(mode.summary)
        switcher = self.query_one(ContentSwitcher)
        if switcher.current == "games":  # So that the tabs stay where they are.
            switcher.styles.min_height = switcher.size.height
        switcher.current = "code" if self._wants_code else "games"
        self.set_focus(None if self._wants_code else self._games)

    @on(Tabs.TabActivated)
    def choose_mode(self, event: Tabs.TabActivated) -> None:
        self.mode = MODES[event.tab.id or Solo.name]

    @on(OptionList.OptionSelected)
    def choose_game(self, event: OptionList.OptionSelected) -> None:
        self.action_next()

    def on_paste(self, event: events.Paste) -> None:
        if self._wants_code:
            self.action_next()
            self.app.put_first([events.Paste(event.text)])

    def action_step_mode(self, step: int) -> None:
        self.query_one(SlimTabs).step(step)

    def action_next(self) -> None:
        setup = remembered_setup(self.app.lobby.plugins, self.app.program_rules, self._games.preset)
        self.post_message(next_step(self.app.lobby, replace(setup, mode=self.mode), answered=()))

    def action_daily(self) -> None:
        with self.app.showing_errors():
            preset = self._games.preset
            waiting = dailies.next_daily(preset, self.app.lobby.unsaved_games())
            setup = waiting or dailies.daily_setup(preset)
            self.post_message(next_step(self.app.lobby, setup, ALREADY_ANSWERED))

    def _read_puzzles(self) -> None:
        def read(job: Job) -> Iterator[dict[str, dailies.DailyStatus]]:
            yield dailies.todays_puzzles(self.app.lobby.games(lambda done, total: job.pause()))

        def show(puzzles: dict[str, dailies.DailyStatus]) -> None:
            self.puzzles = puzzles

        countdown = Content.assemble(
            ("Daily puzzles", "bold"), f" · next in {dailies.time_to_next()}"
        )
        self.query_one("#today", Static).update(countdown, layout=False)
        if self.is_current:
            self.app.jobs.start(self, "puzzles", read, show)


class GameList(OptionList, ThemedWidget):
    puzzles: var[Mapping[str, DailyStatus]] = var(dict, init=False)

    def __init__(self, preset: str) -> None:
        super().__init__()
        for each in PRESETS.values():
            self.add_options([Option("\n", each.name), None])
        self.highlighted = list(PRESETS).index(preset)

    @property
    def preset(self) -> str:
        return list(PRESETS)[self.highlighted or 0]

    def watch_puzzles(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        for preset in PRESETS.values():
            self.replace_option_prompt(preset.name, self._prompt(preset))

    def _prompt(self, preset: Preset) -> Content:
        width = max(self.size.width, 38) - 2
        title, summary = (
            Content.styled(preset.title, "bold"),
            Content.styled(preset.summary, "$muted"),
        )
        state = streak = Content()
        if puzzle := self.puzzles.get(preset.name):
            state = _state(puzzle, Rules.of(preset.name).guesses)
            if puzzle.streak:
                streak = Content.styled(f"streak {puzzle.streak:,}", "$accent")
        if width >= WITH_EXAMPLES:
            rules = Rules.of(preset.name)
            example = scored_line(
                worked_example(rules)[1], renderer_for(rules, self.app.appearance)
            )
            title = title.truncate(TITLE_WIDTH, pad=True) + example
            lines = [justify(title, state, width), justify(summary, streak, width)]
        else:
            today = Content(" ").join(part for part in (state, streak) if part)
            lines = [justify(title, today, width), summary]
        return Content("\n").join(line.pad_left(1) for line in lines)


def _state(puzzle: DailyStatus, limit: int | None) -> Content:
    if puzzle.state == "waiting":
        return Content.styled("not played", "$muted")
    if puzzle.state == "playing":
        return Content.styled(f"{puzzle.tries} so far", "$caution")
    if puzzle.state == "lost":
        return Content.styled("× lost", "$warn")
    score = f"{puzzle.tries}/{limit}" if limit else f"in {puzzle.tries}"
    return Content.styled(f"● won {score}", "$good")


class CodePrompt(Prompt[None]):
    def __init__(self, setup: Setup) -> None:
        super().__init__("Challenge code", "Paste or type the code that a friend sent.", self._play)
        self._setup = setup

    def _play(self, code: str) -> None:
        session = self.app.lobby.start(replace(self._setup, entered=code))
        self.app.post_message(PlayGame(session))
