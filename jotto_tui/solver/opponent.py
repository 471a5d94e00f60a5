"""The computer player of a duel, at three difficulty levels.

It never sees the secret that it is trying to find, only the feedback to its own guesses.
"""

import random
from itertools import product

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Level
from jotto_tui.solver.batch_scoring import WIN, Indices, Scorer, scorer_for
from jotto_tui.solver.chances import weights_of
from jotto_tui.solver.coach import advise
from jotto_tui.solver.narrowing import familiar, fitting, nameable, playable, starting_candidates

FORGETFULNESS = 0.6
"""The chance that the easy computer forgets each earlier clue. It never forgets the latest one."""
CAREFUL_TURNS = 0.25
"""The share of turns on which the easy computer is sure to use every clue, so that it can win."""
WORDS_IN_MIND = 4


def choose_guess(
    position: Position, level: Level, rng: random.Random, pause: Pause = no_pause
) -> str:
    """Choose the computer's next guess. Prefer common words, and never repeat a guess."""
    if level == "hard":
        advice = list(advise(position, 1, pause))[-1]
        if advice.suggestions:
            return advice.suggestions[0].guess
    scorer = scorer_for(position.rules, position.lexicon, pause)
    if level == "easy" and len(words := _seems_to_fit(position, scorer, rng)):
        return _comes_to_mind(words, position, rng)
    fits = fitting(starting_candidates(position, scorer), position.clues, scorer)
    if len(words := familiar(fits, position)):
        return _any_word(words, position, rng)
    if len(words := nameable(fits, position, scorer)):
        weights = weights_of(words, position, scorer)
        return scorer.words[int(words[weights.argmax()])]
    if len(words := playable(position, scorer)):
        return _any_word(words, position, rng)
    return _any_letters(position, rng, pause)


def _seems_to_fit(position: Position, scorer: Scorer, rng: random.Random) -> Indices:
    """Return the untried common words that fit the clues, randomly forgetting some clues.

    This is how the computer makes human mistakes at the easy level.
    """
    clues = position.clues
    forgotten = []
    is_careful = position.rules.restricts_guesses or rng.random() < CAREFUL_TURNS
    if not is_careful:
        forgotten = [clue for clue in clues[:-1] if rng.random() < FORGETFULNESS]
    words = familiar(starting_candidates(position, scorer), position)
    words = fitting(words, [clue for clue in clues if clue not in forgotten], scorer)
    for clue in forgotten:
        words = words[scorer.column(words, clue.guess) != WIN]
    return words


def _comes_to_mind(words: Indices, position: Position, rng: random.Random) -> str:
    """Guess weakly on purpose: of a few random words, pick the one with the fewest new letters."""
    used = {letter for clue in position.clues for letter in clue.guess}
    in_mind = [_any_word(words, position, rng) for _ in range(WORDS_IN_MIND)]
    return min(in_mind, key=lambda word: len(set(word) - used))


def _any_word(words: Indices, position: Position, rng: random.Random) -> str:
    """Pick a random word, favoring common ones. Color or digit codes are all equally likely."""
    depth = rng.random()
    if position.lexicon.familiar_first:
        depth **= 3
    word = int(words[int(len(words) * depth)])
    return position.lexicon.accepted[word]


def _any_letters(position: Position, rng: random.Random, pause: Pause) -> str:
    """Return an untried string of letters. Used when the word list has nothing left to guess."""
    alphabet, length = position.lexicon.alphabet, position.rules.length
    barred = position.lexicon.offensive | {clue.guess for clue in position.clues}
    orders = [rng.sample(alphabet, len(alphabet)) for _ in range(length)]
    strings = with_pauses(map("".join, product(*orders)), pause)
    return next((string for string in strings if string not in barred), alphabet[0] * length)
