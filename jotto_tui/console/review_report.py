"""The review of a game, as sentences and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from jotto_tui.base.text import count_of
from jotto_tui.game.record import Record
from jotto_tui.game.symbols.base import Symbols
from jotto_tui.play.review import ReviewSummary
from jotto_tui.solver.judging import GuessStats
from jotto_tui.solver.review import FIGURES_MEAN, LUCK_MEANS, SKILL_MEANS, Turn

WORDS_SHOWN = 8


def review_json(turns: Sequence[Turn], overview: ReviewSummary | None) -> dict[str, Any]:
    """A game without a guess has no overview."""
    report: dict[str, Any] = {"skill": None, "luck": None, "coach_game": []}
    if overview:
        report.update(skill=overview.skill, luck=overview.luck, coach_game=overview.coach_game)
    report["turns"] = [_turn_json(turn) for turn in turns]
    return report


def review_lines(
    record: Record, turns: Sequence[Turn], overview: ReviewSummary | None, in_words: bool
) -> list[str]:
    symbols = record.board.rules.symbols
    lines = [f"{', '.join(record.describe())}. {record.verdict}"]
    if overview is None:
        return [*lines, "There is no guess to review."]
    lines.append(f"Skill {overview.skill}{_and_luck(overview.luck)}. {overview.sentence}")
    for number, turn in enumerate(turns, 1):
        lines.append("")
        grade = f"skill {turn.skill}{_and_luck(turn.luck)}"
        lines.append(f"{number}. {symbols.show(turn.guess)}: {grade}")
        lines += [f"   {line}" for line in _turn_lines(turn, symbols, in_words)]
    if overview.luck is None:
        return [*lines, "", SKILL_MEANS, FIGURES_MEAN]
    return [*lines, "", SKILL_MEANS, LUCK_MEANS, FIGURES_MEAN]


def _and_luck(luck: int | None) -> str:
    return "" if luck is None else f", luck {luck}"


def _turn_json(turn: Turn) -> dict[str, Any]:
    comparison = asdict(turn.comparison)
    return {
        "guess": turn.guess,
        "before": turn.before,
        "after": turn.after,
        "best": turn.best,
        "skill": turn.skill,
        "luck": turn.luck,
        "remark": turn.remark,
        "sampled": turn.sampled,
        "left": [candidate.word for candidate in turn.left.likeliest],
        "withheld": turn.left.withheld,
        "sentence": comparison["sentence"],
        "figures": comparison["yours"],
        "best_figures": comparison["coach"],
    }


def _turn_lines(turn: Turn, symbols: Symbols, in_words: bool) -> list[str]:
    comparison = turn.comparison
    lines = [comparison.sentence]
    if turn.remark and comparison.is_costly:
        lines.append(turn.remark)
    if comparison.yours and comparison.coach:
        compared = list(dict.fromkeys([comparison.yours, comparison.coach]))
        if in_words:
            lines += [_figures_in_words(figures, symbols) for figures in compared]
        else:
            lines += _figures_table(compared, symbols)
    if turn.sampled:
        lines.append("The coach's choice is from a sample.")
    lines.append(_what_it_left(turn, symbols))
    if turn.left.withheld:
        lines.append(turn.left.withheld)
    return lines


def _figures_in_words(figures: GuessStats, symbols: Symbols) -> str:
    return (
        f"{symbols.show(figures.guess)} makes {count_of(figures.groups, 'group')}, "
        f"the largest of {figures.largest:,}, with {figures.to_go:.2f} guesses to go."
    )


def _figures_table(compared: Sequence[GuessStats], symbols: Symbols) -> list[str]:
    indent = " " * len(compared[0].guess)
    lines = [f"{indent}  groups  largest  guesses to go"]
    for figures in compared:
        guess = symbols.show(figures.guess)
        lines.append(f"{guess}{figures.groups:>8,}{figures.largest:>9,}{figures.to_go:>15.2f}")
    return lines


def _what_it_left(turn: Turn, symbols: Symbols) -> str:
    line = f"It left {turn.after:,} of {turn.before:,} possible"
    words = [symbols.show(candidate.word) for candidate in turn.left.shown[:WORDS_SHOWN]]
    if not words:
        return f"{line}."
    if len(words) < turn.after:
        return f"{line}, such as {', '.join(words)}."
    return f"{line}: {', '.join(words)}."
