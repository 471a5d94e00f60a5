"""Chooses the words that may be secrets, and the familiar guesses."""

from wordlists.builder.cuss import MAYBE
from wordlists.builder.english.correction_files import Corrections
from wordlists.builder.english.inflections import inflections, s_forms, suffixed
from wordlists.builder.english.scowl import Scowl
from wordlists.builder.english.wordnet import WordNet
from wordlists.builder.errors import BuildError
from wordlists.builder.frequency import zipf_tenths

COMMON_LEVEL = 40
# Short words are few, and their rarer members are still guessable.
SHORT_WORD_LEVEL = 50
SHORT_WORD = 5
# A Zipf frequency, times ten: about once in 30 million words.
RAREST_ZIPF = 15


def choose_secrets(
    inoffensive: set[str],
    frequencies: dict[str, float],
    scowl: Scowl,
    wordnet: WordNet,
    cuss: dict[str, int],
    corrections: Corrections,
) -> set[str]:
    """Choose the words that pass every filter, and those that the corrections name."""
    allowed = inoffensive - corrections.not_secrets - corrections.sensitive
    secrets = corrections.secrets | set(corrections.tiers)
    _require(secrets, allowed, "secrets.txt or a tier's file")
    for word in allowed - _inflected_forms(scowl, wordnet):
        if not _is_common_base_form(word, scowl, wordnet):
            continue
        if zipf_tenths(frequencies[word]) < RAREST_ZIPF:
            continue
        if _is_weak_derivative(word, scowl, wordnet) or _is_mostly_a_name(word, wordnet):
            continue
        if cuss.get(word, 0) < MAYBE or word in corrections.harmless:
            secrets.add(word)
    return secrets


def choose_familiar(inoffensive: set[str], corrections: Corrections) -> set[str]:
    """Return only the listed words, so that a new source cannot make the game show unread ones."""
    _require(corrections.familiar, inoffensive, "familiar.txt")
    return corrections.familiar


def _require(words: set[str], allowed: set[str], file_name: str) -> None:
    strays = " ".join(sorted(words - allowed))
    if strays:
        raise BuildError(f"{file_name} names words that are banned or not accepted: {strays}")


def _is_common_base_form(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    # Two-letter secrets come from the corrections alone.
    if len(word) == 2 or word not in scowl.us_levels or not wordnet.common_senses(word):
        return False
    if len(word) <= SHORT_WORD or wordnet.count(word) > 1:
        return scowl.us_levels[word] <= SHORT_WORD_LEVEL
    return scowl.us_levels[word] <= COMMON_LEVEL


def _inflected_forms(scowl: Scowl, wordnet: WordNet) -> set[str]:
    forms: set[str] = set()
    for word, level in scowl.levels.items():
        # An obscure base would rule out good words: "hinder" is not "more hind".
        if level <= SHORT_WORD_LEVEL and len(word) > 2:
            forms |= inflections(word, wordnet.parts(word), wordnet)
            # WordNet lists "talented" and "bearings" as base forms, but players see an ending.
            forms |= s_forms(word)
            forms |= {form for form in suffixed(word, "ed", "ing") if not form.endswith("eed")}
    # "Pass" and "discuss" are not plurals of "pas" and "discus".
    return {form for form in forms if not form.endswith("ss")}


def _is_weak_derivative(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    """Whether a word is only another word with a routine ending."""
    if word.endswith("ly") and wordnet.parts(word) == {"adverb"}:
        return True
    if len(word) > 6 and word.endswith(("ness", "ed", "ing")):
        return True
    # Any verb makes an agent noun (suggester, blocker), so only the common ones are kept.
    is_agent = len(word) > 4 and word.endswith("er") and wordnet.parts(word) == {"noun"}
    if is_agent and any("verb" in wordnet.parts(word[:-cut]) for cut in (1, 2, 3)):
        return scowl.us_levels[word] > 35 and wordnet.count(word) < 2
    return False


def _is_mostly_a_name(word: str, wordnet: WordNet) -> bool:
    as_name = sum(sense.count for sense in wordnet.senses[word] if sense.proper)
    return as_name > max(2, 2 * wordnet.count(word))
