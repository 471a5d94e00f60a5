"""Each language's rules for case and accents, such as whether "Café" is played as "cafe"."""

import re
import unicodedata
from dataclasses import dataclass

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import normalize, printable, upper

DOTLESS_I_LANGUAGES = ("tr", "az")
DOTLESS_I_TO_LOWER = str.maketrans("Iİ", "ıi")
DOTLESS_I_TO_UPPER = str.maketrans("ıi", "Iİ")
# Letters that keep their accents even when accents are ignored, because the language's players
# regard them as separate letters.
CYRILLIC_LETTERS = "йїўѓќ"
OWN_LETTERS = {
    "": "ñ",  # With no language named, a list that has ñ is most likely Spanish.
    "az": "ı",
    "da": "åæø",
    "es": "ñ",
    "eu": "ñ",
    "fi": "åäö",
    "gl": "ñ",
    "nb": "åæø",
    "nn": "åæø",
    "no": "åæø",
    "sv": "åäö",
    "tr": "ı",
}
# How to spell these letters when accents are ignored. Unicode gives them no accent to remove.
PLAIN_FORMS = {"æ": "ae", "œ": "oe", "ß": "ss", "đ": "d", "ı": "i", "ł": "l", "ø": "o"}


@dataclass(frozen=True)
class Orthography:
    """How a word list treats case and accents.

    Take care when editing the letter tables above. Saves and challenge codes hold words that `read`
    once returned. They will break if `read` starts to change those words.
    """

    language: str = ""
    """A language code such as `tr`, or "" if the language is unknown."""
    fold_accents: bool = False

    def __post_init__(self) -> None:
        is_code = self.language.isascii() and self.language.isalpha() and self.language.islower()
        if self.language and not (is_code and len(self.language) in (2, 3)):
            shown = printable(self.language, 30)
            raise RulesError(f"The language must be a code such as de or tr, not '{shown}'.")

    def read(self, written: str) -> str:
        """Return the word as it is played: in lower case, and without any ignored accents."""
        word = self.lower(written)
        if self.fold_accents and not word.isascii():
            return "".join(map(self._folded, word))
        return word

    def lower(self, written: str) -> str:
        """Return the word in lower case, keeping its accents."""
        if self._has_dotless_i:
            written = unicodedata.normalize("NFC", written).translate(DOTLESS_I_TO_LOWER)
        return normalize(written)

    def upper(self, word: str) -> str:
        if self._has_dotless_i:
            word = word.translate(DOTLESS_I_TO_UPPER)
        return upper(word)

    def plays_like(self, other: "Orthography") -> bool:
        """Tell whether `self` and `other` treat case and accents alike, in input and on screen."""
        if self.fold_accents != other.fold_accents or self._has_dotless_i != other._has_dotless_i:
            return False
        return not self.fold_accents or self._own_letters == other._own_letters

    @property
    def _has_dotless_i(self) -> bool:
        return self.language in DOTLESS_I_LANGUAGES

    @property
    def _own_letters(self) -> str:
        return CYRILLIC_LETTERS + OWN_LETTERS.get(self.language, "")

    def _folded(self, letter: str) -> str:
        if letter.isascii() or letter in self._own_letters:
            return letter
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", letter))
        return PLAIN_FORMS.get(bare) or unicodedata.normalize("NFC", bare)


AS_WRITTEN = Orthography()
"""The default orthography, in which every accented letter is a letter of its own."""
WITHOUT_ACCENTS = Orthography("en", fold_accents=True)
