"""The player's stats and playing habits as text: with charts, or in words for a screen reader."""

import shutil
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from statistics import fmean

from jotto_tui.base import clock
from jotto_tui.base.text import count_of, printable, upper
from jotto_tui.game.history.stats import Stats
from jotto_tui.play import charts
from jotto_tui.play.grading import GradedGame
from jotto_tui.play.habits import ENOUGH_GAMES, Habits, latest_games
from jotto_tui.play.judging_rule import JudgingRule

CHART_WIDTH = 66
LATEST_GAMES = 10
PERIODS = 6
NOTHING_YET = "No finished games yet. Play one with `jotto`, and it will be counted here."
DAY_OUTCOMES = {"won": "won on the day", "late": "won late", "lost": "lost"}


def stats_lines(stats: Stats, grades: Sequence[GradedGame], in_words: bool) -> list[str]:
    if not stats.games_of_all_kinds:
        return [NOTHING_YET]
    today = clock.today()

    width = min(CHART_WIDTH, shutil.get_terminal_size().columns - 1)

    def summary(title: str, own: Stats) -> list[str]:
        figures = charts.figures(own, Habits.of(own.games, grades), today)
        lines = _figures(title, figures, in_words)
        counted = own.for_records
        if counted.games:
            lines += _tries(counted) if in_words else charts.tries_chart(counted, width)
        for length, game in counted.best_by_length.items():
            lines.append(f"Best of length {length}: {charts.best_game(game)}.")
        return [*lines, charts.footnote(own)]

    sections = []
    if stats.games:
        sections.append(summary("Overview", stats))
    habits = Habits.of(latest_games(stats), grades)
    if habits.habitual_mistakes:
        sections.append(_mistakes(habits))
    dated = {f"Daily {charts.game_title(*key)}": own for key, own in stats.each_daily.items()}
    if stats.logged_games:
        dated["Played elsewhere"] = stats.elsewhere
    for title, own in dated.items():
        sections.append(summary(title, own))
        if not own.calendar:
            continue
        sections[-1].append(
            f"{charts.daily_streak(own, today, 'Daily streak' if own.each_daily else 'Streak')}."
        )
        if in_words:
            sections[-1] += _this_month(own, today)
        else:
            sections.append(
                [*charts.month_chart(own, max(own.calendar).replace(day=1)), charts.CALENDAR_KEY]
            )
    if others := charts.other_games(stats):
        sections.append([f"{title}: {line}." for title, line in others.items()])
    return _spaced(sections)


def habits_lines(habits: Habits, rule: JudgingRule) -> list[str]:
    if not habits.games:
        return [NOTHING_YET]
    overall = [f"{count_of(len(habits.games), 'game')} graded.", habits.beside_the_coach or ""]
    if rule.sentence and any(each.game.kept_rule for each in habits.games):
        overall += [
            rule.sentence,
            'To overrule that, set hard_mode_elsewhere = "off" in settings.toml.',
        ]
    for figure in ("skill", "luck"):
        if values := habits.for_records.series(figure):
            trend = _over_time(values) if figure == "skill" else ""
            overall.append(f"{figure.title()} {fmean(values):.0f}{trend}.")
    openers = [habits.varied_opener]
    for opener in habits.usual_openers:
        openers.append(
            f"Opener {upper(opener.example.turn.guess)}: {charts.opener_record(opener)}."
        )
    return _spaced([overall, _mistakes(habits), openers])


def _spaced(sections: Sequence[list[str]]) -> list[str]:
    lines = []
    for section in sections:
        if any(section):
            lines += ["", *filter(None, section)]
    return lines


def _figures(title: str, figures: charts.Figures, in_words: bool) -> list[str]:
    known = [(value, label) for value, label in figures if value != charts.UNKNOWN]
    if in_words:
        return [f"{title}: {', '.join(f'{label} {value}' for value, label in known)}."]
    return [title, *(f"{value:>7} {label}" for value, label in known)]


def _tries(stats: Stats) -> list[str]:
    lines = [
        f"Won in {count_of(tries, 'try', 'tries')}: {count_of(games, 'game')}."
        for tries, games in stats.distribution.items()
    ]
    lines.append(f"Lost: {count_of(len(stats.games) - len(stats.wins), 'game')}.")
    latest = [str(g.tries) if g.status == "won" else "lost" for g in stats.games[-LATEST_GAMES:]]
    lines.append(f"Tries in the latest games, oldest first: {', '.join(latest)}.")
    return lines


def _this_month(stats: Stats, today: date) -> list[str]:
    month = [day for day in sorted(stats.calendar) if day.replace(day=1) == today.replace(day=1)]
    lines = []
    for outcome, phrase in DAY_OUTCOMES.items():
        if days := [str(day.day) for day in month if stats.calendar[day] == outcome]:
            lines.append(f"Puzzles of {today:%B} {phrase}: {', '.join(days)}.")
    return lines


def _mistakes(habits: Habits) -> list[str]:
    lines = []
    for mistake in habits.habitual_mistakes:
        example = mistake.example
        lines.append(f"{mistake.title}: {mistake.guesses_a_game:.2f} guesses a game.")
        lines.append(f"  Such as {example.sentence}: jotto review {printable(example.game.id)}")
    return ["Where your guesses go", *(lines or [habits.why_no_mistakes])]


def _over_time(values: Sequence[int]) -> str:
    """Split the values into a few equal runs, and list their means. Return "" if too few values."""
    periods = min(PERIODS, len(values) // ENOUGH_GAMES)
    if periods < 2:
        return ""
    edges = [len(values) * period // periods for period in range(periods + 1)]
    means = [f"{fmean(values[start:end]):.0f}" for start, end in pairwise(edges)]
    return f". Over time, oldest first: {', '.join(means)}"
