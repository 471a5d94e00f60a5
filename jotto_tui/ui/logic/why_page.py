"""The hint panel's page for the next step of logic."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from jotto_tui.game.notes import WRONG_MARKS, Step
from jotto_tui.ui.board.view import GameView
from jotto_tui.ui.game.hint_pages import PanelPage
from jotto_tui.ui.logic.step_text import StepText
from jotto_tui.ui.messages import AskWhy, GoBack, MarkStep

MARK, NEXT, BACK = "Mark it in my notes", "Next step", "Back"


class WhyPage(PanelPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "scroll_text(-1)", "Scroll up", show=False, priority=True),
        Binding("pagedown", "scroll_text(1)", "More", key_display="PgDn", priority=True),
    ]

    def __init__(self, title: str, view: GameView) -> None:
        super().__init__(title, view)
        self._text = StepText(view.record.board.rules)
        self._choices = OptionList()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self._choices

    def on_mount(self) -> None:
        self.watch(self._text, "virtual_size", self.refresh_bindings, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scroll_text" or self._text.max_scroll_y > 0

    def watch_view(self, view: GameView) -> None:
        if view.step is None or view.step == self._text.step:
            return
        self._text.step = view.step
        chosen, choices = self._choices.highlighted_option, _choices_for(view.step)
        self._choices.set_options(Option(f" {choice}", choice) for choice in choices)
        # Enter goes on as it went, by marking each step or by passing it.
        is_passing = chosen is not None and chosen.id == NEXT and MARK in choices
        self._choices.highlighted = 1 if is_passing else 0

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == MARK:
            self.post_message(MarkStep())
        elif event.option_id == NEXT:
            self.post_message(AskWhy(is_next=True))
        else:
            self.post_message(GoBack())

    def action_scroll_text(self, pages: int) -> None:
        self._text.scroll_relative(y=pages * (self._text.size.height - 1), animate=False)


def _choices_for(step: Step) -> list[str]:
    if step.facts:
        return [MARK, NEXT, BACK]
    return [NEXT, BACK] if step.pattern == WRONG_MARKS else [BACK]
