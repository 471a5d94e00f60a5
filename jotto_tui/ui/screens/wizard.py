"""The screen for choosing a game's rules, with a summary that updates as they change."""

from __future__ import annotations

import time
from dataclasses import replace

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.reactive import var
from textual.widgets import Collapsible, Static

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.hosts import Host
from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.play.wizard_options import main_options, more_options, with_choice
from jotto_tui.storage.remembered import last_choices, save_choices
from jotto_tui.ui.actions import Action
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import SlimButton
from jotto_tui.ui.widgets.stepper import Form, Stepper

ODDS_DELAY = 0.25
"""Seconds to wait before simulating games to estimate the chance of winning.

The simulation has to load the solver, which is slow. A player who starts the game during this
delay cancels the simulation, and so is not held up by the loading.
"""
FAIR = 0.95
ABOUT_MORE = "The guess limit, the feedback, hard modes and repeats."


class RulesScreen(Page):
    CSS_PATH = "wizard.tcss"
    ACTIONS = (
        Action("start", "Start", "enter", footer="Start"),
        Action(
            "fair_limit", "Set a fair guess limit", "f,F", footer="Fair limit", when="is_unfair"
        ),
        Action("more_rules(True)", keys="right", footer="Change", key_label="←→"),
        Action("more_rules(False)", keys="left"),
        Action("defaults", "Put the defaults back", when="has_changes", listed_in="menu"),
        Action("app.menu", keys="f2", footer="Menu"),
    )
    AUTO_FOCUS = "Stepper"

    setup: var[Setup] = var(None, init=False)  # type: ignore[arg-type]
    form = getters.query_one(Form)
    odds: var[solver.odds.Odds | None] = var(None, init=False, bindings=True)

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.set_reactive(RulesScreen.setup, setup)
        is_fair = setup.rules.host == Host.name
        self.heading = (
            setup.rules.title,
            setup.mode.label.lower() if is_fair else setup.rules.host,
        )
        self._about = Static(id="about", classes="centered")
        self._summary = Static(id="summary", classes="centered")
        self._has_secrets = False

    @property
    def rules_in_view(self) -> Rules:
        if self._draws_secret:
            return self.setup.rules
        return replace(self.setup.rules, difficulty="any")

    @property
    def _draws_secret(self) -> bool:
        return "difficulty" not in self.setup.mode.unused_rules

    def compose_body(self) -> ComposeResult:
        setup, plugins = self.setup, self.app.lobby.plugins
        more = more_options(setup, plugins)
        usual_rules = Rules.of(setup.rules.preset, length=setup.rules.length, host=setup.rules.host)
        usual = more_options(replace(setup, rules=usual_rules), plugins)
        # Start with "More rules" collapsed only if all its options have their default values.
        # Otherwise it would hide a rule that the player has changed.
        is_usual = [option.value for option in more] == [option.value for option in usual]
        with Center(), Form():
            for option in main_options(setup, plugins):
                yield Stepper(option)
            with Collapsible(title="More rules", collapsed=is_usual):
                for option in more:
                    yield Stepper(option)
        yield self._about
        yield self._summary
        yield Center(SlimButton("Start", "screen.start"))

    def on_screen_resume(self) -> None:
        # Refresh the options, since a word list may have just been imported.
        self.watch_setup(self.setup)

    @property
    def has_changes(self) -> bool:
        return self.setup.rules != Rules.of(self.setup.rules.preset, host=self.setup.rules.host)

    @property
    def is_unfair(self) -> bool:
        return self.odds is not None and self.odds.chance < FAIR

    def watch_setup(self, setup: Setup) -> None:
        plugins = self.app.lobby.plugins
        self.form.show(main_options(setup, plugins) + more_options(setup, plugins))
        self.app.jobs.cancel(self)
        self.odds = None
        self._explain_focused()
        self._summarize()
        has_odds = self._draws_secret and setup.rules.host_class.has_fixed_secret
        if self._has_secrets and setup.rules.guesses and has_odds:
            self._simulate_games(plugins.lexicon(setup.rules))

    def watch_odds(self) -> None:
        self._summarize()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._explain_focused()

    @on(Stepper.Stepped)
    def change_rule(self, step: Stepper.Stepped) -> None:
        try:
            self.setup = with_choice(self.setup, step.name, step.value, self.app.lobby.plugins)
        # The chosen word list may be damaged. Show why, and let the player move on to another.
        except JottoError as error:
            self._has_secrets = False
            self._summary.update(Content.styled(str(error), "$warn"), layout=False)
        else:
            self._summarize()

    def action_more_rules(self, shown: bool) -> None:
        self.query_one(Collapsible).collapsed = not shown

    def action_fair_limit(self) -> None:
        if self.odds:
            self.change_rule(Stepper.Stepped("guesses", self.odds.fair_limit))
            self.action_more_rules(True)

    def action_defaults(self) -> None:
        self.setup = replace(
            self.setup, rules=Rules.of(self.setup.rules.preset, host=self.setup.rules.host)
        )

    def action_start(self) -> None:
        if self._has_secrets:
            self.app.jobs.cancel(self)
            elsewhere = self.setup.mode is Elsewhere
            day = last_choices(elsewhere=elsewhere).day
            save_choices(self.setup.rules, self.setup.level, elsewhere=elsewhere, day=day)
            self.post_message(StartGame(self.setup, answered=["rules"]))

    def _explain_focused(self) -> None:
        option = self.focused.option if isinstance(self.focused, Stepper) else None
        self._about.update(Content(printable(option.about if option else ABOUT_MORE)), layout=False)

    def _summarize(self) -> None:
        rules = self.rules_in_view
        try:
            lexicon = self.app.lobby.plugins.lexicon(rules)
            eligible_secrets(rules, lexicon)
        except JottoError as error:
            self._has_secrets = False
            self._summary.update(Content.styled(str(error), "$warn"), layout=False)
            return
        self._has_secrets = True
        guesses = count_of(rules.guesses, "guess", "guesses") if rules.guesses else "No guess limit"
        if "guesses" in self.setup.mode.unused_rules:
            guesses = "One answer"
        if not self._draws_secret:
            self._summary.update(Content.styled(f"{guesses} · {rules.details()[0]}", "bold"))
            return
        # Count all the possible secrets, not only those of the chosen difficulty, so that the
        # number matches the one shown during the game.
        secrets = count_of(len(lexicon.secrets("any", rules.repeats)), rules.symbols.noun)
        lines = [Content.styled(f"{guesses} · {secrets}", "bold")]
        self._summary.update(Content("\n").join(lines + self._odds_lines()), layout=False)

    def _odds_lines(self) -> list[Content]:
        odds = self.odds
        if odds is None:
            return []
        percent = 100 if odds.chance == 1 else min(round(odds.chance * 100), 99)
        who = "A player who always guesses one that fits"
        if self.has_class("-narrow"):
            who = "Always guessing a fit"
        lines = [Content.styled(f"{who} wins {percent}%.", "$muted")]
        if odds.chance < FAIR:
            offer = f"Press F for a fair limit: {odds.fair_limit} guesses."
            lines.append(Content.from_markup(f"[@click=screen.fair_limit]{offer}[/]"))
        return lines

    def _simulate_games(self, lexicon: Lexicon) -> None:
        rules = self.setup.rules

        def simulate(job: Job) -> solver.odds.Odds:
            time.sleep(ODDS_DELAY)
            job.pause()
            return solver.odds.odds(rules, lexicon, job.pause)

        def show(odds: solver.odds.Odds) -> None:
            self.odds = odds

        self.app.jobs.run(self, "odds", simulate, show)
