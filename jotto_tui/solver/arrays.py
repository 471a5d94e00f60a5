"""The kinds of array that the solver passes around, and small ways to cut them up."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jotto_tui.game.position import Pause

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
    return words[edges[:-1] + offsets.astype(np.intp)]


def union(some: Indices, others: Indices) -> Indices:
    """The words of both, once each and in order."""
    both = np.sort(np.concatenate((some, others)))
    return both[np.diff(both, prepend=-1) > 0]


def smallest(values: Counts, count: int) -> Indices:
    """Where the smallest values are, the smallest first. Between equals, the earlier."""
    if len(values) <= 4 * count:
        return values.argsort(kind="stable")[:count]
    cutoff = np.partition(values, count - 1)[count - 1]
    below = np.flatnonzero(values < cutoff)
    level = np.flatnonzero(values == cutoff)[: count - len(below)]
    return np.concatenate((below[values[below].argsort(kind="stable")], level))
