"""What the hint panel shows in place of its menu: nudges, a hint's words, or the coach's advice."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from jotto_tui.base.text import count_of, printable
from jotto_tui.game.modes.base import FormOption
from jotto_tui.hints import AT_LEAST, Hint, HintResult
from jotto_tui.storage.settings import SETTINGS
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import written
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import GameView, StatusMessage
from jotto_tui.ui.messages import AskHint, AskNudge, ChangeSetting, DropHelp, GoBack, WordChosen
from jotto_tui.ui.widgets.controls import SlimButton, TextField
from jotto_tui.ui.widgets.drawing import ThemedWidget
from jotto_tui.ui.widgets.long_list import LongList
from jotto_tui.ui.widgets.stepper import Options, Stepper

MAX_LETTERS = 40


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


class NudgePage(PanelPage):
    DEFAULT_CSS = """
    NudgePage VerticalScroll { margin-top: 1; }
    """

    def compose(self) -> ComposeResult:
        yield self.back_link
        with VerticalScroll(can_focus=False):
            yield self.status
        yield Center(SlimButton("Another nudge"))

    def watch_view(self, view: GameView) -> None:
        lines = [Content.styled(printable(nudge, 1000), "$muted") for nudge in view.nudges[:-1]]
        lines += [Content.styled(printable(nudge, 1000), "bold") for nudge in view.nudges[-1:]]
        if isinstance(view.help, StatusMessage):
            lines.append(written(view.help))
        self.status.update(Content("\n").join(lines))
        for scroll in self.query(VerticalScroll):
            scroll.scroll_end(animate=False)

    @on(Button.Pressed)
    def ask_for_another(self) -> None:
        self.post_message(AskNudge())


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


class HintPage(PanelPage):
    DEFAULT_CSS = """
    HintPage {
        Stepper .value { width: 5; }
        TextField { margin: 0 1; }
        LongList { height: 1fr; }
    }
    """

    options: var[Options] = var(dict, init=False)

    def __init__(self, title: str, view: GameView, hint: Hint) -> None:
        super().__init__(title, view)
        self._hint = hint
        rules = view.record.board.rules
        symbol = rules.symbols.symbol
        self._letters = TextField(
            self._marked_letters(),
            placeholder=f"Type a {symbol}" if hint.asks == "letter" else f"Type {symbol}s",
        )
        word_width = self.renderer.word(view.record.board.alphabet[0] * rules.length).cell_length
        self._words = LongList[str](self._draw_word, item_width=word_width + 2)
        self.set_reactive(HintPage.options, self._first_options())

    def compose(self) -> ComposeResult:
        yield self.back_link
        if self._hint.asks != "nothing":
            yield self._letters
        for option in self.options.values():
            yield Stepper(option).data_bind(HintPage.options)
        yield self.status
        yield self._words

    def on_mount(self) -> None:
        if self._hint.asks == "nothing":
            self._ask()

    def first_field(self) -> Widget:
        return self._words if self._hint.asks == "nothing" else self._letters

    def watch_view(self, view: GameView) -> None:
        found, noun = view.help, view.record.board.rules.symbols.noun
        if isinstance(found, HintResult):
            self._words.items = found.words
            told = [_total(found, noun), found.withheld_sentence]
            self.status.update(Content.styled("\n".join(filter(None, told)), "$muted"))
        else:
            self._words.items = ()
            self.status.update(written(found) if isinstance(found, StatusMessage) else "")

    @on(Input.Changed)
    def ask_as_typed(self, event: Input.Changed) -> None:
        if self._hint.asks == "letter" and len(event.value) > 1:
            self._letters.value = event.value[self._letters.cursor_position - 1]
        elif event.value:
            self._ask()
        else:
            self.post_message(DropHelp())

    @on(Input.Submitted)
    def go_to_words(self) -> None:
        if self._words.items:
            self.screen.set_focus(self._words)
        else:
            self._ask()  # To be told what is missing.

    @on(Stepper.Stepped)
    def change_option(self, event: Stepper.Stepped) -> None:
        stepped = self.options[event.name]._replace(value=event.value)
        self.options = {**self.options, event.name: stepped}
        if event.name in SETTINGS:
            self.post_message(ChangeSetting(event.name, event.value))
        if self._letters.value or self._hint.asks == "nothing":
            self._ask()

    @on(LongList.Chosen)
    def choose_word(self, event: LongList.Chosen) -> None:
        self.post_message(WordChosen(event.item))

    def _ask(self) -> None:
        values = {name: option.value for name, option in self.options.items()}
        limit = values["hint_results"]
        self.post_message(
            AskHint(
                self._hint,
                self._letters.value,
                values.get("number"),
                only_fitting=values.get("fitting", True),
                limit=limit if isinstance(limit, int) else None,
            )
        )

    def _draw_word(self, word: str, width: int) -> list[Content]:
        return [self.renderer.word(word)]

    def _marked_letters(self) -> str:
        """The notepad's marks, as far as the hint has a use for them."""
        view, hint = self.view, self._hint
        notes = {**view.proven, **view.record.notes}
        marked = "".join(sorted(letter for letter in notes if notes[letter] == hint.marks))
        most = {"nothing": 0, "letter": 1}.get(hint.asks, MAX_LETTERS)
        return marked[:most]

    def _first_options(self) -> Options:
        length = self.view.record.board.rules.length
        options = []
        if self._hint.asks == "letters and a number":
            numbers = range(1, length + 1)
            options.append(FormOption("number", "At least", min(AT_LEAST, length), numbers, ""))
        if not self._hint.fitting_only:
            options.append(FormOption("fitting", "Only fitting", True, (False, True), ""))
        shown = self.app.appearance.settings.hint_results
        options.append(
            FormOption("hint_results", "Show", shown, SETTINGS["hint_results"].choices, "")
        )
        return {option.name: option for option in options}


def _total(found: HintResult, noun: str) -> str:
    if not found.total:
        return f"No {noun} passes this hint."
    if len(found.words) < found.total:
        return f"{len(found.words):,} of {count_of(found.total, noun)}"
    return count_of(found.total, noun)
