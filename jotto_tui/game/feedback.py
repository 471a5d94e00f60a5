"""Scoring a guess. Feedback is kept as text: `-Y--G` (tiles), `1/1` (pegs) or `2` (jots)."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from jotto_tui.base.errors import JottoError, PluginError
from jotto_tui.base.text import printable
from jotto_tui.game.evaluator import Counts, well_formed, wrong_return
from jotto_tui.guard.failures import location_of_function
from jotto_tui.guard.guard import Guard

Style = Literal["tiles", "pegs", "jots"]
STYLES: tuple[Style, ...] = ("tiles", "pegs", "jots")
EXACT, PARTIAL, ABSENT = "G", "Y", "-"
MARK_NAMES = {EXACT: "exact", PARTIAL: "partial", ABSENT: "absent"}


class Clue(NamedTuple):
    """A guess and what it earned."""

    guess: str
    feedback: str


def mark(secret: str, guess: str) -> str:
    """Pair off the exact matches, then the partial ones from left to right."""
    unpaired = [held for held, tried in zip(secret, guess, strict=True) if held != tried]
    tiles = ""
    for held, tried in zip(secret, guess, strict=True):
        if held == tried:
            tiles += EXACT
        elif tried in unpaired:
            unpaired.remove(tried)
            tiles += PARTIAL
        else:
            tiles += ABSENT
    return tiles


def in_style(tiles: str, style: Style) -> str:
    """Only as much of the tiles as the style tells."""
    if style == "tiles":
        return tiles
    return _counts_in_style((tiles.count(EXACT), tiles.count(PARTIAL)), style)


def _counts_in_style(counts: Counts, style: Style) -> str:
    exact, partial = counts
    if style == "pegs":
        return f"{exact}/{partial}"
    return str(exact + partial)


@dataclass(frozen=True)
class Evaluator:
    """A way to score guesses.

    `evaluate(secret, guess)` gives one mark for each letter of the guess: `G` exact, `Y` partial
    or `-` absent. The game reduces them to pegs or jots where the rules ask for that. It may give
    the counts `(exact, partial)` instead, and its games then have no tiles.
    """

    name: str
    evaluate: Callable[[str, str], Iterable[str] | Counts] = field(compare=False)
    description: str = field(default="", compare=False)
    differs: bool = field(default=False, compare=False, kw_only=True)
    """It is meant to differ from standard scoring, so `jotto check` does not compare the two."""

    def score(self, secret: str, guess: str, style: Style = "tiles") -> str:
        if self.evaluate is mark:
            return in_style(mark(secret, guess), style)
        result = self.result(secret, guess)
        if isinstance(result, str):
            return in_style(result, style)
        if style == "tiles":
            raise PluginError(self.why_no_tiles)
        return _counts_in_style(result, style)

    def result(self, secret: str, guess: str) -> str | Counts:
        """The marks or the counts that the function gives, checked for their form."""
        if self.evaluate is mark:
            return mark(secret, guess)
        returned = self._guard.call(self._evaluate_whole, secret, guess)
        result = well_formed(returned, len(guess))
        if result is None:
            cause = wrong_return(returned, secret, location_of_function(self.evaluate))
            raise self._guard.failure(cause, secret, guess)
        return result

    def gives_counts(self, secret: str, guess: str) -> bool:
        """Judged by a sample pair, or where it fails on that, by a guess that is right."""
        for tried in (guess, secret):
            with suppress(JottoError):
                return not isinstance(self.result(secret, tried), str)
        return False

    @property
    def why_no_tiles(self) -> str:
        return f"The evaluator '{self.name}' gives only counts, so there are no tiles."

    @cached_property
    def _guard(self) -> Guard:
        return Guard(f"evaluator '{self.name}'", _describe_pair)

    def _evaluate_whole(self, secret: str, guess: str) -> object:
        returned = self.evaluate(secret, guess)
        if isinstance(returned, str | tuple | list) or not isinstance(returned, Iterable):
            return returned
        return list(returned)  # A generator's code runs only now.


def _describe_pair(secret: str, guess: str) -> str:
    return f"the secret '{secret}' and the guess '{guess}'"


STANDARD = Evaluator("standard", mark, "Exact matches first, then partial ones from the left")


def evaluator_named(name: str) -> Evaluator:
    """A stand-in for an evaluator that a file names. A name alone never loads code."""

    def missing(secret: str, guess: str) -> str:
        raise PluginError(
            f"This game needs the evaluator '{printable(name)}', which is not loaded. "
            "Install it, or pass its file with --plugin."
        )

    if name == STANDARD.name:
        return STANDARD
    return Evaluator(name, missing)


def pegs_of(feedback: str) -> tuple[int, int]:
    exact, partial = feedback.split("/")
    return int(exact), int(partial)


def jots_of(feedback: str) -> int:
    """How many letters were matched, in any style."""
    if "/" in feedback:
        return sum(pegs_of(feedback))
    if feedback.isdigit():
        return int(feedback)
    return len(feedback) - feedback.count(ABSENT)
