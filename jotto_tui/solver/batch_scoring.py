"""Scoring many guesses against many secrets at once, with NumPy.

Feedback is a number here, and that number is a sum over the letters of the alphabet. What a letter
adds depends only on its places in the guess and in the secret, each held as a bit mask.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jotto_tui.base.progress import Pause
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon

Indices = NDArray[np.intp]
"""Words as their indices in `Lexicon.accepted`, or the rows or columns of a table."""
LetterNumbers = NDArray[np.unsignedinteger[Any]]
"""Words as numbered letters: `letters[place, word]`."""
Feedbacks = NDArray[np.unsignedinteger[Any]]
"""Feedback as numbers. A table of them is `feedbacks[secret, guess]`."""
Counts = NDArray[np.integer[Any]]

GOLDEN_RATIO = (5**0.5 - 1) / 2


def blocks(total: int, size: int, pause: Pause) -> Iterator[slice]:
    """Yield slices of `size` items that cover `total` items, calling `pause` before each."""
    size = max(size, 1)
    for start in range(0, total, size):
        pause()
        yield slice(start, min(start + size, total))


def sample(words: Indices, size: int) -> Indices:
    """Return at most `size` of the words, in order and spread evenly. The choice is repeatable."""
    if len(words) <= size:
        return words
    edges = np.arange(size + 1) * len(words) // size
    # Vary the offsets. Codes are in counting order, so a fixed stride could pick only codes that
    # end in the same pegs.
    offsets = np.arange(size) * GOLDEN_RATIO % 1 * np.diff(edges)
    places: Indices = edges[:-1] + offsets.astype(np.intp)
    return words[places]


def union(some: Indices, others: Indices) -> Indices:
    """Return the words of both arrays, sorted and without duplicates."""
    both = np.concatenate((some, others))
    both.sort()  # Sort in place, since there may be two million words.
    is_first = np.ones(len(both), bool)
    is_first[1:] = both[1:] != both[:-1]
    return both[is_first]


def smallest(values: Counts, count: int, distinct: bool = False) -> Indices:
    """Return the indices of the `count` smallest values, smallest first. Ties go to the earlier.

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


WIN = 0
"""The feedback number of guessing the secret itself.

Full jots or a plug-in's all-exact tiles for any other word have a different number.
"""

# Block sizes between pauses. Each is about a millisecond of work.
WORDS_AT_ONCE = 4096
SECRETS_AT_ONCE = 1024
CELLS_AT_ONCE = 1 << 17
PLUGIN_CALLS_AT_ONCE = 200


def scorer_for(rules: Rules, lexicon: Lexicon, pause: Pause) -> "Scorer":
    if rules.has_standard_scoring:
        return Scorer(rules, lexicon, pause)
    return PluginScorer(rules, lexicon, pause)


