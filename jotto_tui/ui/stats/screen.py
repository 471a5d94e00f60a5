"""The stats: figures and charts, the daily calendar, the duels, and the adversary."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical, VerticalGroup, VerticalScroll
from textual.reactive import var
from textual.widgets import ContentSwitcher, Static, Tab, Tabs

from jotto_tui.base import clock
from jotto_tui.base.text import count_of
from jotto_tui.game.history.stats import GameSummary, Stats
from jotto_tui.game.modes.base import FormOption
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS
from jotto_tui.play import charts, dailies, skills
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import ALREADY_ANSWERED, next_step
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.stats.charts import GamesCharts, colored
from jotto_tui.ui.widgets.calendar import Calendar
from jotto_tui.ui.widgets.controls import SlimTabs
from jotto_tui.ui.widgets.stepper import Options, Stepper

SKILL_GAMES = 20
VIEWS = ("games", "daily", "duels", "adversary")
ALL_GAMES, ANY_LENGTH = "All games", "Any length"
NO_ADVERSARY_YET = ["Choose it as the host of a solo", "game, under More rules."]
PRESET_OF = {preset.title: name for name, preset in PRESETS.items()}


class StatsFilter(Stepper, can_focus=False):
    """The screen has keys for it, so that the view under it keeps the focus."""

    DEFAULT_CSS = """
    StatsFilter { width: auto; padding: 0; }
    StatsFilter .label { display: none; }
    StatsFilter .value { width: auto; }
    StatsFilter .arrow { color: $accent; }
    """


class StatsScreen(HistoryPage):
    CSS_PATH = "stats.tcss"
    ACTIONS = (
        Action("step_view(1)", "Next view", "tab", footer="View"),
        Action("step_view(-1)", keys="shift+tab"),
        Action("step_filter('preset', 1)", "Next game", "g,G,right", footer="Game"),
        Action("step_filter('preset', -1)", keys="left"),
        Action("step_filter('length', 1)", "Next length", "l,L", footer="Length"),
        Action("reset_stats", "Start afresh", "r,R", footer="Start afresh"),
    )
    opened_by = "stats"

    options: var[Options] = var(dict, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Stats",)
        self._has_chosen_game = False
        filters = (
            FormOption("preset", "", ALL_GAMES, [ALL_GAMES, *PRESET_OF], ""),
            FormOption("length", "", ANY_LENGTH, [ANY_LENGTH], ""),
        )
        self.set_reactive(StatsScreen.options, {option.name: option for option in filters})

    def compose_body(self) -> ComposeResult:
        with Vertical(id="stats"):
            yield SlimTabs(*(Tab(view.title(), id=f"{view}-tab") for view in VIEWS))
            with HorizontalGroup(id="filters"):
                for option in self.options.values():
                    yield StatsFilter(option).data_bind(StatsScreen.options)
            with ContentSwitcher(initial="games"):
                yield VerticalScroll(GamesCharts(), id="games")
                with VerticalGroup(id="daily"):
                    yield Static(id="daily-streak", classes="centered")
                    yield Calendar()
                yield Static(id="duels")
                yield Static(id="adversary")

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        finished = [game for game in games if game.finished and game.tries]
        lengths = [f"Length {length}" for length in sorted({game.length for game in finished})]
        options = dict(self.options)
        options["length"] = options["length"]._replace(values=[ANY_LENGTH, *lengths])
        # A first game of its kind that is still in play would leave nothing to show.
        counted = {(game.preset, _view_of(game)) for game in finished}
        with_stats = (game for game in games if (game.preset, _view_of(game)) in counted)
        last_played = next((game for game in with_stats if game.tries), None)
        if last_played and not self._has_chosen_game:
            options["preset"] = options["preset"]._replace(value=PRESETS[last_played.preset].title)
            self.query_one(SlimTabs).active = f"{_view_of(last_played)}-tab"
        self._has_chosen_game = True
        self.set_reactive(StatsScreen.options, options)
        self.mutate_reactive(StatsScreen.options)

    def watch_options(self) -> None:
        if self.games is None:
            return
        preset, length = self._chosen_preset(), self.options["length"].value
        stats = Stats.of(
            self.games, preset, None if length == ANY_LENGTH else int(length.split()[1])
        )
        is_filtered = any(game.finished and game.tries for game in self.games)
        self.query_one(GamesCharts).show(stats, is_filtered)
        self._plot_skill(stats)
        self.query_one(Calendar).outcomes = stats.calendar
        self.query_one("#daily-streak", Static).update(charts.daily_streak(stats, clock.today()))
        duels = charts.duel_table(stats)
        if not stats.duels:
            duels += ["", "Choose Duel in the wizard to race."]
        self.query_one("#duels", Static).update(colored(duels))
        adversary = charts.adversary_lines(stats) if stats.adversary_games else NO_ADVERSARY_YET
        self.query_one("#adversary", Static).update(colored(adversary))

    @on(Tabs.TabActivated)
    def show_view(self, event: Tabs.TabActivated) -> None:
        view = (event.tab.id or "").removesuffix("-tab")
        self.query_one(ContentSwitcher).current = view
        focus_of = {"games": self.query_one("#games"), "daily": self.query_one(Calendar)}
        self.set_focus(focus_of.get(view))

    @on(Stepper.Stepped)
    def change_filter(self, step: Stepper.Stepped) -> None:
        self.options = {
            **self.options,
            step.name: self.options[step.name]._replace(value=step.value),
        }

    @on(Calendar.Chosen)
    def play_day(self, event: Calendar.Chosen) -> None:
        setup = dailies.daily_setup(self._chosen_preset() or DEFAULT_PRESET, event.day)
        with self.app.showing_errors():
            self.post_message(next_step(self.app.lobby, setup, ALREADY_ANSWERED))

    def action_step_view(self, step: int) -> None:
        self.query_one(SlimTabs).step(step)

    def action_step_filter(self, name: str, step: int) -> None:
        next(each for each in self.query(StatsFilter) if each.name == name).action_step(step)

    def action_reset_stats(self) -> None:
        finished = [game for game in self.games or () if game.finished]
        if not finished:
            self.app.show_notice("There are no finished games to move.")
            return

        def move(job: Job) -> Iterator[Path]:
            yield self.app.lobby.reset_stats(finished)

        def moved(folder: Path) -> None:
            self.app.show_notice(f"The old games are in {folder}")
            self.reload()

        text = (
            f"This moves {count_of(len(finished), 'finished game')}, of every kind, to an archive "
            "folder. Nothing is deleted, and games in progress stay."
        )
        confirm(
            self.app,
            "Start the stats afresh?",
            text,
            "start afresh",
            lambda: self.app.jobs.start(self, "reset", move, moved),
        )

    def _plot_skill(self, stats: Stats) -> None:
        """What is known shows at once, and the coach fills in the rest."""
        games = stats.games[-SKILL_GAMES:]

        def work_out(job: Job) -> Iterator[list[skills.GameSkill]]:
            yield skills.known_skills(games)
            for _ in skills.grade_games(games, self.app.lobby, job.pause):
                yield skills.known_skills(games)

        def plot(known: list[skills.GameSkill]) -> None:
            self.query_one(GamesCharts).show_skills([each.skill for each in known])

        self.app.jobs.start(self, "skill", work_out, plot)

    def _chosen_preset(self) -> str | None:
        return PRESET_OF.get(self.options["preset"].value)


def _view_of(game: GameSummary) -> str:
    """The view that counts this game."""
    if game.day:
        return "daily"
    return game.stats_category if game.stats_category in VIEWS else "games"
