import random

import pytest

from jotto_tui.base.text import LATIN
from jotto_tui.game.words.lexicon import WordLexicon


@pytest.fixture(scope="session")
def words():
    """Made-up words from a few letters, so that anagrams and near misses abound."""
    rng = random.Random(1)
    made = list(dict.fromkeys("".join(rng.choices("aeinorstl", k=4)) for _ in range(420)))
    sections = {"easy": made[:50], "hard": made[50:150], "accepted": made[150:-20]}
    return WordLexicon(LATIN, {**sections, "unspoken": made[-20:]})


@pytest.fixture(scope="session")
def rhymes():
    """Secrets that differ in one letter, and two other words that test several at once."""
    secrets = ["light", "night", "might", "right", "sight", "fight", "tight"]
    return WordLexicon(LATIN, {"any": secrets, "accepted": ["forms", "lemon"]})
