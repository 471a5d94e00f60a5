"""A named list of words of any lengths, with their difficulties."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import LATIN, is_letter, normalize, printable
from jotto_tui.game.words.lexicon import DIFFICULTIES, WORD_LENGTHS, WordLexicon
from jotto_tui.game.words.orthography import AS_WRITTEN


class BaseWordList:
    """A word list: the possible secrets, plus extra words that are accepted only as guesses.

    Pass the secrets as `words`. To grade them, pass a mapping from each one to `easy`, `medium`,
    `hard` or None. None means that the word can be the secret at any difficulty.
    """

    name: str
    alphabet: str
    secret_counts: Mapping[int, int]
    """The number of secrets of each length. Lengths with none are left out."""
    accepted_count: int
    orthography = AS_WRITTEN

    def __init__(
        self,
        name: str,
        words: Mapping[str, str | None] | Iterable[str],
        accepted: Iterable[str] = (),
    ) -> None:
        if not isinstance(words, Mapping):
            words = dict.fromkeys(words)
        section_of: dict[str, str] = {}
        for word, difficulty in words.items():
            if difficulty is not None and difficulty not in DIFFICULTIES:
                raise RulesError(f"'{printable(word)}' must be easy, medium, hard or None.")
            section_of.setdefault(_checked(word), difficulty or "any")
        if not section_of:
            raise RulesError(f"The list '{printable(name)}' has no words.")
        for word in accepted:
            section_of.setdefault(_checked(word), "accepted")
        self.name = name
        self.alphabet = alphabet_of(section_of)
        self._sections = by_length(section_of)
        self.secret_counts = count_secrets(self._sections)
        self.accepted_count = len(section_of)

    def of_length(self, length: int) -> WordLexicon:
        return WordLexicon(self.alphabet, self._sections.get(length, {}))


def by_length(section_of: Mapping[str, str]) -> dict[int, dict[str, list[str]]]:
    sections: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, section in section_of.items():
        sections[len(word)][section].append(word)
    return dict(sorted(sections.items()))


def by_section(section_of: Mapping[str, str]) -> dict[str, list[str]]:
    sections = defaultdict(list)
    for word, section in section_of.items():
        sections[section].append(word)
    return sections


def count_secrets(sections: Mapping[int, Mapping[str, list[str]]]) -> dict[int, int]:
    counts = {
        length: sum(len(words.get(tier, ())) for tier in DIFFICULTIES)
        for length, words in sections.items()
    }
    return {length: count for length, count in counts.items() if count}


def alphabet_of(words: Iterable[str]) -> str:
    """Return the letters that the words use, sorted.

    If the words use any letter from A to Z, include all 26, so that the keyboard has no gaps.
    """
    letters = set("".join(words))
    if not letters.isdisjoint(LATIN):
        letters.update(LATIN)
    return "".join(sorted(letters))


def _checked(typed: str) -> str:
    word = normalize(typed)
    if len(word) not in WORD_LENGTHS or not all(map(is_letter, word)):
        raise RulesError(f"'{printable(typed, 30)}' is not a word of 2 to 12 letters.")
    return word
