"""Today's puzzles: how each stands, and which to offer next."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.copies import authoritative_copy
from jotto_tui.game.history.stats import GameSummary, Stats
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.storage.games import history

DailyState = Literal["waiting", "playing", "won", "lost"]


class DailyStatus(NamedTuple):
    preset: str
    state: DailyState
    tries: int
    streak: int


def daily_setup(preset: str, day: date | None = None) -> Setup:
    return Setup(Rules.of(preset), Daily, day=day)


def todays_puzzles(games: Sequence[GameSummary]) -> dict[str, DailyStatus]:
    today = clock.today()
    dailies = [game for game in games if game.day]
    attempts = _attempts(today, dailies)
    puzzles = {}
    for preset in PRESETS:
        attempt = attempts.get(preset)
        tries = attempt.tries if attempt else 0
        streak = Stats.of(dailies, preset).daily_streaks(today).current
        puzzles[preset] = DailyStatus(preset, _state(attempt), tries, streak)
    return puzzles


def next_daily(preset: str, unsaved: Sequence[GameSummary] = ()) -> Setup | None:
    """Today's puzzle of this game, or of the next whose puzzle is not finished."""
    attempts = _attempts(clock.today(), unsaved)
    presets = list(PRESETS)
    start = presets.index(preset)
    for each in presets[start:] + presets[:start]:
        if each not in attempts or not attempts[each].finished:
            return daily_setup(each)
    return None


def game_after(record: Record, unsaved: Sequence[GameSummary] = ()) -> Setup | None:
    """What to offer when a game ends. None when the last of today's puzzles is done."""
    rules = record.board.rules
    if rematch := record.mode.rematch(rules):
        return rematch
    return next_daily(rules.preset, [GameSummary.of("", record), *unsaved])


def time_to_next() -> str:
    minutes = int(clock.until_midnight().total_seconds() // 60) + 1
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min"


def _attempts(day: date, known: Sequence[GameSummary]) -> dict[str, GameSummary]:
    """For each preset, the attempt that stands, be it archived or known only in memory."""
    identities = [Daily(day).fixed_id(Rules.of(preset)) for preset in PRESETS]
    found = [game for game in known if game.identity in identities]
    with suppress(JottoError):
        found += history.copies_of(identities, named_like=identities[0])
    attempts = {}
    for preset in {game.preset for game in found}:
        attempts[preset] = authoritative_copy(game for game in found if game.preset == preset)
    return attempts


def _state(attempt: GameSummary | None) -> DailyState:
    if attempt is None:
        return "waiting"
    if attempt.finished:
        return "won" if attempt.status == "won" else "lost"
    return "playing" if attempt.tries else "waiting"
