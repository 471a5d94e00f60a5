"""Sorts secrets into easy, medium and hard."""

from wordlists.builder.english.correction_files import Corrections
from wordlists.builder.english.wordnet import WordNet
from wordlists.builder.frequency import zipf_tenths

SHORT_WORD = 6
# Zipf frequencies, times ten.
EASY_ZIPF = 35
MEDIUM_ZIPF = 33
BASIC_MEDIUM_ZIPF = 27


def choose_tier(
    word: str, level: int, frequency: float, wordnet: WordNet, corrections: Corrections
) -> str:
    if word in corrections.tiers:
        return corrections.tiers[word]
    zipf = zipf_tenths(frequency)
    tagged_uses = wordnet.count(word)
    is_elementary = level <= 10 or (level <= 20 and tagged_uses >= 3)
    is_basic = level <= 20 or (level <= 35 and tagged_uses >= 1) or tagged_uses >= 5
    # Frequency in adult prose says little about whether a child knows a long word
    # (constitute, dinosaur), so those are easy only by correction.
    if len(word) <= SHORT_WORD and is_elementary and zipf >= EASY_ZIPF:
        return "easy"
    if zipf >= MEDIUM_ZIPF or (is_basic and zipf >= BASIC_MEDIUM_ZIPF):
        return "medium"
    return "hard"
