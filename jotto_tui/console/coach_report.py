"""The coach's suggestions, as sentences."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jotto_tui import lazy
from jotto_tui.game.position import Position
from jotto_tui.game.symbols.base import Symbols
from jotto_tui.play.clue_analysis import format_chance

if TYPE_CHECKING:
    from jotto_tui.solver.chances import Candidate
    from jotto_tui.solver.coach import Advice, Suggestion


def final_advice(position: Position) -> "Advice":
    return list(lazy.advise(position))[-1]


def advice_lines(advice: "Advice", symbols: Symbols) -> list[str]:
    lines = [_sentence(suggestion, symbols) for suggestion in advice.suggestions]
    if lines and advice.sampled:
        lines.append("These are estimates from a sample.")
    if advice.withheld:
        lines.append(advice.withheld)
    return lines


def candidates_line(candidates: "Sequence[Candidate]", symbols: Symbols) -> str:
    chances = [f"{symbols.show(each.word)} {format_chance(each.chance)}" for each in candidates]
    return f"Likeliest: {', '.join(chances)}."


def _sentence(suggestion: "Suggestion", symbols: Symbols) -> str:
    sentence = (
        f"{symbols.show(suggestion.guess)} takes {suggestion.expected_guesses:.2f} guesses "
        f"on average, and leaves {suggestion.worst_case:,} at worst."
    )
    if suggestion.could_be_secret:
        sentence += " It could be the secret."
    if suggestion.win_chance is not None:
        sentence += f" Chance to win in time: {format_chance(suggestion.win_chance)}."
    return sentence
