"""The settings, each stored as it is changed."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.game.modes.base import Option
from jotto_tui.game.rules import Rules
from jotto_tui.play.wording import worked_example
from jotto_tui.storage.settings import SETTINGS
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, centered, prose
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.form import Form

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class SettingsScreen(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self.form, self._sample = Form(self._change), Sketch(self._draw_sample)
        self._show()

    def widgets(self) -> Iterable[Widget]:
        return (self.form, self._sample)

    def heading(self) -> Sequence[str]:
        return ["Settings"]

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("right", "Change", lambda: self.take("right"))]

    def take(self, key: str) -> None:
        self.form.press("right" if key == "enter" else key)

    def lay_out(self, room: Region) -> Places:
        rows = len(SETTINGS) * 2 - 1 if room.height >= len(SETTINGS) * 2 + 8 else len(SETTINGS)
        return column(room, 46, [(self.form, min(rows, room.height - 7)), (self._sample, 7)])

    def _show(self) -> None:
        values = self.jotto.look.settings
        self.form.show(
            [
                Option(key, s.label, getattr(values, key), s.choices, s.about)
                for key, s in SETTINGS.items()
            ]
        )

    def _change(self, key: str, value: Any) -> None:
        self.jotto.change_setting(key, value)
        self._show()

    def _draw_sample(self, width: int, height: int) -> list[Line]:
        about = prose(self.form.selected.about, width - 2, "dim italic", most=2)
        rules = Rules.of()
        sample = tiles.example(worked_example(rules)[1], rules, self.jotto.look, width)
        return [centered(line, width) for line in [[], *about, *[[]] * (3 - len(about)), *sample]]
