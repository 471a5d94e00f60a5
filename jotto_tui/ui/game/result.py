"""How a game ended: a card beside the board, or a few lines under it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.style import Style
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base.text import printable
from jotto_tui.game.feedback import EXACT
from jotto_tui.ui.board.layout import WIDE
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.tiles import NO_MARKERS, TileSize, tile_row
from jotto_tui.ui.board.view import GameView
from jotto_tui.ui.widgets.drawing import ThemedWidget

SECRET_SIZES = (TileSize(5, 3), TileSize(3), TileSize(3, gap=0), TileSize(1), TileSize(1, gap=0))


class SecretTiles(ThemedWidget):
    """The answer, in tiles as large as its height and width allow."""

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view = view

    def render(self) -> Content:
        record = self._view.record
        rules = record.board.rules
        renderer, found = renderer_for(rules, self.app.appearance), record.status == "won"
        answer = self._view.answer or ""
        faces = [
            renderer.marked(a, EXACT) if found else renderer.key(a, tried=False) for a in answer
        ]
        faces = [face._replace(markers=NO_MARKERS) for face in faces]
        width, height = self.size
        fitting = (
            s for s in SECRET_SIZES if s.row_width(len(faces)) <= width and s.height <= height
        )
        lines = tile_row(faces, next(fitting, SECRET_SIZES[-1]), renderer.appearance)
        owner = "Its" if record.opponent else "The"
        label = Content.styled(f"{owner} {rules.symbols.noun} was ", "$muted")
        if len(lines) == 1 and label.cell_length + lines[0].cell_length <= width:
            return label + lines[0]
        return Content("\n").join(lines)


class ResultCard(VerticalGroup, ThemedWidget):
    DEFAULT_CSS = """
    ResultCard {
        height: auto;
        padding: 0 1;
        Static { text-align: center; }
        #verdict { text-style: bold; }
        &.-happy #verdict { color: $good; }
        SecretTiles { height: 1; content-align: center middle; }
        #meaning { color: $muted; max-height: 4; }
        #streak { color: $accent; }
        #brief-offers { height: 1; link-color: $foreground; }
        OptionList { display: none; }
    }
    .-beside ResultCard {
        border: round $faint;
        border-title-color: $foreground;
        border-title-style: bold;
        padding: 1 1 0 1;
        &.-happy { border: round $good; }
        SecretTiles { height: 3; }
        #meaning { max-height: 5; }
        #streak { margin: 1 0; }
        #brief-offers { display: none; }
        OptionList { display: block; }
    }
    """
    SCOPED_CSS = False

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, view: GameView, offers: Sequence[tuple[str, str, str]]) -> None:
        """Each offer is a key, its label as a footer has it, and what it does."""
        record = view.record
        is_happy = record.result == "win" or (record.status == "won" and not record.result)
        super().__init__(classes="-happy" if is_happy else "")
        self.set_reactive(ResultCard.view, view)
        self.border_title = "Result"
        self._offers = offers
        self._streak = Static(id="streak")

    def compose(self) -> ComposeResult:
        record = self.view.record
        verdict = Content(record.verdict)
        if record.assisted and self.has_class("-happy"):
            verdict += Content.styled(" (assisted)", "$muted not bold")
        yield Static(verdict, id="verdict")
        yield SecretTiles(self.view)
        if self.view.meaning:
            yield Static(Content(printable(self.view.meaning)), id="meaning")
        yield self._streak
        offers = OptionList()
        offers.can_focus = False  # Each has its key.
        for key, shown, label in self._offers:
            prompt = Content.assemble((f"{shown:>5}  ", "$accent bold"), label)
            offers.add_option(Option(prompt, key))
        yield offers
        _, _, next_game = self._offers[0]
        brief = [_link("enter", "Enter", next_game), _link("ctrl+y", "^Y", "Share")]
        yield Static(Content("  ").join(brief), id="brief-offers")

    def watch_view(self, view: GameView) -> None:
        if view.warning:
            self._streak.update(Content.styled(printable(view.warning), "$warn"))
            return
        phrases = [view.streak] if view.streak else []
        if view.skill is not None:
            phrases.append(f"Skill {view.skill}")
        between = "\n" if self.app.size.width >= WIDE else " · "
        self._streak.update(Content(between.join(phrases)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id:
            self.app.simulate_key(event.option_id)


def _link(key: str, shown: str, label: str) -> Content:
    click = Style.from_meta({"@click": f"app.simulate_key({key!r})"})
    return Content.styled(f"{shown} ", "$accent bold") + Content(label).stylize(click)
