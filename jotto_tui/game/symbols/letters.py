"""Letters, which spell the words of a list."""

from itertools import permutations

from jotto_tui.base.text import LATIN, is_letter, printable
from jotto_tui.game.feedback import mark
from jotto_tui.game.symbols.base import ListOpener, Symbols
from jotto_tui.game.words.lexicon import WORD_LENGTHS, Lexicon
from jotto_tui.game.words.orthography import AS_WRITTEN, Orthography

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
        # Any letter, since an accent that follows may yet turn it into one of the list's.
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
    """The most telling pair of the list's first words. It owes nothing to the game's secret."""
    words = lexicon.accepted[: min(WORDS_TRIED, lexicon.familiar_count)]
    if len(words) >= 2:
        pairs = [(secret, guess) for secret, guess in permutations(words, 2)]
        return max(pairs, key=_kinds_of_mark)
    if set(LATIN).issubset(lexicon.alphabet):
        return IN_ENGLISH[length]
    letters = lexicon.alphabet * (length + 1)
    return letters[:length], letters[0] + letters[2 : length + 1]


def _kinds_of_mark(pair: tuple[str, str]) -> int:
    secret, guess = pair
    return len(set(mark(secret, guess)))
