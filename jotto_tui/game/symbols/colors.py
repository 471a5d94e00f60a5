"""Mastermind's colored pegs. Each is held as a letter, and may be typed by number or name too."""

from jotto_tui import lazy
from jotto_tui.base.text import normalize, printable
from jotto_tui.game.symbols.base import ListOpener, Symbols
from jotto_tui.game.words.lexicon import Lexicon

COLORS = {
    "r": "red",
    "o": "orange",
    "y": "yellow",
    "g": "green",
    "b": "blue",
    "w": "white",
    "p": "purple",
    "c": "cyan",
    "m": "magenta",
    "s": "silver",
}
COLOR_COUNTS = range(2, len(COLORS) + 1)
LETTER_OF = {name: letter for letter, name in COLORS.items()}
NUMBER_KEYS = "1234567890"
BY_NUMBER = str.maketrans(NUMBER_KEYS, "".join(COLORS))
ALL_KEYS = "".join(COLORS) + NUMBER_KEYS


class Colors(Symbols):
    unit = "peg"
    symbol = "color"
    noun = "code"
    lengths = range(2, 7)
    extra_rules = ("colors",)

    def __init__(self, count: int) -> None:
        self._pegs = "".join(COLORS)[:count]
        self._by_number = str.maketrans(NUMBER_KEYS[: len(self._pegs)], self._pegs)

    def lexicon(self, length: int, open_list: ListOpener) -> Lexicon:
        return lazy.codes.CodeLexicon(length, self._pegs)

    def alphabet(self, recorded: str) -> str:
        return self._pegs

    def read(self, typed: str) -> str:
        pegs = "".join(LETTER_OF.get(piece, piece) for piece in _pieces(typed))
        return pegs.translate(self._by_number)

    def can_type(self, symbol: str) -> bool:
        return symbol in self._pegs

    def why_invalid(self, character: str) -> str:
        peg = character.lower().translate(BY_NUMBER)
        if peg in COLORS:
            needed = list(COLORS).index(peg) + 1
            return (
                f"{COLORS[peg].capitalize()} is not among this game's {len(self._pegs)} colors. "
                f"It takes {needed}: set Colors, or --colors {needed}."
            )
        return self._not_a_color(self.show(character))

    def why_unreadable(self, typed: str) -> str | None:
        pieces = _pieces(typed)
        if not any(piece in LETTER_OF for piece in pieces):
            return None
        for piece in pieces:
            if len(piece) > 1 and piece not in LETTER_OF and piece.strip(ALL_KEYS):
                return self._not_a_color(piece)
        return None

    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        return f"{length} pegs with no repeats need at least {length} colors."

    def example(self, length: int, lexicon: Lexicon | None = None) -> tuple[str, str]:
        pegs = self._pegs * 3
        secret = pegs[:length]
        guess = (pegs[0] + pegs[2] + pegs[1] * 4)[:length]
        if guess == secret:
            guess = secret[::-1]
        return secret, guess

    def allowed(self) -> str:
        more = "" if len(self._pegs) == len(COLORS) else ", unless Colors (--colors) is higher"
        return f"the colors {self._keys()}{more}"

    def spoken(self, word: str) -> str:
        return " ".join(COLORS[peg] for peg in word)

    def describe(self) -> list[str]:
        return [f"{len(self._pegs)} colors"]

    def legend(self) -> str:
        numbered = zip(NUMBER_KEYS, self._pegs, strict=False)
        colors = ", ".join(f"{key} {self.show(peg)} {COLORS[peg]}" for key, peg in numbered)
        return f"Colors, by number, letter or name: {colors}."

    def _keys(self) -> str:
        return " ".join(self.show(self._pegs))

    def _not_a_color(self, typed: str) -> str:
        numbers = f"1 to {len(self._pegs)}"
        if len(self._pegs) == len(NUMBER_KEYS):
            numbers = "1 to 9 and 0"
        return f"'{printable(typed, 30)}' is not a color. Use {self._keys()}, or {numbers}."


def _pieces(typed: str) -> list[str]:
    return normalize(typed).replace(",", " ").split()