class Scorer:
    """Standard scoring for the words of one lexicon, each identified by its index in `words`."""

    relative_cost = 1
    """The time that one scoring takes, as a multiple of a standard scoring's."""

    def __init__(self, rules: Rules, lexicon: Lexicon, pause: Pause) -> None:
        self.rules, self.pause = rules, pause
        self.words = lexicon.accepted
        self.dtype = np.min_scalar_type(rules.style.numbers(rules.length)[-1])

        # Letters outside the alphabet share one more number, which no word holds.
        self._stray = len(lexicon.alphabet)
        self._code_points = _code_points(lexicon.alphabet)
        self._letter_numbers: LetterNumbers = np.full(
            self._code_points.max(initial=0) + 2, self._stray, np.min_scalar_type(self._stray)
        )
        self._letter_numbers[self._code_points] = np.arange(self._stray)
        self.letters: LetterNumbers = np.empty(
            (rules.length, len(self.words)), self._letter_numbers.dtype
        )
        words = iter(self.words)
        for block in blocks(len(self.words), WORDS_AT_ONCE, pause):
            self.letters[:, block] = self.spell("".join(islice(words, WORDS_AT_ONCE)))

    def number_of(self, feedback: str) -> int:
        return self.rules.style.number(feedback, self.rules.length)

    def table(self, secrets: Indices, guesses: Indices) -> Feedbacks:
        """Return the feedback of each guess against each secret. `guesses` must be sorted."""
        table = np.empty((len(secrets), len(guesses)), self.dtype)
        # Touch the table's memory now, between pauses. The system allocates it on the first write,
        # which would stall a later step.
        for rows in blocks(len(secrets), 4 * CELLS_AT_ONCE // len(guesses), self.pause):
            table[rows] = WIN
        for rows in blocks(len(secrets), SECRETS_AT_ONCE, self.pause):
            self._fill(table[rows], secrets[rows], guesses)
            columns = guesses.searchsorted(secrets[rows]).clip(max=len(guesses) - 1)
            won = np.flatnonzero(guesses[columns] == secrets[rows])
            table[rows][won, columns[won]] = WIN
        return table

    def column(self, secrets: Indices, guess: str) -> Feedbacks:
        """Return the feedback of one guess against each secret. The guess need not be a word."""
        spelled = self.spell(guess)
        column = np.empty(len(secrets), self.dtype)
        for rows in blocks(len(secrets), CELLS_AT_ONCE // self.rules.length, self.pause):
            column[rows] = self._score(secrets[rows], guess)
            column[rows][(self.letters.take(secrets[rows], axis=1) == spelled).all(axis=0)] = WIN
        return column

    def spell(self, text: str) -> LetterNumbers:
        """Convert words, joined with no separator, to an array of letter numbers."""
        letters = self._letter_numbers.take(_code_points(text), mode="clip")
        return letters.reshape(-1, self.rules.length).T

    def _score(self, secrets: Indices, guess: str) -> Feedbacks:
        guess_masks: dict[int, int] = {}
        for place, letter in enumerate(self.spell(guess).ravel().tolist()):
            guess_masks[letter] = guess_masks.get(letter, 0) | 1 << place
        letters = np.array(list(guess_masks), self.letters.dtype)[:, None]
        held = np.zeros((len(letters), len(secrets)), np.uint16)
        for place, row in enumerate(self.letters.take(secrets, axis=1)):
            held |= (row == letters) * np.uint16(1 << place)
        tried = np.array(list(guess_masks.values()), np.uint16)[:, None]
        feedbacks: Feedbacks = self._earned(held, tried).sum(axis=0, dtype=self.dtype, initial=1)
        return feedbacks

    def _fill(self, table: Feedbacks, secrets: Indices, guesses: Indices) -> None:
        # Many secrets hold the same letter in the same places, so each such part is scored once.
        letters, held, parts = _parts_of(self.letters.take(secrets, axis=1))
        width = CELLS_AT_ONCE // max(len(letters), len(secrets) // 4, self._stray)
        for columns in blocks(len(guesses), width, self.pause):
            spelled = self.letters.take(guesses[columns], axis=1)
            tried = np.zeros((self._stray + 1, spelled.shape[1]), np.uint16)
            each_guess = np.arange(spelled.shape[1])
            for place, row in enumerate(spelled):
                tried[row, each_guess] |= 1 << place
            earned = self._earned(held[:, None], tried[letters])
            table[:, columns] = earned.take(parts, axis=0).sum(axis=0, dtype=self.dtype, initial=1)

    def _earned(self, held: LetterNumbers, tried: LetterNumbers) -> Feedbacks:
        """Return what a letter adds to the feedback number.

        `held` is the mask of the letter's places in the secret, and `tried` of those in the guess.
        """
        exact = held & tried
        if self.rules.style.has_tiles:
            partial = _partial_tiles(self.rules.length)
            spare = np.bitwise_count(held ^ exact).astype(np.uint16)
            earned: Feedbacks = 2 * partial[-1].take(exact)
            earned += partial.take(spare << self.rules.length | tried ^ exact)
            return earned
        jots: Feedbacks = np.minimum(np.bitwise_count(held), np.bitwise_count(tried))
        if self.rules.style.tells_exact:
            jots *= self.rules.length + 1
            jots += np.bitwise_count(exact)
        return jots


class PluginScorer(Scorer):
    """A scorer that calls a plug-in's evaluator, for one secret and guess at a time."""

    relative_cost = 100

    def _score(self, secrets: Indices, guess: str) -> Feedbacks:
        column = np.empty(len(secrets), self.dtype)
        for rows in blocks(len(secrets), PLUGIN_CALLS_AT_ONCE, self.pause):
            # Rebuild the words from `letters`. For codes, which `words` makes on demand, that is
            # much faster than looking each one up.
            spelled = self._code_points[self.letters[:, secrets[rows]].T].ravel()
            words = spelled.view(f"<U{self.rules.length}").tolist()
            column[rows] = [self.number_of(self.rules.score(word, guess)) for word in words]
        return column

    def _fill(self, table: Feedbacks, secrets: Indices, guesses: Indices) -> None:
        for column, guess in enumerate(guesses.tolist()):
            table[:, column] = self._score(secrets, self.words[guess])


def _code_points(text: str) -> LetterNumbers:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _parts_of(words: LetterNumbers) -> tuple[Indices, LetterNumbers, Indices]:
    """Split words into parts, each a letter with the mask of its places in the word.

    Return the letters of the distinct parts, their masks, and each word's part at each place. A
    repeated letter counts at its first place, and has an empty mask at the others.
    """
    length = len(words)
    masks = np.zeros(words.shape, np.intp)
    for place, row in enumerate(words):
        masks |= (words == row) * (1 << place)
    earlier_places = (1 << np.arange(length)[:, None]) - 1
    keys = np.where(masks & earlier_places, 0, words.astype(np.intp) << length | masks)
    distinct, parts = np.unique(keys, return_inverse=True)
    held = (distinct & (1 << length) - 1).astype(np.uint16)
    return distinct >> length, held, parts.reshape(words.shape)


@cache
def _partial_tiles(length: int) -> Feedbacks:
    """Build a table of what partial tiles add to a feedback number.

    The entry `[spare, mask]` is for partial tiles in the first `spare` places of the mask.
    """
    masks = np.arange(1 << length)
    numbers = np.zeros((length + 1, len(masks)), np.min_scalar_type(3**length))
    for spare in range(1, length + 1):
        first = masks & -masks
        place = np.bitwise_count(first - 1).astype(np.intp)
        numbers[spare] = numbers[spare - 1] + np.where(first, 3**place, 0)
        masks ^= first
    return numbers
