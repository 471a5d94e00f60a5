"""Lexicons: the secrets and valid guesses of one length, and which of them the game may show.

A word list is divided into sections. The secrets come first, by difficulty. The other sections hold
words that are only valid as guesses:

`familiar` words are common, and the game may suggest them at any time.

`accepted` words count as rare if the list's `screened` flag is set, and as familiar otherwise.
Rare words are shown only when few words fit the clues, or when no familiar word fits.

`guarded` words have an offensive second sense, and are shown only when few words fit.

`unspoken` words are offensive, and are never shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from jotto_tui.base.text import count_of, has_repeat
from jotto_tui.game.words.orthography import AS_WRITTEN, Orthography
from jotto_tui.game.words.pool import CandidatePool, ScoringRules, WordPool

WORD_LENGTHS = range(2, 13)
Difficulty = Literal["easy", "medium", "hard", "any"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "any")
GRADES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
# Maps each difficulty to the word list sections that its secrets come from. The section "any"
# holds words with no assigned difficulty, so every difficulty includes it.
TIERS: dict[Difficulty, tuple[str, ...]] = {
    "easy": ("easy", "any"),
    "medium": ("easy", "medium", "any"),
    "hard": ("hard", "any"),
    "any": ("easy", "medium", "any", "hard"),
}
FAMILIAR_SECTIONS = (*TIERS["any"], "familiar")
SECTIONS = (*FAMILIAR_SECTIONS, "accepted", "guarded", "unspoken")
FEW_WORDS = 20
"""If no more than this many words fit the clues, the game also shows rare and guarded words."""


class DisplayableWords(NamedTuple):
    """The words that fit and may be shown, with counts of those that are withheld."""

    words: Sequence[str]
    rare: int = 0
    """How many words are withheld for now, because they are rare or guarded."""
    offensive: int = 0
    """How many offensive words are withheld. They are never shown."""

    @property
    def withheld(self) -> int:
        return self.rare + self.offensive

    @property
    def sentence(self) -> str | None:
        kinds = []
        if self.rare:
            kinds.append(count_of(self.rare, "rarer word"))
        if self.offensive:
            kinds.append(count_of(self.offensive, "offensive word"))
        if not kinds:
            return None
        verb = "is" if self.withheld == 1 else "are"
        return f"{' and '.join(kinds)} {verb} withheld."


class Glossary:
    """The meanings, spellings and frequencies of a lexicon's words. This base class has none."""

    def meaning(self, word: str) -> str | None:
        return None

    def spelling(self, word: str) -> str:
        return word

    def frequencies(self) -> Sequence[int] | None:
        return None


class Lexicon(ABC):
    """The secrets and accepted guesses of one length, whether words or codes."""

    alphabet: str
    offensive: frozenset[str] = frozenset()
    """Words that are valid guesses, but that the game never suggests or lists."""
    familiar_first: ClassVar[bool] = False
    """Whether the words are ordered from most to least familiar. Codes have no such order."""
    openings_alike: ClassVar[bool] = False
    """Whether all first guesses are equally good, as 0123 and 4567 are in Bulls and Cows."""
    glossary = Glossary()
    orthography = AS_WRITTEN

    @abstractmethod
    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        """Return the words that may be drawn as the secret, the most familiar first."""

    @property
    @abstractmethod
    def accepted(self) -> Sequence[str]:
        """Every valid guess, in the order of `SECTIONS`: secrets first, offensive words last."""

    @abstractmethod
    def __contains__(self, word: str) -> bool: ...

    @abstractmethod
    def choosable(self, repeats: bool) -> Sequence[str]:
        """Return the words that a person may choose as a secret, ordered as in `self.accepted`."""

    @abstractmethod
    def can_draw(self, word: str) -> bool: ...

    @property
    @abstractmethod
    def fingerprint(self) -> Hashable:
        """A cache key that is equal for two lexicons with the same secrets."""

    def starting_candidates(self, repeats: bool, chosen: bool) -> Sequence[str]:
        """Return the words that could be the secret before any clue, the most familiar first.

        `chosen` means that a person chose the secret, so it could be any valid guess.
        """
        if chosen:
            return self.choosable(repeats)
        return self.secrets("any", repeats)

    def pool(self, rules: ScoringRules, chosen: bool = False) -> CandidatePool:
        """Return every word that could be the secret, as a pool that clues can then narrow."""
        return WordPool(self.starting_candidates(rules.repeats, chosen), rules)

    @property
    def familiar_count(self) -> int:
        """How many words are common enough to suggest. They come first in `self.accepted`."""
        return len(self.accepted)

    def is_familiar(self, word: str) -> bool:
        """Tell whether the word is common enough for the game to suggest it at any time."""
        return word in self

    def displayable(self, words: Sequence[str], fitting: int | None = None) -> DisplayableWords:
        """Return the `words` that may be shown to the player, in the order given.

        This default keeps them all. `WordLexicon` hides offensive words. It also hides rare ones if
        many words fit the clues. `fitting` is how many fit, and defaults to `len(words)`.
        """
        return DisplayableWords(words)

    def worth_listing(self, words: Sequence[str], limit: int | None) -> Sequence[str]:
        """Return a shortlist of `words` for a hint. The hint then shows up to `limit` of them.

        This default keeps them all. `WordLexicon` drops those that may not be shown. Given a limit,
        it keeps the most familiar third of the rest, or `limit` words if that is more. It sorts
        them alphabetically, so that their order does not reveal the likely secrets.
        """
        return words

    def difficulty(self, word: str) -> Difficulty | None:
        """Return the word's difficulty, or None if it has none. Only secrets can have one."""
        return None

    @cached_property
    def frequencies(self) -> Sequence[int] | None:
        """How common each word of `self.accepted` is, or 0 where that is unknown.

        The scale is logarithmic (Zipf times 10). A value of 30 means one use per million words, and
        a value of 40 means ten uses per million.
        """
        return self.glossary.frequencies()

    def meaning(self, word: str) -> str | None:
        return self.glossary.meaning(word)

    def spelling(self, word: str) -> str:
        """Return the word's proper spelling, including any accents that the game ignores."""
        return self.glossary.spelling(word)


