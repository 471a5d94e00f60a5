"""How likely each word is to be the secret, when a person chose it and the list did not."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jotto_tui.game.position import Position
from jotto_tui.game.words.lexicon import DisplayableWords, Lexicon
from jotto_tui.solver.scoring import Counts, Indices, Scorer, smallest

Shares = NDArray[np.float64]

FULL_WEIGHT = 10_000
"""Of a word that anyone might choose. Whole numbers keep equal guesses exactly equal."""

# The frequency, in tenths of a Zipf, at which a word of each kind has half the full weight.
HALF_FOR_A_SECRET = 20
HALF_FOR_A_FAMILIAR_WORD = 25
HALF_FOR_A_RARE_WORD = 33
FREQUENCY_SPREAD = 5
LEAST_FOR_A_SECRET = 0.25
USUAL_ENDING = 0.6
"""An ending counts in full if this share of the familiar words that have it are secrets."""
LEAST_FOR_AN_ENDING = 0.02
FOR_AN_OFFENSIVE_WORD = 0.02

# In a list without frequencies, a word that is only accepted is an outsider.
MOST_FOR_AN_OUTSIDER = 0.01
MOST_FOR_ALL_OUTSIDERS = 0.05

MAX_LISTED = 20
FORCED_CHANCE = 0.05
"""From this chance, the clues point to a rare word, and it is shown."""


@dataclass(frozen=True)
class Candidate:
    word: str
    chance: float


@dataclass(frozen=True)
class Candidates:
    fitting: int
    """How many words fit, named or not."""
    likeliest: tuple[Candidate, ...]
    withheld: str | None
    """A sentence, if a word that belongs among the likeliest is not named."""
    shown: tuple[Candidate, ...] = ()
    """The likeliest, without the rare words that the clues do not force."""
    withheld_count: int = 0


def weights_of(words: Indices, position: Position, scorer: Scorer) -> Counts:
    """A weight for each word, in proportion to its chance. A drawn secret is any of them alike."""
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
    """The likeliest of the words that fit, as far as they may be named."""
    if not len(words):
        return Candidates(0, (), None)
    weights = weights_of(words, position, scorer)
    total = int(weights.sum())
    named: list[Candidate] = []
    guarded = offensive = 0
    offensive_from = len(scorer.words) - len(position.lexicon.offensive)
    # With spares, to take the places of any that are withheld.
    for place in smallest(-weights, 5 * MAX_LISTED).tolist():
        word = scorer.words[words[place]]
        if words[place] >= offensive_from:
            offensive += 1
        elif position.lexicon.displayable([word], len(words)).words:
            named.append(Candidate(word, int(weights[place]) / total))
        else:
            guarded += 1
        if len(named) == MAX_LISTED:
            break
    is_familiar = position.lexicon.is_familiar
    shown = [each for each in named if is_familiar(each.word) or each.chance >= FORCED_CHANCE]
    withheld = DisplayableWords((), guarded, offensive).sentence
    return Candidates(
        len(words), tuple(named), withheld, tuple(shown or named), guarded + offensive
    )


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
    """People seldom choose plurals and past tenses, and nor do a list's secrets.

    So the endings that the secrets avoid tell inflected forms, in any language.
    """

    def share_of_secrets(endings: Indices, if_unseen: Shares | float) -> Shares:
        kinds = int(endings.max()) + 1
        among_secrets = np.bincount(endings[:secrets], minlength=kinds)[endings[words]]
        among_familiar = np.bincount(endings[:familiar], minlength=kinds)[endings[words]]
        # As if two more words had been seen, so that a rare ending is not judged by one.
        shares: Shares = (among_secrets + 2 * if_unseen) / (among_familiar + 2)
        return shares

    last = scorer.letters[-1].astype(np.intp)
    last_two = scorer.letters[-2].astype(np.intp) * (int(last.max()) + 1) + last
    shares = share_of_secrets(last_two, if_unseen=share_of_secrets(last, if_unseen=0.5))
    # Squared, since the few secrets with such an ending, like "chaos", are no plurals.
    return np.clip((shares / USUAL_ENDING) ** 2, LEAST_FOR_AN_ENDING, 1)
