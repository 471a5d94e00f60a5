import random

import pytest

from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.notes import Nudge
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.pool import WordPool
from tests.support import lexicon_for


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("length", "colors", "repeats"), [(2, 2, True), (6, 3, True), (5, 4, True), (4, 6, False)]
)
def test_scoring_all_codes_at_once_agrees_with_scoring_each(style, length, colors, repeats):
    rules = Rules.of("mastermind", length=length, colors=colors, repeats=repeats, feedback=style)
    lexicon, rng = lexicon_for(rules), random.Random(style)
    for _ in range(8):
        secret = rng.choice(lexicon.secrets(repeats=repeats))
        pools = [lexicon.pool(rules), WordPool(lexicon.secrets(repeats=repeats), rules)]
        for nudge in (Nudge("letter", secret[0]), Nudge("place", secret[1], 1), Nudge("meaning")):
            guess = rng.choice(lexicon.accepted)
            assert pools[0].group_sizes(guess) == pools[1].group_sizes(guess)
            clue = Clue(guess, rules.score(secret, guess))
            pools = [pool.fitting(clue).without(guess).allowed_by(nudge) for pool in pools]
            at_once, one_by_one = (pool.words for pool in pools)
            assert list(at_once) == [at_once[n] for n in range(len(at_once))] == one_by_one
            assert (secret in at_once) == (secret in one_by_one)
