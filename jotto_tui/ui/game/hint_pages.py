"""What the hint panel shows in place of its menu: a step of logic, words, or the coach's advice."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base.text import count_of
from jotto_tui.game.modes.base import FormOption
from jotto_tui.game.notes import WRONG_MARKS, Note, Notes, Step
from jotto_tui.game.position import Position
from jotto_tui.hints import AT_LEAST, Hint, HintResult, word_search
from jotto_tui.storage.settings import SETTINGS
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import written
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import THINKING, GameView, StatusMessage
from jotto_tui.ui.logic.step_text import StepText
from jotto_tui.ui.messages import (
    AskHint,
    AskWhy,
    ChangeSetting,
    DropHelp,
    GoBack,
    MarkStep,
    WordChosen,
)
from jotto_tui.ui.widgets.controls import TextField
from jotto_tui.ui.widgets.drawing import ThemedWidget
from jotto_tui.ui.widgets.long_list import LongList
from jotto_tui.ui.widgets.stepper import Options, Stepper

MARK, NEXT, BACK = "Mark it in my notes", "Next step", "Back"
ONLY_FITTING = FormOption("fitting", "Fits my guesses", True, (False, True), "")


class BackLink(Static):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    BackLink { height: 1; color: $accent; text-style: bold; }
    BackLink:hover { background: $block-hover-background; }
    """

    def on_click(self) -> None:
        self.post_message(GoBack())


class PanelPage(Vertical, ThemedWidget):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move_focus(-1)", "Previous", show=False),
        Binding("down", "move_focus(1)", "Next", show=False),
    ]

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, title: str, view: GameView) -> None:
        super().__init__()
        self.set_reactive(PanelPage.view, view)
        self.back_link = BackLink(f"‹ {title}", markup=False)
        self.status = Static()

    @property
    def renderer(self) -> SymbolRenderer:
        return renderer_for(self.view.record.board.rules, self.app.appearance)

    def first_field(self) -> Widget:
        return next(field for field in self.query("*") if field.focusable)

    def action_move_focus(self, step: int) -> None:
        fields = [field for field in self.query("*") if field.focusable]
        index = fields.index(self.screen.focused) + step if self.screen.focused in fields else 0
        if 0 <= index < len(fields):
            self.screen.set_focus(fields[index])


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


class AdvicePage(PanelPage):
    def compose(self) -> ComposeResult:
        yield self.back_link
        yield self.status
        yield AdviceList(self.view.record.board.rules)

    def watch_view(self, view: GameView) -> None:
        if not self.is_mounted or view.help is None or isinstance(view.help, HintResult):
            return
        if isinstance(view.help, StatusMessage):
            self.status.update(written(view.help))
        else:
            self.status.update("", layout=self.status.size.height > 1)
            self.query_one(AdviceList).advice = view.help


class WordsPage(PanelPage):
    """Fields and options, and under them the words that pass, which follow the typing."""

    DEFAULT_CSS = """
    WordsPage {
        Stepper { padding: 0; }
        Stepper .value { width: 5; }
        .field-name { width: 9; }
        TextField { width: 1fr; }
        LongList { height: 1fr; }
    }
    """

    options: var[Options] = var(dict, init=False)

    def __init__(self, title: str, view: GameView, options: list[FormOption]) -> None:
        super().__init__(title, view)
        board = view.record.board
        word_width = self.renderer.word(board.alphabet[0] * board.rules.length).cell_length
        self.words = LongList[str](self._draw_word, item_width=word_width + 2)
        shown = self.app.appearance.settings.hint_results
        limit = FormOption("hint_results", "Show", shown, SETTINGS["hint_results"].choices, "")
        self.set_reactive(WordsPage.options, {each.name: each for each in [*options, limit]})

    def compose_fields(self) -> ComposeResult:
        raise NotImplementedError

    def ask(self) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.back_link
        yield from self.compose_fields()
        for option in self.options.values():
            yield Stepper(option).data_bind(WordsPage.options)
        yield self.status
        yield self.words

    def watch_view(self, view: GameView) -> None:
        found, noun = view.help, view.record.board.rules.symbols.noun
        if isinstance(found, HintResult):
            self.words.items = found.words
            lines = [_total(found, noun), found.withheld_sentence]
            self.status.update(Content.styled("\n".join(filter(None, lines)), "$muted"))
        elif found is not THINKING or not self.words.items:  # No flicker at each key.
            self.words.items = ()
            self.status.update(written(found) if isinstance(found, StatusMessage) else "")

    @on(Input.Changed)
    def ask_as_typed(self) -> None:
        self.ask()

    @on(Input.Submitted)
    def go_to_words(self) -> None:
        if self.words.items:
            self.screen.set_focus(self.words)

    @on(Stepper.Stepped)
    def change_option(self, event: Stepper.Stepped) -> None:
        stepped = self.options[event.name]._replace(value=event.value)
        self.options = {**self.options, event.name: stepped}
        if event.name in SETTINGS:
            self.post_message(ChangeSetting(event.name, event.value))
        self.ask()

    @on(LongList.Chosen)
    def choose_word(self, event: LongList.Chosen) -> None:
        self.post_message(WordChosen(event.item))

    def request(
        self, hint: Callable[[Position], Hint], letters: str = "", number: int | None = None
    ) -> None:
        fitting = self.options["fitting"].value if "fitting" in self.options else True
        shown = self.options["hint_results"].value
        limit = shown if isinstance(shown, int) else None
        self.post_message(AskHint(hint, letters, number, fitting, limit))

    def _draw_word(self, word: str, width: int) -> list[Content]:
        return [self.renderer.word(self.view.spelling(word))]


