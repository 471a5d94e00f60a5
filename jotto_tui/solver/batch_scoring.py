"""Scoring many guesses against many secrets at once, with NumPy.

Each feedback is encoded as a number (see `FeedbackStyle.number`). It starts at 1, since 0 means a
win. Each distinct letter of the guess then adds an amount. That amount depends only on the letter's
places in the guess and in the secret, so it can be looked up in a table.

A letter's places in a word are held as a bit mask, with bit 0 for the first place. In SPEED, the
mask of S is 0b00001, and that of E is 0b01100.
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
"""An array of indices: usually of words in `Lexicon.accepted`, or of a table's rows or columns."""
LetterNumbers = NDArray[np.unsignedinteger[Any]]
"""Words with each letter replaced by its index in the alphabet, indexed as `[place, word]`."""
Feedbacks = NDArray[np.unsignedinteger[Any]]
"""An array of feedbacks, each encoded as a number. In 2D, it is indexed as `[secret, guess]`."""
Counts = NDArray[np.integer[Any]]

GOLDEN_RATIO = (5**0.5 - 1) / 2


def blocks(total: int, size: int, pause: Pause) -> Iterator[slice]:
    """Yield slices of `size` items that cover `total` items.

    `pause` is called before each slice, so that long work can give way to the UI or be canceled.
    """
    size = max(size, 1)
    for start in range(0, total, size):
        pause()
        yield slice(start, min(start + size, total))


def sample(words: Indices, size: int) -> Indices:
    """Return at most `size` of the words, in order and spread evenly. The choice is repeatable."""
    if len(words) <= size:
        return words
    edges = np.arange(size + 1) * len(words) // size
    # Pick one word from each slice, at a varying offset. Mastermind codes are listed like numbers
    # (111, 112, ...), so taking every nth code might give them all the same last peg.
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
    """Return the indices of the `count` smallest values, ordered by value and then by index.

    With `distinct`, return only the first index of each value.
    """
    # Make one sort key per value, with the value in the high bits and its index in the low bits.
    # Sorting these keys is many times faster than a stable argsort.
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
"""The number that encodes the feedback for a winning guess.

A win needs its own number, because feedback alone may not show it. If feedback only counts shared
letters, an anagram of the secret gets the same count as the secret.
"""

# How much to process between calls to `pause`, which lets the UI run. Each amount is about a
# millisecond of work.
WORDS_AT_ONCE = 4096
SECRETS_AT_ONCE = 1024
CELLS_AT_ONCE = 1 << 17
PLUGIN_CALLS_AT_ONCE = 200


def scorer_for(rules: Rules, lexicon: Lexicon, pause: Pause) -> "Scorer":
    if rules.has_standard_scoring:
        return Scorer(rules, lexicon, pause)
    return PluginScorer(rules, lexicon, pause)


class Scorer:
    """Scores guesses in bulk, by the standard rules. Words are passed as indices into `words`."""

    relative_cost = 1
    """How many times slower this scorer is than the standard one."""

    def __init__(self, rules: Rules, lexicon: Lexicon, pause: Pause) -> None:
        self.rules, self.pause = rules, pause
        self.words = lexicon.accepted
        self.dtype = np.min_scalar_type(rules.style.numbers(rules.length)[-1])

        # The alphabet's letters are numbered from 0. Any other letter gets the next number,
        # `_stray`, which matches no letter of any listed word.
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
        # The first write to an array is slow, because only then does the system allocate its
        # memory. So write a dummy value now, in small blocks with pauses for the UI between them.
        # Otherwise `_fill` would make that first write, and take so long between its pauses that
        # the UI would freeze.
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
        # A "part" is a letter together with its places in a word. Many secrets share a part, such
        # as E in the last place only, so each distinct part is scored just once.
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
        """Return what one letter adds to the number that encodes a guess's feedback.

        `held` has a bit set for each place where the secret has the letter, and `tried` for each
        place where the guess has it. Both are arrays, so many cases are scored at once.

        A match is "exact" if the letter is in the right place, and "partial" if it is misplaced.
        `matches` counts both kinds. Each style of feedback has its own encoding:

        - Tiles: a number in base 3, with a digit for each place (2 for exact, 1 for partial).
        - Pegs, which count exact and partial matches separately: `matches * (length + 1) + exact`.
        - Jots, which give only the total: `matches`.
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
            # Rebuild the secrets' strings from `self.letters`. For Mastermind codes that is much
            # faster than indexing `self.words`, which builds each code on demand.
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
    """Split words into "parts". A part is a letter and a bit mask of its places in one word.

    Bit 0 is the first place, so LEVEL has the parts (L, 0b10001), (E, 0b01010) and (V, 0b00100).

    Return `(letters, masks, parts)`. The first two list each distinct part once: part n is
    `(letters[n], masks[n])`. `parts[place, word]` gives the n for that place of that word. A repeat
    (the second L of LEVEL) gets a part with a mask of 0, so that no letter is scored twice.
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
    """Build a lookup table of what one letter's partial tiles add to an encoded feedback.

    First set aside the letter's exact matches. `spare` counts the copies left in the secret, and
    `mask` has a bit for each place left in the guess. From left to right, each spare copy gives one
    of those places a partial tile ("right letter, wrong place"). Each such tile adds `3**place` to
    the entry at `[spare, mask]`.

    Take the E's of the guess EVENT, at places 0 and 2 (`mask` 0b101). The secret ABIDE has one
    spare E, so the entry is `3**0`. LEVEL has two, so the entry is `3**0 + 3**2`.
    """
    masks = np.arange(1 << length)
    numbers = np.zeros((length + 1, len(masks)), np.min_scalar_type(3**length))
    for spare in range(1, length + 1):
        first = masks & -masks
        place = np.bitwise_count(first - 1).astype(np.intp)
        numbers[spare] = numbers[spare - 1] + np.where(first, 3**place, 0)
        masks ^= first
    return numbers
