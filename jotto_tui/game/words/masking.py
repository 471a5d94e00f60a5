"""Makes a meaning fit to be a nudge, by hiding the words that would give the secret away."""

import re
from difflib import SequenceMatcher

from jotto_tui.game.words.orthography import WITHOUT_ACCENTS

MASK = "____"
WORD = re.compile(r"[^\W\d_]+")
ENDING = re.compile(r"(?<=..)(e|y|i?e[sdr]|s|ing|ly)$")
# These tell nothing, and to hide "the" in the meaning of THEORY would tell how it starts.
FILLER = re.compile(
    "an?|and|are|as|at|be|being|by|for|from|in|is|its?|not|of|on|one|or|that|the|to|which|who|with"
    "|some(one|thing)|(pro)?noun|(ad)?verb|adjective|conjunction|determiner|interjection|preposition"
)
SHORTEST_ROOT = 3
SHARED_START = 4
COGNATE_LIKENESS = 0.75
"""The share of their letters that two words have in common, as LETTRE and "letter" do."""
FEWEST_WORDS_LEFT = 3


def masked(meaning: str, secret: str) -> str:
    """The meaning without the secret, or any word that looks related to it."""
    return WORD.sub(lambda word: MASK if _gives_away(word[0], secret) else word[0], meaning)


def makes_a_nudge(meaning: str, secret: str) -> bool:
    """Whether enough is left once it is masked: "a person who ____" is no help."""
    shown = masked(meaning, secret)
    telling = [word for word in WORD.findall(shown.lower()) if not FILLER.fullmatch(word)]
    return shown == meaning or len(telling) >= FEWEST_WORDS_LEFT


def _gives_away(word: str, secret: str) -> bool:
    word, secret = _plain(word), _plain(secret)
    if FILLER.fullmatch(word):
        return word == secret
    if ENDING.sub("", word) == ENDING.sub("", secret):
        return True
    shorter, longer = sorted((word, secret), key=len)
    if len(shorter) < SHORTEST_ROOT:
        return False
    if longer.startswith(shorter[:SHARED_START]) or longer.endswith(shorter):
        return True
    if len(shorter) > SHORTEST_ROOT and shorter in longer:
        return True
    return SequenceMatcher(None, word, secret).ratio() >= COGNATE_LIKENESS


def _plain(word: str) -> str:
    """Respelled so that FOTO is like "photo", and ESTUDIANTE like "student"."""
    word = WITHOUT_ACCENTS.read(word).replace("ph", "f")
    return re.sub("^es(?=[cpt])", "s", word)
