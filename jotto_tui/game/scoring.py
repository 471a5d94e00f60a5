"""Scoring guesses. An `Evaluator` wraps a scoring function: the standard one or a plug-in's."""

import reprlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jotto_tui.base.errors import JottoError, PluginError
from jotto_tui.base.text import printable
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, STYLES, CountStyle, StyleName
from jotto_tui.guard import FailureCause, Guard, SourceLocation, location_of_function

Pegs = tuple[int, int]
"""How many guessed symbols are in the right place, and how many are in the secret elsewhere."""


def score_tiles(secret: str, guess: str) -> str:
    """Score a guess against a secret in the standard way, and return tiles such as `-Y--G`.

    Each letter of the secret matches at most one letter of the guess. Letters in the right place
    (G) are matched first, and then letters in a wrong place (Y), from left to right.
    """
    unpaired = [actual for actual, guessed in zip(secret, guess, strict=True) if actual != guessed]
    tiles = ""
    for actual, guessed in zip(secret, guess, strict=True):
        if actual == guessed:
            tiles += EXACT
        elif guessed in unpaired:
            unpaired.remove(guessed)
            tiles += PARTIAL
        else:
            tiles += ABSENT
    return tiles


@dataclass(frozen=True)
class Evaluator:
    """A way to score guesses.

    `evaluate(secret, guess)` returns one tile for each letter of the guess: `G` exact (right
    place), `Y` partial (wrong place) or `-` absent. In a game whose feedback is only counts, the
    game counts the tiles. The function may instead return the counts `(exact, partial)`, but then
    it cannot be used in a game that shows tiles.
    """

    name: str
    evaluate: Callable[[str, str], Iterable[str] | Pegs] = field(compare=False)
    description: str = field(default="", compare=False)
    differs: bool = field(default=False, compare=False, kw_only=True)
    """Whether this evaluator is meant to give other results than standard scoring.

    If so, `jotto check` does not report the differences as faults.
    """

    def score(self, secret: str, guess: str, style: StyleName = "tiles") -> str:
        result = self.result(secret, guess)
        feedback_style = STYLES[style]
        if isinstance(result, str):
            return feedback_style.from_tiles(result)
        if not isinstance(feedback_style, CountStyle):
            raise PluginError(self.why_no_tiles)
        return feedback_style.from_counts(*result)

    def result(self, secret: str, guess: str) -> str | Pegs:
        """Call `evaluate`, and return its tiles or counts. Raise if the result is malformed."""
        if self.evaluate is score_tiles:
            return score_tiles(secret, guess)
        returned = self._guard.call(self._evaluate_whole, secret, guess)
        result = _well_formed(returned, len(guess))
        if result is None:
            cause = _wrong_return(returned, len(guess), location_of_function(self.evaluate))
            raise self._guard.failure(cause, secret, guess)
        return result

    def gives_counts(self, secret: str, guess: str) -> bool:
        """Tell whether `evaluate` returns counts rather than tiles, by calling it on these words.

        If that call fails, `evaluate(secret, secret)` is tried instead.
        """
        for tried in (guess, secret):
            with suppress(JottoError):
                return not isinstance(self.result(secret, tried), str)
        return False

    @property
    def why_no_tiles(self) -> str:
        return f"The evaluator '{self.name}' gives only counts, so there are no tiles."

    @cached_property
    def _guard(self) -> Guard:
        return Guard(f"evaluator '{self.name}'", _describe_pair, sees_secret=True)

    def _evaluate_whole(self, secret: str, guess: str) -> object:
        returned = self.evaluate(secret, guess)
        if isinstance(returned, str | tuple | list) or not isinstance(returned, Iterable):
            return returned
        return list(returned)  # Consume a generator here, so that `_guard` catches its errors.


def _describe_pair(secret: str, guess: str) -> str:
    return f"the secret '{secret}' and the guess '{guess}'"


STANDARD = Evaluator(
    "standard", score_tiles, "Exact matches first, then partial ones from the left"
)


def evaluator_named(name: str) -> Evaluator:
    """Return `STANDARD` if `name` is its name, or else a stub that raises when used.

    This never loads a plug-in, because the name comes from an untrusted save or challenge code.
    """

    def missing(secret: str, guess: str) -> str:
        raise PluginError(
            f"This game needs the evaluator '{printable(name)}', which is not loaded. "
            "Install it, or pass its file with --plugin."
        )

    if name == STANDARD.name:
        return STANDARD
    return Evaluator(name, missing)


def _well_formed(returned: object, length: int) -> str | Pegs | None:
    if isinstance(returned, tuple | list):
        if len(returned) == 2 and _is_count(returned[0]) and _is_count(returned[1]):
            exact, partial = int(returned[0]), int(returned[1])
            return (exact, partial) if exact + partial <= length else None
        with suppress(TypeError):
            returned = "".join(returned)
    if isinstance(returned, str) and len(returned) == length and not returned.strip("GY-"):
        return returned
    return None


def _is_count(value: Any) -> bool:
    is_whole_number = hasattr(value, "__index__") and not isinstance(value, bool)
    return is_whole_number and value >= 0


def _wrong_return(returned: object, length: int, location: SourceLocation | None) -> FailureCause:
    expected = (
        f"but must give {length} marks, each G, Y or -, "
        f"or (exact, partial), two whole numbers from 0 that add up to at most {length}"
    )
    shown = printable(reprlib.repr(returned), 80)
    kind = "None" if returned is None else f"a wrong {type(returned).__name__}"
    return FailureCause(f"returned {shown}, {expected}", f"returned {kind}, {expected}", location)
