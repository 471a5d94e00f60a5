"""Where secrets and guesses of one length come from: a word list, or every code of pegs."""

import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import overload

from jotto_tui.game.errors import RulesError
from jotto_tui.game.rules import COLORS, Difficulty, Rules
from jotto_tui.game.text import has_repeat, printable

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

    @abstractmethod
    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        """What the game may draw, the most familiar first."""

    @property
    @abstractmethod
    def accepted(self) -> Sequence[str]:
        """Every real word: the secrets first, the unspoken last."""

    @abstractmethod
    def __contains__(self, word: str) -> bool: ...


class Words(Lexicon):
    def __init__(self, alphabet: str, sections: Mapping[str, Sequence[str]]) -> None:
        self.alphabet = alphabet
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


class Codes(Lexicon):
    def __init__(self, length: int, colors: int) -> None:
        self.alphabet = "".join(COLORS)[:colors]
        self.length = length

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        if repeats:
            return self.accepted
        return list(map("".join, itertools.permutations(self.alphabet, self.length)))

    @property
    def accepted(self) -> Sequence[str]:
        return EveryCode(self.alphabet, self.length)

    def __contains__(self, word: str) -> bool:
        return len(word) == self.length and not word.strip(self.alphabet)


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


def eligible_secrets(rules: Rules, lexicon: Lexicon) -> Sequence[str]:
    """The secrets that these rules can draw. Rules that leave none are refused."""
    if secrets := lexicon.secrets(rules.difficulty, rules.repeats):
        return secrets
    if rules.codes:
        raise RulesError(
            f"{rules.length} pegs with no repeats need at least {rules.length} colors."
        )
    lacks = f"The list '{printable(rules.word_list)}' has no"
    if not lexicon.secrets():
        raise RulesError(f"{lacks} {rules.length}-letter secrets. Choose another length.")
    if not lexicon.secrets(repeats=rules.repeats):
        raise RulesError(f"{lacks} {rules.length}-letter secret without a repeated letter.")
    raise RulesError(
        f"{lacks} {rules.difficulty} {rules.length}-letter secrets. Choose another difficulty."
    )


def draw_secret(
    rules: Rules, lexicon: Lexicon, recent: Sequence[str] = (), rng: random.Random | None = None
) -> str:
    """Draw evenly from the eligible secrets, avoiding recent ones (given newest first)."""
    secrets = eligible_secrets(rules, lexicon)
    choose = (rng or random).choice
    avoided = set(recent)
    if len(secrets) <= len(avoided) and avoided.issuperset(secrets):
        used = [word for word in dict.fromkeys(recent) if word in secrets]
        avoided = set(used[: len(used) // 2])
    while (secret := choose(secrets)) in avoided:
        pass
    return secret
