"""The coach's suggestions in sentences."""

from typing import TYPE_CHECKING

from jotto_tui.game.position import Position
from jotto_tui.game.symbols.base import Symbols

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice, Suggestion


def final_advice(position: Position) -> "Advice":
    from jotto_tui.solver.coach import advise

    return list(advise(position))[-1]


def advice_lines(advice: "Advice", symbols: Symbols) -> list[str]:
    lines = [_sentence(suggestion, symbols) for suggestion in advice.suggestions]
    if lines and advice.sampled:
        lines.append("These are estimates from a sample.")
    return lines


def _sentence(suggestion: "Suggestion", symbols: Symbols) -> str:
    sentence = (
        f"{symbols.show(suggestion.guess)} leaves {suggestion.expected_remaining:,.1f} on average "
        f"and {suggestion.worst_case:,} at worst"
    )
    if suggestion.could_be_secret:
        sentence += ", and could be the secret"
    if suggestion.win_chance is not None:
        sentence += f". Chance to win in time: {suggestion.win_chance:.0%}"
    return f"{sentence}."