class WordLexicon(Lexicon):
    """A word list's words of one length, grouped into sections such as "easy" and "familiar"."""

    familiar_first = True

    def __init__(
        self,
        alphabet: str,
        sections: Mapping[str, Sequence[str]],
        glossary: Glossary = Lexicon.glossary,
        *,
        screened: bool = False,
        orthography: Orthography = AS_WRITTEN,
    ) -> None:
        """Build a lexicon. `sections` maps each section's name, such as "easy", to its words.

        `screened` means that the words in the section "accepted" are rare, so the game should not
        suggest them.
        """
        self.alphabet = alphabet
        self.sections = sections
        self.glossary = glossary
        self.screened = screened
        self.orthography = orthography
        self.offensive = frozenset(sections.get("unspoken", ()))
        self._guarded = frozenset(sections.get("guarded", ()))

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        words = self._words_in(TIERS[difficulty])
        return words if repeats else without_repeats(words)

    @cached_property
    def accepted(self) -> Sequence[str]:
        return self._words_in(SECTIONS)

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.accepted if repeats else without_repeats(self.accepted)

    def can_draw(self, word: str) -> bool:
        return word in self.secrets()

    @cached_property
    def fingerprint(self) -> Hashable:
        return hash(tuple(self.secrets()))

    @property
    def familiar_count(self) -> int:
        count = sum(len(self.sections.get(section, ())) for section in FAMILIAR_SECTIONS)
        if not self.screened:
            count += len(self.sections.get("accepted", ()))
        return count

    def is_familiar(self, word: str) -> bool:
        return word in self._familiar

    def displayable(self, words: Sequence[str], fitting: int | None = None) -> DisplayableWords:
        if fitting is None:
            fitting = len(words)
        inoffensive = [word for word in words if word not in self.offensive]
        named = inoffensive
        if fitting > FEW_WORDS:
            named = [word for word in inoffensive if word in self._familiar]
            if not named:  # Only rare words fit, so show those.
                named = [word for word in inoffensive if word not in self._guarded]
        return DisplayableWords(
            named, rare=len(inoffensive) - len(named), offensive=len(words) - len(inoffensive)
        )

    def worth_listing(self, words: Sequence[str], limit: int | None) -> Sequence[str]:
        named = self.displayable(words).words
        if limit is None:
            return sorted(named)
        commonest = named[: max(limit, len(named) // 3)]
        return sorted(commonest)

    def difficulty(self, word: str) -> Difficulty | None:
        return self._grades.get(word)

    def as_guesses(self) -> dict[str, str]:
        """Map each word to the section it goes in when another list borrows it as an extra guess.

        A borrowed word is never a secret, so this list's secrets go in "familiar".
        """
        section_of = dict.fromkeys(self.accepted, "accepted")
        section_of.update(dict.fromkeys(self.accepted[: self.familiar_count], "familiar"))
        for section in ("guarded", "unspoken"):
            section_of.update(dict.fromkeys(self.sections.get(section, ()), section))
        return section_of

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.accepted)

    @cached_property
    def _familiar(self) -> frozenset[str]:
        if self.familiar_count == len(self.accepted):
            return self._known
        return frozenset(self.accepted[: self.familiar_count])

    @cached_property
    def _grades(self) -> dict[str, Difficulty]:
        return {word: grade for grade in GRADES for word in self.sections.get(grade, ())}

    def _words_in(self, sections: Sequence[str]) -> list[str]:
        return [word for section in sections for word in self.sections.get(section, ())]


def without_repeats(words: Sequence[str]) -> list[str]:
    return [word for word in words if not has_repeat(word)]
