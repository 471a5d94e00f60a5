"""How each kind of symbol is drawn. `ARTS` pairs it with its `Symbols`."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from itertools import pairwise
from typing import ClassVar

from textual.content import Content

from jotto_tui.base.text import LATIN, first_stray
from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.base import Symbols
from jotto_tui.game.symbols.colors import COLORS, Colors
from jotto_tui.game.symbols.digits import Digits
from jotto_tui.game.symbols.letters import Letters
from jotto_tui.ui.appearance import Look
from jotto_tui.ui.board.tiles import NO_SIGNS, Face, Scale, tile_row
from jotto_tui.ui.board.view import Standing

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
STANDING_SIGNS = {"noted": "++", "proved": "==", "struck": "× ", "dead": NO_SIGNS}
STANDING_STYLES = {"noted": "bold", "proved": "bold italic", "struck": "strike", "dead": ""}


class Art(ABC):
    rises: ClassVar[bool] = False
    """Whether the first guess is the bottom row."""
    verb: ClassVar[str] = "Type"
    narrowest: ClassVar[int] = 1
    """The fewest columns in which a symbol still looks like itself."""
    peg_inks: ClassVar[tuple[str, str]] = ("$good", "$near")
    """Of the exact and the partial pegs of feedback."""

    def __init__(self, rules: Rules, look: Look) -> None:
        self.rules = rules
        self.look = look
        self.show = rules.symbols.show

    @abstractmethod
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """The on-screen keyboard, with `ENTER` and `BACKSPACE`."""

    def plain(self, symbol: str) -> Face:
        """In a guess, with nothing known of it."""
        return Face(self.show(symbol), "plain")

    def key(self, symbol: str, tried: bool) -> Face:
        return Face(self.show(symbol), "tried" if tried else "key")

    def typed(self, symbol: str, row_is_full: bool) -> Face:
        if row_is_full:
            return Face(self.show(symbol), "plain", "bold $ready", outline="$ready")
        return Face(self.show(symbol), "plain", outline="$muted")

    def marked(self, symbol: str, mark: str) -> Face:
        """Exact, partial or absent."""
        role = MARK_NAMES[mark]
        return Face(self.show(symbol), role, signs=self._if_needed(BRACKETS[role]))

    def with_standing(self, symbol: str, standing: Standing) -> Face:
        signs = self._if_needed(STANDING_SIGNS[standing])
        text = self.show(symbol)
        if standing == "dead" and not self.look.has_shades:
            text = symbol  # Lower case is quieter where there is no quiet color.
        return Face(text, standing, STANDING_STYLES[standing], signs)

    def crowded(self, face: Face) -> Face:
        """As it is drawn where rows touch: without a fill that means nothing."""
        if face.role in ("plain", "key"):
            return face._replace(role="")
        if face.role == "tried":
            return face._replace(role="", style=self.look.style("tried").partition(" on ")[0])
        return face

    def word(self, word: str) -> Content:
        """Within a line of text."""
        return Content.styled(self.show(word), "bold")

    def prose(self, sentence: str) -> Content:
        """A sentence that may name guesses."""
        return Content(sentence)

    def _if_needed(self, signs: str) -> str:
        return signs if self.look.symbols else NO_SIGNS


class LetterArt(Art):
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """The list's own letters: in the chosen layout where they are Latin, and then in order."""
        in_order = sorted(alphabet, key=lambda a: unicodedata.normalize("NFD", a))  # Ё follows Е.
        if set(LATIN) <= set(alphabet):
            top, home, bottom = LAYOUTS[self.look.settings.keyboard]
            others = "".join(letter for letter in in_order if letter not in LATIN)
            return (top, home, ENTER + bottom + BACKSPACE, *_even_rows(others))
        *rows, last = _even_rows("".join(in_order) + ENTER + BACKSPACE)
        letters = last.removesuffix(ENTER + BACKSPACE)
        return (*rows, ENTER + letters + BACKSPACE)


class ColorArt(Art):
    """A peg keeps its own color, so signs alone tell its mark."""

    rises = True
    narrowest = 3
    verb = "Pick"
    peg_inks = ("$foreground", "$foreground")

    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        if len(alphabet) <= 6:
            return (ENTER + alphabet + BACKSPACE,)
        half = math.ceil(len(alphabet) / 2)
        return (alphabet[:half] + BACKSPACE, alphabet[half:] + ENTER)

    def plain(self, symbol: str) -> Face:
        return Face(self.show(symbol), f"peg-{symbol}")

    def key(self, symbol: str, tried: bool) -> Face:
        return self.plain(symbol)

    def typed(self, symbol: str, row_is_full: bool) -> Face:
        return self.plain(symbol)

    def marked(self, symbol: str, mark: str) -> Face:
        return self.plain(symbol)._replace(signs=BRACKETS[MARK_NAMES[mark]])

    def with_standing(self, symbol: str, standing: Standing) -> Face:
        if standing in ("struck", "dead"):
            return super().with_standing(symbol, standing)
        return self.plain(symbol)._replace(signs=STANDING_SIGNS[standing])

    def crowded(self, face: Face) -> Face:
        if face.role.startswith("peg-"):
            return face._replace(dot=True)
        return super().crowded(face)

    def word(self, word: str) -> Content:
        # Dots, because such lines are stacked in lists, where fills would run together.
        faces = [self.crowded(self.plain(peg)) for peg in word]
        return tile_row(faces, Scale(3, gap=0), self.look)[0].rstrip()

    def prose(self, sentence: str) -> Content:
        initials = "".join(COLORS).upper()
        pieces: list[str | Content] = []
        for piece in re.split(r"(\w+)", sentence):
            if len(piece) == self.rules.length and not first_stray(piece, initials):
                pieces += [self.word(peg) for peg in piece.lower()]  # Unspaced, so it stays whole.
            else:
                pieces.append(piece)
        return Content.assemble(*pieces)


class DigitArt(Art):
    def key_rows(self, alphabet: str) -> tuple[str, ...]:
        """As on a real keyboard, where 0 comes last."""
        return (alphabet[1:] + alphabet[0], ENTER + BACKSPACE)


ARTS: dict[type[Symbols], type[Art]] = {Letters: LetterArt, Colors: ColorArt, Digits: DigitArt}


def art_for(rules: Rules, look: Look) -> Art:
    return ARTS[type(rules.symbols)](rules, look)


def _even_rows(keys: str) -> list[str]:
    if not keys:
        return []
    rows = math.ceil(len(keys) / KEYS_IN_A_ROW)
    edges = [len(keys) * row // rows for row in range(rows + 1)]
    return [keys[start:end] for start, end in pairwise(edges)]
