"""What a finished game did to the streak that it belongs to."""

from collections.abc import Sequence
from datetime import date

from jotto_tui.game import clock
from jotto_tui.game.stats import Stats, Streak, Summary


def streak_move(games: Sequence[Summary], game_id: str) -> str | None:
    """The daily streak after a daily, and otherwise the solo streak, both of that game alone."""
    game = next((each for each in games if each.id == game_id), None)
    if game is None:
        return None
    stats = Stats.of(games, game.preset)
    around = stats.around(game_id)
    if around is None:
        return None
    before, after = around
    if game.streak == "preset":
        return _moved("Streak", before.solo_streaks, after.solo_streaks)
    if game.streak != "daily":
        return _unmoved("Streak", after.solo_streaks)
    if game.day != game.local_date:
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
