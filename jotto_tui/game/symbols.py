"""What a secret is made of: letters, colors or digits."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import permutations
from typing import ClassVar

from jotto_tui.base.text import (
    LATIN,
    count_of,
    has_repeat,
    is_letter,
    normalize,
    printable,
    upper,
    without_separators,
)
from jotto_tui.game.scoring import score_tiles
from jotto_tui.game.words import codes
from jotto_tui.game.words.lexicon import WORD_LENGTHS, Lexicon
from jotto_tui.game.words.orthography import AS_WRITTEN, Orthography

ListOpener = Callable[[str, int], Lexicon]
"""A function that takes a list's name and a length, and returns the words of that length."""


class Symbols(ABC):
    """A kind of symbol (letters, colors or digits), and how it is typed, shown and named.

    `rules.symbols` gives the kind that a game uses.
    """

    unit: ClassVar[str]
    """The noun used when stating a secret's length, such as "peg" in "4 pegs"."""
    symbol: ClassVar[str]
    """The noun for one symbol, such as "color" in "no color is repeated"."""
    noun: ClassVar[str]
    """The noun for a whole guess, such as "code" in "22 codes possible"."""
    lengths: ClassVar[range]
    extra_rules: ClassVar[tuple[str, ...]] = ()
    """The fields of `Rules` that apply to this kind of symbol, besides `COMMON_RULES`."""
    peg_names: ClassVar[tuple[str, str]] = ("exact", "partial")
    """The names for a match in the right place and in a wrong one, such as "bulls" and "cows"."""

    @abstractmethod
    def lexicon(self, length: int, open_list: ListOpener) -> Lexicon:
        """Return the secrets and accepted guesses of this length."""

    @abstractmethod
    def alphabet(self, recorded: str) -> str:
        """Return all the symbols that the game uses.

        `recorded` is the alphabet stored in a save or a challenge code. Color and digit games
        ignore it, since their rules decide their symbols.
        """

    @abstractmethod
    def read(self, typed: str) -> str:
        """Convert typed text to symbols. Invalid characters are kept, so an error can name them."""

    @abstractmethod
    def can_type(self, symbol: str) -> bool:
        """Tell whether this character may be typed as part of a guess."""

    @abstractmethod
    def why_invalid(self, character: str) -> str:
        """Return the error message for a character that is not in the alphabet."""

    @abstractmethod
    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        """Return the error message to show when no secret satisfies the rules."""

    @abstractmethod
    def example(self, length: int, lexicon: Lexicon | None = None) -> tuple[str, str]:
        """Return an example secret, and a guess that partly matches it."""

    @abstractmethod
    def allowed(self) -> str:
        """Name the valid symbols, to complete the sentence "The secret may only use ..."."""

    def why_unreadable(self, typed: str) -> str | None:
        """Return an error message if the text has a misspelled color name, as in "red bleu".

        Otherwise return None. Without this check, `read` would take each letter of "bleu" for a
        separate symbol.
        """
        return None

    def why_no_guess(self, word: str) -> str | None:
        """Return why a guess is refused, or None. `Digits` refuses 1123 if repeats are off."""
        return None

    def read_feedback(self, typed: str) -> str:
        """Return feedback in the usual notation. `Digits` changes "1B2C" (bulls, cows) to "1/2"."""
        return typed

    def read_each(self, typed: str) -> str:
        """Read a typed list of symbols, dropping spaces, commas and duplicates."""
        pieces = typed.replace(",", " ").split()
        return "".join(dict.fromkeys("".join(map(self.read, pieces))))

    def show(self, word: str) -> str:
        """Return the word as the screen shows it: in capitals, one character for each place."""
        return upper(word)

    def spoken(self, word: str) -> str:
        """Return the word as a screen reader should say it."""
        return self.show(word)

    def describe_pegs(self, exact: int, partial: int) -> tuple[str, str]:
        return f"{exact} exact", f"{partial} partial"

    def brief_pegs(self, exact: int, partial: int) -> str:
        """Shorten the feedback for a narrow board: "1/2" is 1 in the right place, 2 misplaced."""
        return f"{exact}/{partial}"

    def format_sentence(self, template: str) -> str:
        """Fill in the template with this game's terms, such as "digit", "bulls" and "cows"."""
        exact, partial = self.peg_names
        return template.format(symbol=self.symbol, exact=exact, partial=partial)

    def describe(self) -> list[str]:
        """Return phrases to add to the game's title, such as "6 colors"."""
        return []

    def repeat_rule(self, repeats: bool) -> str:
        """Return a sentence on repeats in the secret, such as "It may repeat a letter"."""
        if repeats:
            return f"It may repeat a {self.symbol}."
        return f"It does not repeat a {self.symbol}."

    def legend(self) -> str | None:
        """Return a sentence on how to type the symbols, or None if that is obvious."""
        return None


