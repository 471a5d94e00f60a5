"""The wizard's first step: which game, and whom to play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.registry import MODES
from jotto_tui.game.rules import PRESETS, Preset, Rules
from jotto_tui.play.options import remembered_setup
from jotto_tui.play.wording import worked_example
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, fitted, gap, prose, width_of
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.screens.starting import ask_for_code
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.form import stepped
from jotto_tui.ui.widgets.menu import Menu
from jotto_tui.ui.widgets.tabs import tabs

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

WAYS: dict[str, tuple[str, str]] = {
    "solo": ("Solo", "Find a secret drawn for you."),
    "daily": ("Daily", "Today's puzzle, the same for everyone."),
    "duel": ("Duel", "Race the computer, a secret each."),
    "friend": ("Friend", "One types a secret, another finds it."),
    "challenge": ("Code", "Play the code that a friend sent you."),
    "elsewhere": ("Solver", "Get help with a game played elsewhere."),
}
LOGO = tuple(zip("jotto", ("exact", "partial", "absent", "exact", "partial"), strict=True))
EXAMPLE_WIDTH = 31


class WizardScreen(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self.way: str = "solo"
        self._logo, self._ways = Sketch(self._draw_logo), Sketch(self._draw_ways)
        self._enter_code = Sketch(self._draw_enter_code)
        self.games = Menu(list(PRESETS.values()), self._draw_game, self._choose)
        self.games.index = list(PRESETS).index(self._remembered().rules.preset)

    def widgets(self) -> Iterable[Widget]:
        return (self._logo, self._ways, self.games, self._enter_code)

    def heading(self) -> Sequence[str]:
        return ["New game", "choose one"]

    def rules(self) -> Rules:
        return Rules.of(self.games.items[self.games.index].name)

    def status(self) -> Span:
        return Span("Step 1 of 2", "dim")

    def commands(self) -> list[Command]:
        jotto = self.jotto
        return [
            Command("escape", "Back", self.close)
            if jotto.model
            else Command("escape", "Menu", jotto.opener("menu")),
            Command("enter", "Next", self._next),
            Command("right", "Mode", partial(self._step, 1)),
            Command("ctrl+o", "Saves", jotto.opener("saves")),
            Command("ctrl+s", "Stats", jotto.opener("stats")),
            Command("?", "Help", jotto.opener("help")),
            Command("ctrl+c", "Quit", jotto.exit),
        ]

    def take(self, key: str) -> None:
        if key in ("left", "shift+tab", "tab"):
            self._step(1 if key == "tab" else -1)
        else:
            self.games.press(key)

    def lay_out(self, room: Region) -> Places:
        width = min(room.width, 70)
        games = len(self._draw_game(self.games.items[0], width - 4)) * len(PRESETS)
        games = min(games, room.height - 4)
        spare = room.height - games - 4
        logo = 6 if spare >= 12 else 4 if spare >= 4 else 0
        chooser = self._enter_code if self.way == "challenge" else self.games
        return column(
            room, width, [(None, 1), (self._logo, logo), (self._ways, 3), (chooser, games)]
        )

    def _remembered(self, preset: str | None = None) -> Setup:
        return remembered_setup(self.jotto.lobby.parts, self.jotto.own_rules, preset)

    def _step(self, step: int) -> None:
        self.way = stepped(list(WAYS), self.way, step)

    def _next(self) -> None:
        if self.way == "challenge":
            ask_for_code(self.jotto)
        else:
            self.games.press("enter")

    def _choose(self, preset: Preset) -> None:
        self.jotto.setup = replace(self._remembered(preset.name), mode=MODES[self.way])
        self.jotto.open("rules")

    def _draw_logo(self, width: int, height: int) -> list[Line]:
        scale = tiles.Scale(9, 5) if height > 5 and width > 50 else tiles.Scale(5, 3)
        rows = tiles.tile_row([tiles.Face(*face) for face in LOGO], scale, self.jotto.look)
        return [centered(line, width) for line in rows]

    def _draw_ways(self, width: int, height: int) -> list[Line]:
        labels = {way: label for way, (label, _) in WAYS.items()}
        row = tabs(labels, self.way, partial(setattr, self, "way"), width)
        return [row, centered([Span(WAYS[self.way][1], "dim")], width)]

    def _draw_enter_code(self, width: int, height: int) -> list[Line]:
        text = (
            "A challenge code carries its own rules and secret. To make one, share a finished "
            "game, or type a secret under Friend."
        )
        lines = [
            [],
            [Span("  Enter a code  ", "button bold", "enter")],
            [],
            *prose(text, min(width - 2, 50), "dim"),
        ]
        return [centered(line, width) for line in lines]

    def _draw_game(self, preset: Preset, width: int) -> list[Line]:
        rules, title = Rules.of(preset.name), [Span(preset.title, "bold")]
        example = tiles.scored_line(worked_example(rules)[1], rules, self.jotto.look)
        if width < 60:
            return [title, [Span(preset.summary)], [gap(1), *example], []]
        example = [*example, gap(EXAMPLE_WIDTH - width_of(example))]
        return [[*fitted(title, width - EXAMPLE_WIDTH), *example], [Span(preset.summary)], []]
