"""The figures and charts of the stats as text, for the screen and the shell alike."""

import calendar
import math
from datetime import date
from typing import NamedTuple

from jotto_tui.base.text import count_of, join_words, upper
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.rules import PRESETS
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play.habits import ENOUGH_GAMES, Habits, Opener

LATEST = "◀ latest"
DAY_MARKS = {"won": "●", "late": "○", "lost": "×"}
CALENDAR_KEY = "● won on the day  ○ won late  × lost"
DUEL_LABELS = ("won", "drawn", "lost")
UNKNOWN = "-"
USUAL_BARS = 6
ENOUGH_FOR_A_RECORD = 5
"""An opener's wins and tries are shown from this many games."""

Figures = list[tuple[str, str]]
"""Each is a value and its label."""


def figures(stats: Stats, habits: Habits, today: date) -> Figures:
    """The headline of some games, given the habits of the same games."""
    habits = habits.for_records
    has_enough = len(habits.series("to_coach")) >= ENOUGH_GAMES
    shown = [
        (f"{len(stats.games):,}", "played"),
        (_share(len(stats.wins), len(stats.games)), "won"),
        (_number(stats.for_records.average_tries, ".2f"), "average"),
        (_number(habits.mean("to_coach") if has_enough else None, "+z.2f"), "to the coach"),
        (_number(habits.mean("skill"), ".0f"), "skill"),
    ]
    # A streak that is running comes first, and else the best that there has been.
    streaks = [(own.daily_streaks(today), "daily streak") for own in stats.each_daily.values()]
    streaks.append((stats.solo_streaks, "solo streak"))
    (current, best), label = max(streaks, key=lambda each: each[0])
    if current:
        shown.append((f"{current:,}", label))
    elif best:
        shown.append((f"{best:,}", "best streak"))
    return shown


def footnote(stats: Stats) -> str:
    """What the chart and the averages leave out."""
    left_out = [game for game in stats.games if not game.sets_records]
    chosen = sum(game.chosen for game in left_out)
    counts = {"chosen secret": chosen, "known word": len(left_out) - chosen}
    kinds = [count_of(count, kind) for kind, count in counts.items() if count]
    return f"Averages leave out {join_words(kinds)}." if kinds else ""


def other_figures(stats: Stats, today: date) -> dict[str, Figures]:
    """What the first page has no room for, under titles. Only what has been played is there."""
    groups = {}
    if stats.games:
        current, best = stats.solo_streaks
        solo = [(f"{current:,}", "solo streak"), (f"{best:,}", "best solo")] if best else []
        dailies = [own.daily_streaks(today).best for own in stats.each_daily.values()]
        daily = [(f"{max(dailies):,}", "best daily")] if dailies else []
        groups["Streaks and help"] = [*solo, *daily, (f"{stats.assisted_wins:,}", "assisted wins")]
    for level, results in stats.duel_results.items():
        if any(results.values()):
            counts = [f"{count:,}" for count in results.values()]
            groups[f"{level.title()} duels"] = list(zip(counts, DUEL_LABELS, strict=True))
    if stats.adversary_games:
        own = stats.against_adversary
        groups["Against the adversary"] = [
            (f"{len(own.games):,}", "played"),
            (f"{len(own.wins):,}", "won"),
            (_number(own.average_tries, ".2f"), "average tries"),
            (_number(min(own.distribution, default=None), ","), "fewest tries"),
        ]
    if stats.puzzles:
        solved = stats.solved_by_level
        groups["Logic puzzles"] = [
            (f"{len(stats.puzzles):,}", "played"),
            *((f"{count:,}", f"{level} solved") for level, count in solved.items()),
            (_share(stats.flawless_puzzles, sum(solved.values())), "flawless"),
        ]
    return groups


def opener_figures(opener: Opener) -> Figures:
    own = opener.stats.for_records
    has_record = len(own.games) >= ENOUGH_FOR_A_RECORD
    return [
        (f"{len(opener.stats.games):,}", "games"),
        (_share(len(own.wins), len(own.games)) if has_record else UNKNOWN, "won"),
        (_number(own.average_tries if has_record else None, ".2f"), "tries"),
        (f"{opener.cost:.2f}", "cost"),
    ]


def best_game(game: GameSummary) -> str:
    note = "assisted" if game.assisted else game.local_date
    return f"{upper(game.secret)} in {game.tries} ({note})"


def game_title(preset: str, word_list: str) -> str:
    title = PRESETS[preset].title
    return title if word_list == ENGLISH else f"{title} in {word_list.title()}"


def _number(value: float | None, form: str) -> str:
    return UNKNOWN if value is None else format(value, form)


def _share(part: int, whole: int) -> str:
    """A percentage, which is never rounded up to 100%."""
    if not whole:
        return UNKNOWN
    return "100%" if part == whole else f"{min(part / whole, 0.99):.0%}"


class Bar(NamedTuple):
    label: str
    games: int
    is_latest: bool
    is_of_losses: bool = False


class ScaledBar(NamedTuple):
    """A bar that is ready to draw."""

    label: str
    length: int
    caption: str
    bar: Bar


def scaled_bars(stats: Stats, width: int, most_bars: int = 13) -> list[ScaledBar]:
    """A bar for each number of tries, and one for losses. Long games share bars."""
    bars = _bars(stats, most_bars)
    tallest = max(bar.games for bar in bars)
    indent = max(len(bar.label) for bar in bars)
    room = max(1, width - indent - len(f"  {tallest:,} {LATEST}"))
    scaled = []
    for bar in bars:
        count = f" {bar.games:,} {LATEST}" if bar.is_latest else f" {bar.games:,}"
        length = math.ceil(bar.games * room / tallest)
        scaled.append(ScaledBar(f"{bar.label:>{indent}} ", length, count, bar))
    return scaled


def tries_chart(stats: Stats, width: int) -> list[str]:
    return [
        label + (("▒" if bar.is_of_losses else "▆") * length or "·") + count
        for label, length, count, bar in scaled_bars(stats, width)
    ]


def _bars(stats: Stats, most_bars: int) -> list[Bar]:
    wins, latest = stats.distribution, stats.games[-1]
    always_shown = min(latest.limit or USUAL_BARS, USUAL_BARS)
    most_tries = max(always_shown, max(wins, default=0))
    step = math.ceil(most_tries / max(1, most_bars - 1))
    bars = []
    for first in range(1, most_tries + 1, step):
        tries = range(first, first + step)
        label = f"{first}-{tries[-1]}" if step > 1 else str(first)
        games = sum(wins.get(each, 0) for each in tries)
        bars.append(Bar(label, games, latest.status == "won" and latest.tries in tries))
    bars.append(Bar("lost", len(stats.games) - len(stats.wins), latest.status == "lost", True))
    return bars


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
