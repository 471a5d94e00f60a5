"""The hint panel: what is known and possible, and a menu of help."""

from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from jotto_tui import lazy
from jotto_tui.base.text import printable
from jotto_tui.game.notepad.knowledge import Knowledge
from jotto_tui.hints import Hint, HintResult
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.ui.board.caption import count_line
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import GameView
from jotto_tui.ui.messages import AskCoach, AskNudge, DropHelp, GoBack
from jotto_tui.ui.widgets.drawing import ThemedWidget

if TYPE_CHECKING:
    from jotto_tui.ui.game.hint_pages import PanelPage

FEW_WORDS = 10
NUDGE, NUDGES_SO_FAR, SUGGEST = "nudge", "nudges", "suggest"

LABEL = 7


class KnownFacts(ThemedWidget):
    view: var[GameView | None] = var(None, init=False)

    def watch_view(self, before: GameView | None, view: GameView) -> None:
        if before is None or _summed_up(before) != _summed_up(view):
            self.redraw()

    def render(self) -> Content:
        view, appearance = self.view, self.app.appearance
        if view is None:
            return Content()
        width = self.size.width or 29
        renderer = renderer_for(view.record.board.rules, appearance)
        lines = known_lines(Knowledge.of(view.record, view.proven), renderer, width)
        if view.missing_list_warning:
            lines.insert(0, Content.styled("Its word list is not here.", "$muted"))
        elif appearance.settings.show_count:
            lines.insert(0, count_line(view, width))
        return Content("\n").join(lines)


class HintPanel(Vertical, ThemedWidget):
    DEFAULT_CLASSES = "card"
    DEFAULT_CSS = """
    HintPanel {
        height: auto;
        overflow: hidden auto;
        &.-open { height: 14; }
        &.-open.-long { height: 24; }
        &.-open > KnownFacts, &.-open > OptionList { display: none; }
        KnownFacts { height: auto; margin-bottom: 1; }
        & > OptionList { max-height: 30; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    view: var[GameView | None] = var(None, init=False)

    def __init__(self, view: GameView, plugins: PluginRegistry) -> None:
        super().__init__()
        self.set_reactive(HintPanel.view, view)
        self._hints = {_key_of(hint): hint for hint in plugins.hints.values()}
        self.titles = menu_titles(view, plugins)
        self._menu = OptionList(*(_option(key, title) for key, title in self.titles.items()))
        self._page: PanelPage | None = None
        self.border_title = "Hints"
        self.watch_view(None, view)

    def compose(self) -> ComposeResult:
        summary = KnownFacts().data_bind(HintPanel.view)
        summary.set_reactive(KnownFacts.view, self.view)
        yield summary
        yield self._menu

    def watch_view(self, before: GameView | None, view: GameView) -> None:
        note = "This game is assisted" if view.record.assisted else "Asking is assistance"
        if before is None or before.record.assisted != view.record.assisted:
            self.border_subtitle = note
        self.set_class(
            isinstance(view.help, HintResult) and len(view.help.words) > FEW_WORDS, "-long"
        )
        if view.nudges and NUDGES_SO_FAR not in self.titles:
            self.titles[NUDGES_SO_FAR] = "My nudges so far"
            self._menu.add_option(_option(NUDGES_SO_FAR, self.titles[NUDGES_SO_FAR]))
        if before and before.record.board.guesses != view.record.board.guesses:
            self._close_page()
            self._menu.highlighted = 0

    def take_focus(self) -> None:
        self.screen.set_focus(self._page.first_field() if self._page else self._menu)

    def open(self, key: str) -> None:
        self.call_next(self._show_page, key)  # A page can be bound only in the panel's own turn.

    async def _show_page(self, key: str) -> None:
        assert self.view is not None
        self._close_page()
        page: PanelPage
        if key == SUGGEST:
            page = lazy.hint_pages.AdvicePage(self.titles[key], self.view)
            self.post_message(AskCoach())
        elif key in self._hints:
            page = lazy.hint_pages.HintPage(self.titles[key], self.view, self._hints[key])
        else:
            page = lazy.hint_pages.NudgePage("Nudges", self.view)
            if key == NUDGE:
                self.post_message(AskNudge())
        self._page = page
        self.add_class("-open")
        await self.mount(page.data_bind(HintPanel.view))
        self.take_focus()

    @on(OptionList.OptionSelected)
    async def open_choice(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._menu and event.option_id:
            await self._show_page(event.option_id)

    @on(GoBack)
    def go_back(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        """To the menu, or from there to the board."""
        if self._page is None:
            self.screen.set_focus(None)
            return
        self._close_page()
        self.take_focus()
        self.post_message(DropHelp())

    def _close_page(self) -> None:
        page, self._page = self._page, None
        if page:
            if page.has_focus_within:
                self.screen.set_focus(self._menu)
            page.remove()
            self.remove_class("-open")


def menu_titles(view: GameView, plugins: PluginRegistry) -> dict[str, str]:
    """Each choice of the panel's menu, by its ID."""
    symbols = view.record.board.rules.symbols
    titles = {NUDGE: "Nudge me"} if plugins.offers_coach else {}
    if view.missing_list_warning:
        return titles
    for hint in plugins.hints.values():
        title = printable(hint.description).replace("letter", symbols.symbol)
        titles[_key_of(hint)] = title.replace("Words", f"{symbols.noun.capitalize()}s")
    if plugins.offers_coach:
        titles[SUGGEST] = "Suggest a guess"
    return titles


def _key_of(hint: Hint) -> str:
    return f"hint:{hint.name}"


def _summed_up(view: GameView) -> object:
    return view.record, view.counts, view.proven


def _option(key: str, title: str) -> Option:
    return Option(Content(f" {title}"), key)


def known_lines(known: Knowledge, renderer: SymbolRenderer, width: int) -> list[Content]:
    room = width - LABEL
    unknown = Content.styled("·", "$muted")
    places = _row([renderer.word(a) if a else unknown for a in known.places], room)
    lines = [_labeled("Known", places)]
    if known.unplaced:
        unplaced = _row([renderer.word(a) for a in known.unplaced], room)
        on_one_line = Content.assemble(lines[0], ("  with ", "$muted"), unplaced)
        if on_one_line.cell_length <= width:
            lines = [on_one_line]
        else:
            lines.append(_labeled("With", unplaced))
    if known.absent:
        letters = [
            Content.styled(renderer.show(a), renderer.appearance.style("proven-out"))
            for a in known.absent
        ]
        lines.append(_labeled("Out", _row(letters, room)))
    return lines


def _row(symbols: list[Content], room: int) -> Content:
    spaced = Content(" ").join(symbols)
    if spaced.cell_length <= room:
        return spaced
    return Content().join(symbols).truncate(room, ellipsis=True)


def _labeled(label: str, content: Content) -> Content:
    return Content.styled(label.ljust(LABEL), "$muted") + content
