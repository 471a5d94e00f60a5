"""Chooses the words that may be secrets."""

from wordlists.builder.correction_files import Corrections
from wordlists.builder.cuss import MAYBE
from wordlists.builder.errors import BuildError
from wordlists.builder.inflections import inflections, s_forms, suffixed
from wordlists.builder.scowl import Scowl
from wordlists.builder.wordnet import WordNet

COMMON_LEVEL = 40
# Short words are few, and their rarer members are still guessable.
SHORT_WORD_LEVEL = 50
SHORT_WORD = 5


def choose_secrets(
    speakable: set[str],
    scowl: Scowl,
    wordnet: WordNet,
    cuss: dict[str, int],
    corrections: Corrections,
) -> set[str]:
    """The words that pass every filter, and those that a tier's corrections name."""
    banned = corrections.not_secrets | corrections.sensitive
    for word, tier in sorted(corrections.tiers.items()):
        if word in banned or word not in speakable:
            raise BuildError(f"{tier}.txt: {word!r} is banned, unspoken or not an accepted word.")
    familiar = {word for word in speakable if _is_familiar(word, scowl, wordnet)}
    inflected = _inflected_forms(scowl, wordnet)
    chosen = {
        word
        for word in familiar - inflected - banned
        if not _is_weak_derivative(word, scowl, wordnet)
        and not _is_mostly_a_name(word, wordnet)
        and (cuss.get(word, 0) < MAYBE or word in corrections.harmless)
    }
    return chosen | set(corrections.tiers)


def _is_familiar(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    # Two-letter secrets come from the corrections alone.
    if len(word) == 2 or word not in scowl.us_levels or not wordnet.common_senses(word):
        return False
    lenient = len(word) <= SHORT_WORD or wordnet.count(word) > 1
    return scowl.us_levels[word] <= (SHORT_WORD_LEVEL if lenient else COMMON_LEVEL)


def _inflected_forms(scowl: Scowl, wordnet: WordNet) -> set[str]:
    forms: set[str] = set()
    for word, level in scowl.levels.items():
        # An obscure base would rule out good words: "hinder" is not "more hind".
        if level <= SHORT_WORD_LEVEL and len(word) > 2:
            forms |= inflections(word, wordnet.parts(word), wordnet)
            # WordNet lists "talented" and "bearings" as base forms, but players see an ending.
            forms |= {form for form in s_forms(word) if not form.endswith("ss")}
            forms |= {form for form in suffixed(word, "ed", "ing") if not form.endswith("eed")}
    return forms


def _is_weak_derivative(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    """A word that is only another word with a routine ending."""
    if word.endswith("ly") and wordnet.parts(word) == {"adverb"}:
        return True
    if len(word) > 6 and word.endswith(("ness", "ed", "ing")):
        return True
    # Agent nouns (suggester, blocker) come free with any verb, so they must earn their place.
    is_agent = len(word) > 4 and word.endswith("er") and wordnet.parts(word) == {"noun"}
    if is_agent and any("verb" in wordnet.parts(word[:-cut]) for cut in (1, 2, 3)):
        return scowl.us_levels[word] > 35 and wordnet.count(word) < 2
    return False


def _is_mostly_a_name(word: str, wordnet: WordNet) -> bool:
    as_name = sum(sense.count for sense in wordnet.senses[word] if sense.proper)
    return as_name > max(2, 2 * wordnet.count(word))
