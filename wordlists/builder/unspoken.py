"""Chooses the words that the game takes from a player but never says."""

from collections.abc import Collection

from wordlists.builder.correction_files import Corrections
from wordlists.builder.cuss import LIKELY
from wordlists.builder.inflections import inflections, s_forms, suffixed
from wordlists.builder.wordnet import WordNet

_ALL_PARTS = {"noun", "verb", "adjective"}


def choose_unspoken(
    accepted: Collection[str], wordnet: WordNet, cuss: dict[str, int], corrections: Corrections
) -> set[str]:
    harmless = set(corrections.harmless)
    for word in corrections.harmless:
        harmless |= s_forms(word) | suffixed(word, "ed", "ing")
    harmless -= corrections.unspoken

    stems = {word for word, rating in cuss.items() if rating == LIKELY}
    stems |= {word for word in accepted if _only_offensive(word, wordnet)}
    stems = (stems - harmless) | corrections.unspoken
    words = set(stems)
    # Slang changes its part of speech freely, so every inflection is tried.
    for stem in stems:
        if len(stem) > 2:
            words |= inflections(stem, _ALL_PARTS, wordnet)
    for root in corrections.unspoken_roots:
        words.update(word for word in accepted if root in word)
    return words.intersection(accepted) - harmless


def _only_offensive(word: str, wordnet: WordNet) -> bool:
    senses = wordnet.common_senses(word)
    return bool(senses) and all(sense.offensive for sense in senses)
