"""The wizard's second step: the settings that apply, with a live summary."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from textual.geometry import Region
from textual.reactive import var
from textual.widget import Widget

from jotto_tui.game.clock import now
from jotto_tui.game.dealing import eligible_secrets
from jotto_tui.game.errors import JottoError
from jotto_tui.game.modes.base import Option, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import count_of
from jotto_tui.play.options import main_options, more_options, remember, with_choice
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, prose
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.screens.starting import begin
from jotto_tui.ui.screens.wizard import WAYS
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.form import Form

if TYPE_CHECKING:
    from jotto_tui.solver.odds import Odds
    from jotto_tui.ui.app import JottoApp

ODDS_DELAY = 0.25
"""Seconds to wait, so that Enter, Enter never loads the solver."""
FAIR = 0.95


class RulesScreen(Page):
    setup: var[Setup] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        assert jotto.setup is not None
        self.set_reactive(RulesScreen.setup, jotto.setup)
        self.form = Form(self._change)
        self._about, self._summary = Sketch(self._draw_about), Sketch(self._draw_summary)
        self._odds: Odds | None = None
        self._secrets, self._problem = 0, ""
        self.watch_setup(self.setup)

    def widgets(self) -> Iterable[Widget]:
        return (self.form, self._about, self._summary)

    def on_mount(self) -> None:
        self.watch(self.jotto, "setup", lambda setup: setattr(self, "setup", setup))

    def on_screen_resume(self) -> None:
        self.form.show(self._options())  # A list may have been imported meanwhile.

    def watch_setup(self, setup: Setup) -> None:
        self.form.show(self._options())
        self._odds, self._problem = None, ""
        self.jotto.jobs.cancel(self)
        rules = self.rules()
        try:
            lexicon = self.jotto.lobby.parts.lexicon(rules)
            self._secrets = len(eligible_secrets(rules, lexicon))
        except JottoError as error:
            self._problem = str(error)
            return

        def work(job: Job) -> "list[Odds]":
            time.sleep(ODDS_DELAY)
            job.pause()
            from jotto_tui.solver.odds import odds

            return [odds(rules, lexicon, job.pause)]

        if rules.guesses and setup.mode.name in ("solo", "duel"):
            self.jotto.jobs.start(self, "odds", work, lambda found: setattr(self, "_odds", found))

    def rules(self) -> Rules:
        rules, way = self.setup.rules, self.setup.mode.name
        if way == "daily":
            return Rules.of(rules.preset)
        return rules if way in ("solo", "duel") else replace(rules, difficulty="any")

    def heading(self) -> Sequence[str]:
        return [self.setup.rules.title, WAYS[self.setup.mode.name][0].lower()]

    def status(self) -> Span:
        return Span("Step 2 of 2", "dim")

    def commands(self) -> list[Command]:
        commands = [*super().commands(), Command("enter", "Start", self._start)]
        if self._odds and self._odds.chance < FAIR:
            fair = self._odds.fair_limit
            commands.append(Command("f", "Fair limit", lambda: self._change("guesses", fair)))
        commands.append(Command("right", "Change", lambda: self.form.press("right")))
        if self.setup.mode.name != "daily":
            commands.append(Command("ctrl+d", "Defaults", self._reset))
            commands.append(Command("ctrl+l", "Word lists", self.jotto.opener("lists")))
        return [*commands, Command("?", "Help", self.jotto.opener("help"))]

    def take(self, key: str) -> None:
        self.form.press(key)

    def lay_out(self, room: Region) -> Places:
        count = len(self.form.options)
        rows = count * 2 - 1 if room.height >= count * 2 + 11 else min(count, room.height - 10)
        places = column(
            room, 46, [(None, 1), (self.form, rows), (self._about, 3), (self._summary, 6)]
        )
        for widget in (self._about, self._summary):
            places[widget] = Region(room.x, places[widget].y, room.width, places[widget].height)
        return places

    def _options(self) -> list[Option]:
        if self.setup.mode.name != "daily":
            return main_options(self.setup, self.jotto.lobby.parts) + more_options(
                self.setup, self.jotto.lobby.parts
            )
        today = now().date()
        day = self.setup.day or today
        around = [day - timedelta(days=1), day, min(today, day + timedelta(days=1))]
        about = "Today." if day == today else "An earlier day does not count for the daily streak."
        return [Option("day", "Date", day, around, about)]

    def _change(self, name: str, value: Any) -> None:
        self.jotto.setup = (
            replace(self.setup, day=value)
            if name == "day"
            else with_choice(self.setup, name, value, self.jotto.lobby.parts)
        )

    def _reset(self) -> None:
        self.jotto.setup = replace(self.setup, rules=Rules.of(self.setup.rules.preset))

    def _start(self) -> None:
        if not self._problem:
            self.jotto.jobs.cancel(self)
            remember(self.setup)
            begin(self.jotto, self.setup)

    def _draw_about(self, width: int, height: int) -> list[Line]:
        lines = prose(self.form.selected.about, width - 2, "dim italic", most=2)
        return [centered(line, width) for line in [[], *lines]]

    def _draw_summary(self, width: int, height: int) -> list[Line]:
        if self._problem:
            return [
                centered(line, width) for line in [[], *prose(self._problem, width - 2, "warn")]
            ]
        limit = self.rules().guesses
        guesses = count_of(limit, "guess", "guesses") if limit else "Unlimited guesses"
        secrets = count_of(self._secrets, "possible secret" if width > 44 else "secret")
        drawn = self.setup.mode.name in ("solo", "duel")
        facts = (
            f"{guesses} · {secrets}"
            if drawn
            else " · ".join([guesses, *self.rules().describe()[1:2]])
        )
        chance, offer = "", Span("")
        if odds := self._odds:
            percent = min(round(odds.chance * 100), 99) if odds.chance < 1 else 100
            who = (
                "Always guessing a fit"
                if width < 60
                else "A player who always guesses one that fits"
            )
            chance = f"{who} wins {percent}%."
            if odds.chance < FAIR:
                offer = Span(f"Press F for a fair limit: {odds.fair_limit} guesses.", "accent", "f")
        start = Span("   Start   ", "button bold", "enter")
        lines = [[], [Span(facts, "bold")], [Span(chance, "dim")], [offer], [], [start]]
        return [centered(line, width) for line in lines]
