"""Lists and scores the codes of Mastermind and of Bulls and Cows, up to a million at once.

A set of codes is held as a "bit set": one integer, in which bit n is 1 if the set has code number
n. Codes are numbered in counting order. With the symbols A and B, the codes AA, AB, BA and BB are 0
to 3, so 0b1100 is the set of BA and BB. A single `&` filters a million codes in well under a
millisecond.
"""

import itertools
from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress, pairwise
from typing import overload

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import first_invalid, has_repeat
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue, CountStyle, FeedbackStyle
from jotto_tui.game.notes import Nudge
from jotto_tui.game.words.lexicon import Difficulty, Lexicon
from jotto_tui.game.words.pool import CandidatePool, ScoringRules

AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class EveryCode(Sequence[str]):
    """Every possible code, in order, generated lazily: a list of a million would take 70 MB."""

    def __init__(self, alphabet: str, length: int) -> None:
        self.alphabet = alphabet
        self.length = length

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
        number = range(len(self))[index]
        base = len(self.alphabet)
        places = reversed(range(self.length))
        return "".join(self.alphabet[number // base**place % base] for place in places)


@dataclass(frozen=True)
class CodeSpace:
    """All the codes of one alphabet and length.

    The methods return sets of codes as "bit sets": integers in which bit n is 1 if the set has the
    nth code in counting order.
    """

    alphabet: str
    length: int

    @property
    def size(self) -> int:
        return int(len(self.alphabet) ** self.length)

    @property
    def every_code(self) -> int:
        return (1 << self.size) - 1

    def only(self, code: str) -> int:
        if len(code) != self.length or first_invalid(code, self.alphabet):
            return 0
        number = 0
        for symbol in code:
            number = number * len(self.alphabet) + self.alphabet.index(symbol)
        return 1 << number

    def with_at(self, symbol: str, place: int) -> int:
        if symbol not in self.alphabet:
            return 0
        run = int(len(self.alphabet) ** (self.length - 1 - place))
        return _with_first_symbol(self.size, len(self.alphabet), run) << (
            run * self.alphabet.index(symbol)
        )

    def with_at_least(self, symbol: str, places: Iterable[int]) -> list[int]:
        """Group codes by how many of `places` hold `symbol`.

        Item n of the result is the bit set of the codes with `symbol` in at least n of the places.
        """
        return self.in_at_least([self.with_at(symbol, place) for place in places])

    def in_at_least(self, sets: Sequence[int]) -> list[int]:
        """Group codes by how many of `sets` contain them. Each set is an int, with a bit per code.

        Item n of the result is the set of the codes that are in at least n of `sets`. So item 0 has
        every code. The list ends with an empty set, for n = `len(sets) + 1`.
        """
        at_least = [self.every_code] + [0] * (len(sets) + 1)
        for seen, codes in enumerate(sets, 1):
            for count in range(seen, 0, -1):
                at_least[count] |= at_least[count - 1] & codes
        return at_least

    def without_repeats(self) -> int:
        repeating = 0
        for symbol in self.alphabet:
            repeating |= self.with_at_least(symbol, range(self.length))[2]
        return self.every_code ^ repeating


class CodeSet(Sequence[str]):
    """A sequence of codes stored as a bit set. Their strings are built only on demand."""

    def __init__(self, space: CodeSpace, bits: int) -> None:
        self._space = space
        self._bits = bits
        self._count = bits.bit_count()

    def __len__(self) -> int:
        return self._count

    def __contains__(self, code: object) -> bool:
        return isinstance(code, str) and bool(self._bits & self._space.only(code))

    def __iter__(self) -> Iterator[str]:
        alphabet, length = self._space.alphabet, self._space.length
        endings = list(EveryCode(alphabet, length // 2))
        flags = self._flags()
        for number, beginning in enumerate(EveryCode(alphabet, length - length // 2)):
            start = number * len(endings)
            for ending in compress(endings, flags[start : start + len(endings)]):
                yield beginning + ending

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        codes = EveryCode(self._space.alphabet, self._space.length)
        if isinstance(index, slice):
            return [codes[number] for number in self._numbers[index]]
        return codes[self._numbers[index]]

    @cached_property
    def _numbers(self) -> Sequence[int]:
        return array("I", compress(range(self._space.size), self._flags()))

    def _flags(self) -> bytes:
        """Return a byte for each code in counting order: 1 if it is in this set, or else 0.

        The bytes stop at the last code that is in the set.
        """
        return f"{self._bits:b}"[::-1].encode().translate(AS_FLAGS)


@lru_cache(maxsize=12)
def _with_first_symbol(size: int, symbols: int, run: int) -> int:
    """Return the bit set of the codes that have the alphabet's first symbol at a given place.

    There are `size` codes, made from `symbols` different symbols. In counting order, the symbol at
    the given place changes every `run` codes. In AA, AB, BA, BB, the first place has a `run` of 2.
    The codes with an A there are numbers 0 and 1, so the result is 0b0011.
    """
    cycle = "0" * (run * (symbols - 1)) + "1" * run
    return int(cycle * (size // len(cycle)), 2)


Groups = Iterator[tuple[str, int]]
"""Pairs of (feedback, bit set of the codes that would give that feedback)."""


class CodeLexicon(Lexicon):
    """A lexicon in which every arrangement of the symbols is both a secret and a guess."""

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
        return len(word) == self.length and not first_invalid(word, self.alphabet)

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.secrets(repeats=repeats)

    def can_draw(self, word: str) -> bool:
        return word in self

    def pool(self, rules: ScoringRules, chosen: bool = False) -> CandidatePool:

        if not rules.has_standard_scoring:
            return super().pool(rules, chosen)
        return CodePool.of(self.alphabet, self.length, rules.style, rules.repeats)

    @property
    def fingerprint(self) -> Hashable:
        return self.alphabet, self.length


@dataclass(frozen=True)
class CodePool(CandidatePool):
    """The codes that could still be the secret. Only standard scoring is supported.

    Bit n of `bits` is 1 if the nth code, in counting order, is still possible.
    """

    space: CodeSpace
    style: FeedbackStyle
    bits: int

    @classmethod
    def of(cls, alphabet: str, length: int, style: FeedbackStyle, repeats: bool) -> "CodePool":
        space = CodeSpace(alphabet, length)
        if repeats:
            return cls(space, style, space.every_code)
        return cls(space, style, space.without_repeats())

    @cached_property
    def words(self) -> Sequence[str]:
        return CodeSet(self.space, self.bits)

    def fitting(self, clue: Clue, pause: Pause = no_pause) -> CandidatePool:
        pause()
        for feedback, bits in self._groups(clue.guess, clue.feedback):
            if feedback == clue.feedback:
                return replace(self, bits=bits)
        return replace(self, bits=0)

    def allowed_by(self, nudge: Nudge, pause: Pause = no_pause) -> CandidatePool:
        space = self.space
        if nudge.kind == "meaning":
            return self
        if nudge.kind == "place":
            allowed = space.with_at(nudge.letter, nudge.place)
        else:
            allowed = space.with_at_least(nudge.letter, range(space.length))[1]
        return replace(self, bits=self.bits & allowed)

    def without(self, word: str) -> CandidatePool:
        return replace(self, bits=self.bits & ~self.space.only(word))

    def group_sizes(self, guess: str) -> Mapping[str, int]:
        return {feedback: bits.bit_count() for feedback, bits in self._groups(guess) if bits}

    def _groups(self, guess: str, wanted: str = "") -> Groups:
        """Split the pool by the feedback that each code would give the guess.

        If `wanted` names a feedback, only its group is needed, and the rest may be skipped.
        """
        exact = [self.space.with_at(symbol, place) for place, symbol in enumerate(guess)]
        if not isinstance(self.style, CountStyle):
            yield from self._group_by_tiles(guess, exact, wanted)
            return
        by_exact = self._by_count(exact)
        for jots, with_jots in enumerate(self._by_count(self._matched_copies(guess))):
            if not self.style.tells_exact:
                yield self.style.from_counts(0, jots), with_jots
                continue
            for in_place in range(jots + 1):
                yield (
                    self.style.from_counts(in_place, jots - in_place),
                    with_jots & by_exact[in_place],
                )

    def _matched_copies(self, guess: str) -> list[int]:
        """Return bit sets for counting how many symbols each code shares with the guess.

        The guess AAB gives three sets: the codes with an A, those with at least two A's, and those
        with a B. A code that is in n of the sets shares n symbols with the guess.
        """
        matched = []
        for symbol in set(guess):
            at_least = self.space.with_at_least(symbol, range(len(guess)))
            matched += at_least[1 : guess.count(symbol) + 1]
        return matched

    def _by_count(self, sets: Sequence[int]) -> list[int]:
        """Group the still possible codes by how many of the bit sets in `sets` contain them.

        Item n of the result is the bit set of the codes that are in exactly n of `sets`.
        """
        at_least = self.space.in_at_least(sets)
        return [self.bits & (enough ^ more) for enough, more in pairwise(at_least)]

    def _group_by_tiles(self, guess: str, exact: Sequence[int], wanted: str) -> Groups:
        partial = self._partial_tiles(guess, exact)
        # Split the codes one place at a time, depth first to save memory. Six places have 729
        # possible feedbacks, and holding all 729 bit sets at once would take 100 MB.
        unfinished = [("", self.bits)]
        while unfinished:
            tiles, bits = unfinished.pop()
            place = len(tiles)
            if place == len(guess):
                yield tiles, bits
                continue
            by_tile = {EXACT: bits & exact[place], PARTIAL: bits & partial[place]}
            by_tile[ABSENT] = bits ^ by_tile[EXACT] ^ by_tile[PARTIAL]
            for tile, with_tile in by_tile.items():
                if with_tile and (not wanted or wanted[place] == tile):
                    unfinished.append((tiles + tile, with_tile))

    def _partial_tiles(self, guess: str, exact: Sequence[int]) -> dict[int, int]:
        """Map each place of the guess to the bit set of codes that give it a partial tile.

        Partial means "right symbol, wrong place". Such tiles are assigned left to right, and each
        uses up one copy of the symbol. If the code is BBA, only the first A in AAC is partial.

        `exact[place]` holds the codes that match the guess at that place. In the loop, `spare[n]`
        holds the codes that still have at least n unused copies of the symbol.
        """
        partial = {}
        for symbol in set(guess):
            others = [place for place, tried in enumerate(guess) if tried != symbol]
            spare = self.space.with_at_least(symbol, others)
            for place, tried in enumerate(guess):
                if tried != symbol:
                    continue
                partial[place] = spare[1] & ~exact[place]
                for count in range(1, len(spare) - 1):
                    spare[count] = (spare[count] & exact[place]) | spare[count + 1]
        return partial


class NoRepeatsLexicon(CodeLexicon):
    openings_alike = True

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        return self.accepted

    @cached_property
    def accepted(self) -> Sequence[str]:
        return super().secrets(repeats=False)

    def __contains__(self, word: str) -> bool:
        return super().__contains__(word) and not has_repeat(word)

    @property
    def fingerprint(self) -> Hashable:
        return super().fingerprint, "without repeats"
