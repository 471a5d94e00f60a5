"""How likely each word is to be the secret. Chances differ only when a person chose the secret."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jotto_tui.game.position import Position
from jotto_tui.game.words.lexicon import DisplayableWords, Lexicon
from jotto_tui.solver.batch_scoring import Counts, Indices, Scorer, smallest

Shares = NDArray[np.float64]

FULL_WEIGHT = 10_000
"""The weight of the words that a person is likeliest to choose as a secret.

Weights are integers, so that rounding errors cannot break a tie between equally good guesses.
"""

# A word's weight rises with its frequency, and reaches half of `FULL_WEIGHT` at these frequencies.
# So a lower value favors that kind of word. A "secret" here is a word that the game itself may
# draw. Frequencies are on a log scale (Zipf times 10): 30 means one use in a million words, and 40
# means ten.
HALF_FOR_A_SECRET = 20
HALF_FOR_A_FAMILIAR_WORD = 25
HALF_FOR_A_RARE_WORD = 33
FREQUENCY_SPREAD = 5
LEAST_FOR_A_SECRET = 0.25
USUAL_ENDING = 0.6
"""Of the familiar words with a given ending, at least this share are usually secrets.

A lower share, as for -ED, suggests that people avoid the ending. Its words then get less weight.
"""
LEAST_FOR_AN_ENDING = 0.02
FOR_AN_OFFENSIVE_WORD = 0.02

# An "outsider" is a valid guess that is not among the list's secrets, but that a person might still
# choose. If the list has no word frequencies, two caps set an outsider's weight. It gets at most 1%
# of a secret's weight. Together, the outsiders get at most 5% of the secrets' total weight.
MOST_FOR_AN_OUTSIDER = 0.01
MOST_FOR_ALL_OUTSIDERS = 0.05

MAX_LISTED = 20
FORCED_CHANCE = 0.05
"""Show even a rare word to the player if its chance of being the secret is at least this."""


@dataclass(frozen=True)
class Candidate:
    word: str
    chance: float


@dataclass(frozen=True)
class Candidates:
    fitting: int
    """How many words fit the clues, including the rare or offensive ones that are not shown."""
    likeliest: tuple[Candidate, ...]
    withheld: str | None
    """A sentence such as "2 rarer words are withheld.", or None if no likely word was left out."""
    shown: tuple[Candidate, ...] = ()
    """The words of `likeliest` that are familiar, or have a chance of at least `FORCED_CHANCE`.

    If no word qualifies, this is all of `likeliest`.
    """
    withheld_count: int = 0


def weights_of(words: Indices, position: Position, scorer: Scorer) -> Counts:
    """Return a weight for each word, in proportion to its chance of being the secret.

    If the secret was drawn at random, the weights are all equal.
    """
    lexicon = position.lexicon
    if not position.chosen:
        return np.ones(len(words), np.int32)
    secrets = len(lexicon.secrets())
    if secrets in (0, len(scorer.words)):
        return np.ones(len(words), np.int32)
    if lexicon.frequencies is None:
        outsiders = len(scorer.words) - secrets
        outsider = min(MOST_FOR_AN_OUTSIDER, MOST_FOR_ALL_OUTSIDERS * secrets / outsiders)
        shares = np.where(words < secrets, 1.0, outsider)
    else:
        shares = _by_frequency(words, lexicon, secrets, scorer)
    weights: Counts = np.ceil(FULL_WEIGHT * shares).astype(np.int32)
    return weights


def candidates_among(words: Indices, position: Position, scorer: Scorer) -> Candidates:
    """Return the likeliest of the words that fit, leaving out those that may not be shown."""
    if not len(words):
        return Candidates(0, (), None)
    weights = weights_of(words, position, scorer)
    total = int(weights.sum())
    named: list[Candidate] = []
    rare = offensive = 0
    offensive_from = len(scorer.words) - len(position.lexicon.offensive)
    # Take more words than will be listed, to replace any that are withheld.
    for place in smallest(-weights, 5 * MAX_LISTED).tolist():
        word = scorer.words[words[place]]
        if words[place] >= offensive_from:
            offensive += 1
        elif position.lexicon.displayable([word], len(words)).words:
            named.append(Candidate(word, int(weights[place]) / total))
        else:
            rare += 1
        if len(named) == MAX_LISTED:
            break
    is_familiar = position.lexicon.is_familiar
    shown = [each for each in named if is_familiar(each.word) or each.chance >= FORCED_CHANCE]
    withheld = DisplayableWords((), rare, offensive).sentence
    return Candidates(len(words), tuple(named), withheld, tuple(shown or named), rare + offensive)


def _by_frequency(words: Indices, lexicon: Lexicon, secrets: int, scorer: Scorer) -> Shares:
    frequencies = np.array(lexicon.frequencies)[words]
    is_secret = words < secrets
    half_way = np.select(
        [is_secret, words < lexicon.familiar_count],
        [HALF_FOR_A_SECRET, HALF_FOR_A_FAMILIAR_WORD],
        HALF_FOR_A_RARE_WORD,
    )
    shares: Shares = 1 / (1 + np.exp((half_way - frequencies) / FREQUENCY_SPREAD))
    endings = _by_ending(words, secrets, lexicon.familiar_count, scorer)
    shares = np.where(is_secret, np.maximum(shares, LEAST_FOR_A_SECRET), shares * endings)
    is_offensive = words >= len(scorer.words) - len(lexicon.offensive)
    shares[is_offensive] *= FOR_AN_OFFENSIVE_WORD
    return shares


def _by_ending(words: Indices, secrets: int, familiar: int, scorer: Scorer) -> Shares:
    """Return a factor for each word that lowers its weight if it looks like a plural or past tense.

    People seldom choose those words, and the list of secrets has few of them. So to spot them in
    any language, look for an ending that many familiar words have but few secrets do, such as -ED.
    """

    def share_of_secrets(endings: Indices, if_unseen: Shares | float) -> Shares:
        kinds = int(endings.max()) + 1
        among_secrets = np.bincount(endings[:secrets], minlength=kinds)[endings[words]]
        among_familiar = np.bincount(endings[:familiar], minlength=kinds)[endings[words]]
        # Of the familiar words with each ending, find the share that are secrets. An ending with
        # just one word would get 0% or 100%. To soften that, count two imaginary words as well,
        # each with an `if_unseen` chance of being a secret.
        shares: Shares = (among_secrets + 2 * if_unseen) / (among_familiar + 2)
        return shares

    last = scorer.letters[-1].astype(np.intp)
    last_two = scorer.letters[-2].astype(np.intp) * (int(last.max()) + 1) + last
    shares = share_of_secrets(last_two, if_unseen=share_of_secrets(last, if_unseen=0.5))
    # Secrets such as "chaos" end in -S without being plurals. They raise the share of -S words that
    # are secrets, so real plurals would seem too likely. To make up for that, square the factor,
    # which makes a low one lower still: 0.3 becomes 0.09.
    return np.clip((shares / USUAL_ENDING) ** 2, LEAST_FOR_AN_ENDING, 1)
