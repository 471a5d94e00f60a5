"""Chooses the words that a player may guess."""

from wordlists.builder.english.correction_files import Corrections
from wordlists.builder.english.scowl import Scowl

# Added words are mostly recent and well known.
ADDED_LEVEL = 50
RARE_LEVEL = 80


def choose_accepted(scowl: Scowl, corrections: Corrections) -> dict[str, int]:
    """Return every accepted word with its SCOWL level."""
    levels = {word: level for word, level in scowl.levels.items() if len(word) > 2}
    for word in corrections.two_letters:
        levels[word] = scowl.levels.get(word, RARE_LEVEL)
    for word in corrections.added:
        levels[word] = min(levels.get(word, ADDED_LEVEL), ADDED_LEVEL)
    for word in corrections.refused:
        levels.pop(word, None)
    return levels
