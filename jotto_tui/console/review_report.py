"""The review of a game, as sentences and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from jotto_tui import solver
from jotto_tui.base.text import count_of, join_words
from jotto_tui.game.position import Position
from jotto_tui.play import wording
from jotto_tui.play.review import Review, ReviewSummary

WORDS_SHOWN = 10
GROUPS_SHOWN = 5


def review_json(
    turns: Sequence[solver.review.Turn], overview: ReviewSummary | None
) -> dict[str, Any]:
    """Return a game's review as JSON data. `overview` is None if no guess was made."""
    report: dict[str, Any] = {"skill": None, "luck": None, "coach_game": []}
    if overview:
        report.update(skill=overview.skill, luck=overview.luck, coach_game=overview.coach_game)
        if overview.par:
            report["par"] = overview.par
    report["turns"] = [_turn_json(turn) for turn in turns]
    return report


def review_lines(
    review: Review,
    turns: Sequence[solver.review.Turn],
    overview: ReviewSummary | None,
    in_words: bool,
) -> list[str]:
    record, position = review.record, review.position
    lines = [f"{', '.join(record.describe())}. {wording.verdict(record)}"]
    if overview is None:
        return [*lines, "There is no guess to review."]
    lines.append(f"Skill {overview.skill}{_and_luck(overview.luck)}. {overview.sentence}")
    for number, turn in enumerate(turns, 1):
        lines.append("")
        grade = f"skill {turn.skill}{_and_luck(turn.luck)}"
        lines.append(f"{number}. {solver.judging.as_written(turn.guess, position)}: {grade}")
        lines += [f"   {line}" for line in _turn_lines(review, number - 1, turn, in_words)]
    return [*lines, "", *review.legend]


def _and_luck(luck: int | None) -> str:
    return "" if luck is None else f", luck {luck}"


def _turn_json(turn: solver.review.Turn) -> dict[str, Any]:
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


def _turn_lines(review: Review, index: int, turn: solver.review.Turn, in_words: bool) -> list[str]:
    comparison, position = turn.comparison, review.position
    lines = [comparison.sentence]
    if turn.warning:
        lines.append(turn.warning)
    if comparison.yours and comparison.coach:
        if not in_words:
            lines.append(f"{'':{position.rules.length}}  guesses  groups  the largest hold")
        for figures in dict.fromkeys([comparison.yours, comparison.coach]):
            groups = review.groups(index, figures.guess)[:GROUPS_SHOWN]
            sizes = [f"{group.size:,}" for group in groups]
            describe = _figures_in_words if in_words else _figures_in_a_row
            lines.append(describe(figures, sizes, position))
    if turn.alternatives:
        lines.append(f"Next best: {_listed(turn.alternatives, position)}.")
    if turn.sampled:
        lines.append("The coach's choice is from a sample.")
    lines.append("It won." if review.is_winning_turn(index) else _what_it_left(turn, position))
    if turn.left.withheld:
        lines.append(turn.left.withheld)
    return lines


def _figures_in_words(
    figures: solver.judging.GuessStats, sizes: list[str], position: Position
) -> str:
    takes = f"takes {figures.to_go:.2f} guesses on average"
    if not position.rules.host_class.has_fixed_secret:
        takes = f"wins in {figures.to_go:.0f}"
    largest = "the largest " if figures.groups > len(sizes) else ""
    groups = f"{count_of(figures.groups, 'group')}, {largest}of {join_words(sizes)}"
    return f"{solver.judging.as_written(figures.guess, position)} {takes}. It makes {groups}."


def _figures_in_a_row(
    figures: solver.judging.GuessStats, sizes: list[str], position: Position
) -> str:
    guess = solver.judging.as_written(figures.guess, position).ljust(position.rules.length)
    guesses = solver.judging.guesses_figure(figures, position)
    return f"{guess}{guesses:>9}{figures.groups:>8,}  {'  '.join(sizes)}"


def _listed(words: Sequence[str], position: Position) -> str:
    return ", ".join(solver.judging.as_written(word, position) for word in words)


def _what_it_left(turn: solver.review.Turn, position: Position) -> str:
    line = f"It left {turn.after:,} of {turn.before:,} possible"
    words = [candidate.word for candidate in turn.left.shown[:WORDS_SHOWN]]
    if not words:
        return f"{line}."
    if others := turn.after - len(words) - turn.left.withheld_count:
        return f"{line}: {_listed(words, position)} and {others:,} more."
    return f"{line}: {_listed(words, position)}."
