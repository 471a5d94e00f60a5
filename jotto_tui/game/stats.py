"""The figures of a player's history."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from jotto_tui.game.record import LEVELS, Record
from jotto_tui.game.veil import unveil, veil


class Summary(NamedTuple):
    """What lists and stats need of one game file. Plain values, so that they can be cached."""

    id: str
    status: str
    """`playing`, `won`, `lost` or `damaged`."""
    updated: float
    about: str
    """The rules in words, or what is wrong with a damaged file."""
    preset: str = ""
    mode: str = ""
    length: int = 0
    limit: int = 0
    tries: int = 0
    assisted: bool = False
    veiled: str = ""
    local_date: str = ""
    day: str = ""
    level: str = ""
    result: str = ""

    @classmethod
    def of(cls, game_id: str, record: Record) -> "Summary":
        board = record.board
        return cls(
            game_id,
            record.status,
            record.updated.timestamp(),
            " · ".join(record.describe()),
            board.rules.preset,
            record.mode,
            board.rules.length,
            board.rules.guesses or 0,
            len(board.guesses),
            record.assisted,
            veil(board.secret.encode()),
            record.updated.date().isoformat(),
            record.day.isoformat() if record.day else "",
            record.duel.level if record.duel else "",
            record.result or "",
        )

    @property
    def secret(self) -> str:
        return (unveil(self.veiled) or b"").decode()

    @property
    def finished(self) -> bool:
        return self.status in ("won", "lost")


@dataclass(frozen=True)
class Stats:
    games: Sequence[Summary]
    """The games that count, in order of finishing. Duels are kept apart."""
    duels: Sequence[Summary]

    @classmethod
    def of(
        cls, summaries: Iterable[Summary], preset: str | None = None, length: int | None = None
    ) -> "Stats":
        counted = [
            game
            for game in summaries
            if game.finished
            and game.tries
            and preset in (None, game.preset)
            and length in (None, game.length)
        ]
        counted.sort(key=lambda game: game.updated)
        return cls([g for g in counted if not g.result], [g for g in counted if g.result])

    @property
    def wins(self) -> list[Summary]:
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
    def streaks(self) -> tuple[int, int]:
        """The current run of wins, and the best."""
        current = best = 0
        for game in self.games:
            current = current + 1 if game.status == "won" else 0
            if current > best:
                best = current
        return current, best

    @property
    def best_by_length(self) -> dict[int, Summary]:
        """The win with the fewest tries. Between equals, the unassisted and then the earlier."""
        ranked = sorted(self.wins, key=lambda game: (game.tries, game.assisted))
        return dict(sorted({game.length: game for game in reversed(ranked)}.items()))

    @property
    def duel_results(self) -> dict[str, dict[str, int]]:
        counts = Counter((game.level, game.result) for game in self.duels)
        return {
            level: {result: counts[level, result] for result in ("win", "draw", "loss")}
            for level in LEVELS
        }

    @property
    def calendar(self) -> dict[date, str]:
        """Each date whose puzzle was played: `won` on its own day, won `late`, or `lost`."""
        ranks = ("lost", "late", "won")
        days: dict[date, str] = {}
        for game in self.games:
            if game.day:
                day = date.fromisoformat(game.day)
                late = game.status == "won" and game.local_date != game.day
                outcome = "late" if late else game.status
                days[day] = max(days.get(day, outcome), outcome, key=ranks.index)
        return days

    def daily_streaks(self, today: date) -> tuple[int, int]:
        """The current run of dates and the best. A puzzle not yet played today breaks no run."""
        calendar = self.calendar
        runs: dict[int, int] = {}
        for day in sorted(day.toordinal() for day, outcome in calendar.items() if outcome == "won"):
            runs[day] = runs.get(day - 1, 0) + 1
        last = today if today in calendar else today - timedelta(days=1)
        return runs.get(last.toordinal(), 0), max(runs.values(), default=0)

    def up_to(self, game_id: str) -> "tuple[Stats, Stats] | None":
        """The stats just before and just after a game, if it counts."""
        for index, game in enumerate(self.games):
            if game.id == game_id:
                return Stats(self.games[:index], ()), Stats(self.games[: index + 1], ())
        return None
