"""The screens for entering a hidden secret (for a friend or a duel) or a challenge code."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.challenge_codes import encode
from jotto_tui.game.draft import BLANK, Draft
from jotto_tui.game.modes import Duel, Setup
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.tiles import TileFace, TileSize, largest_that_fits, tile_row
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.dialogs.prompt import Prompt
from jotto_tui.ui.dialogs.share import CodeDialog
from jotto_tui.ui.messages import PlayGame
from jotto_tui.ui.widgets.drawing import ThemedWidget

TILE_SIZES = (TileSize(5, 3), TileSize(3, 3), TileSize(3, 3, gap=0))


class MaskedRow(ThemedWidget):
    ALLOW_SELECT = False

    draft: reactive[Draft | None] = reactive(None)

    def render(self) -> Content:
        if self.draft is None:
            return Content()
        faces = []
        for place, cell in enumerate(self.draft.cells):
            cursor = "$accent" if place == self.draft.cursor else ""
            if cell == BLANK:
                faces.append(TileFace(" ", "plain", outline=cursor or "$faint"))
            else:
                faces.append(TileFace("●", "key", outline=cursor))
        tile_size = largest_that_fits(TILE_SIZES, len(faces), self.size.width)
        return Content("\n").join(tile_row(faces, tile_size, self.app.appearance))


class SecretScreen(TypingPage):
    CSS_PATH = "wizard.tcss"
    ACTIONS = (
        Action("start", "Start", "enter", footer="Start"),
        Action("share", "Share it as a challenge code", "ctrl+y", footer="Share as a code"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.rules)
        self._setup = setup
        self._alphabet = self.app.lobby.plugins.lexicon(setup.rules).alphabet
        self._error_label = Static(id="complaint", classes="warn centered")
        self.heading = ("Your secret", *setup.rules.describe())

    def compose_body(self) -> ComposeResult:
        rules, symbols = self._setup.rules, self._setup.rules.symbols
        size = count_of(rules.length, symbols.unit)
        is_duel = self._setup.mode is Duel
        purpose = "for the computer to find." if is_duel else "and then hand over the keyboard."
        ask = f"Type a secret {symbols.noun} of {size}\n{purpose}"
        yield Static(ask, id="ask", classes="centered")
        yield MaskedRow().data_bind(TypingPage.draft)
        yield self._error_label
        yield Keyboard(BoardView(rules, self._alphabet))

    def show_error(self, why: str | None) -> None:
        self._error_label.update(Content(why or ""), layout=False)

    def action_start(self) -> None:
        try:
            session = self.app.lobby.start(replace(self._setup, entered=self.draft.word()))
        except JottoError as error:
            self._refuse(error)
        else:
            self.post_message(PlayGame(session))

    def action_share(self) -> None:
        try:
            board = self.app.lobby.board_factory().with_chosen_secret(
                self._setup.rules, self.draft.word()
            )
            self.app.push_screen(CodeDialog(encode(board)))
        except JottoError as error:
            self._refuse(error)

    def _refuse(self, error: JottoError) -> None:
        # Clear the row, since the player cannot see the hidden letters to correct them.
        if self.draft.is_full:
            self.action_clear_row()
        self.show_error(str(error))


class CodePrompt(Prompt[None]):
    def __init__(self, setup: Setup) -> None:
        super().__init__("Challenge code", "Paste or type the code that a friend sent.", self._play)
        self._setup = setup

    def _play(self, code: str) -> None:
        session = self.app.lobby.start(replace(self._setup, entered=code))
        self.app.post_message(PlayGame(session))
