"""Where secrets and guesses of one length come from: a word list, or every code of pegs."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Literal, overload

from jotto_tui.game.text import first_stray, has_repeat

WORD_LENGTHS = range(2, 13)
Difficulty = Literal["easy", "medium", "hard", "any"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "any")
# A word in the tier "any" was given no difficulty, and serves at every level.
TIERS: dict[Difficulty, tuple[str, ...]] = {
    "easy": ("easy", "any"),
    "medium": ("easy", "medium", "any"),
    "hard": ("hard", "any"),
    "any": ("easy", "medium", "any", "hard"),
}
SECTIONS = (*TIERS["any"], "accepted", "unspoken")


class Lexicon(ABC):
    alphabet: str
    unspoken: frozenset[str] = frozenset()
    """Offensive words: taken from a player, but never said by the game."""
    familiar_first: ClassVar[bool] = False
    """Whether a person thinks of the earlier words sooner than the later ones."""

    @abstractmethod
    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        """What the game may draw, the most familiar first."""

    @property
    @abstractmethod
    def accepted(self) -> Sequence[str]:
        """Every real word: the secrets first, the unspoken last."""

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

    def worth_listing(self, words: Sequence[str], limit: int | None) -> Sequence[str]:
        """Those of the words from which to show `limit`, in an order that hints at nothing."""
        return words

    def meaning(self, word: str) -> str | None:
        return None


class Words(Lexicon):
    familiar_first = True

    def __init__(
        self,
        alphabet: str,
        sections: Mapping[str, Sequence[str]],
        look_up: Callable[[str], str | None] | None = None,
    ) -> None:
        """`look_up` gives a word's meaning."""
        self.alphabet = alphabet
        self._look_up = look_up
        self.sections = sections
        self.unspoken = frozenset(sections.get("unspoken", ()))

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        words = [word for tier in TIERS[difficulty] for word in self.sections.get(tier, ())]
        return words if repeats else without_repeats(words)

    @cached_property
    def accepted(self) -> Sequence[str]:
        return [word for section in SECTIONS for word in self.sections.get(section, ())]

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.accepted)

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.accepted if repeats else without_repeats(self.accepted)

    def can_draw(self, word: str) -> bool:
        return word in self.secrets()

    @cached_property
    def fingerprint(self) -> Hashable:
        return hash(tuple(self.secrets()))

    def worth_listing(self, words: Sequence[str], limit: int | None) -> Sequence[str]:
        spoken = [word for word in words if word not in self.unspoken]
        if limit is None:
            return sorted(spoken)
        familiar = spoken[: max(limit, len(spoken) // 3)]
        return sorted(familiar)

    def meaning(self, word: str) -> str | None:
        return self._look_up(word) if self._look_up else None


class Codes(Lexicon):
    """Every arrangement of some symbols."""

    def __init__(self, length: int, alphabet: str) -> None:
        self.alphabet = alphabet
        self.length = length

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        if repeats:
            return self.accepted
        return list(map("".join, itertools.permutations(self.alphabet, self.length)))

    @property
    def accepted(self) -> Sequence[str]:
        return EveryCode(self.alphabet, self.length)

    def __contains__(self, word: str) -> bool:
        return len(word) == self.length and not first_stray(word, self.alphabet)

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.secrets(repeats=repeats)

    def can_draw(self, word: str) -> bool:
        return word in self

    @property
    def fingerprint(self) -> Hashable:
        return self.alphabet, self.length


class EveryCode(Sequence[str]):
    """All codes in counting order, made on demand: a list of 262,144 would take 16 MB."""

    def __init__(self, alphabet: str, length: int) -> None:
        self.alphabet, self.length = alphabet, length

    def __len__(self) -> int:
        return int(len(self.alphabet) ** self.length)

    def __iter__(self) -> Iterator[str]:
        return map("".join, itertools.product(self.alphabet, repeat=self.length))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number, base = range(len(self))[index], len(self.alphabet)
        places = reversed(range(self.length))
        return "".join(self.alphabet[number // base**place % base] for place in places)


def without_repeats(words: Sequence[str]) -> list[str]:
    return [word for word in words if not has_repeat(word)]
