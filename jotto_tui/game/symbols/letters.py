"""Letters, which spell the words of a list."""

from jotto_tui.game.lexicon import WORD_LENGTHS, Lexicon
from jotto_tui.game.orthography import AS_WRITTEN, Orthography
from jotto_tui.game.symbols.base import ListOpener, Symbols
from jotto_tui.game.symbols.examples import IN_ENGLISH, example_from
from jotto_tui.game.text import is_letter, printable

ENGLISH = "english"


class Letters(Symbols):
    unit = "letter"
    symbol = "letter"
    noun = "word"
    lengths = WORD_LENGTHS
    own_rules = ("strict", "difficulty", "word_list")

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

    def why_stray(self, character: str) -> str:
        return f"'{printable(self.show(character))}' is not a letter of this game."

    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        lacks = f"The list '{printable(self._word_list)}' has no"
        if not lexicon.secrets():
            return f"{lacks} {length}-letter secrets. Choose another length."
        if not lexicon.secrets(repeats=repeats):
            return f"{lacks} {length}-letter secret without a repeated letter."
        return f"{lacks} {difficulty} {length}-letter secrets. Choose another difficulty."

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
