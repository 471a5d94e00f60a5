"""Which words a position leaves: as secrets, and as guesses that the solver may propose."""

from collections.abc import Iterable

import numpy as np

from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.solver.arrays import Indices, blocks
from jotto_tui.solver.scoring import WIN, WORDS_AT_ONCE, Scorer


def universe(position: Position, scorer: Scorer) -> Indices:
    """The words of `Position.universe`. They lead the accepted words, so counting finds them."""
    words = np.arange(len(scorer.words if position.chosen else position.lexicon.secrets()))
    if position.rules.repeats:
        return words
    repeats = np.zeros(len(words), bool)
    for block in blocks(len(words), 4 * WORDS_AT_ONCE, scorer.pause):
        letters = scorer.letters[:, block]
        for place in range(1, len(letters)):
            repeats[block] |= (letters[:place] == letters[place]).any(axis=0)
    return words[~repeats]


def fitting(words: Indices, clues: Iterable[Clue], scorer: Scorer) -> Indices:
    """The words that fit every clue and have not been tried."""
    for guess, feedback in clues:
        words = words[scorer.column(words, guess) == scorer.number_of(feedback)]
    return words


def possible(position: Position, scorer: Scorer) -> Indices:
    """The words of `Position.possible`, found far faster."""
    words, clues = universe(position, scorer), position.clues
    if position.solved:
        words, clues = words[scorer.column(words, clues[-1].guess) == WIN], clues[:-1]
    words = fitting(words, clues, scorer)
    for nudge in position.nudges:
        if nudge.letter:
            matches = scorer.letters[:, words] == position.lexicon.alphabet.index(nudge.letter)
            words = words[matches[nudge.place] if nudge.kind == "place" else matches.any(axis=0)]
    return words


def spoken(words: Indices, position: Position, scorer: Scorer) -> Indices:
    """The words, which are in order, without the unspoken ones that end the accepted words."""
    return words[: words.searchsorted(len(scorer.words) - len(position.lexicon.unspoken))]


def playable(position: Position, scorer: Scorer) -> Indices:
    """The words that the solver may say next: spoken, untried, and allowed by hard mode."""
    words = spoken(np.arange(len(scorer.words)), position, scorer)
    if position.rules.hard_mode:
        return fitting(words, position.clues, scorer)
    untried = np.ones(len(words), bool)
    for clue in position.clues:
        spelled = scorer.spell(clue.guess)
        for block in blocks(len(words), 16 * WORDS_AT_ONCE, scorer.pause):
            untried[block] &= (scorer.letters[:, block] != spelled).any(axis=0)
    return words[untried]
