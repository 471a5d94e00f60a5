"""Scoring a guess. Feedback is kept as text: `-Y--G` (tiles), `1/1` (pegs) or `2` (jots)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from jotto_tui.game.errors import PartError, blaming
from jotto_tui.game.text import count_of, printable, upper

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
    exact, partial = tiles.count(EXACT), tiles.count(PARTIAL)
    return f"{exact}/{partial}" if style == "pegs" else str(exact + partial)


@dataclass(frozen=True)
class Evaluator:
    """A way to score guesses.

    `evaluate(secret, guess)` gives one mark for each letter of the guess: `G` exact, `Y` partial
    or `-` absent. The game reduces them to pegs or jots where the rules ask for that.
    """

    name: str
    evaluate: Callable[[str, str], str] = field(compare=False)
    description: str = field(default="", compare=False)

    def score(self, secret: str, guess: str, style: Style = "tiles") -> str:
        if self.evaluate is mark:
            return in_style(mark(secret, guess), style)
        try:
            tiles = "".join(self.evaluate(secret, guess))
        except (Exception, SystemExit):
            with blaming(
                f"evaluator '{self.name}'"
            ):  # Not around the call, which the coach repeats.
                raise
        if len(tiles) != len(guess) or tiles.strip("GY-"):
            raise PartError(f"The evaluator '{self.name}' must give G, Y or - for each letter.")
        return in_style(tiles, style)


STANDARD = Evaluator("standard", mark, "Exact matches first, then partial ones from the left")


def evaluator_named(name: str) -> Evaluator:
    """A stand-in for an evaluator that a file names. A name alone never loads code."""

    def missing(secret: str, guess: str) -> str:
        raise PartError(
            f"This game needs the evaluator '{printable(name)}', which is not loaded. "
            "Install it, or pass its file with --plugin."
        )

    return STANDARD if name == STANDARD.name else Evaluator(name, missing)


def pegs_of(feedback: str) -> tuple[int, int]:
    exact, partial = feedback.split("/")
    return int(exact), int(partial)


def jots_of(feedback: str) -> int:
    """How many letters were matched, in any style."""
    if "/" in feedback:
        return sum(pegs_of(feedback))
    return int(feedback) if feedback.isdigit() else len(feedback) - feedback.count(ABSENT)


def in_words(clue: Clue) -> str:
    """Feedback as a screen reader should say it."""
    if "/" in clue.feedback:
        return "{} exact, {} partial".format(*pegs_of(clue.feedback))
    if clue.feedback.isdigit():
        return count_of(int(clue.feedback), "jot")
    pairs = zip(upper(clue.guess), clue.feedback, strict=True)
    return ", ".join(f"{letter} {MARK_NAMES[tile]}" for letter, tile in pairs)
