"""How to play the current rules, with a worked example, and the keys."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.play.wording import how_to_play, worked_example
from jotto_tui.ui.lines import Line, Span, gap, prose, side_by_side
from jotto_tui.ui.screens.article import Article
from jotto_tui.ui.widgets import tiles
from jotto_tui.version import __version__

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

KEYS = (
    ("Enter", "Guess"),
    ("Bksp", "Erase; ^U clears the row"),
    ("Tab", "Hints and the coach"),
    ("^L", "Fold the hint panel"),
    ("^T", "Notepad: mark in or out"),
    ("^R", "Real-word check on or off"),
    ("Esc", "Menu: give up, settings"),
    ("^N", "New game"),
    ("^O", "Saved games"),
    ("^S", "Stats"),
    ("↑ ↓", "Scroll a long game"),
    ("^C", "Quit; the game is saved"),
)
NOTEPAD = (
    "Mark a letter with ^T and its key, by clicking it in an earlier guess, or with a right click "
    'on the keyboard. With "Deduce for me" on, in Settings, logic adds marks of its own.'
)
CREDITS = (
    f"jotto-tui {__version__}. Words from SCOWL, (c) Kevin Atkinson, with the UK Advanced Cryptics "
    "Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Meanings from "
    "WordNet 3.0, (c) Princeton University."
)


class HelpScreen(Article):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self._rules = (jotto.page and jotto.page.rules()) or Rules.of()
        self._example = worked_example(self._rules)

    def heading(self) -> Sequence[str]:
        return ["How to play", *self._rules.describe()]

    def write(self, width: int) -> list[Line]:
        rules, look = self._rules, self.jotto.look
        secret, clue, meaning = self._example
        lines = prose(" ".join(how_to_play(rules)), width)
        lines += [
            [],
            *prose(f"If the secret were {rules.symbols.say(secret)}:", width, "accent bold"),
        ]
        lines += [*tiles.example(clue, rules, look, width), *prose(meaning, width)]
        if rules.feedback == "tiles":
            lines.append(
                self._legend([(tiles.marked("r", n, rules, look), n) for n in MARK_NAMES.values()])
            )
        keys = [[Span(f"{key:<7}", "accent bold"), Span(does)] for key, does in KEYS]
        half = len(keys) // 2
        keys = side_by_side(keys[:half], keys[half:], width // 2) if width >= 68 else keys
        lines += [[], *keys, [], [Span("The notepad", "accent bold")], *prose(NOTEPAD, width)]
        for whose, notes in (("yours", tiles.OWN_NOTES), ("proven", tiles.PROVEN_NOTES)):
            faces = [(tiles.Face("a", *notes[note]), f"{note}, {whose}") for note in notes]
            lines.append(self._legend(faces))
        return [*lines, [], *prose(CREDITS, width, "dim")]

    def _legend(self, entries: list[tuple[tiles.Face, str]]) -> Line:
        line: Line = []
        for face, meaning in entries:
            line += [
                *tiles.tile_row([face], tiles.Scale(3), self.jotto.look)[0],
                Span(f" {meaning}", "dim"),
                gap(1),
            ]
        return line
