"""Formatting the stats as numbers and text charts, for both the TUI and the command line."""

import calendar
import math
from datetime import date
from typing import NamedTuple

from jotto_tui.base.text import count_of, join_words, upper
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.rules import PRESETS
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play.habits import Habits, Opener

LATEST_LABEL = "◀ latest"
DAY_SIGNS = {"won": "●", "late": "○", "lost": "×"}
CALENDAR_KEY = "● won on the day  ○ won late  × lost"
DUEL_LABELS = ("won", "drawn", "lost")
UNKNOWN = "-"
USUAL_BARS = 6

Figures = list[tuple[str, str]]
"""The headline figures of the stats, each as a value and its label."""


def figures(stats: Stats, habits: Habits, today: date) -> Figures:
    """Return the headline figures, such as games played, share won and average tries.

    `stats` and `habits` must describe the same games.
    """
    habits = habits.for_records
    shown = [
        (f"{len(stats.games):,}", "played"),
        (_share(len(stats.wins), len(stats.games)), "won"),
        (_number(stats.for_records.average_tries, ".2f"), "average"),
        (_number(habits.mean("skill"), ".0f"), "skill"),
    ]
    # Show the longest current streak. Also show the best streak of that kind, if it is
    # longer. If no streak is running, show only the longest streak ever.
    streaks = [(own.daily_streaks(today), "daily streak") for own in stats.each_daily.values()]
    logged = stats.logged_part
    streaks += [(logged.daily_streaks(today), "day streak"), (stats.solo_streaks, "solo streak")]
    (current, best), label = max(streaks, key=lambda each: each[0])
    if current:
        shown.append((f"{current:,}", label))
    if best > current:
        shown.append((f"{best:,}", "best streak"))
    return shown


def footnote(stats: Stats) -> str:
    """Say which games the averages leave out, and how many wins had help."""
    left_out = [game for game in stats.games if not game.sets_records]
    chosen = sum(game.chosen for game in left_out)
    counts = {"chosen secret": chosen, "known word": len(left_out) - chosen}
    kinds = [count_of(count, kind) for kind, count in counts.items() if count]
    sentences = [f"Averages leave out {join_words(kinds)}."] if kinds else []
    if stats.assisted_wins:
        sentences.append(f"{count_of(stats.assisted_wins, 'win')} had help.")
    return " ".join(sentences)


def other_games(stats: Stats) -> dict[str, str]:
    """Summarize duels, adversary games and logic puzzles, as a dict from title to summary line.

    The main stats leave these games out. A kind of game that was never played gets no entry.
    """
    lines = {}
    for level, results in stats.duel_results.items():
        if any(results.values()):
            counts = zip(results.values(), DUEL_LABELS, strict=True)
            lines[f"{level.title()} duels"] = ", ".join(f"{n:,} {label}" for n, label in counts)
    if stats.adversary_games:
        own = stats.against_adversary
        lines["Adversary"] = f"{len(own.wins):,} of {len(own.games):,} won"
        if own.wins:
            lines["Adversary"] += f", average {own.average_tries:.2f}, best {min(own.distribution)}"
    if stats.puzzles:
        solved = {level: count for level, count in stats.solved_by_level.items() if count}
        line = f"{sum(solved.values()):,} of {len(stats.puzzles):,} solved"
        if solved:
            levels = ", ".join(f"{count:,} {level}" for level, count in solved.items())
            line += f" ({levels}), {stats.flawless_puzzles:,} flawless"
        lines["Logic puzzles"] = line
    return lines


def opener_record(opener: Opener) -> str:
    """Sum up the games that began with one word: "9 games, 89% won, 4.10 tries, costs 0.05".

    The cost compares that word with the coach's best first guess. A cost of 0.05 means that a game
    takes 0.05 more guesses on average.
    """
    own = opener.stats.for_records
    phrases = [count_of(len(opener.stats.games), "game")]
    if own.wins:
        phrases += [
            f"{_share(len(own.wins), len(own.games))} won",
            f"{own.average_tries:.2f} tries",
        ]
    return ", ".join([*phrases, f"costs {opener.cost:.2f}"])


def best_game(game: GameSummary) -> str:
    note = "assisted" if game.assisted else game.date or "undated"
    return f"{upper(game.secret)} in {game.tries} ({note})"


def game_title(preset: str, word_list: str) -> str:
    title = PRESETS[preset].title
    return title if word_list == ENGLISH else f"{title} in {word_list.title()}"


def _number(value: float | None, form: str) -> str:
    return UNKNOWN if value is None else format(value, form)


def _share(part: int, whole: int) -> str:
    """Format a share as a percentage, which is never rounded up to 100%."""
    if not whole:
        return UNKNOWN
    return "100%" if part == whole else f"{min(part / whole, 0.99):.0%}"


class Bar(NamedTuple):
    label: str
    games: int
    is_latest: bool
    is_of_losses: bool = False


class ScaledBar(NamedTuple):
    """A bar in the chart of guesses per game, with its length in characters and its labels."""

    label: str
    length: int
    caption: str
    bar: Bar


def scaled_bars(stats: Stats, width: int, most_bars: int = 13) -> list[ScaledBar]:
    """Return a bar for each number of tries and one for losses, scaled to fit `width`.

    If that would make more than `most_bars` bars, each covers a range of tries, such as "3-4".
    """
    bars = _bars(stats, most_bars)
    tallest = max(bar.games for bar in bars)
    indent = max(len(bar.label) for bar in bars)
    room = max(1, width - indent - len(f"  {tallest:,} {LATEST_LABEL}"))
    scaled = []
    for bar in bars:
        count = f" {bar.games:,} {LATEST_LABEL}" if bar.is_latest else f" {bar.games:,}"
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


def daily_streak(stats: Stats, today: date, name: str = "Daily streak") -> str:
    current, best = stats.daily_streaks(today)
    return f"{name} {current:,}, best {best:,}"


def month_chart(stats: Stats, month: date) -> list[str]:
    days = stats.calendar

    def cell(day: int) -> str:
        if not day:
            return " " * 3
        outcome = days.get(month.replace(day=day), "")
        return f"{day:>2}{DAY_SIGNS.get(outcome, ' ')}"

    weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return [
        f"{month:%B %Y}".center(27).rstrip(),
        "Mo  Tu  We  Th  Fr  Sa  Su",
        *(" ".join(map(cell, week)).rstrip() for week in weeks),
    ]
