"""A secret and a guess with which to explain the scoring."""

from itertools import permutations

from jotto_tui.game.feedback import STANDARD
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.text import LATIN

IN_ENGLISH = {
    2: ("on", "no"),
    3: ("tea", "toe"),
    4: ("rain", "ring"),
    5: ("crane", "react"),
    6: ("planet", "pastel"),
    7: ("kitchen", "chicken"),
    8: ("mountain", "material"),
    9: ("chocolate", "character"),
    10: ("background", "basketball"),
    11: ("countryside", "comfortable"),
    12: ("thunderstorm", "thanksgiving"),
}
WORDS_TRIED = 25


def example_from(lexicon: Lexicon, length: int) -> tuple[str, str]:
    """The most telling pair of the list's first words. It owes nothing to the game's secret."""
    words = lexicon.accepted[: min(WORDS_TRIED, lexicon.familiar_count)]
    if len(words) >= 2:
        pairs = [(secret, guess) for secret, guess in permutations(words, 2)]
        return max(pairs, key=_kinds_of_mark)
    if set(LATIN).issubset(lexicon.alphabet):
        return IN_ENGLISH[length]
    letters = lexicon.alphabet * (length + 1)
    return letters[:length], letters[0] + letters[2 : length + 1]


def _kinds_of_mark(pair: tuple[str, str]) -> int:
    secret, guess = pair
    return len(set(STANDARD.score(secret, guess, "tiles")))
