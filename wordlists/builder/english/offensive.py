"""Chooses the offensive words, which are accepted as guesses but held back or never shown."""

from wordlists.builder.cuss import LIKELY
from wordlists.builder.english.correction_files import Corrections
from wordlists.builder.english.inflections import derivatives, inflections, s_forms, suffixed
from wordlists.builder.english.wordnet import WordNet

_ALL_PARTS = {"noun", "verb", "adjective"}


def choose_guarded(accepted: set[str], wordnet: WordNet, corrections: Corrections) -> set[str]:
    """Choose the ordinary words with an offensive second sense, and their forms and derivatives."""
    forms: set[str] = set()
    for word in corrections.guarded:
        forms |= inflections(word, wordnet.parts(word) | {"noun"}, wordnet)
        forms |= derivatives(word)
    forms -= corrections.harmless | corrections.unspoken
    return (corrections.guarded | forms) & accepted


def choose_unspoken(
    words: set[str], wordnet: WordNet, cuss: dict[str, int], corrections: Corrections
) -> set[str]:
    harmless = set(corrections.harmless)
    for word in corrections.harmless:
        harmless |= s_forms(word) | suffixed(word, "ed", "ing")
    harmless -= corrections.unspoken

    stems = {word for word, rating in cuss.items() if rating == LIKELY}
    stems |= {word for word in words if _only_offensive(word, wordnet)}
    stems -= harmless | corrections.guarded
    stems |= corrections.unspoken
    unspoken = set(stems)
    # Slang changes its part of speech freely, so every inflection is tried.
    for stem in stems:
        if len(stem) > 2:
            unspoken |= inflections(stem, _ALL_PARTS, wordnet) | derivatives(stem)
    for root in corrections.unspoken_roots:
        unspoken.update(word for word in words if root in word)
    return (unspoken & words) - harmless


def _only_offensive(word: str, wordnet: WordNet) -> bool:
    senses = wordnet.common_senses(word)
    return bool(senses) and all(sense.offensive for sense in senses)
