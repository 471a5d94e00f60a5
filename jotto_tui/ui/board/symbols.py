"""Drawing letters, colors and digits. `RENDERERS` maps each kind of symbol to its renderer."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from itertools import pairwise
from typing import ClassVar

from textual.content import Content

from jotto_tui.base.text import LATIN, first_invalid
from jotto_tui.game.feedback import TILE_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import COLORS, Colors, Digits, Letters, Symbols
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board.tiles import LARGE_LETTERS, NO_MARKERS, TileFace, TileSize, tile_row
from jotto_tui.ui.palettes import LetterStatus

ENTER, BACKSPACE = "⏎", "⌫"
LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
    "alphabetical": ("abcdefghi", "jklmnopqrs", "tuvwxyz"),
}
KEYS_IN_A_ROW = 11
BRACKETS = {"exact": "[]", "partial": "()", "absent": "--"}
STATUS_MARKERS = {
    "marked-in": "++",
    "proven-in": "==",
    "marked-out": "× ",
    "proven-out": NO_MARKERS,
}
STATUS_STYLES = {
    "marked-in": "bold",
    "proven-in": "bold italic",
    "marked-out": "strike",
    "proven-out": "",
}


class SymbolRenderer(ABC):
    first_row_at_bottom: ClassVar[bool] = False
    """Whether the first guess is the bottom row."""
    verb: ClassVar[str] = "Type"
    peg_colors: ClassVar[tuple[str, str]] = ("$good", "$caution")
    """The feedback pegs' colors: for a symbol in the right place, then for one in a wrong place."""

    def __init__(self, rules: Rules, appearance: Appearance) -> None:
        self.rules = rules
        self.appearance = appearance
        self.show = rules.symbols.show

    @abstractmethod
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """Give the rows of the on-screen keyboard, with `ENTER` and `BACKSPACE`."""

    def plain(self, symbol: str) -> TileFace:
        """Return the tile for a symbol of a guess, with no feedback or mark on it."""
        return TileFace(self.show(symbol), "plain")

    def key(self, symbol: str, tried: bool) -> TileFace:
        return TileFace(self.show(symbol), "tried" if tried else "key")

    def typed(self, symbol: str, color: str) -> TileFace:
        """Return the outlined tile for a typed symbol. If `color` is "", the outline is muted."""
        return TileFace(self.show(symbol), "plain", f"bold {color}", outline=color or "$muted")

    def quiet(self, symbol: str = " ") -> TileFace:
        """Return a faint tile, for an empty row or for a guess outside the highlighted rows."""
        if self.appearance.can_fill("quiet"):
            return TileFace(self.show(symbol), "quiet", "")
        return TileFace(self.show(symbol).strip() or "·", style="$faint")

    def has_large_letters(self, alphabet: str) -> bool:
        can_draw = self.appearance.has_many_colors and not self.appearance.settings.ascii
        return can_draw and set(self.show(alphabet)) <= LARGE_LETTERS.keys()

    def with_result(self, symbol: str, result: str) -> TileFace:
        """Return the tile for a symbol and its feedback: right place, wrong place or absent."""
        role = TILE_NAMES[result]
        return TileFace(self.show(symbol), role, markers=self._if_needed(BRACKETS[role]))

    def with_status(self, symbol: str, status: LetterStatus) -> TileFace:
        markers = self._if_needed(STATUS_MARKERS[status])
        text = self.show(symbol)
        if status == "proven-out" and not self.appearance.has_many_colors:
            # This terminal cannot dim the letter, so show it in lower case.
            text = symbol
        return TileFace(text, status, STATUS_STYLES[status], markers)

    def in_guess(self, symbol: str, status: LetterStatus | None) -> TileFace:
        """Return the tile for a guessed symbol, in a game whose feedback does not color tiles.

        `status` says whether the symbol is in the secret, as marked by the player or proven by the
        clues. The tile shows that status, and is faded if the symbol is not in the secret.
        """
        if status is None:
            return self.plain(symbol)
        face = self.with_status(symbol, status)
        if status in ("marked-out", "proven-out") and self.appearance.can_fill("quiet"):
            return face._replace(role="quiet", style=f"${status} {face.style}")
        return face

    def without_fill(self, face: TileFace) -> TileFace:
        """Remove the background of a plain tile or key. Feedback, marks and pegs keep theirs.

        This is for rows with no space between them, whose backgrounds would run together.
        """
        if face.role in ("plain", "key"):
            return face._replace(role="")
        if face.role == "tried":
            return face._replace(role="", style=self.appearance.style("tried").partition(" on ")[0])
        return face

    def word(self, word: str) -> Content:
        """Draw a guess for use within a line of text."""
        return Content.styled(self.show(word), "bold")

    def prose(self, sentence: str) -> Content:
        """Render a sentence. `ColorRenderer` overrides this to draw guesses like RGBY as pegs."""
        return Content(sentence)

    def _if_needed(self, markers: str) -> str:
        return markers if self.appearance.symbols else NO_MARKERS


