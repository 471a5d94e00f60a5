"""A lexicon is the secrets and accepted guesses of one length, most often from a word list."""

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
# A word in the tier "any" was given no difficulty, and serves at every level.
TIERS: dict[Difficulty, tuple[str, ...]] = {
    "easy": ("easy", "any"),
    "medium": ("easy", "medium", "any"),
    "hard": ("hard", "any"),
    "any": ("easy", "medium", "any", "hard"),
}
FAMILIAR_SECTIONS = (*TIERS["any"], "familiar")
SECTIONS = (*FAMILIAR_SECTIONS, "accepted", "guarded", "unspoken")
FEW_WORDS = 20
"""Clues that leave no more words than this point to each of them."""


class DisplayableWords(NamedTuple):
    """What the game may say of the words that fit."""

    words: Sequence[str]
    rare: int = 0
    """How many are held back until the clues point to them."""
    offensive: int = 0
    """How many are never named."""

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
    """What a list knows of its words of one length, beyond their letters. This one, nothing."""

    def meaning(self, word: str) -> str | None:
        return None

    def spelling(self, word: str) -> str:
        return word

    def frequencies(self) -> Sequence[int] | None:
        return None


class Lexicon(ABC):
    alphabet: str
    offensive: frozenset[str] = frozenset()
    """Offensive words: taken from a player, but never said by the game."""
    familiar_first: ClassVar[bool] = False
    """Whether a person thinks of the earlier words sooner than the later ones."""
    openings_alike: ClassVar[bool] = False
    """Whether any first guess is as good as another, being the same with symbols swapped."""
    glossary = Glossary()
    orthography = AS_WRITTEN

    @abstractmethod
    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        """What the game may draw, the most familiar first."""

    @property
    @abstractmethod
    def accepted(self) -> Sequence[str]:
        """Every real word, in the order of `SECTIONS`: the secrets first, the unspoken last."""

    @abstractmethod
    def __contains__(self, word: str) -> bool: ...

    @abstractmethod
    def choosable(self, repeats: bool) -> Sequence[str]:
        """What a person may choose as a secret, in the order of `accepted`."""

    @abstractmethod
    def can_draw(self, word: str) -> bool: ...

    @property
    @abstractmethod
    def fingerprint(self) -> Hashable:
        """Equal for two lexicons with the same secrets."""

    def starting_candidates(self, repeats: bool, chosen: bool) -> Sequence[str]:
        """What could be the secret before any clue, the most familiar first."""
        if chosen:
            return self.choosable(repeats)
        return self.secrets("any", repeats)

    def pool(self, rules: ScoringRules, chosen: bool = False) -> CandidatePool:
        """The starting candidates, ready to be narrowed by clues."""
        return WordPool(self.starting_candidates(rules.repeats, chosen), rules)

    @property
    def familiar_count(self) -> int:
        """How many of the first accepted words the game may volunteer."""
        return len(self.accepted)

    def is_familiar(self, word: str) -> bool:
        """Whether the game may volunteer the word."""
        return word in self

    def displayable(self, words: Sequence[str], fitting: int | None = None) -> DisplayableWords:
        """Which of the words that fit may be named, in the order given.

        `fitting` is how many fit in all, where `words` are only some of them.
        """
        return DisplayableWords(words)

    def worth_listing(self, words: Sequence[str], limit: int | None) -> Sequence[str]:
        """Those of the words from which to show `limit`, in an order that hints at nothing."""
        return words

    def difficulty(self, word: str) -> Difficulty | None:
        """Easy, medium or hard. None for a word that is no secret, or was given no difficulty."""
        return None

    @cached_property
    def frequencies(self) -> Sequence[int] | None:
        """Ten times the Zipf frequency of each accepted word, in order. 0 is one never counted."""
        return self.glossary.frequencies()

    def meaning(self, word: str) -> str | None:
        return self.glossary.meaning(word)

    def spelling(self, word: str) -> str:
        """The word with any accents that play ignores."""
        return self.glossary.spelling(word)


class WordLexicon(Lexicon):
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
        """In a `screened` list, the section `accepted` is of rare words that nobody chose."""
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
        spoken = [word for word in words if word not in self.offensive]
        named = spoken
        if fitting > FEW_WORDS:
            named = [word for word in spoken if word in self._familiar]
            if not named:  # The clues force a rare word.
                named = [word for word in spoken if word not in self._guarded]
        return DisplayableWords(
            named, rare=len(spoken) - len(named), offensive=len(words) - len(spoken)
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
        """The section that each word takes in a list that borrows it as a guess."""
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
