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
from jotto_tui.hints import BUILT_IN
from jotto_tui.play.session import Session
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.settings import Settings
from jotto_tui.ui.board.caption import count_line, written
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.view import GameView, StatusMessage
from jotto_tui.ui.messages import AskCoach, AskCount, AskNudge, AskWhy, DropHelp, GoBack
from jotto_tui.ui.widgets.drawing import ThemedWidget

if TYPE_CHECKING:
    from jotto_tui.ui.game.hint_pages import PanelPage

WHY, NUDGE, FIND, SUGGEST, COUNT = "why", "nudge", "find", "suggest", "count"
PLUGIN_HINT = "hint:"


class KnownFacts(ThemedWidget):
    """The count, the places that are known, and what nudges have told."""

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
            # An earlier letter or place is in the line above.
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
        &.-open {
            height: 26;
            padding: 0 1;
            border: round $faint;
            & > KnownFacts, & > OptionList { display: none; }
        }
        &.-why { height: 20; border-title-color: $foreground; border-title-style: bold; }
        &.-open:focus-within { border: round $accent; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, view: GameView, titles: dict[str, str]) -> None:
        """`titles` are the menu's choices, from `menu_titles`."""
        super().__init__()
        self.set_reactive(HintPanel.view, view)
        self._hints = self.app.lobby.plugins.hints
        self._titles = titles
        self._menu = OptionList(
            *(Option(Content(f" {title}"), key) for key, title in self._titles.items())
        )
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
        self.call_next(self._open, key)  # A page can be bound only in the panel's own handler.

    @on(OptionList.OptionSelected)
    async def open_choice(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._menu and event.option_id:
            await self._open(event.option_id)

    @on(GoBack)
    def action_back(self) -> None:
        """To the menu, or from there to the board."""
        if self._page is None:
            self.screen.set_focus(None)
            return
        self._close_page()
        self.take_focus()
        self.post_message(DropHelp())

    async def _open(self, key: str) -> None:
        self._close_page()
        if key in (NUDGE, COUNT):
            self.post_message(AskNudge() if key == NUDGE else AskCount())
            return
        title, pages = self._titles[key].removesuffix("…"), lazy.hint_pages
        self.border_title = title if key == WHY else None
        if key == WHY:
            self._page = pages.WhyPage(title, self.view)
            self.post_message(AskWhy())
        elif key == SUGGEST:
            self._page = pages.AdvicePage(title, self.view)
            self.post_message(AskCoach())
        elif key == FIND:
            self._page = pages.FindWordsPage(title, self.view)
        else:
            self._page = pages.HintPage(
                title, self.view, self._hints[key.removeprefix(PLUGIN_HINT)]
            )
        self.update_classes({"-open": True, "-why": key == WHY})
        self.screen.set_class(key == FIND, "-finding")
        await self.mount(self._page.data_bind(HintPanel.view))
        self.take_focus()

    def _close_page(self) -> None:
        page, self._page = self._page, None
        if page:
            if page.has_focus_within:
                self.screen.set_focus(self._menu)
            page.remove()
            self.remove_class("-open", "-why")
            self.screen.remove_class("-finding")


def menu_titles(session: Session, plugins: PluginRegistry, settings: Settings) -> dict[str, str]:
    """Each choice of the panel's menu, by its ID."""
    symbols = session.record.board.rules.symbols
    titles = {}
    if session.offers("why"):
        titles[WHY] = "Why?"
    if session.offers("nudge"):
        titles[NUDGE] = "Nudge me"
    if settings.show_count and session.offers("count") and not session.shows_count:
        titles[COUNT] = f"Count the {symbols.noun}s left"
    hints = list(plugins.hints.values()) if session.offers("words") else []
    if all(hint in hints for hint in BUILT_IN):  # A program may have taken some away.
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
    """As in "· R · S T  with O"."""
    unknown = Content.styled("·", "$muted")
    places = [renderer.word(symbol) if symbol else unknown for symbol in known.places]
    line = Content(" ").join(places)
    if known.unplaced:
        unplaced = Content(" ").join(map(renderer.word, known.unplaced))
        gap = "  " if line.cell_length + unplaced.cell_length + 7 <= width else "\n"
        line = Content.assemble(line, gap, ("with ", "$muted"), unplaced)
    return line