class FindWordsPage(WordsPage):
    """All the built-in hints at once."""

    def __init__(self, title: str, view: GameView) -> None:
        rules = view.record.board.rules
        how_many = FormOption("number", "  at least", "all", ("all", *range(1, rules.length)), "")
        super().__init__(title, view, [how_many, ONLY_FITTING])
        symbols = f"{rules.symbols.symbol}s"
        self._pattern = TextField(placeholder="_" * rules.length)
        self._unwanted = TextField(_marked(view.record.notes, "out"), placeholder=symbols)
        self._wanted = TextField(_marked(view.record.notes, "in"), placeholder=symbols)

    def compose_fields(self) -> ComposeResult:
        yield HorizontalGroup(Label("Pattern", classes="field-name"), self._pattern)
        yield HorizontalGroup(Label("Without", classes="field-name"), self._unwanted)
        yield HorizontalGroup(Label("With", classes="field-name"), self._wanted)

    def on_mount(self) -> None:
        self.ask()

    def ask(self) -> None:
        number = self.options["number"].value
        search = partial(
            word_search,
            pattern=self._pattern.value,
            wanted=self._wanted.value,
            at_least=number if isinstance(number, int) else None,
            unwanted=self._unwanted.value,
        )
        self.request(search)


class HintPage(WordsPage):
    """One hint, as a plug-in gives it."""

    def __init__(self, title: str, view: GameView, hint: Hint) -> None:
        rules = view.record.board.rules
        options = []
        if hint.asks == "letters and a number":
            numbers = range(1, rules.length + 1)
            options.append(
                FormOption("number", "At least", min(AT_LEAST, rules.length), numbers, "")
            )
        if not hint.fitting_only:
            options.append(ONLY_FITTING)
        super().__init__(title, view, options)
        self._hint = hint
        symbol = rules.symbols.symbol
        marked = _marked({**view.proven, **view.record.notes}, hint.marks)
        if hint.asks == "letter":
            self._letters = TextField(marked[:1], placeholder=f"Type a {symbol}")
        else:
            self._letters = TextField(marked, placeholder=f"Type {symbol}s")

    def compose_fields(self) -> ComposeResult:
        if self._hint.asks != "nothing":
            yield self._letters

    def on_mount(self) -> None:
        if self._hint.asks == "nothing":
            self.ask()

    def first_field(self) -> Widget:
        return self.words if self._hint.asks == "nothing" else self._letters

    def ask(self) -> None:
        letters = self._letters.value
        number = self.options["number"].value if "number" in self.options else None
        if self._hint.asks == "nothing":
            self.request(lambda position: self._hint)
        elif self._hint.asks == "letter" and len(letters) > 1:
            self._letters.value = letters[self._letters.cursor_position - 1]
        elif letters:
            self.request(lambda position: self._hint, letters, number)
        else:
            self.post_message(DropHelp())


def _marked(notes: Notes, note: Note | None) -> str:
    return "".join(sorted(letter for letter in notes if notes[letter] == note))


def _total(found: HintResult, noun: str) -> str:
    if not found.total:
        return f"No {noun} found."
    if len(found.words) < found.total:
        return f"{len(found.words):,} of {count_of(found.total, noun)}"
    return count_of(found.total, noun)


def _choices_for(step: Step) -> list[str]:
    if step.facts:
        return [MARK, NEXT, BACK]
    return [NEXT, BACK] if step.pattern == WRONG_MARKS else [BACK]
