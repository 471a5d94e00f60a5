"""Charts as lines of text, for the screen and the shell alike."""

import calendar
import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from jotto_tui.base.text import count_of, upper
from jotto_tui.game.history.stats import GameSummary, Stats

LATEST = "◀ latest"
DAY_MARKS = {"won": "●", "late": "○", "lost": "×"}
CALENDAR_KEY = "● won on the day  ○ won late  × lost"
USUAL_BARS = 6
MAX_BARS = 12
TREND_ROWS = 6


def figures(stats: Stats) -> list[tuple[str, str]]:
    """Each headline figure, with its label."""
    rate, average = stats.win_rate, stats.average_tries
    current, best = stats.solo_streaks
    return [
        (f"{len(stats.games):,}", "played"),
        ("-" if rate is None else f"{rate:.0%}", "won"),
        (f"{current:,}", "solo streak"),
        (f"{best:,}", "best streak"),
        ("-" if average is None else f"{average:.2f}", "average tries"),
        (f"{stats.assisted_wins:,}", "assisted wins"),
    ]


class Bar(NamedTuple):
    label: str
    games: int
    block: str
    is_latest: bool


def tries_chart(stats: Stats, width: int) -> list[str]:
    """A bar for each number of tries, and one for losses. Long games share bars."""
    bars = _bars(stats)
    tallest = max(bar.games for bar in bars)
    indent = max(len(bar.label) for bar in bars)
    room = max(1, width - indent - len(f"  {tallest:,} {LATEST}"))
    lines = []
    for bar in bars:
        blocks = bar.block * math.ceil(bar.games * room / tallest)
        line = f"{bar.label:>{indent}} {blocks or '·'} {bar.games:,}"
        if bar.is_latest:
            line += f" {LATEST}"
        lines.append(line)
    return lines


def _bars(stats: Stats) -> list[Bar]:
    wins, latest = stats.distribution, stats.games[-1]
    always_shown = min(latest.limit or USUAL_BARS, USUAL_BARS)
    most_tries = max(always_shown, max(wins, default=0))
    step = math.ceil(most_tries / MAX_BARS)
    bars = []
    for first in range(1, most_tries + 1, step):
        tries = range(first, first + step)
        label = f"{first}-{tries[-1]}" if step > 1 else str(first)
        games = sum(wins.get(each, 0) for each in tries)
        is_latest = latest.status == "won" and latest.tries in tries
        bars.append(Bar(label, games, "▆", is_latest))
    losses = len(stats.games) - len(stats.wins)
    bars.append(Bar("lost", losses, "▒", latest.status == "lost"))
    return bars


def trend_chart(stats: Stats, width: int) -> list[str]:
    """The tries of the latest games, oldest on the left. Losses stand on top."""
    room = (width - 6) // 2
    games = stats.games[-room:]
    winning_tries = [game.tries for game in games if game.status == "won"] or [1]
    highest = max(winning_tries)
    lowest = max(1, min(min(winning_tries), highest - TREND_ROWS + 1))
    step = math.ceil((highest - lowest + 1) / TREND_ROWS)

    def row(label: str, dot: str, shown: Sequence[bool]) -> str:
        dots = " ".join(dot if is_shown else " " for is_shown in shown)
        return f"{label:>4} ┤{dots.rstrip()}"

    lines = [row("lost", "×", [game.status == "lost" for game in games])]
    for level in reversed(range(lowest, lowest + step * TREND_ROWS, step)):
        here = [game.status == "won" and level <= game.tries < level + step for game in games]
        label = f"{level}+" if step > 1 else str(level)
        lines.append(row(label, "●", here))
    lines.append(f"     └ last {count_of(len(games), 'game')} →")
    return lines


def best_games(stats: Stats) -> list[str]:
    def line(game: GameSummary) -> str:
        note = ", assisted" if game.assisted else f", {game.local_date}"
        return f"{game.length:>4} {upper(game.secret)} in {game.tries}{note}"

    return [line(game) for game in stats.best_by_length.values()]


def duel_table(stats: Stats) -> list[str]:
    rows = [("Level", "Wins", "Draws", "Losses")]
    rows += [
        (level, f"{counts['win']:,}", f"{counts['draw']:,}", f"{counts['loss']:,}")
        for level, counts in stats.duel_results.items()
    ]
    return ["{:<8}{:>8}{:>8}{:>8}".format(*row) for row in rows]


def adversary_figures(stats: Stats) -> list[tuple[str, str]]:
    """Each figure of the games against the adversary, with its label."""
    own = stats.against_adversary
    shown = [(f"{len(own.games):,}", "played"), (f"{len(own.wins):,}", "won")]
    if own.wins:
        shown.append((f"{own.average_tries:.2f}", "average tries"))
        shown.append((f"{min(own.distribution):,}", "fewest tries"))
    return shown


def adversary_lines(stats: Stats) -> list[str]:
    return [f"{value:>7} {label}" for value, label in adversary_figures(stats)]


def daily_streak(stats: Stats, today: date) -> str:
    current, best = stats.daily_streaks(today)
    return f"Daily streak {current:,}, best {best:,}"


def month_chart(stats: Stats, month: date) -> list[str]:
    days = stats.calendar

    def cell(day: int) -> str:
        if not day:
            return " " * 3
        outcome = days.get(month.replace(day=day), "")
        return f"{day:>2}{DAY_MARKS.get(outcome, ' ')}"

    weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return [
        f"{month:%B %Y}".center(27).rstrip(),
        "Mo  Tu  We  Th  Fr  Sa  Su",
        *(" ".join(map(cell, week)).rstrip() for week in weeks),
    ]
