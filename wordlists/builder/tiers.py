"""Sorts secrets into easy, medium and hard."""

from wordlists.builder.correction_files import Corrections
from wordlists.builder.wordnet import WordNet

SHORT_WORD = 6


def choose_tier(word: str, level: int, wordnet: WordNet, corrections: Corrections) -> str:
    if word in corrections.tiers:
        return corrections.tiers[word]
    count = wordnet.count(word)
    # Frequency in adult prose says little about whether a child knows a long word
    # (constitute, dinosaur), so those are easy only by correction.
    if len(word) <= SHORT_WORD and (level <= 10 or (level <= 20 and count >= 3)):
        return "easy"
    if level <= 20 or (level <= 35 and count >= 1) or count >= 5:
        return "medium"
    return "hard"
