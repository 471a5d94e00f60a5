"""Nudges: hints that each reveal one fact about the secret that the player does not know yet."""

import re
from difflib import SequenceMatcher

from jotto_tui.base.errors import JottoError
from jotto_tui.game.board import Board
from jotto_tui.game.knowledge import Knowledge
from jotto_tui.game.logic.steps import proven
from jotto_tui.game.notes import Nudge
from jotto_tui.game.record import Record
from jotto_tui.game.words.orthography import WITHOUT_ACCENTS

MASK = "____"
WORD = re.compile(r"[^\W\d_]+")
ENDING = re.compile(r"(?<=..)(e|y|i?e[sdr]|s|ing|ly)$")
# Common words that stay visible in a definition shown as a hint, even if they resemble the secret.
# Masking "the" in the definition of THEORY would reveal how the secret starts.
FILLER = re.compile(
    "an?|and|are|as|at|be|being|by|for|from|in|is|its?|not|of|on|one|or|that|the|to|which|who|with"
    "|some(one|thing)|(pro)?noun|(ad)?verb|adjective|conjunction|determiner|interjection|preposition"
)
SHORTEST_ROOT = 3
SHARED_START = 4
COGNATE_LIKENESS = 0.75
"""The similarity (0 to 1) at which two words count as related, like "lettre" and "letter"."""
FEWEST_WORDS_LEFT = 3


def next_nudge(record: Record, meaning: str | None) -> Nudge:
    """Choose the next fact to reveal about the secret.

    The order is: a letter of the secret, one letter's place, the secret's definition, more places.
    """
    board = record.board
    secret = board.host.secret
    known = Knowledge.of(record, proven(board.clues, board.rules, board.alphabet))
    has_meaning = board.host.has_fixed_secret and meaning and is_useful_when_masked(meaning, secret)
    given = {nudge.kind for nudge in record.nudges}

    # List the letters alphabetically. Using their order in the secret would hint at their places.
    new_letters = [a for a in board.alphabet if a in secret and not known.holds(a)]
    open_places = [place for place, letter in enumerate(secret) if known.places[place] != letter]
    # Give away as little as possible: first reveal the places of letters that the player already
    # knows are in the secret.
    open_places.sort(key=lambda place: secret[place] not in known.unplaced)

    # If only one place is still unknown, revealing its letter would give away the whole secret.
    nearly_there = len(open_places) <= 1
    if has_meaning and "meaning" not in given and ("place" in given or nearly_there):
        return Nudge("meaning")
    if nearly_there:
        raise JottoError("Any more would be the answer.")
    if new_letters and not given:
        return Nudge("letter", new_letters[0])
    return Nudge("place", secret[open_places[0]], open_places[0])


def describe_nudge(nudge: Nudge, board: Board, meaning: str | None) -> str:
    symbols = board.rules.symbols
    if nudge.kind == "meaning":
        shown = masked(meaning, board.host.secret) if meaning else "which its list no longer has"
        return f"Its meaning, {shown}"
    name = symbols.spoken(nudge.letter)
    if nudge.kind == "place":
        return f"{symbols.unit.capitalize()} {nudge.place + 1} is {name}."
    return f"The {symbols.noun} has {name} in it."


def masked(meaning: str, secret: str) -> str:
    """Return the definition `meaning`, with ____ in place of the secret and any similar word."""
    return WORD.sub(lambda word: MASK if _gives_away(word[0], secret) else word[0], meaning)


def is_useful_when_masked(meaning: str, secret: str) -> bool:
    """Tell whether the masked definition is still a useful hint. "One who ____" is not."""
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
    """Simplify a spelling so that related words in different languages look more alike.

    For example, "photo" becomes "foto", and "estudiante" becomes "studiante", closer to "student".
    """
    word = WITHOUT_ACCENTS.read(word).replace("ph", "f")
    return re.sub("^es(?=[cpt])", "s", word)