class LetterRenderer(SymbolRenderer):
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """Return the keyboard's rows, with A to Z in the player's layout, such as QWERTY.

        Any other letters of the alphabet follow in alphabetical order.
        """
        # Sort each accented letter right after its base letter, so that É comes before F.
        in_order = sorted(alphabet, key=lambda a: unicodedata.normalize("NFD", a))
        if set(LATIN) <= set(alphabet):
            layout = self.appearance.settings.keyboard
            if layout == "auto":
                layout = "azerty" if self.rules.orthography.language == "fr" else "qwerty"
            top, home, bottom = LAYOUTS[layout]
            if "ñ" in alphabet:
                top, home, bottom = (row.replace("l", "lñ") for row in (top, home, bottom))
            others = "".join(letter for letter in in_order if letter not in top + home + bottom)
            return (top, home, ENTER + bottom + BACKSPACE, *_even_rows(others))
        *rows, last = _even_rows("".join(in_order) + ENTER + BACKSPACE)
        letters = last.removesuffix(ENTER + BACKSPACE)
        return (*rows, ENTER + letters + BACKSPACE)


class ColorRenderer(SymbolRenderer):
    """Draws each symbol of a guess as a colored peg.

    A peg's result is shown with brackets, as in [R], since recoloring it would hide the guess.
    """

    first_row_at_bottom = True
    verb = "Pick"
    peg_colors = ("$foreground", "$foreground")

    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        if len(alphabet) <= 6:
            return (ENTER + alphabet + BACKSPACE,)
        half = math.ceil(len(alphabet) / 2)
        return (alphabet[:half] + BACKSPACE, alphabet[half:] + ENTER)

    def plain(self, symbol: str) -> TileFace:
        is_pale = COLORS[symbol] == "white" and self.appearance.settings.theme == "light"
        return TileFace(self.show(symbol), f"peg-{symbol}", is_pale=is_pale)

    def key(self, symbol: str, tried: bool) -> TileFace:
        return self.plain(symbol)

    def typed(self, symbol: str, color: str) -> TileFace:
        return self.plain(symbol)

    def with_result(self, symbol: str, result: str) -> TileFace:
        return self.plain(symbol)._replace(markers=BRACKETS[TILE_NAMES[result]])

    def with_status(self, symbol: str, status: LetterStatus) -> TileFace:
        if status in ("marked-out", "proven-out"):
            return super().with_status(symbol, status)
        return self.plain(symbol)._replace(markers=STATUS_MARKERS[status])

    def word(self, word: str) -> Content:
        return self._pegs(word, TileSize(3, gap=0))

    def prose(self, sentence: str) -> Content:
        initials = "".join(COLORS).upper()
        pieces: list[str | Content] = []
        for piece in re.split(r"(\w+)", sentence):
            if len(piece) == self.rules.length and not first_invalid(piece, initials):
                pieces.append(self._pegs(piece.lower(), TileSize(1, gap=0)))
            else:
                pieces.append(piece)
        return Content.assemble(*pieces)

    def _pegs(self, code: str, tile_size: TileSize) -> Content:
        return tile_row([self.plain(peg) for peg in code], tile_size, self.appearance)[0]


class DigitRenderer(SymbolRenderer):
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """Lay out the digits as on a real keyboard, where 0 comes last."""
        return (alphabet[1:] + alphabet[0], ENTER + BACKSPACE)


RENDERERS: dict[type[Symbols], type[SymbolRenderer]] = {
    Letters: LetterRenderer,
    Colors: ColorRenderer,
    Digits: DigitRenderer,
}


def renderer_for(rules: Rules, appearance: Appearance) -> SymbolRenderer:
    return RENDERERS[type(rules.symbols)](rules, appearance)


def _even_rows(keys: str) -> list[str]:
    if not keys:
        return []
    rows = math.ceil(len(keys) / KEYS_IN_A_ROW)
    edges = [len(keys) * row // rows for row in range(rows + 1)]
    return [keys[start:end] for start, end in pairwise(edges)]
