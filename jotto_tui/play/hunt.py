"""Hunting a secret that the program does not know, from feedback that a person enters."""

from dataclasses import dataclass, replace

from jotto_tui.game.mend import check_against, mends
from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.game.text import count_of, upper

MOST_MENDS = 4


@dataclass(frozen=True)
class Finding:
    position: Position
    """Widened to every accepted word, if no secret word fits."""
    remaining: int
    lines: tuple[str, ...]


def take_stock(position: Position, pause: Pause = no_pause) -> Finding:
    rules, widened = position.rules, False
    if position.solved:
        return Finding(position, 1, (f"The secret is {upper(position.clues[-1].guess)}.",))
    if position.clues and position.is_found(last := position.clues[-1]):
        faults = check_against(position, last.guess)
        return Finding(position, 0, (f"{upper(last.guess)} cannot be the secret.", *faults))
    if not position.possible(pause) and not rules.codes:
        position, widened = replace(position, chosen=True), True
    remaining = len(position.possible(pause))
    count = f"{count_of(remaining, rules.noun)} possible."
    if remaining:
        wider = ("No common word fits, so rarer ones are counted.",) if widened else ()
        return Finding(position, remaining, (count, *wider))
    repairs = [mend.describe(rules.noun) for mend in mends(position, pause)[:MOST_MENDS]]
    return Finding(position, 0, (f"No known {rules.noun} fits these clues.", *repairs))
