"""Forms, and the `Stepper` that shows one option as a label and `‹ value ›`.

Textual's `Select` is not used because it captures the Enter key, which the screens need.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.message import Message
from textual.reactive import var
from textual.widgets import Label

from jotto_tui.base.text import printable
from jotto_tui.play.wizard_options import FormOption


class Stepper(HorizontalGroup, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Stepper {
        height: 1;
        padding-left: 1;
        Label { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        .label { width: 1fr; }
        .value { width: 15; text-align: center; text-style: bold; }
        .arrow { padding: 0 1; text-style: bold; }
        .arrow:hover { color: $button; background: $button-fill; }
        &.-inline { width: auto; padding: 0; }
        &.-inline .value { width: auto; max-width: 28; }
        &.-fixed .arrow { visibility: hidden; }
        &:hover { background: $block-hover-background; }
        &:focus {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            .label, &.-inline .value { text-style: $block-cursor-text-style; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Previous", show=False),
        Binding("right", "step(1)", "Change", key_display="←→"),
        Binding("space", "step(1)", "Change", show=False),
    ]

    option: var[FormOption] = var(None, init=False)  # type: ignore[arg-type]

    @dataclass
    class Stepped(Message):
        name: str
        value: Any

    def __init__(self, option: FormOption) -> None:
        """Make a stepper. If the option has no label, the stepper is only as wide as its value."""
        super().__init__(name=option.name, classes="" if option.label else "-inline")
        self.set_reactive(Stepper.option, option)
        self._value = Label(self._value_text(), markup=False, classes="value")

    def compose(self) -> ComposeResult:
        if self.option.label:
            yield Label(self.option.label, markup=False, classes="label")
        yield Label("‹", classes="arrow back")
        yield self._value
        yield Label("›", classes="arrow")

    def watch_option(self) -> None:
        # Redo the layout only if the `Label` is sized to fit its text (`width: auto`).
        self._value.update(self._value_text(), layout=self._value.styles.auto_dimensions)

    def on_click(self, event: events.Click) -> None:
        clicked = event.widget
        if clicked and clicked is not self and not clicked.has_class("label"):
            self.action_step(-1 if clicked.has_class("back") else 1)

    def action_step(self, step: int) -> None:
        values, value = self.option.values, self.option.value
        index = values.index(value) + step if value in values else 0
        if not (values and (self.option.wraps or 0 <= index < len(values))):
            return
        self.option = self.option._replace(value=values[index % len(values)])
        self.post_message(self.Stepped(self.option.name, self.option.value))

    def _value_text(self) -> str:
        return printable(self.option.show(self.option.value))


class Form(VerticalScroll, can_focus=False):
    """A column of fields. ↑ and ↓ move the focus between them."""

    DEFAULT_CSS = """
    Form { height: auto; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", "Previous", show=False),
        Binding("down", "app.focus_next", "Next", show=False),
    ]

    def show(self, options: Iterable[FormOption]) -> None:
        """Refresh the form: update each stepper from the option with the same name."""
        by_name = {option.name: option for option in options}
        for stepper in self.query(Stepper):
            stepper.option = by_name.get(stepper.option.name, stepper.option)
