"""Charts as lines of text, for the screen and the shell alike."""

import calendar
import math
from collections.abc import Sequence
from datetime import date

from jotto_tui.game.stats import Stats, Summary
from jotto_tui.game.text import count_of, upper

LATEST = "◀ latest"
DAY_MARKS = {"won": "●", "late": "○", "lost": "×"}
CALENDAR_KEY = "● won on the day  ○ won late  × lost"
MOST_BARS = 12
TREND_ROWS = 6
TO_ASCII = str.maketrans(
    {
        **dict(zip("█▆▒░▁·●○×◀▲▼‹›→←↑↓∞…", "##:._.*ox<^v<>><^v-~", strict=True)),
        **dict(zip("─│╭╮╰╯┤└▀▄▐▌⏎⌫✦", "-|++++|+    ><*", strict=True)),
        **dict(zip("🟩🟧🟨🟦⬛⬜🟥✓✗–—×", "GGYY---+x--x", strict=True)),
    }
)
"""One character for one, so that nothing shifts."""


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


def tries_chart(stats: Stats, width: int) -> list[str]:
    """A bar for each number of tries, and one for losses. Long games share bars."""
    wins, latest = stats.distribution, stats.games[-1]
    most = max([*wins, min(latest.limit or MOST_BARS, 6)])
    step = -(-most // MOST_BARS)
    bars = []
    for first in range(1, most + 1, step):
        tries = range(first, first + step)
        label = f"{first}-{tries[-1]}" if step > 1 else str(first)
        is_latest = latest.status == "won" and latest.tries in tries
        bars.append((label, sum(wins.get(n, 0) for n in tries), "▆", is_latest))
    bars.append(("lost", len(stats.games) - sum(wins.values()), "▒", latest.status == "lost"))
    tallest = max(count for _, count, _, _ in bars)
    indent = max(len(label) for label, *_ in bars)
    room = max(1, width - indent - len(f"  {tallest:,} {LATEST}"))
    return [
        f"{label:>{indent}} {block * -(-count * room // tallest) or '·'} {count:,}"
        + (f" {LATEST}" if is_latest else "")
        for label, count, block, is_latest in bars
    ]


def trend_chart(stats: Stats, width: int) -> list[str]:
    """The tries of the latest games, oldest on the left. Losses stand on top."""
    room = (width - 6) // 2
    games = stats.games[-room:]
    won = [game.tries for game in games if game.status == "won"]
    low = max(1, min(min(won, default=1), max(won, default=1) - TREND_ROWS + 1))
    step = -(-(max(won, default=1) - low + 1) // TREND_ROWS)

    def row(label: str, dot: str, shown: Sequence[bool]) -> str:
        return f"{label:>4} ┤" + " ".join(dot if on else " " for on in shown).rstrip()

    lines = [row("lost", "×", [game.status == "lost" for game in games])]
    for level in reversed(range(low, low + step * TREND_ROWS, step)):
        here = [game.status == "won" and level <= game.tries < level + step for game in games]
        lines.append(row(f"{level}+" if step > 1 else str(level), "●", here))
    return [*lines, f"     └ last {count_of(len(games), 'game')} →"]


def best_games(stats: Stats) -> list[str]:
    def line(game: Summary) -> str:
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


def daily_streak(stats: Stats, today: date) -> str:
    current, best = stats.daily_streaks(today)
    return f"Daily streak {current:,}, best {best:,}"


def month_chart(stats: Stats, month: date) -> list[str]:
    days = stats.calendar

    def cell(day: int) -> str:
        if not day:
            return " " * 3
        return f"{day:>2}{DAY_MARKS.get(days.get(month.replace(day=day), ''), ' ')}"

    weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return [
        f"{month:%B %Y}".center(27).rstrip(),
        "Mo  Tu  We  Th  Fr  Sa  Su",
        *(" ".join(map(cell, week)).rstrip() for week in weeks),
    ]


def review_chart(before: int, after: int, start: int, width: int) -> str:
    """What a turn left, and what it ruled out. The scale is logarithmic, as guessing is."""

    def cells(count: int) -> int:
        return count and 1 + round((width - 1) * math.log(count) / math.log(max(start, 2)))

    return ("█" * cells(after)).ljust(cells(before), "░").ljust(width)
