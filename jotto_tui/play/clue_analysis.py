"""What can be said of a secret that the program does not know, from clues that a person enters."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from jotto_tui import lazy
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import count_of
from jotto_tui.game.position import Position
from jotto_tui.game.wrong_clues import check_against, corrections

if TYPE_CHECKING:
    from jotto_tui.solver.chances import Candidate

MAX_CORRECTIONS = 4


@dataclass(frozen=True)
class ClueAnalysis:
    position: Position
    """For the coach. In it, any accepted word may be the secret."""
    remaining: int
    """How many of the list's secrets fit, or if none does, how many accepted words."""
    lines: tuple[str, ...]
    prompt: str
    """What the player can do next."""
    fitting: int = 0
    """How many accepted words fit."""
    candidates: "tuple[Candidate, ...]" = ()
    """The likeliest of those that may be named."""
    shown: "tuple[Candidate, ...]" = ()
    """Those of them that a player is shown."""


def analyze_clues(position: Position, pause: Pause = no_pause) -> ClueAnalysis:
    position = replace(position, chosen=True)
    if position.clues and position.is_found(position.clues[-1]):
        return _claimed_win(position)
    found = lazy.candidates(position, pause)
    if not found.fitting:
        return _nothing_fits(position, pause)

    lines = [f"{count_of(found.fitting, position.rules.symbols.noun)} possible."]
    remaining = lazy.candidates(replace(position, chosen=False), pause).fitting
    if not remaining:
        remaining = found.fitting
        lines.append("No common word fits, so rarer ones are counted.")
    if found.withheld:
        lines.append(found.withheld)
    prompt = "Enter takes this guess. Or type one."
    if not found.likeliest:
        prompt = "There is no guess to suggest. Type your own."
    return ClueAnalysis(
        position, remaining, tuple(lines), prompt, found.fitting, found.likeliest, found.shown
    )


def format_chance(chance: float) -> str:
    """As a percentage that never rounds to certain or to impossible."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def _claimed_win(position: Position) -> ClueAnalysis:
    guess = position.clues[-1].guess
    shown = position.rules.symbols.show(guess)
    if position.solved:
        lines = (f"The secret is {shown}.",)
        return ClueAnalysis(position, 1, lines, "Solved.", 1, (lazy.Candidate(guess, 1.0),))
    faults = check_against(position, guess)
    return ClueAnalysis(position, 0, (f"{shown} cannot be the secret.", *faults), "Correct a clue.")


def _nothing_fits(position: Position, pause: Pause) -> ClueAnalysis:
    symbols = position.rules.symbols
    lines = [f"No known {symbols.noun} fits these clues."]
    for correction in corrections(position, pause)[:MAX_CORRECTIONS]:
        lines.append(correction.describe(symbols))
    return ClueAnalysis(position, 0, tuple(lines), "Correct a clue, or type a guess of your own.")
