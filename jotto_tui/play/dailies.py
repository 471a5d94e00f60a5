"""Today's puzzles: how each stands, and which to offer next."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from jotto_tui.game import clock
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.game.stats import Stats, Summary
from jotto_tui.storage import saves
from jotto_tui.storage.files import Unreadable

Standing = Literal["waiting", "playing", "won", "lost"]


class Puzzle(NamedTuple):
    preset: str
    standing: Standing
    tries: int
    streak: int


def daily_setup(preset: str, day: date | None = None) -> Setup:
    return Setup(Rules.of(preset), Daily, day=day)


def todays_puzzles(games: Sequence[Summary]) -> dict[str, Puzzle]:
    today = clock.today()
    dailies = [game for game in games if game.day]
    puzzles = {}
    for preset in PRESETS:
        attempt = _attempt(preset, today)
        tries = len(attempt.board.guesses) if attempt else 0
        streak = Stats.of(dailies, preset).daily_streaks(today).current
        puzzles[preset] = Puzzle(preset, _standing(attempt), tries, streak)
    return puzzles


def next_daily(preset: str) -> Setup | None:
    """Today's puzzle of this game, or of the next whose puzzle is not finished."""
    presets = list(PRESETS)
    start = presets.index(preset)
    for each in presets[start:] + presets[:start]:
        attempt = _attempt(each, clock.today())
        if attempt is None or not attempt.over:
            return daily_setup(each)
    return None


def game_after(record: Record) -> Setup | None:
    """What to offer when a game ends. None when the last of today's puzzles is done."""
    rules = record.board.rules
    return record.mode.rematch(rules) or next_daily(rules.preset)


def time_to_next() -> str:
    minutes = int(clock.until_midnight().total_seconds() // 60) + 1
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min"


def _attempt(preset: str, day: date) -> Record | None:
    game_id = Daily(day).fixed_id(Rules.of(preset))
    try:
        return saves.read(game_id)
    except Unreadable:
        return saves.read_archived(game_id)


def _standing(attempt: Record | None) -> Standing:
    if attempt is None or not (attempt.over or attempt.board.guesses):
        return "waiting"
    return attempt.status
