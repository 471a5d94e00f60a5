"""Sets of codes that take little memory.

A set is one whole number, with a bit for each code in counting order. One `&` then asks a
question of a million codes, in well under a millisecond.
"""

import itertools
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress
from typing import overload

from jotto_tui.base.text import first_invalid

AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class EveryCode(Sequence[str]):
    """All codes in counting order, made on demand: a list of a million would take 70 MB."""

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
    """Makes the bits of the codes that have some property."""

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
        """At each index, the codes that have the symbol in at least that many of the places."""
        return self.in_at_least([self.with_at(symbol, place) for place in places])

    def in_at_least(self, sets: Sequence[int]) -> list[int]:
        """At each index, the codes that are in at least that many of the sets. The last is none."""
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
    """The codes of some bits, spelled out only as they are asked for."""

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
        """A byte for each bit, the lowest first."""
        return f"{self._bits:b}"[::-1].encode().translate(AS_FLAGS)


@lru_cache(maxsize=12)
def _with_first_symbol(size: int, symbols: int, run: int) -> int:
    """The bits of the codes with symbol 0 in the place whose symbol changes every `run` codes."""
    cycle = "0" * (run * (symbols - 1)) + "1" * run
    return int(cycle * (size // len(cycle)), 2)
