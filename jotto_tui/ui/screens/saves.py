"""The screen that lists saved games and previews their boards. Finished games can be searched."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable, upper
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Practice
from jotto_tui.game.rules import Rules
from jotto_tui.play import grading, wording
from jotto_tui.play.game_search import GameSearch
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.wording import age, cost_of_deleting, progress_of
from jotto_tui.storage.games import saves
from jotto_tui.storage.games.merging import MergeResult, merge
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.dialogs.dialog import TextDialog, confirm
from jotto_tui.ui.dialogs.prompt import PathPrompt
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import GameDeleted, PlayGame
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.screens.review import open_finished
from jotto_tui.ui.widgets.controls import SlimTabs
from jotto_tui.ui.widgets.drawing import join_to_fit, justify
from jotto_tui.ui.widgets.long_list import LongList

EMPTY = {
    "unfinished": "No game is in progress. Every game that you leave waits here.",
    "finished": "No game is finished yet. Finished boards can be opened and reviewed from here.",
}

GRADING_DELAY = 0.3
"""Seconds that the cursor must stay still before the games in view are graded."""
LONGEST_QUERY = 40


class BoardPreview(Vertical):
    """A preview of a game's board, or a message in its place."""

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
        Action("search('')", keys="escape", footer="Clear", when="query_text"),
        Action("back", keys="escape", footer="Back"),
        Action("open", keys="enter", footer="Open", when="has_games", priority=True),
        Action("open_board", "Open its result, to share it", when="has_finished_game"),
        Action("delete", "Delete this game", "delete", footer="Delete", when="has_games"),
        Action("switch_tab", keys="tab,shift+tab,right,left", footer="Page", priority=True),
    )
    AUTO_FOCUS = "LongList"
    opened_by = "saves"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Saved games",)
        self.query_text = ""
        self._tabs = SlimTabs(*(Tab(name.title(), id=name) for name in EMPTY))
        self._search_line = Static(id="search")
        self._list = LongList(self._draw_game, click_chooses=False)
        self._preview = BoardPreview()
        self._unfinished: list[GameSummary] = []
        self._search: GameSearch | None = None
        self._rule = JudgingRule()
        self._skills: dict[str, int] = {}
        self._choices: solver.review.ChoiceCache = {}

    def compose_body(self) -> ComposeResult:
        with Vertical(id="saves"):
            yield self._tabs
            with Container(id="panes"):
                yield Vertical(self._search_line, self._list, id="games")
                yield self._preview

    @property
    def has_games(self) -> bool:
        return bool(self._list.items)

    @property
    def has_finished_game(self) -> bool:
        return self.has_games and self._tabs.active == "finished"

    def on_screen_resume(self) -> None:
        if self.has_finished_game:
            self._grade_games_in_sight()

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        is_first_reading = self._search is None
        self._search, self._rule = GameSearch(games), JudgingRule.of(games)
        unfinished = [game for game in games if not game.finished]
        practice = [game for game in unfinished if game.mode == Practice.name]
        self._unfinished = [game for game in unfinished if game not in practice[1:]]
        for name, listed in zip(EMPTY, (self._unfinished, self._search.usual), strict=True):
            self.query_one(f"#{name}", Tab).label = f"{name.title()} {len(listed):,}"
        if is_first_reading and self._search.usual and not unfinished:
            self._tabs.active = "finished"
        self._fill_list()

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self.action_search(self.query_text[:-1])
        elif event.key == "ctrl+u":
            self.action_search("")
        elif event.is_printable and event.character and event.character != "?":
            self.action_search(self.query_text + event.character)

    def on_paste(self, event: events.Paste) -> None:
        self.action_search(self.query_text + " ".join(event.text[:LONGEST_QUERY].split()))

    @on(Tabs.TabActivated)
    def show_tab(self) -> None:
        self._list.index = 0
        if self._tabs.active != "finished":
            self.query_text = ""
        self._fill_list()

    @on(LongList.Highlighted)
    def preview_game(self) -> None:
        game = self._list.highlighted
        if game is None:
            note = (
                "No game matches." if self.query_text else EMPTY[self._tabs.active or "unfinished"]
            )
            self._preview.show(Content.styled(note, "$muted"))
            return
        self._preview.show(self._board_of(game))
        if game.finished:
            self._grade_games_in_sight()

    @on(LongList.Chosen)
    async def open_game(self) -> None:
        await self.run_action("open")

    def action_search(self, text: str) -> None:
        self.query_text = text.lstrip("/ ")[:LONGEST_QUERY]
        if self.query_text:
            self._tabs.active = "finished"
        self._list.index = 0
        self._fill_list()

    def action_switch_tab(self) -> None:
        self._tabs.step(1)

    def action_open(self) -> None:
        game = self._list.highlighted
        if game and game.finished:
            self.app.jobs.cancel(self, "skill")  # Stop grading, to free the CPU for the review.
            open_finished(self.app, game, self._rule)
        else:
            self.action_open_board()

    def action_open_board(self) -> None:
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

    def _fill_list(self) -> None:
        if self._search is None:
            return
        is_finished = self._tabs.active == "finished"
        self.set_class(is_finished, "-finished")
        self._list.item_height = 1 if is_finished else 3
        self._list.items = self._search.find(self.query_text) if is_finished else self._unfinished
        self.query_one("#games").display = self.has_games or bool(self.query_text)
        line = Content.styled("Type a word or a date to search.", "$muted")
        if self.query_text:
            count = f"   {len(self._list.items):,} of {len(self._search.usual):,}"
            line = Content.assemble(
                ("/ ", "$accent"), (printable(self.query_text), "bold"), (count, "$muted")
            )
        self._search_line.update(line, layout=False)
        self.set_focus(self._list if self._list.items else None)
        self.refresh_bindings()

    def _grade_games_in_sight(self) -> None:
        rows, index = max(self._list.size.height, self.app.size.height // 2), self._list.index
        top = min(self._list.scroll_offset.y, index)
        games = self._list.items[top : max(top + rows, index + 1)]
        games = [game for game in games if game.id not in self._skills]

        def grade(job: Job) -> Iterator[list[grading.GradedGame]]:
            yield grading.known_grades(games, self._rule)
            time.sleep(GRADING_DELAY)
            lobby, choices = self.app.lobby, self._choices
            for graded in grading.grade_games(games, self._rule, lobby, job.pause, choices=choices):
                yield [graded]

        def show(grades: list[grading.GradedGame]) -> None:
            self._skills.update((graded.game.id, graded.skill) for graded in grades)
            self._list.refresh()

        if games:
            self.app.jobs.stream(self, "skill", grade, show)

    def _draw_game(self, game: GameSummary, width: int) -> list[Content]:
        if not game.finished:
            return _draw_unfinished(game, width)
        skill = f"skill {self._skills[game.id]}" if game.id in self._skills else ""
        renderer = renderer_for(Rules.of(game.preset, length=game.length), self.app.appearance)
        secret, gap = renderer.prose(upper(game.secret)), " " if width < 47 else "  "
        row = Content.assemble(
            (f"{game.date or 'undated':<10}{gap}", "$muted"),
            secret.truncate(max(secret.cell_length, 5), pad=True).stylize_before("bold"),
            (f"{gap}{wording.outcome_of(game):<7}{gap}", "" if game.status == "won" else "$warn"),
            f"{skill:<9}",
        )
        kind = Content.styled(f" {wording.kind_of(game)}", "$muted")
        return [row + kind if row.cell_length + kind.cell_length <= width else row.rstrip()]

    def _board_of(self, game: GameSummary) -> BoardView | Content:
        try:
            board = self.app.lobby.record_of(game).board
            return BoardView.of(replace(board, rules=self.app.lobby.plugins.bind(board.rules)))
        except JottoError as error:
            why = str(error)
            if game.status == "damaged":
                why = f"{saves.path_of(game.id).name} cannot be opened: {why}. It is left as it is."
            return Content.styled(printable(why), "$warn")


def _draw_unfinished(game: GameSummary, width: int) -> list[Content]:
    if game.status == "damaged":
        name = Content.styled(f"Damaged: {printable(game.id)}", "bold")
        return [name, Content(printable(game.about))]
    progress, when = progress_of(game), age(time.time() - game.updated)
    if len(progress + when) >= width:
        progress = progress.partition(",")[0]
    about = Content.styled(join_to_fit(game.about.split(" · "), width), "bold")
    return [about, justify(Content(progress), Content.styled(when, "$muted"), width)]
