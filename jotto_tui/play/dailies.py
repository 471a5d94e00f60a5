"""Today's puzzles: how each stands, and which to offer next."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.copies import standing
from jotto_tui.game.history.stats import Stats, Summary
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.storage.games import history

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
    attempts = _attempts(today, dailies)
    puzzles = {}
    for preset in PRESETS:
        attempt = attempts.get(preset)
        tries = attempt.tries if attempt else 0
        streak = Stats.of(dailies, preset).daily_streaks(today).current
        puzzles[preset] = Puzzle(preset, _standing(attempt), tries, streak)
    return puzzles


def next_daily(preset: str, unsaved: Sequence[Summary] = ()) -> Setup | None:
    """Today's puzzle of this game, or of the next whose puzzle is not finished."""
    attempts = _attempts(clock.today(), unsaved)
    presets = list(PRESETS)
    start = presets.index(preset)
    for each in presets[start:] + presets[:start]:
        if each not in attempts or not attempts[each].finished:
            return daily_setup(each)
    return None


def game_after(record: Record, unsaved: Sequence[Summary] = ()) -> Setup | None:
    """What to offer when a game ends. None when the last of today's puzzles is done."""
    rules = record.board.rules
    if rematch := record.mode.rematch(rules):
        return rematch
    return next_daily(rules.preset, [Summary.of("", record), *unsaved])


def time_to_next() -> str:
    minutes = int(clock.until_midnight().total_seconds() // 60) + 1
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min"


def _attempts(day: date, known: Sequence[Summary]) -> dict[str, Summary]:
    """For each preset, the attempt that stands, be it archived or known only in memory."""
    identities = [Daily(day).fixed_id(Rules.of(preset)) for preset in PRESETS]
    found = [game for game in known if game.identity in identities]
    with suppress(JottoError):
        found += history.copies_of(identities, named_like=identities[0])
    attempts = {}
    for preset in {game.preset for game in found}:
        attempts[preset] = standing(game for game in found if game.preset == preset)
    return attempts


def _standing(attempt: Summary | None) -> Standing:
    if attempt is None:
        return "waiting"
    if attempt.finished:
        return "won" if attempt.status == "won" else "lost"
    return "playing" if attempt.tries else "waiting"
