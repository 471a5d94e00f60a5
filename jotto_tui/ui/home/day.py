"""Choosing the date of a daily puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from jotto_tui.base import clock
from jotto_tui.game.history.stats import GameSummary, Stats
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import puzzle_name
from jotto_tui.game.rules import Rules
from jotto_tui.play import charts
from jotto_tui.ui.messages import next_step
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.widgets import calendar
from jotto_tui.ui.widgets.calendar import Calendar
from jotto_tui.ui.widgets.controls import SlimButton


class DayScreen(HistoryPage):
    CSS_PATH = "home.tcss"
    AUTO_FOCUS = "Calendar"

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self.heading = (setup.rules.title, "daily")

    @property
    def rules_in_view(self) -> Rules:
        return Rules.of(self._setup.rules.preset)

    def compose_body(self) -> ComposeResult:
        yield Static(" ", id="streak", classes="centered")
        yield Calendar()
        yield Static(calendar.KEY, classes="muted centered")
        yield Static(_about(clock.today()), id="about", classes="centered")
        start = SlimButton("Start", "screen.start")
        start.can_focus = False  # Enter starts from the calendar.
        yield Center(start)

    def ready_for_input(self, event: events.Event) -> bool:
        return True  # A date can be chosen before its marks are read.

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        stats = Stats.of(games, self._setup.rules.preset)
        self.query_one(Calendar).outcomes = stats.calendar
        self.query_one("#streak", Static).update(charts.daily_streak(stats, clock.today()))

    @on(Calendar.Highlighted)
    def describe_day(self, event: Calendar.Highlighted) -> None:
        self.query_one("#about", Static).update(_about(event.day))

    @on(Calendar.Chosen)
    def start(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        setup = replace(self._setup, day=self.query_one(Calendar).day)
        with self.app.showing_errors():
            self.post_message(next_step(self.app.lobby, setup, answered=["day"]))


def _about(day: date) -> Content:
    name = Content.styled(f"{puzzle_name(day).capitalize()}, {day:%B} {day.day}\n", "bold")
    if day == clock.today():
        return name + Content.styled("Today's puzzle.", "$muted")
    return name + Content.styled("An earlier day moves no streak.", "$muted")
