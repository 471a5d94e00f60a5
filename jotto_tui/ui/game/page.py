"""The base class of a game's two screens: the one for playing it, and the one for its result."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.content import Content

from jotto_tui.game.rules import Rules
from jotto_tui.play import wording
from jotto_tui.play.session import Session
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.game.duel_boards import DuelBoards
from jotto_tui.ui.page import Page


class GamePage(Page):
    ACTIONS: ClassVar[Sequence[Action]] = (
        Action("app.menu", "Menu", "escape", footer="Menu", listed_in="help"),
        Action("turn_board", "Show the other board", "ctrl+f", "Other board", "hides_a_board"),
        Action("scroll_boards(-1)", "Scroll a long game", "pageup", listed_in="help"),
        Action("scroll_boards(1)", keys="pagedown"),
    )
    AUTO_FOCUS = ""

    session: Session
    shows_save_warning = False

    @property
    def rules_in_view(self) -> Rules:
        return wording.rules_to_explain(self.session.record)

    @property
    def hides_a_board(self) -> bool:
        if self.session.record.opponent is None:
            return False
        return any(not boards.shows_both for boards in self.query(DuelBoards))

    def reload_if_changed(self) -> None:
        """Look for moves made in another terminal, and check whether saving works again."""
        raise NotImplementedError

    def on_resize(self, event: events.Resize) -> None:
        self.update_title()

    def update_title(self) -> None:
        session = self.session
        has_list = not session.missing_list_warning
        self.heading = tuple(wording.settings_of(session.record, has_list))
        self.shows_save_warning = bool(session.autosave.warning)
        if self.shows_save_warning:
            self.status = Content.styled(" NOT SAVED ", self.app.appearance.style("alarm", "bold"))
        else:
            # In a narrow window, shorten "Guess 3 of 6" to "3/6", to leave room for the title.
            is_narrow = self.app.size.width < 60
            self.status = Content.styled(wording.stage_of(session.record, is_narrow), "bold")

    def action_turn_board(self) -> None:
        boards = self.query_one(DuelBoards)
        boards.is_turned = not boards.is_turned

    def action_scroll_boards(self, pages: int) -> None:
        for grid in self.query(GuessGrid):
            grid.scroll_pages(pages)
