"""The saved games: in progress, damaged or finished, each with a preview of its board."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.play.wording import age, cost_of_deleting, progress_of
from jotto_tui.storage.games import saves
from jotto_tui.storage.games.merging import MergeResult, merge
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.dialogs.dialog import TextDialog, confirm
from jotto_tui.ui.dialogs.prompt import PathPrompt
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import GameDeleted, PlayGame
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.widgets.controls import SlimTabs
from jotto_tui.ui.widgets.drawing import join_to_fit, justify
from jotto_tui.ui.widgets.long_list import LongList

EMPTY = {
    "unfinished": "No game is in progress. Every game that you leave waits here.",
    "finished": "No game is finished yet. Finished boards can be opened and reviewed from here.",
}


class BoardPreview(Vertical):
    """A board, or a note in its place."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = GuessGrid()
        self._note = Static(classes="centered")

    def compose(self) -> ComposeResult:
        yield self._grid
        yield self._note

    def show(self, shown: BoardView | Content) -> None:
        self._grid.board = shown if isinstance(shown, BoardView) else None
        self._grid.display = isinstance(shown, BoardView)
        self._note.display = isinstance(shown, Content)
        if isinstance(shown, Content):
            self._note.update(shown)


class SavesScreen(HistoryPage):
    CSS_PATH = "saves.tcss"
    ACTIONS = (
        Action("open", "Open this game", "enter", footer="Open", when="has_games", priority=True),
        Action("delete", "Delete this game", "delete,backspace", footer="Delete", when="has_games"),
        Action("merge", "Merge in another folder", "m,M", footer="Merge"),
        Action(
            "switch_tab",
            "Show the other tab",
            "right,left,tab,shift+tab",
            footer="Tabs",
            key_label="←→",
            priority=True,
        ),
    )
    AUTO_FOCUS = "LongList"
    opened_by = "saves"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Saved games",)
        self._tabs = SlimTabs(*(Tab(name.title(), id=name) for name in EMPTY))
        self._list = LongList(_draw_game, item_height=3, click_chooses=False)
        self._preview = BoardPreview()

    def compose_body(self) -> ComposeResult:
        with Vertical(id="saves"):
            yield self._tabs
            yield Container(self._list, self._preview, id="panes")

    @property
    def has_games(self) -> bool:
        return bool(self._list.items)

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        for name in EMPTY:
            self.query_one(f"#{name}", Tab).label = f"{name.title()} {len(self._under(name)):,}"
        self._fill_list()

    @on(Tabs.TabActivated)
    def show_tab(self) -> None:
        self._list.index = 0
        if self.games is not None:
            self._fill_list()

    @on(LongList.Highlighted)
    def preview_game(self) -> None:
        game = self._list.highlighted
        if game is None:
            self.status = Content()
            self._preview.show(Content.styled(EMPTY[self._tabs.active or "unfinished"], "$muted"))
            return
        self.status = Content.styled(
            f"{self._list.index + 1:,} of {len(self._list.items):,}", "$muted"
        )
        self._preview.show(self._board_of(game))

    @on(LongList.Chosen)
    async def open_game(self) -> None:
        await self.run_action("open")

    def action_switch_tab(self) -> None:
        self._tabs.step(1)

    def action_open(self) -> None:
        if game := self._list.highlighted:
            self.post_message(PlayGame(self.app.lobby.resume(game.id)))

    def action_delete(self) -> None:
        if game := self._list.highlighted:
            delete = partial(self._delete, game)
            confirm(self.app, "Delete this game?", cost_of_deleting(game), "delete it", delete)

    def action_merge(self) -> None:
        def report(merged: MergeResult) -> None:
            self.reload()
            self.app.push_screen(TextDialog("Merged", [merged.sentence, *merged.faults[:20]]))

        def take_in(folder: Path) -> None:
            def work(job: Job) -> MergeResult:
                return merge(folder, job.progress(self.show_progress))

            self.app.jobs.run(self, "merge", work, report)

        text = "The path of another machine's data folder, or of its games folder."
        self.app.ask(PathPrompt("Merge games", text, wants_folder=True), take_in)

    def _delete(self, game: GameSummary) -> None:
        self.app.lobby.discard(game)
        self.games = [other for other in self.games or () if other is not game]
        self.reload()
        self.post_message(GameDeleted(game.id))

    def _under(self, tab: str) -> list[GameSummary]:
        return [game for game in self.games or () if game.finished == (tab == "finished")]

    def _fill_list(self) -> None:
        self._list.items = self._under(self._tabs.active)
        self._list.display = bool(self._list.items)
        self.set_focus(self._list if self._list.items else None)
        self.refresh_bindings()

    def _board_of(self, game: GameSummary) -> BoardView | Content:
        try:
            board = self.app.lobby.record_of(game).board
            return BoardView.of(replace(board, rules=self.app.lobby.plugins.bind(board.rules)))
        except JottoError as error:
            why = str(error)
            if game.status == "damaged":
                why = f"{saves.path_of(game.id).name} cannot be opened: {why}. It is left as it is."
            return Content.styled(printable(why), "$warn")


def _draw_game(game: GameSummary, width: int) -> list[Content]:
    if game.status == "damaged":
        name = Content.styled(f"Damaged: {printable(game.id)}", "bold")
        return [name, Content(printable(game.about))]
    progress, when = progress_of(game), age(time.time() - game.updated)
    if len(progress + when) >= width:
        progress = progress.partition(",")[0]
    about = Content.styled(join_to_fit(game.about.split(" · "), width), "bold")
    return [about, justify(Content(progress), Content.styled(when, "$muted"), width)]
