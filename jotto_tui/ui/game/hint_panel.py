"""The hint panel: known facts about the secret, a menu of hints, and a page for each kind."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base.text import count_of, join_words, printable
from jotto_tui.game.knowledge import Knowledge
from jotto_tui.game.mark_logic import unmarked_glance
from jotto_tui.game.notes import Note, Notes
from jotto_tui.game.position import Position
from jotto_tui.hints import AT_LEAST, BUILT_IN, Hint, HintResult, word_search
from jotto_tui.play.session import Session
from jotto_tui.play.wizard_options import FormOption
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.settings import SETTINGS, Settings
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import count_line, written
from jotto_tui.ui.board.step_text import StepText
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import THINKING, GameView, StatusMessage
from jotto_tui.ui.game.model import GameModel
from jotto_tui.ui.messages import ChangeSetting, GoBack, WordChosen
from jotto_tui.ui.page import TALL
from jotto_tui.ui.widgets.controls import TextField
from jotto_tui.ui.widgets.drawing import Justified, ThemedWidget
from jotto_tui.ui.widgets.long_list import LongList
from jotto_tui.ui.widgets.stepper import Stepper

MORE, MARK, NEXT, BACK = "Tell me more", "Mark it in my notes", "Next step", "Back"
MARK_GLANCE = "Mark the obvious"
TITLE_OF_HELP = {"words": "Find words", "suggest": "Suggest a guess", "nudge": "Nudge me"}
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

    def __init__(self, title: str, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.set_reactive(PanelPage.view, model.view)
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

    def __init__(self, title: str, model: GameModel) -> None:
        super().__init__(title, model)
        self._text = StepText(model.view.record.board.rules)
        self._choices = OptionList()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self._choices

    def on_mount(self) -> None:
        self.watch(self._text, "virtual_size", self.refresh_bindings, init=False)
        self.model.why()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scroll_text" or self._text.max_scroll_y > 0

    def watch_view(self, view: GameView) -> None:
        if view.step is None:
            return
        step = view.step
        if kinds := self.model.session.help_beyond_logic(step):
            titles = join_words((TITLE_OF_HELP[kind] for kind in kinds), "or")
            step = step._replace(reason=f"{step.reason}\nNow it takes words. Go back for {titles}.")
        if (step, view.stage) != (self._text.step, self._text.stage):
            self._text.show(step, view.stage)
        choices = _choices_for(view)
        if choices != [option.id for option in self._choices.options]:
            chosen = self._choices.highlighted_option
            self._choices.set_options(Option(f" {choice}", choice) for choice in choices)
            # Keep "Next step" selected, so that the player can skip several deductions with Enter.
            is_passing = chosen is not None and chosen.id == NEXT and MORE in choices
            self._choices.highlighted = 1 if is_passing else 0

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == MORE:
            self.model.tell_more()
        elif event.option_id == MARK_GLANCE:
            self.model.mark_glance()
        elif event.option_id == MARK:
            self.model.mark_step()
        elif event.option_id == NEXT:
            self.model.why(is_next=True)
        else:
            self.post_message(GoBack())

    def action_scroll_text(self, pages: int) -> None:
        self._text.scroll_relative(y=pages * (self._text.size.height - 1), animate=False)


class AdvicePage(PanelPage):
    def compose(self) -> ComposeResult:
        yield self.back_link
        yield self.status
        yield AdviceList(self.view.record.board.rules)

    def on_mount(self) -> None:
        self.model.suggest()

    def watch_view(self, view: GameView) -> None:
        if not self.is_mounted or view.help is None or isinstance(view.help, HintResult):
            return
        if isinstance(view.help, StatusMessage):
            self.status.update(written(view.help))
        else:
            self.status.update("", layout=self.status.size.height > 1)
            self.query_one(AdviceList).advice = view.help


class WordsPage(PanelPage):
    """A page with a search form above a list of matching words. The list updates on every edit."""

    DEFAULT_CSS = """
    WordsPage {
        Stepper { padding: 0; }
        Stepper .value { width: 5; }
        .field-name { width: 9; }
        TextField { width: 1fr; }
        LongList { height: 1fr; }
    }
    """

    def __init__(self, title: str, model: GameModel, options: list[FormOption]) -> None:
        super().__init__(title, model)
        board = model.view.record.board
        word_width = self.renderer.word(board.alphabet[0] * board.rules.length).cell_length
        self.words = LongList[str](self._draw_word, item_width=word_width + 2)
        shown = self.app.appearance.settings.hint_results
        limit = FormOption("hint_results", "Show", shown, SETTINGS["hint_results"].choices, "")
        self._steppers = {option.name: Stepper(option) for option in [*options, limit]}

    def compose_fields(self) -> ComposeResult:
        raise NotImplementedError

    def ask(self) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.back_link
        yield from self.compose_fields()
        yield from self._steppers.values()
        yield self.status
        yield self.words

    def watch_view(self, view: GameView) -> None:
        found, noun = view.help, view.record.board.rules.symbols.noun
        if isinstance(found, HintResult):
            self.words.items = found.words
            lines = [_total(found, noun), found.withheld_sentence]
            self.status.update(Content.styled("\n".join(filter(None, lines)), "$muted"))
        # There is no result to show, so clear the list. But if a search is still running, keep the
        # old words until it ends, so that the list does not flicker.
        elif found is not THINKING or not self.words.items:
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
        if event.name in SETTINGS:
            self.post_message(ChangeSetting(event.name, event.value))
        self.ask()

    @on(LongList.Chosen)
    def choose_word(self, event: LongList.Chosen) -> None:
        self.post_message(WordChosen(event.item))

    def value_of(self, option: str, default: Any = None) -> Any:
        return self._steppers[option].option.value if option in self._steppers else default

    def request(
        self, hint: Callable[[Position], Hint], letters: str = "", number: int | None = None
    ) -> None:
        shown = self.value_of("hint_results")
        limit = shown if isinstance(shown, int) else None
        self.model.find_words(hint, letters, number, self.value_of("fitting", True), limit)

    def _draw_word(self, word: str, width: int) -> list[Content]:
        return [self.renderer.word(self.view.spelling(word))]


class FindWordsPage(WordsPage):
    """The "Find words" page, which searches by a pattern and by letters to include or exclude."""

    def __init__(self, title: str, model: GameModel) -> None:
        rules = model.view.record.board.rules
        how_many = FormOption("number", "  at least", "all", ("all", *range(1, rules.length)), "")
        super().__init__(title, model, [how_many, ONLY_FITTING])
        symbols = f"{rules.symbols.symbol}s"
        self._pattern = TextField(placeholder="_" * rules.length)
        self._unwanted = TextField(_marked(model.view.record.notes, "out"), placeholder=symbols)
        self._wanted = TextField(_marked(model.view.record.notes, "in"), placeholder=symbols)

    def compose_fields(self) -> ComposeResult:
        yield HorizontalGroup(Label("Pattern", classes="field-name"), self._pattern)
        yield HorizontalGroup(Label("Without", classes="field-name"), self._unwanted)
        yield HorizontalGroup(Label("With", classes="field-name"), self._wanted)

    def on_mount(self) -> None:
        self.ask()

    def ask(self) -> None:
        number = self.value_of("number")
        search = partial(
            word_search,
            pattern=self._pattern.value,
            wanted=self._wanted.value,
            at_least=number if isinstance(number, int) else None,
            unwanted=self._unwanted.value,
        )
        self.request(search)


class HintPage(WordsPage):
    """Lists the words that pass one filter (a `Hint`). The filter is built in or from a plug-in."""

    def __init__(self, title: str, model: GameModel, hint: Hint) -> None:
        rules = model.view.record.board.rules
        options = []
        if hint.asks == "letters and a number":
            numbers = range(1, rules.length + 1)
            options.append(
                FormOption("number", "At least", min(AT_LEAST, rules.length), numbers, "")
            )
        if not hint.fitting_only:
            options.append(ONLY_FITTING)
        super().__init__(title, model, options)
        self._hint = hint
        symbol = rules.symbols.symbol
        marked = _marked({**model.view.proven, **model.view.record.notes}, hint.marks)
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
        number = self.value_of("number")
        if self._hint.asks == "nothing":
            self.request(lambda position: self._hint)
        elif self._hint.asks == "letter" and len(letters) > 1:
            self._letters.value = letters[self._letters.cursor_position - 1]
        elif letters:
            self.request(lambda position: self._hint, letters, number)
        else:
            self.model.drop_help()


def _marked(notes: Notes, note: Note | None) -> str:
    return "".join(sorted(letter for letter in notes if notes[letter] == note))


def _total(found: HintResult, noun: str) -> str:
    if not found.total:
        return f"No {noun} found."
    if len(found.words) < found.total:
        return f"{len(found.words):,} of {count_of(found.total, noun)}"
    return count_of(found.total, noun)


def _choices_for(view: GameView) -> list[str]:
    if view.step and view.step.facts:
        return [MORE if view.stage < view.step.last_stage else MARK, NEXT, BACK]
    if view.step and view.step.technique == "wrong marks":
        return [NEXT, BACK]
    return [MARK_GLANCE, BACK] if unmarked_glance(view.record) else [BACK]


WHY, NUDGE, FIND, SUGGEST, COUNT = "why", "nudge", "find", "suggest", "count"
PLUGIN_HINT = "hint:"


class KnownFacts(ThemedWidget):
    """The top of the hint panel: the number of possible secrets, known letters, and nudges."""

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]

    def watch_view(self, before: GameView, view: GameView) -> None:
        if before._replace(message=view.message) != view:
            self.redraw()

    def render(self) -> Content:
        view, appearance = self.view, self.app.appearance
        width = self.size.width or 29
        renderer = renderer_for(view.record.board.rules, appearance)
        lines = []
        if view.missing_list_warning:
            lines.append(Content.styled("Its word list is not here.", "$muted"))
        elif view.shows_count:
            lines.append(count_line(view, width))
        known = Knowledge.of(view.record, view.proven)
        if known.unplaced or any(known.places):
            lines.append(known_line(known, renderer, width))
        for nudge, text in zip(view.record.nudges, view.nudges, strict=False):
            # A nudge is a small hint. Show the latest one, and any that gives the secret word's
            # meaning. The others only revealed letters, which `known_line` already shows.
            if nudge.kind == "meaning" or text == view.nudges[-1]:
                lines.append(Content.styled(printable(text, 1000), "$caution"))
        if isinstance(view.help, StatusMessage):
            lines.append(written(view.help))
        return Content("\n\n" if self.app.size.height >= 24 else "\n").join(lines)


class HintPanel(Vertical, ThemedWidget):
    DEFAULT_CSS = """
    HintPanel {
        height: auto;
        padding: 1;
        overflow: hidden auto;
        KnownFacts { height: auto; margin: 0 1 1 1; }
        & > OptionList { max-height: 30; text-wrap: nowrap; text-overflow: ellipsis; }
        & > OptionList > .option-list--option { background: $plain-fill; }
        & > OptionList > .option-list--option-hover { background: $selected-fill; }
        & > OptionList:focus > .option-list--option-highlighted {
            color: $button;
            background: $button-fill;
        }
        & > OptionList:blur > .option-list--option-highlighted { background: $plain-fill; }
        &.-open {
            height: 26;
            padding: 0 1;
            border: round $faint;
            & > KnownFacts, & > OptionList { display: none; }
        }
        &.-why { height: 22; border-title-color: $foreground; border-title-style: bold; }
        &.-open:focus-within { border: round $accent; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.set_reactive(HintPanel.view, model.view)
        self._hints = self.app.lobby.plugins.hints
        self._titles = menu_titles(
            model.session, self.app.lobby.plugins, self.app.appearance.settings
        )
        self._menu = OptionList()
        for key, title in self._titles.items():
            button = Justified(Content.styled(f" {title}", "bold"), Content("› "))
            self._menu.add_option(Option(button, key))
            if self.app.size.height >= TALL:
                self._menu.add_option(None)
        self._menu.highlighted = 0
        self._page: PanelPage | None = None

    def compose(self) -> ComposeResult:
        summary = KnownFacts().data_bind(HintPanel.view)
        summary.set_reactive(KnownFacts.view, self.view)
        yield summary
        yield self._menu

    def watch_view(self, before: GameView, view: GameView) -> None:
        if view.shows_count and COUNT in self._titles:
            del self._titles[COUNT]
            self._menu.remove_option(COUNT)
        if before.record.board.guesses != view.record.board.guesses:
            self._close_page()
            self._menu.highlighted = 0
        elif before.step and not view.step and self.has_class("-why"):
            self._close_page()

    def take_focus(self) -> None:
        self.screen.set_focus(self._page.first_field() if self._page else self._menu)

    def open(self, key: str) -> None:
        # `_open` calls `data_bind`, which works only while this panel is handling a message of its
        # own. Other widgets call this method, so queue `_open` for the panel to run.
        self.call_next(self._open, key)

    @on(OptionList.OptionSelected)
    async def open_choice(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._menu and event.option_id:
            await self._open(event.option_id)

    @on(GoBack)
    def action_back(self) -> None:
        """Go back from a page to the menu, or from the menu to the board."""
        if self._page is None:
            self.screen.set_focus(None)
            return
        self._close_page()
        self.take_focus()
        self._model.drop_help()

    async def _open(self, key: str) -> None:
        self._close_page()
        if key == NUDGE:
            self._model.nudge()
            return
        if key == COUNT:
            self._model.show_count()
            return
        title = self._titles[key].removesuffix("…")
        self.border_title = title if key == WHY else None
        if key == WHY:
            self._page = WhyPage(title, self._model)
        elif key == SUGGEST:
            self._page = AdvicePage(title, self._model)
        elif key == FIND:
            self._page = FindWordsPage(title, self._model)
        else:
            self._page = HintPage(title, self._model, self._hints[key.removeprefix(PLUGIN_HINT)])
        self.update_classes({"-open": True, "-why": key == WHY})
        self.screen.set_class(key in (FIND, WHY), "-long-page")
        await self.mount(self._page.data_bind(HintPanel.view))
        self.take_focus()

    def _close_page(self) -> None:
        page, self._page = self._page, None
        if page:
            if page.has_focus_within:
                self.screen.set_focus(self._menu)
            page.remove()
            self.remove_class("-open", "-why")
            self.screen.remove_class("-long-page")


def menu_titles(session: Session, plugins: PluginRegistry, settings: Settings) -> dict[str, str]:
    """Map the ID of each choice in the hint panel's menu to its title."""
    symbols = session.record.board.rules.symbols
    titles = {}
    if session.offers("why"):
        titles[WHY] = "Why?"
    if session.offers("nudge"):
        titles[NUDGE] = "Nudge me"
    if settings.show_count and session.offers("count") and not session.shows_count:
        titles[COUNT] = f"Count the {symbols.noun}s left"
    hints = list(plugins.hints.values()) if session.offers("words") else []
    # The "Find" choice can do every built-in word search, so offer it instead of listing them. But
    # a program that embeds the game may have removed some of those searches. "Find" would bring
    # them back, so in that case list the remaining searches one by one.
    if all(hint in hints for hint in BUILT_IN):
        titles[FIND] = f"Find {symbols.noun}s…"
        hints = [hint for hint in hints if hint not in BUILT_IN]
    for hint in hints:
        title = printable(hint.description) or printable(hint.name)
        if hint in BUILT_IN:
            title = title.replace("letter", symbols.symbol)
            title = title.replace("Words", f"{symbols.noun.capitalize()}s")
        titles[PLUGIN_HINT + hint.name] = title
    if session.offers("suggest"):
        titles[SUGGEST] = "Suggest a guess"
    return titles


def known_line(known: Knowledge, renderer: SymbolRenderer, width: int) -> Content:
    """Draw the symbols that are known to be in the secret.

    For example, "· R · S T  with O" means that R is 2nd, S is 4th, T is 5th, and O is somewhere.
    """
    unknown = Content.styled("·", "$muted")
    places = [renderer.word(symbol) if symbol else unknown for symbol in known.places]
    line = Content(" ").join(places)
    if known.unplaced:
        unplaced = Content(" ").join(map(renderer.word, known.unplaced))
        gap = "  " if line.cell_length + unplaced.cell_length + 7 <= width else "\n"
        line = Content.assemble(line, gap, ("with ", "$muted"), unplaced)
    return line