ENGLISH = "english"

IN_ENGLISH = {
    2: ("on", "no"),
    3: ("tea", "toe"),
    4: ("rain", "ring"),
    5: ("crane", "react"),
    6: ("planet", "pastel"),
    7: ("kitchen", "chicken"),
    8: ("mountain", "material"),
    9: ("chocolate", "character"),
    10: ("background", "basketball"),
    11: ("countryside", "comfortable"),
    12: ("thunderstorm", "thanksgiving"),
}
WORDS_TRIED = 25


class Letters(Symbols):
    unit = "letter"
    symbol = "letter"
    noun = "word"
    lengths = WORD_LENGTHS
    extra_rules = ("strict", "difficulty", "word_list")

    def __init__(self, word_list: str, orthography: Orthography = AS_WRITTEN) -> None:
        self._word_list = word_list
        self._orthography = orthography

    def lexicon(self, length: int, open_list: ListOpener) -> Lexicon:
        return open_list(self._word_list, length)

    def alphabet(self, recorded: str) -> str:
        return recorded

    def read(self, typed: str) -> str:
        return self._orthography.read(typed)

    def show(self, word: str) -> str:
        return self._orthography.upper(word)

    def can_type(self, symbol: str) -> bool:
        # Allow even a letter that is not in the game's alphabet. The next key may add an accent,
        # and the accented letter may be in the alphabet.
        return is_letter(symbol)

    def why_invalid(self, character: str) -> str:
        return f"'{printable(self.show(character))}' is not a letter of this game."

    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        shortage = f"The list '{printable(self._word_list)}' has no"
        if not lexicon.secrets():
            return f"{shortage} {length}-letter secrets. Choose another length."
        if not lexicon.secrets(repeats=repeats):
            return f"{shortage} {length}-letter secret without a repeated letter."
        return f"{shortage} {difficulty} {length}-letter secrets. Choose another difficulty."

    def example(self, length: int, lexicon: Lexicon | None = None) -> tuple[str, str]:
        if lexicon is None or self._word_list == ENGLISH:
            return IN_ENGLISH[length]
        return example_from(lexicon, length)

    def allowed(self) -> str:
        return "the list's letters"

    def describe(self) -> list[str]:
        if self._word_list == ENGLISH:
            return []
        return [printable(self._word_list)]


def example_from(lexicon: Lexicon, length: int) -> tuple[str, str]:
    """Return an example secret and guess, from the familiar words if there are enough.

    Prefer a pair that shows all three results: right place, wrong place and not in the secret. The
    choice does not depend on the real secret, so it gives nothing away.
    """
    words = lexicon.accepted[: min(WORDS_TRIED, lexicon.familiar_count)]
    if len(words) >= 2:
        pairs = [(secret, guess) for secret, guess in permutations(words, 2)]
        return max(pairs, key=_kinds_of_tile)
    if set(LATIN).issubset(lexicon.alphabet):
        return IN_ENGLISH[length]
    letters = lexicon.alphabet * (length + 1)
    return letters[:length], letters[0] + letters[2 : length + 1]


def _kinds_of_tile(pair: tuple[str, str]) -> int:
    secret, guess = pair
    return len(set(score_tiles(secret, guess)))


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
        return codes.CodeLexicon(length, self._pegs)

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


DIGITS = "0123456789"
BULLS_AND_COWS = r"(?i)\s*([0-9]) *(?:a|b|bulls?)[ ,]*([0-9]) *(?:b|c|cows?)\s*"
"""The pattern of feedback such as "1 bull, 2 cows", "1B2C" and "1A2B"."""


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
            return codes.CodeLexicon(length, DIGITS)
        return codes.NoRepeatsLexicon(length, DIGITS)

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
        # Separate the digits, or a screen reader says 0417 as four hundred and seventeen.
        return " ".join(word)

    def describe_pegs(self, exact: int, partial: int) -> tuple[str, str]:
        return count_of(exact, "bull"), count_of(partial, "cow")

    def brief_pegs(self, exact: int, partial: int) -> str:
        return f"{exact}B {partial}C"

    def repeat_rule(self, repeats: bool) -> str:
        if repeats:
            return "It may start with 0, and may repeat a digit."
        return "It may start with 0. Neither it nor a guess repeats a digit."
