"""What can be said of a secret that the program does not know, from clues that a person enters."""

from dataclasses import dataclass, replace

from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.game.text import count_of
from jotto_tui.game.wrong_clues import check_against, corrections

MOST_CORRECTIONS = 4


@dataclass(frozen=True)
class Finding:
    position: Position
    """Widened to every accepted word, if no secret word fits."""
    remaining: int
    lines: tuple[str, ...]


def weigh_clues(position: Position, pause: Pause = no_pause) -> Finding:
    symbols = position.rules.symbols
    if position.clues and position.is_found(position.clues[-1]):
        guess = position.clues[-1].guess
        if position.solved:
            return Finding(position, 1, (f"The secret is {symbols.show(guess)}.",))
        faults = check_against(position, guess)
        return Finding(position, 0, (f"{symbols.show(guess)} cannot be the secret.", *faults))

    if remaining := len(position.possible(pause)):
        return Finding(position, remaining, (f"{count_of(remaining, symbols.noun)} possible.",))

    position = replace(position, chosen=True)
    if remaining := len(position.possible(pause)):
        count = f"{count_of(remaining, symbols.noun)} possible."
        why = "No common word fits, so rarer ones are counted."
        return Finding(position, remaining, (count, why))

    likeliest = corrections(position, pause)[:MOST_CORRECTIONS]
    repairs = [correction.describe(symbols) for correction in likeliest]
    return Finding(position, 0, (f"No known {symbols.noun} fits these clues.", *repairs))
