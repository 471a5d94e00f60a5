"""All the codes of a game, as a sequence that takes no memory."""

import itertools
from collections.abc import Iterator, Sequence
from typing import overload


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
