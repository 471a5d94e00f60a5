"""The settings that fit the shared building steps to one accented language."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from jotto_tui.importing.hunspell import Flags
from wordlists.builder.language import LENGTHS


@dataclass(frozen=True)
class Recipe:
    code: str
    alphabet: str
    dictionary: tuple[str, str]
    """The name and version of an npm package with a Hunspell dictionary."""
    form_list: tuple[str, str]
    """The name and version of an npm package with a JSON array of further forms."""
    corrections: Path
    least_counts: dict[str, int]
    """For each tier, easiest first, the subtitle count that a secret needs."""
    regular_flags: Flags
    """The dictionary's flags for regular endings, to inflect offensive words that it lacks."""
    form_share: Callable[[str, str, bool], float]
    """Given a base form, one of its forms and whether it is a verb: the ratio of their counts."""
    relatives: Callable[[str], set[str]]
    """Given a played word: its possible derivatives. Any that are not words are ignored."""
    diminutives: Callable[[str, bool], set[str]] | None = None
    """Given a singular and whether it is an adjective: its diminutives, if the language has any."""
    counts_cover_forms: bool = False
    """Whether the subtitle counts include inflected forms, so that one they lack is rare."""
    deriving_flags: Flags = frozenset()
    """The dictionary's flags whose suffixes make a new base form, not an inflection."""
    symbol_flags: Flags = frozenset()
    """The dictionary's flags that mark symbols and abbreviations."""

    def fold(self, spelling: str) -> str:
        """Return the word as it is played. A letter of the alphabet, such as ñ, keeps its mark."""
        played = ""
        for letter in open_ligatures(spelling):
            if letter in self.alphabet:
                played += letter
            else:
                played += unicodedata.normalize("NFD", letter)[0]
        return played

    def is_playable(self, word: str) -> bool:
        return len(word) in LENGTHS and all(letter in self.alphabet for letter in word)


def open_ligatures(spelling: str) -> str:
    return spelling.replace("œ", "oe").replace("æ", "ae")
