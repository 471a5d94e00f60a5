"""A person types a secret, hidden as it is typed: for a friend, a challenge code or a duel."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.modes.base import Setup
from jotto_tui.play.lobby import HouseDealer
from jotto_tui.ui.actions import Command
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.tiles import Face, Scale, tile_row
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.dialogs.share import CodeDialog
from jotto_tui.ui.messages import Play
from jotto_tui.ui.widgets.drawing import Drawn

SCALES = (Scale(5, 3), Scale(3, 3), Scale(3, 3, gap=0))


class HiddenRow(Drawn):
    ALLOW_SELECT = False

    draft: reactive[Draft | None] = reactive(None)

    def render(self) -> Content:
        if self.draft is None:
            return Content()
        faces = []
        for place, cell in enumerate(self.draft.cells):
            outline = "$accent" if place == self.draft.cursor else "$faint"
            if cell == BLANK:
                faces.append(Face(" ", "plain", outline=outline))
            else:
                faces.append(
                    Face("●", "key", outline=outline if place == self.draft.cursor else "")
                )
        scale = next((s for s in SCALES if s.span(len(faces)) <= self.size.width), SCALES[-1])
        return Content("\n").join(tile_row(faces, scale, self.app.look))


class SecretScreen(TypingPage):
    DEFAULT_CSS = """
    SecretScreen {
        #ask { height: 3; padding: 0 1; }
        HiddenRow { height: 3; content-align: center middle; }
        #complaint { height: 4; padding: 1 1 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start"),
        Binding("ctrl+y", "make_code", "Make a code"),
    ]
    MENU = (Command("Start", "start"), Command("Make a challenge code", "make_code"))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.rules)
        self._setup = setup
        self._alphabet = self.app.lobby.parts.lexicon(setup.rules).alphabet
        self._complaint = Static(id="complaint", classes="warn centered")
        self.heading = ("Your secret", *setup.rules.describe())

    def compose_body(self) -> ComposeResult:
        rules, symbols = self._setup.rules, self._setup.rules.symbols
        size = count_of(rules.length, symbols.unit)
        ask = f"Type a secret {symbols.noun} of {size}\n{self._setup.mode.secret_purpose}"
        yield Static(ask, id="ask", classes="centered")
        yield HiddenRow().data_bind(TypingPage.draft)
        yield self._complaint
        keyboard = Keyboard(BoardView(rules, self._alphabet))
        keyboard.set_reactive(Keyboard.most_lines, 9)
        yield keyboard

    def complain(self, why: str | None) -> None:
        self._complaint.update(Content(why or ""), layout=False)

    def action_start(self) -> None:
        try:
            session = self.app.lobby.start(replace(self._setup, entered=self.draft.word()))
        except JottoError as error:
            self._refuse(error)
        else:
            self.post_message(Play(session))

    def action_make_code(self) -> None:
        try:
            board = HouseDealer(self.app.lobby.parts).chosen(self._setup.rules, self.draft.word())
            self.app.push_screen(CodeDialog(board))
        except JottoError as error:
            self._refuse(error)

    def _refuse(self, error: JottoError) -> None:
        if self.draft.is_full:  # What cannot be seen cannot be mended.
            self.action_clear_row()
        self.complain(str(error))
