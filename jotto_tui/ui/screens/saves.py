"""The saved games: in progress, damaged or finished, each with a preview of its board."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.game.errors import JottoError
from jotto_tui.game.stats import Summary
from jotto_tui.game.text import printable
from jotto_tui.play.wording import age, progress_of
from jotto_tui.storage import saves
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, joined, prose, spread
from jotto_tui.ui.screens.browser import Browser
from jotto_tui.ui.screens.dialog import confirm
from jotto_tui.ui.screens.page import Places, middle
from jotto_tui.ui.views import BoardView
from jotto_tui.ui.widgets import grid
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.menu import Menu
from jotto_tui.ui.widgets.tabs import tabs

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

EMPTY = {
    False: "No game is in progress. Every game that you leave waits here.",
    True: "No game is finished yet. Finished boards can be opened and reviewed from here.",
}


class SavesScreen(Browser):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self._finished = False
        self._lists: dict[bool, list[Summary]] = {False: [], True: []}
        self.menu = Menu[Summary]([], self._draw_game, self._open, click_selects=True)
        self._tabs, self._note = Sketch(self._draw_tabs), Sketch(self._draw_note)
        self.preview = grid.GuessGrid()
        self._previewed: Summary | None = None
        self._problem = ""

    def widgets(self) -> Iterable[Widget]:
        return (self._tabs, self.menu, self.preview, self._note)

    def heading(self) -> Sequence[str]:
        return ["Saved games"]

    def status(self) -> Span:
        count = len(self.menu.items)
        return Span(f"{self.menu.index + 1:,} of {count:,}" if count else "", "dim")

    def commands(self) -> list[Command]:
        commands = super().commands()
        if game := self.menu.selected:
            verb = {"playing": "Resume", "damaged": ""}.get(game.status, "Open")
            commands.append(Command("enter", verb, partial(self._open, game)))
            commands.append(Command("delete", "Delete", partial(self._ask_to_delete, game)))
            commands.append(Command("backspace", "", partial(self._ask_to_delete, game)))
        other = partial(self._show_tab, not self._finished)
        label = "Unfinished" if self._finished else "Finished"
        return [
            *commands,
            Command("tab", label, other),
            Command("left", "", other),
            Command("right", "", other),
        ]

    def take(self, key: str) -> None:
        self.menu.press(key)

    def show_games(self) -> None:
        games = self.games or []
        self._lists = {tab: [game for game in games if game.finished == tab] for tab in self._lists}
        self.menu.show(self._lists[self._finished], self.menu.index)

    def sync(self) -> None:
        if (game := self.menu.selected) != self._previewed:
            self._previewed, self._problem, self.preview.board = game, "", None
            if game:
                self._load_preview(game)
        super().sync()

    def lay_out(self, room: Region) -> Places:
        room = middle(room, 120, 38).shrink((1, 0, 0, 0))
        top, rest = room.split_horizontal(2)
        if not self.menu.items:
            return {self._tabs: top, self._note: rest}
        if room.width >= 76:
            games, preview = rest.shrink((0, 1, 0, 1)).split_vertical(max(40, room.width * 2 // 5))
        else:
            games, preview = rest.split_horizontal(rest.height // 2 // 3 * 3)
        if board := self.preview.board:
            height = grid.measure(board.rules, preview.size).height
            return {
                self._tabs: top,
                self.menu: games,
                self.preview: middle(preview, preview.width, height),
            }
        return {self._tabs: top, self.menu: games, self._note: preview}

    def _load_preview(self, game: Summary) -> None:
        try:
            board = saves.read(game.id).board
            self.preview.board = BoardView.of(
                replace(board, rules=self.jotto.lobby.parts.bind(board.rules))
            )
        except JottoError as error:
            damaged = (
                f"{saves.path_of(game.id).name} cannot be opened: {error}. It is left as it is."
            )
            self._problem = damaged if game.status == "damaged" else str(error)

    def _show_tab(self, finished: bool) -> None:
        self._finished = finished
        self.menu.show(self._lists[finished])

    def _open(self, game: Summary) -> None:
        self.jotto.play(self.jotto.lobby.bring_forward(game.id))

    def _ask_to_delete(self, game: Summary) -> None:
        if game.status == "playing" and game.tries:
            text = "It has guesses, so it counts as given up: a loss in your stats."
        elif game.status == "playing" and game.day and game.assisted:
            text = "You have seen its hints, so it is given up. A daily has one attempt."
        elif game.finished and game.day:
            text = "It moves to the archive and leaves your stats. A daily has one attempt."
        elif game.finished and game.tries:
            text = "Its file is removed for good, and it leaves your stats."
        else:
            text = "Its file is removed for good."
        confirm(self.jotto, "Delete this game?", text, "delete it", partial(self._delete, game))

    def _delete(self, game: Summary) -> None:
        jotto = self.jotto
        jotto.lobby.discard(game)
        if jotto.model and jotto.model.session.id == game.id:
            jotto.play(None)
            jotto.open("saves")
        else:
            self.games = [other for other in self.games or () if other is not game]
            self.show_games()
            self.reload()

    def _draw_tabs(self, width: int, height: int) -> list[Line]:
        names = {False: "Unfinished", True: "Finished"}
        labels = {tab: f"{name} {len(self._lists[tab]):,}" for tab, name in names.items()}
        return [
            tabs(names if self.games is None else labels, self._finished, self._show_tab, width)
        ]

    def _draw_note(self, width: int, height: int) -> list[Line]:
        if self.games is None:
            return self.draw_progress(width, height)
        text, style = (self._problem, "warn") if self._problem else (EMPTY[self._finished], "dim")
        lines = prose(text, min(width - 2, 50), style, most=height)
        return [*[[]] * ((height - len(lines)) // 3), *(centered(line, width) for line in lines)]

    def _draw_game(self, game: Summary, width: int) -> list[Line]:
        if game.status == "damaged":
            first = [Span(f"Damaged: {printable(game.id)}", "bold")]
            return [first, [Span(printable(game.about))], []]
        progress, when = progress_of(game), age(time.time() - game.updated)
        progress = progress if len(progress + when) < width else progress.partition(",")[0]
        about = [Span(joined(game.about.split(" · "), width), "bold")]
        return [about, spread([Span(progress)], [Span(when)], width), []]
