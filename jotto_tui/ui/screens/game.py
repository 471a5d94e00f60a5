"""The game screen: it routes keys to the model, and binds the widgets to the model's view."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.reactive import var
from textual.widget import Widget

from jotto_tui.game.rules import Rules
from jotto_tui.play import wording
from jotto_tui.ui.hint_cursor import HintCursor
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, fitted
from jotto_tui.ui.screens import game_layout
from jotto_tui.ui.screens.game_layout import WIDE
from jotto_tui.ui.screens.page import Page, Places
from jotto_tui.ui.views import BoardView, GameView
from jotto_tui.ui.widgets import captions
from jotto_tui.ui.widgets.canvas import Sketch, Wanted
from jotto_tui.ui.widgets.grid import GuessGrid
from jotto_tui.ui.widgets.hint_panel import HintPanel
from jotto_tui.ui.widgets.keyboard import Keyboard
from jotto_tui.ui.widgets.tabs import tabs

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

SCROLLS = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5}
TYPED_AHEAD = 0.5
"""Seconds within which an Enter belongs to letters typed past the end of the game."""


class GameScreen(Page):
    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    board: var[BoardView | None] = var(None, init=False)
    rival: var[BoardView | None] = var(None, init=False)

    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        assert jotto.model is not None
        self.model = jotto.model
        self.grid, self.rival_grid = GuessGrid(self.model.mark), GuessGrid()
        self.keyboard = Keyboard(self.model.mark)
        hints = list(jotto.lobby.parts.hints.values())
        self.panel = HintPanel(HintCursor(hints, self.model, jotto.change_setting))
        self._message = Sketch(self._draw_message)
        self._names = Sketch(self._draw_names)
        self._result = Sketch(lambda *size: captions.result(self.view, self.jotto.look, *size))
        self._layout: game_layout.Layout | None = None
        self._waiting: deque[str] = deque()
        """Keys from an Enter onward that came while the computer was thinking."""
        self._stray_letter = 0.0
        self._their_side = False
        """Which board of a duel is shown, where there is room for only one."""
        self._use_view()

    def widgets(self) -> Iterable[Widget]:
        # A binding first fires after the first frame, which must not be blank.
        self.grid.set_reactive(GuessGrid.board, self.board)
        self.rival_grid.set_reactive(GuessGrid.board, self.rival)
        self.keyboard.set_reactive(Keyboard.board, self.board)
        self.panel.set_reactive(HintPanel.view, self.view)
        yield self.grid.data_bind(GameScreen.board)
        yield self.rival_grid.data_bind(board=GameScreen.rival)
        yield self.keyboard.data_bind(GameScreen.board)
        yield self.panel.data_bind(GameScreen.view)
        yield from (self._message, self._names, self._result)

    def on_mount(self) -> None:
        self.watch(self.jotto, "game", self._use_view)

    def _use_view(self) -> None:
        view = self.view = self.model.view
        record = view.record
        typed = None if record.over or record.board.status != "playing" else view.typed
        self.board = replace(
            BoardView.of(record.board), typed=typed, notes=record.notes, proven=view.proven
        )
        self.rival = BoardView.of(record.rival.board) if record.rival else None
        if self._waiting and not record.rival_to_move:
            self.jotto.post_message(Wanted(self._catch_up))

    def heading(self) -> Sequence[str]:
        return wording.settings_of(self.view.record, has_list=not self.view.lacks)

    def rules(self) -> Rules:
        return self.view.record.board.rules

    def status(self) -> Span:
        record = self.view.record
        if self.view.warning:
            return Span(" NOT SAVED ", "absent bold")
        if record.over:
            return Span("Solved" if record.status == "won" else "Game over", "bold")
        number = len(record.board.guesses) + (not record.rival_to_move)
        turn = wording.turn(number, record.board.rules.guesses)
        if self.jotto.size.width < 60 and " of " in turn:  # The kind of game needs the room more.
            turn = turn.removeprefix("Guess ").replace(" of ", "/")
        return Span(turn, "bold")

    def commands(self) -> list[Command]:
        jotto, model, record = self.jotto, self.model, self.view.record
        narrow = jotto.size.width < WIDE
        if record.over:
            first = [
                Command("escape", "Menu", jotto.opener("menu")),
                Command("enter", "Again" if narrow else "Play again", self.play_again),
                Command("ctrl+r", "Review", jotto.opener("review")),
                Command("ctrl+y", "Share", jotto.opener("share")),
                Command("ctrl+s", "Stats", jotto.opener("stats")),
            ]
        elif self.view.marking:
            first = [
                Command("escape", "Done marking", model.switch_marking),
                Command("enter", "", model.switch_marking),
                Command("ctrl+t", "", model.switch_marking),
            ]
        else:
            in_panel = self.panel.cursor.active
            first = [
                Command("escape", "Back", partial(self.panel.use, self.panel.cursor.back))
                if in_panel
                else Command("escape", "Menu", jotto.opener("menu")),
                Command("tab", "Board" if in_panel else "Hints", self.switch_focus),
                Command("shift+tab", "", self.switch_focus),
                Command("ctrl+t", "Notes", self.start_marking),
                Command("ctrl+l", "", self._fold),
            ]
            if not record.board.rules.uses("colors"):
                first.append(Command("ctrl+r", "" if narrow else "Real words", model.switch_strict))
        return [
            *first,
            Command("ctrl+n", "New", jotto.opener("wizard")),
            Command("?", "Help", jotto.opener("help")),
            Command("ctrl+c", "Quit", jotto.exit),
            Command("ctrl+o", "", jotto.opener("saves")),
            Command("ctrl+s", "", jotto.opener("stats")),
        ]

    def take(self, key: str) -> None:
        record = self.view.record
        if self.panel.cursor.wants(key) and not record.over:
            self.panel.use(self.panel.cursor.press, key)
            return
        if self.panel.cursor.active:
            self.panel.activate(False)
        self._their_side = key in ("left", "right") and not self._their_side
        if key in SCROLLS:
            self.grid.turn_wheel(SCROLLS[key])
            self.rival_grid.turn_wheel(SCROLLS[key])
        elif record.over:
            self._stray_letter = time.monotonic() if len(key) == 1 else 0.0
        elif self.view.marking:
            self.model.mark(key)
        elif self._waiting or (key == "enter" and record.rival_to_move):
            self._waiting.append(key)
        elif key == "enter":
            self.model.submit()
        else:
            self.model.type(key)

    def paste(self, text: str) -> None:
        """As if typed, with a line break for Enter. It stops at the first thing wrong."""
        rules = self.rules()
        *entered, rest = text[:5000].replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for line, keys in [*((line, ["enter"]) for line in entered if line.strip()), (rest, [])]:
            word = rules.symbols.read(line)
            typing = not (self.panel.cursor.active or self.view.marking or self.view.record.over)
            if typing and word and (len(word) > rules.length or not word.isalpha()):
                self.model.say(
                    f"What you pasted is not a {rules.symbols.noun} of {rules.length} "
                    f"{rules.symbols.unit}s."
                )
                return
            whole = ["ctrl+u"] if typing and len(word) == rules.length else []
            for key in [*whole, *word[:40], *keys]:
                self.take(key)
            if self.view.message:
                return

    def switch_focus(self) -> None:
        self.panel.activate(not self.panel.cursor.active)

    def start_marking(self) -> None:
        self.panel.activate(False)
        self.model.switch_marking()

    def play_again(self) -> None:
        from jotto_tui.ui.screens.starting import play_again

        if time.monotonic() > self._stray_letter + TYPED_AHEAD:
            play_again(self.jotto, self.view.record)

    def _fold(self) -> None:
        shown = self._layout is not None and self._layout.panel is not None
        has_own_place = self.jotto.size.width >= WIDE and not self.view.record.rival
        self.panel.activate(not (shown or has_own_place))
        if has_own_place and shown == self.jotto.look.settings.show_panel:
            self.jotto.change_setting("show_panel", not shown)

    def _catch_up(self) -> None:
        keys, self._waiting = self._waiting, deque()
        for key in keys:
            self.take(key)

    def lay_out(self, room: Region) -> Places:
        record, keys = self.view.record, self.keyboard.rows
        rules, duel = record.board.rules, record.rival is not None
        asked = self.panel.cursor.active and not record.over
        panel = asked or record.over or self.jotto.look.settings.show_panel
        if room.width >= WIDE and not duel and (panel or room.height < 34):
            layout = game_layout.beside(room, rules, keys, panel)
        else:
            layout = game_layout.stacked(room, rules, keys, asked, duel, record.over)
        self._layout = layout
        places: dict[Widget, Region | None] = {
            self.grid: layout.board,
            self.rival_grid: layout.rival,
        }
        if duel and layout.board:
            if self._their_side and not (layout.rival or layout.panel):
                places = {self.rival_grid: layout.board}
            width = layout.panel.x if layout.panel else room.width
            places[self._names] = Region(room.x, layout.board.y - 1, width, 1)
        if record.over:
            places[self._result] = (layout.panel or layout.message).union(layout.keyboard)
            places[self._message] = layout.panel and layout.message
        else:
            places |= {self._message: layout.message, self.keyboard: layout.keyboard}
            places[self.panel] = layout.panel
        return {widget: region for widget, region in places.items() if region}

    def _draw_message(self, width: int, height: int) -> list[Line]:
        assert self._layout is not None
        return captions.message(
            self.view,
            width,
            height,
            with_count=self.jotto.look.settings.show_count and not self._layout.panel,
            with_rival=not (self._layout.rival or self._layout.panel),
            in_panel=self.panel.cursor.active,
        )

    def _draw_names(self, width: int, height: int) -> list[Line]:
        assert self._layout is not None
        mine, theirs = self._layout.board, self._layout.rival
        if not (theirs or self._layout.panel):
            sides = {False: "← You", True: "Computer →"}
            return [tabs(sides, self._their_side, partial(setattr, self, "_their_side"), width)]
        line: Line = []
        for region, name in ((mine, "You"), (theirs, "Computer")):
            if region:
                heading = centered([Span(name, "accent bold")], region.width)
                line = [*fitted(line, region.x), *heading]
        return [line]
