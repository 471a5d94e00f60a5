"""Filtering word lists with NumPy, to find the possible secrets and the guesses to suggest."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from jotto_tui.game.clue_wording import copies_found
from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.position import Position
from jotto_tui.solver.batch_scoring import WIN, WORDS_AT_ONCE, Feedbacks, Indices, Scorer, blocks


def starting_candidates(position: Position, scorer: Scorer) -> Indices:
    """Return the indices of the words that could be the secret before any clue.

    `scorer.words` starts with the word list's secrets, so n secrets have the indices 0 to n - 1.
    """
    if position.chosen:
        words = np.arange(len(scorer.words))
    else:
        words = np.arange(len(position.lexicon.secrets()))
    if position.rules.repeats:
        return words
    repeats = np.zeros(len(words), bool)
    for block in blocks(len(words), 4 * WORDS_AT_ONCE, scorer.pause):
        letters = scorer.letters[:, block]
        for place in range(1, len(letters)):
            repeats[block] |= (letters[:place] == letters[place]).any(axis=0)
    return words[~repeats]


def fitting(words: Indices, clues: Iterable[Clue], scorer: Scorer) -> Indices:
    """Return the words that fit every clue and have not been tried."""
    for guess, feedback in clues:
        words = words[scorer.column(words, guess) == scorer.number_of(feedback)]
    return words


def possible(position: Position, scorer: Scorer) -> Indices:
    """Return the indices of the words that could still be the secret.

    These are the same words as `Position.possible` gives, found far faster.
    """
    words, clues = starting_candidates(position, scorer), position.clues
    if position.solved:
        words = words[scorer.column(words, clues[-1].guess) == WIN]
        clues = clues[:-1]
    words = fitting(words, clues, scorer)
    for nudge in position.nudges:
        if nudge.letter:
            matches = scorer.letters[:, words] == position.lexicon.alphabet.index(nudge.letter)
            if nudge.kind == "place":
                words = words[matches[nudge.place]]
            else:
                words = words[matches.any(axis=0)]
    return words


def familiar(words: Indices, position: Position) -> Indices:
    """Keep only the words that are common enough to suggest. Those have the lowest indices."""
    return words[words < position.lexicon.familiar_count]


def nameable(words: Indices, position: Position, scorer: Scorer) -> Indices:
    """Return `words` without the offensive ones, which the game must never show.

    `words` must hold the sorted indices of all words that fit the clues. Offensive words sort last.
    """
    lexicon = position.lexicon
    inoffensive = words[: words.searchsorted(len(scorer.words) - len(lexicon.offensive))]
    # The list now ends with any guarded words, which have an offensive second sense. Drop those
    # too, unless so few words fit the clues that `displayable` allows them.
    end = len(inoffensive)
    while end and not lexicon.displayable([scorer.words[inoffensive[end - 1]]], len(words)).words:
        end -= 1
    return inoffensive[:end]


def playable(position: Position, scorer: Scorer) -> Indices:
    """Return the words that the solver may suggest: common, untried, and allowed by hard mode."""
    words = np.arange(position.lexicon.familiar_count)
    if position.rules.restricts_guesses:
        for clue in position.clues:
            words = allowed_after(clue, words, scorer.column(words, clue.guess), scorer)
        return words
    untried = np.ones(len(words), bool)
    for clue in position.clues:
        spelled = scorer.spell(clue.guess)
        for block in blocks(len(words), 16 * WORDS_AT_ONCE, scorer.pause):
            untried[block] &= (scorer.letters[:, block] != spelled).any(axis=0)
    return words[untried]


def allowed_after(clue: Clue, words: Indices, column: Feedbacks, scorer: Scorer) -> Indices:
    """Return the words that may still be guessed after a clue, under `hard_mode` or `keep_hints`.

    `column[i]` is the feedback that the clue's guess would get if `words[i]` were the secret.
    """
    allowed = column == scorer.number_of(clue.feedback)
    if not scorer.rules.hard_mode:
        allowed |= _keeps_hints(clue, words, scorer) & (column != WIN)
    kept: Indices = words[allowed]
    return kept


def _keeps_hints(clue: Clue, words: Indices, scorer: Scorer) -> NDArray[np.bool_]:
    tried = scorer.spell(clue.guess).ravel()
    keeps = np.ones(len(words), bool)
    for block in blocks(len(words), 4 * WORDS_AT_ONCE, scorer.pause):
        letters = scorer.letters.take(words[block], axis=1)
        for place, tile in enumerate(clue.feedback):
            if tile == ABSENT:
                continue
            matches = letters == tried[place]
            keeps[block] &= matches.sum(axis=0) >= copies_found(clue, clue.guess[place])
            if tile == EXACT:
                keeps[block] &= matches[place]
    return keeps
