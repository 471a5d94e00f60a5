"""The digits of Bulls and Cows. Without repeats, a guess may no more repeat one than the secret."""

import re

from jotto_tui import lazy
from jotto_tui.base.text import count_of, has_repeat, printable, without_separators
from jotto_tui.game.symbols.base import ListOpener, Symbols
from jotto_tui.game.words.lexicon import Lexicon

DIGITS = "0123456789"
BULLS_AND_COWS = r"(?i)\s*([0-9]) *(?:a|b|bulls?)[ ,]*([0-9]) *(?:b|c|cows?)\s*"
"""As in "1 bull, 2 cows", "1B2C" and "1A2B"."""


class Digits(Symbols):
    unit = "digit"
    symbol = "digit"
    noun = "number"
    lengths = range(3, 7)
    peg_names = ("bulls", "cows")

    def __init__(self, repeats: bool) -> None:
        self._repeats = repeats

    def lexicon(self, length: int, open_list: ListOpener) -> Lexicon:
        if self._repeats:
            return lazy.codes.CodeLexicon(length, DIGITS)
        return lazy.codes.NoRepeatsLexicon(length, DIGITS)

    def alphabet(self, recorded: str) -> str:
        return DIGITS

    def read(self, typed: str) -> str:
        return without_separators(typed)

    def read_feedback(self, typed: str) -> str:
        if counts := re.fullmatch(BULLS_AND_COWS, typed):
            return f"{counts[1]}/{counts[2]}"
        return typed

    def can_type(self, symbol: str) -> bool:
        return symbol in DIGITS

    def why_invalid(self, character: str) -> str:
        return f"'{printable(self.show(character))}' is not a digit. Use 0 to 9."

    def why_no_guess(self, word: str) -> str | None:
        if self._repeats or not has_repeat(word):
            return None
        return f"{word} repeats {max(word, key=word.count)}. Use each digit only once."

    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        return f"There are not {length} different digits."

    def example(self, length: int, lexicon: Lexicon | None = None) -> tuple[str, str]:
        return "427130"[:length], "472985"[:length]

    def allowed(self) -> str:
        return "the digits 0 to 9"

    def spoken(self, word: str) -> str:
        # Apart, or a screen reader says 0417 as four hundred and seventeen.
        return " ".join(word)

    def describe_pegs(self, exact: int, partial: int) -> tuple[str, str]:
        return count_of(exact, "bull"), count_of(partial, "cow")

    def brief_pegs(self, exact: int, partial: int) -> str:
        return f"{exact}B {partial}C"

    def repeat_rule(self, repeats: bool) -> str:
        if repeats:
            return "It may start with 0, and may repeat a digit."
        return "It may start with 0. Neither it nor a guess repeats a digit."
