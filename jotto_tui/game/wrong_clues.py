"""Finding which clue was mistyped, when a player enters feedback by hand and no word fits."""

from collections import defaultdict
from typing import NamedTuple

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.base.text import count_of, has_repeat, join_words
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import ALLOW_REPEATS
from jotto_tui.game.symbols import Symbols

Changes = tuple[tuple[int, Clue], ...]
"""Corrections to a game's clues, as pairs of (clue number counting from 1, corrected clue)."""


class Correction(NamedTuple):
    changes: Changes
    fits: int

    def describe(self, symbols: Symbols) -> str:
        changes = (
            f"clue {number} ({symbols.show(guess)}) were {feedback}"
            for number, (guess, feedback) in self.changes
        )
        return f"If {join_words(changes)}, {count_of(self.fits, symbols.noun)} would fit."


def corrections(position: Position, pause: Pause = no_pause) -> list[Correction]:
    """Return the smallest changes to the clues that would let some word fit.

    Each correction changes as few clues as possible. If several corrections change the same clues,
    keep only the one that is closest to the entered feedback. Break a tie by keeping the one that
    lets the most words fit.
    """
    fewest = len(position.clues)
    tried = {clue.guess for clue in position.clues if not position.is_found(clue)}
    fits: dict[Changes, int] = defaultdict(int)
    for word in with_pauses(position.starting_candidates(), pause, batch=100):
        changes = _misscored(position, word, fewest)
        if changes and len(changes) <= fewest and word not in tried:
            fewest = len(changes)
            fits[changes] += 1
    best: dict[tuple[int, ...], Correction] = {}
    for changes in sorted(fits, key=lambda each: (_error_size(each, position), -fits[each])):
        if len(changes) == fewest:
            numbers = tuple(number for number, _ in changes)
            best.setdefault(numbers, Correction(changes, fits[changes]))
    return list(best.values())


def check_against(position: Position, typed: str) -> list[str]:
    """Check the entered clues against the real secret, `typed`, and describe any problems."""
    secret = position.read_word(typed)
    show = position.rules.symbols.show
    findings = wrong_clues_for(position, secret)
    if secret not in position.lexicon:
        findings.append(f"{show(secret)} is not on the word list.")
    elif not position.rules.repeats and has_repeat(secret):
        findings.append(
            f"{show(secret)} has a repeat, which these rules do not allow. {ALLOW_REPEATS}"
        )
    return findings or [f"Every clue is right for {show(secret)}."]


def wrong_clues_for(position: Position, secret: str) -> list[str]:
    """Return a sentence for each clue that this secret would not have given."""
    show = position.rules.symbols.show
    return [
        f"Clue {number} ({show(guess)}) should be {feedback}, "
        f"not {position.clues[number - 1].feedback}."
        for number, (guess, feedback) in _misscored(position, secret, len(position.clues))
    ]


def _error_size(changes: Changes, position: Position) -> int:
    """Measure how far the corrected feedback is from what was entered, over all the changes."""
    distance, given = position.rules.style.distance, position.clues
    return sum(distance(right.feedback, given[number - 1].feedback) for number, right in changes)


def _misscored(position: Position, secret: str, enough: int) -> Changes:
    changes: Changes = ()
    for number, (guess, given) in enumerate(position.clues, 1):
        if (feedback := position.rules.score(secret, guess)) != given:
            changes += ((number, Clue(guess, feedback)),)
            if len(changes) > enough:
                break
    return changes
