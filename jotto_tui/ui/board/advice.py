"""The list of guesses that the solver suggests.

It appears in the hint panel, and on the screen that helps with a game played outside this app.
"""

from __future__ import annotations

from textual import events, on
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from jotto_tui import solver
from jotto_tui.base.text import count_of
from jotto_tui.game.rules import Rules
from jotto_tui.play.clue_analysis import format_chance
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.messages import WordChosen
from jotto_tui.ui.widgets.drawing import ThemedWidget, join_to_fit, justify


class AdviceList(OptionList, ThemedWidget):
    DEFAULT_CSS = """
    AdviceList { height: 1fr; }
    AdviceList > .option-list--option-disabled { color: $muted; }
    """

    advice: var[solver.coach.Advice | None] = var(None, init=False)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._drawn_width = 0

    @property
    def word(self) -> str | None:
        """The suggestion under the cursor."""
        option = self.highlighted_option
        return option.id if option else None

    def watch_advice(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        if event.size.width != self._drawn_width:
            self.redraw()

    @on(OptionList.OptionSelected)
    def choose_word(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_id:
            self.post_message(WordChosen(event.option_id))

    def redraw(self) -> None:
        self._drawn_width = self.size.width
        advice, cursor = self.advice, self.highlighted or 0
        if advice is None:
            self.clear_options()
            return
        options = [Option(self._prompt(each, advice), each.guess) for each in advice.suggestions]
        if note := self._note(advice):
            options.append(Option(Content.styled(note, "$muted italic"), disabled=True))
        self.set_options(options)
        if advice.suggestions:
            self.highlighted = min(cursor, len(advice.suggestions) - 1)

    def _note(self, advice: solver.coach.Advice) -> str:
        if not advice.suggestions:
            return advice.withheld or f"No known {self._rules.symbols.noun} fits."
        if not advice.final:
            return " Refining…"
        return " From a sample." if advice.sampled else ""

    def _prompt(self, suggestion: solver.coach.Suggestion, advice: solver.coach.Advice) -> Content:
        width = max(20, self.size.width - 2)
        word = renderer_for(self._rules, self.app.appearance).word(suggestion.spelling)
        guesses = suggestion.expected_guesses
        left = count_of(suggestion.worst_case, self._rules.symbols.noun)
        if advice.remaining == 1 and suggestion.could_be_secret:
            figure = Content()
            facts = ["the only word it knows" if advice.may_be_unknown else "the only one left"]
        elif advice.win:
            figure = Content.assemble("wins in ", (f"{guesses:.0f}", "bold"))
            facts = [f"leaves {left}"]
        else:
            figure = Content.styled(f"{guesses:.2f}", "bold")
            if word.cell_length + len(" 0.00 guesses") <= width:
                figure += " guesses"
            facts = [f"max {left} left", "may win" if suggestion.could_be_secret else "a probe"]
        if suggestion.win_chance is not None and figure:
            chance = format_chance(suggestion.win_chance, not advice.may_be_unknown)
            facts[0] = f"{chance} in time"
        lines = [justify(word, figure, width), Content.styled(join_to_fit(facts, width), "$muted")]
        return Content("\n").join(line.pad_left(1) for line in lines)
