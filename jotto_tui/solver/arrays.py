"""The kinds of array that the solver passes around, and small ways to cut them up."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jotto_tui.base.progress import Pause

Indices = NDArray[np.intp]
"""Words by their place in `Lexicon.accepted`, or the rows or columns of a table."""
Letters = NDArray[np.unsignedinteger[Any]]
"""Words as numbered letters: `letters[place, word]`."""
Feedbacks = NDArray[np.unsignedinteger[Any]]
"""Feedback as numbers. A table of them is `feedbacks[secret, guess]`."""
Counts = NDArray[np.integer[Any]]

GOLDEN_RATIO = (5**0.5 - 1) / 2


def blocks(total: int, size: int, pause: Pause) -> Iterator[slice]:
    """Slices that cover `total` items, with a pause before each."""
    size = max(size, 1)
    for start in range(0, total, size):
        pause()
        yield slice(start, min(start + size, total))


def sample(words: Indices, size: int) -> Indices:
    """At most `size` of the words, in order and spread evenly. Always the same ones."""
    if len(words) <= size:
        return words
    edges = np.arange(size + 1) * len(words) // size
    # A fixed stride would fall in step with the last pegs of codes in counting order.
    offsets = np.arange(size) * GOLDEN_RATIO % 1 * np.diff(edges)
    places: Indices = edges[:-1] + offsets.astype(np.intp)
    return words[places]


def union(some: Indices, others: Indices) -> Indices:
    """The words of both, once each and in order."""
    both = np.concatenate((some, others))
    both.sort()  # In place, since there may be two million.
    is_first = np.ones(len(both), bool)
    is_first[1:] = both[1:] != both[:-1]
    return both[is_first]


def smallest(values: Counts, count: int, distinct: bool = False) -> Indices:
    """Where the smallest values are, the smallest first. Between equals, the earlier.

    With `distinct`, each value appears only once.
    """
    # Sorting values with their places in the low bits is many times faster than a stable argsort.
    bits = len(values).bit_length()
    keys = values.astype(np.int64) << bits | np.arange(len(values))
    if count < len(keys) and not distinct:
        keys = np.partition(keys, count)[:count]
    keys.sort()
    if distinct:
        differs_from_previous = keys[1:] >> bits != keys[:-1] >> bits
        keys = keys[np.concatenate(([True], differs_from_previous))]
    place_mask = (1 << bits) - 1
    return (keys[:count] & place_mask).astype(np.intp)
