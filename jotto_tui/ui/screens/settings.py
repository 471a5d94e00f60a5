"""The settings screen, which stores each setting as it is changed."""

from dataclasses import asdict

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Static

from jotto_tui.game.rules import Rules
from jotto_tui.play.wizard_options import FormOption
from jotto_tui.play.wording import worked_example
from jotto_tui.storage.settings import SETTINGS
from jotto_tui.ui.actions import Action
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board.feedback import scored_block
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.messages import ChangeSetting
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.stepper import Form, Stepper


class SettingsScreen(Page):
    CSS_PATH = "settings.tcss"
    ACTIONS = (Action("change", keys="enter"),)
    AUTO_FOCUS = "Stepper"
    opened_by = "settings"

    form = getters.query_one(Form)

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Settings",)

    def compose_body(self) -> ComposeResult:
        yield Center(Form(*map(Stepper, _options_of(self.app.appearance))))
        yield Static(id="about", classes="centered")
        yield Static(id="sample")

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self._use_appearance)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Stepper):
            self.query_one("#about", Static).update(event.widget.option.about, layout=False)

    @on(Stepper.Stepped)
    def change_setting(self, step: Stepper.Stepped) -> None:
        self.post_message(ChangeSetting(step.name, step.value))

    def action_change(self) -> None:
        if isinstance(self.focused, Stepper):
            self.focused.action_step(1)

    def _use_appearance(self, appearance: Appearance) -> None:
        self.form.show(_options_of(appearance))
        rules = Rules.of()
        sample = scored_block(worked_example(rules)[1], renderer_for(rules, appearance), width=38)
        self.query_one("#sample", Static).update(sample)


def _options_of(appearance: Appearance) -> list[FormOption]:
    values = asdict(appearance.settings)
    return [
        FormOption(key, setting.label, values[key], setting.choices, setting.about)
        for key, setting in SETTINGS.items()
    ]
