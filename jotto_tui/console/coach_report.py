"""The guesses that the coach (the solver) suggests, written as sentences."""

from __future__ import annotations

from jotto_tui import solver
from jotto_tui.base.text import count_of
from jotto_tui.game.position import Position
from jotto_tui.game.symbols import Symbols
from jotto_tui.play.clue_analysis import ClueAnalysis, format_chance


def final_advice(position: Position) -> solver.coach.Advice:
    return list(solver.coach.advise(position))[-1]


def advice_lines(advice: solver.coach.Advice, symbols: Symbols) -> list[str]:
    lines = [_sentence(suggestion, advice, symbols) for suggestion in advice.suggestions]
    if lines and advice.sampled:
        lines.append("These are estimates from a sample.")
    if advice.withheld:
        lines.append(advice.withheld)
    return lines


def candidates_line(analysis: ClueAnalysis, symbols: Symbols) -> str:
    parts = [f"{symbols.show(each.word)} {format_chance(each.chance)}" for each in analysis.shown]
    if analysis.unshown:
        parts.append(analysis.unshown)
    return f"Likeliest: {', '.join(parts)}."


def _sentence(
    suggestion: solver.coach.Suggestion, advice: solver.coach.Advice, symbols: Symbols
) -> str:
    guess, guesses = symbols.show(suggestion.spelling), suggestion.expected_guesses
    if advice.remaining == 1 and suggestion.could_be_secret:
        known = "known " if advice.may_be_unknown else ""
        return f"{guess} is the only {known}{symbols.noun} that fits."
    left = count_of(suggestion.worst_case, symbols.noun)
    if advice.win:
        sentence = f"{guess} leaves {left}, and leads to a win in {guesses:.0f} guesses."
    else:
        sentence = f"{guess} takes {guesses:.2f} guesses on average, and leaves {left} at worst."
        if suggestion.could_be_secret:
            sentence += " It could be the secret."
    if suggestion.win_chance is not None:
        chance = format_chance(suggestion.win_chance, can_be_certain=not advice.may_be_unknown)
        sentence += f" Chance to win in time: {chance}."
    return sentence
