"""The stats as text: with charts, or in words for a screen reader."""

from collections.abc import Sequence
from datetime import date

from jotto_tui.base import clock
from jotto_tui.base.text import count_of
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.rules import PRESETS
from jotto_tui.play import charts

CHART_WIDTH = 66
LATEST_GAMES = 10
NOTHING_YET = "No finished games yet. Play one with `jotto`, and it will be counted here."
DAY_OUTCOMES = {"won": "won on the day", "late": "won late", "lost": "lost"}


def with_charts(stats: Stats) -> list[str]:
    if stats.is_empty:
        return [NOTHING_YET]
    today = clock.today()
    sections: list[list[str]] = []
    if stats.games:
        sections.append([f"{value:>7} {label}" for value, label in charts.figures(stats)])
        sections.append(["Tries", *charts.tries_chart(stats, CHART_WIDTH)])
        sections.append(["Trend", *charts.trend_chart(stats, CHART_WIDTH)])
    if stats.wins:
        sections.append(["Best by length", *charts.best_games(stats)])
    if stats.calendar:
        month = charts.month_chart(stats, today.replace(day=1))
        sections.append([*_daily_streaks(stats, today), *month, charts.CALENDAR_KEY])
    if stats.duels:
        sections.append(["Duels", *charts.duel_table(stats)])
    if stats.adversary_games:
        sections.append(["Against the adversary", *charts.adversary_lines(stats)])
    return _spaced(sections)


def in_words(stats: Stats) -> list[str]:
    if stats.is_empty:
        return [NOTHING_YET]
    sections: list[list[str]] = []
    if stats.games:
        figures = charts.figures(stats)
        sections.append([f"{label.capitalize()}: {v}." for v, label in figures if v != "-"])
        sections.append(_tries(stats))
    if stats.wins:
        sections.append(_best_games(stats))
    if stats.calendar:
        sections.append(_dailies(stats, clock.today()))
    if stats.duels:
        sections.append(_duels(stats))
    if stats.adversary_games:
        told = ", ".join(f"{label} {value}" for value, label in charts.adversary_figures(stats))
        sections.append([f"Against the adversary: {told}."])
    return _spaced(sections)


def _spaced(sections: Sequence[list[str]]) -> list[str]:
    lines = []
    for section in sections:
        lines += ["", *section]
    return lines


def _daily_streaks(stats: Stats, today: date) -> list[str]:
    lines = []
    for preset in PRESETS.values():
        own = Stats.of(stats.games, preset.name)
        if own.calendar:
            lines.append(f"{preset.title}: {charts.daily_streak(own, today).lower()}.")
    return lines


def _tries(stats: Stats) -> list[str]:
    lines = [
        f"Won in {count_of(tries, 'try', 'tries')}: {count_of(games, 'game')}."
        for tries, games in stats.distribution.items()
    ]
    lines.append(f"Lost: {count_of(len(stats.games) - len(stats.wins), 'game')}.")
    latest = [str(g.tries) if g.status == "won" else "lost" for g in stats.games[-LATEST_GAMES:]]
    lines.append(f"Tries in the latest games, oldest first: {', '.join(latest)}.")
    return lines


def _best_games(stats: Stats) -> list[str]:
    lines = []
    for length, game in stats.best_by_length.items():
        assisted = ", assisted" if game.assisted else ""
        tries = count_of(game.tries, "try", "tries")
        lines.append(f"Best of length {length}: {game.secret} in {tries}{assisted}.")
    return lines


def _dailies(stats: Stats, today: date) -> list[str]:
    lines = _daily_streaks(stats, today)
    this_month = {
        day.day: outcome
        for day, outcome in sorted(stats.calendar.items())
        if day.replace(day=1) == today.replace(day=1)
    }
    for outcome, phrase in DAY_OUTCOMES.items():
        if days := [str(day) for day in this_month if this_month[day] == outcome]:
            lines.append(f"Puzzles of {today:%B} {phrase}: {', '.join(days)}.")
    return lines


def _duels(stats: Stats) -> list[str]:
    return [
        f"Duels at the {level} level: {count_of(results['win'], 'win')}, "
        f"{count_of(results['draw'], 'draw')}, {count_of(results['loss'], 'loss', 'losses')}."
        for level, results in stats.duel_results.items()
        if any(results.values())
    ]
