"""A player's statistics: wins, tries, streaks and the calendar."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.game.rules import LEVELS

MOST_DAYS_AHEAD = 2
"""The most days by which the date in one time zone can be ahead of the date in another."""


class Streak(NamedTuple):
    current: int
    best: int


@dataclass(frozen=True)
class Stats:
    """The statistics of a set of finished games."""

    games: Sequence[GameSummary]
    """The games that most of the stats count, oldest first.

    `Stats.of` puts only ordinary games here. The four fields below hold the other kinds.
    """
    duels: Sequence[GameSummary] = ()
    adversary_games: Sequence[GameSummary] = ()
    logged_games: Sequence[GameSummary] = ()
    puzzles: Sequence[GameSummary] = ()

    @classmethod
    def of(
        cls,
        summaries: Iterable[GameSummary],
        preset: str | None = None,
        length: int | None = None,
        word_list: str | None = None,
    ) -> "Stats":
        counted = [
            game
            for game in summaries
            if game.finished
            and game.counts
            and preset in (None, game.preset)
            and length in (None, game.length)
            and word_list in (None, game.word_list)
        ]
        counted = oldest_first(counted)
        return cls(
            games=[game for game in counted if game.stats_category == "games"],
            duels=[game for game in counted if game.stats_category == "duels"],
            adversary_games=[game for game in counted if game.stats_category == "adversary"],
            logged_games=[game for game in counted if game.stats_category == "elsewhere"],
            puzzles=[game for game in counted if game.stats_category == "puzzles"],
        )

    @property
    def games_of_all_kinds(self) -> list[GameSummary]:
        return [*self.games, *self.duels, *self.adversary_games, *self.logged_games, *self.puzzles]

    @property
    def against_adversary(self) -> "Stats":
        return Stats(self.adversary_games)

    @cached_property
    def elsewhere(self) -> "Stats":
        return Stats(self.logged_games)

    @cached_property
    def here_and_elsewhere(self) -> "Stats":
        return replace(self, games=oldest_first([*self.games, *self.logged_games]))

    @cached_property
    def logged_part(self) -> "Stats":
        """The stats of the games in `self.games` that were played outside this program.

        There are usually none. `elsewhere` and `here_and_elsewhere` put such games in that field.
        """
        return Stats([game for game in self.games if game.is_logged])

    @cached_property
    def for_records(self) -> "Stats":
        return Stats([game for game in self.games if game.sets_records])

    @cached_property
    def dailies(self) -> "Stats":
        return Stats([game for game in self.games if game.day])

    @cached_property
    def each_daily(self) -> "dict[tuple[str, str], Stats]":
        """The stats of the daily puzzles for each (preset, word list), most recently played first.

        Each such pair has its own daily streak.
        """
        groups = defaultdict(list)
        for game in reversed(self.dailies.games):
            groups[game.preset, game.word_list].append(game)
        return {puzzle: Stats(games[::-1]) for puzzle, games in groups.items()}

    @cached_property
    def wins(self) -> list[GameSummary]:
        return [game for game in self.games if game.status == "won"]

    @property
    def win_rate(self) -> float | None:
        return len(self.wins) / len(self.games) if self.games else None

    @property
    def average_tries(self) -> float | None:
        wins = self.wins
        return sum(game.tries for game in wins) / len(wins) if wins else None

    @property
    def assisted_wins(self) -> int:
        return sum(game.assisted for game in self.wins)

    @property
    def distribution(self) -> dict[int, int]:
        """How many games were won in each number of tries."""
        return dict(sorted(Counter(game.tries for game in self.wins).items()))

    @property
    def streaks(self) -> Streak:
        """The current and best runs of wins over all of `games`, whatever their mode."""
        return _run_of_wins(self.games)

    @property
    def solo_streaks(self) -> Streak:
        """The runs of wins in solo games with a random secret. Other games do not affect them."""
        return _run_of_wins(game for game in self.games if game.streak == "solo")

    @property
    def best_by_length(self) -> dict[int, GameSummary]:
        """The win with the fewest tries for each length of secret.

        Ties go to a game won without help, and then to the earlier game.
        """
        best: dict[int, GameSummary] = {}
        for game in sorted(self.wins, key=attrgetter("length", "tries", "assisted")):
            best.setdefault(game.length, game)
        return best

    @property
    def duel_results(self) -> dict[str, dict[str, int]]:
        counts = Counter((game.level, game.result) for game in self.duels)
        return {
            level: {result: counts[level, result] for result in ("win", "draw", "loss")}
            for level in LEVELS
        }

    @property
    def solved_by_level(self) -> dict[str, int]:
        counts = Counter(game.level for game in self.puzzles if game.status == "won")
        return {level: counts[level] for level in LEVELS}

    @property
    def flawless_puzzles(self) -> int:
        """How many puzzles were solved with no wrong answer and no help."""
        return sum(not (game.slips or game.assisted) for game in Stats(self.puzzles).wins)

    @cached_property
    def calendar(self) -> dict[date, str]:
        """The outcome of each date: `won`, `lost`, or `late` for a daily won after its date.

        Only daily puzzles and games played outside this program are counted.
        """
        ranks = ("lost", "late", "won")
        days: dict[date, str] = {}
        for game in self.games:
            if game.day or (game.is_logged and game.date):
                day = date.fromisoformat(game.date)
                outcome = "late" if game.status == "won" and game.is_late else game.status
                days[day] = max(days.get(day, outcome), outcome, key=ranks.index)
        return days

    def daily_streaks(self, today: date) -> Streak:
        """Return the current and longest runs of days on which that day's puzzle was won.

        Not having played yet today does not break the current run.
        """
        calendar = self.calendar
        runs: dict[int, int] = {}
        for day in sorted(day.toordinal() for day, outcome in calendar.items() if outcome == "won"):
            runs[day] = runs.get(day - 1, 0) + 1
        # The current run ends at the latest puzzle played. If that is older than yesterday's, the
        # run is broken. Check future dates too: a player who has traveled west to an earlier time
        # zone may already have played tomorrow's puzzle.
        current_days = [today + timedelta(days=ahead) for ahead in range(-1, MOST_DAYS_AHEAD + 1)]
        last = max((day for day in current_days if day in calendar), default=today)
        return Streak(runs.get(last.toordinal(), 0), max(runs.values(), default=0))

    def before_and_after(self, game_id: str) -> "tuple[Stats, Stats] | None":
        """Return the stats just before and just after a game, or None if it is not in `games`."""
        for index, game in enumerate(self.games):
            if game.id == game_id:
                return Stats(self.games[:index]), Stats(self.games[: index + 1])
        return None


def _run_of_wins(games: Iterable[GameSummary]) -> Streak:
    current = best = 0
    for game in games:
        if game.status == "won":
            current += 1
            best = max(best, current)
        else:
            current = 0
    return Streak(current, best)


def describe_streak_change(games: Sequence[GameSummary], game_id: str) -> str | None:
    """Return a phrase on what a finished game did to the player's streak, or None.

    For example: "Streak 3 → 4, best 7". A daily puzzle reports the daily streak. Any other game
    reports the streak of wins in solo games. Each preset (a named set of rules) has its own
    streaks, and daily streaks are also split by word list.
    """
    game = next((each for each in games if each.id == game_id), None)
    if game is None:
        return None
    if game.replay_key and not game.stats_category:
        return "Played before, so not counted"
    stats = Stats.of(games, game.preset, word_list=game.word_list if game.day else None)
    around = stats.before_and_after(game_id)
    if around is None:
        return None
    before, after = around
    if game.streak == "solo":
        return _moved("Streak", before.solo_streaks, after.solo_streaks)
    if game.streak != "daily":
        return _unmoved("Streak", after.solo_streaks)
    if game.is_late:
        return _unmoved("Daily streak", stats.daily_streaks(clock.today()))
    day = date.fromisoformat(game.day)
    return _moved("Daily streak", before.daily_streaks(day), after.daily_streaks(day))


def _moved(name: str, before: Streak, after: Streak) -> str | None:
    if not (before.current or after.current):
        if not after.best:
            return None
        return f"No {name.lower()} yet, best {after.best}"
    has_beaten_best = 0 < before.best < after.best
    best = "a new best" if has_beaten_best else f"best {after.best}"
    return f"{name} {before.current} → {after.current}, {best}"


def _unmoved(name: str, streak: Streak) -> str | None:
    return f"{name} stays at {streak.current}" if streak.current else None
