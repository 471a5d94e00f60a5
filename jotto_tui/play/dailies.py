"""Today's puzzles: which ones this player plays, how each stands, and which to offer next."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.copies import authoritative_copy
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily, daily_rules
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.play.lobby import recent_games
from jotto_tui.storage.games import history
from jotto_tui.storage.words.lists import BUILT_IN_NAMES

HABIT = timedelta(days=14)
"""A daily puzzle that was played within this time is one that the player plays."""


def daily_setup(preset: str, day: date | None = None, word_list: str = ENGLISH) -> Setup:
    """A daily puzzle, with the hard mode that the player last used for this game's."""
    dailies = [game for game in recent_games() if game.day and game.preset == preset]
    hard_rule = dailies[0].hard_rule if dailies else ""
    return Setup(daily_rules(preset, word_list, hard_rule), Daily, day=day)


def language_for(rules: Rules | None = None) -> str:
    """The list whose puzzles to offer: that of these rules, or else of the latest word game."""
    if rules and rules.uses("word_list") and rules.word_list in BUILT_IN_NAMES:
        return rules.word_list
    word_games = [name for name in PRESETS if Rules.of(name).uses("word_list")]
    for game in recent_games():
        is_own = game.streak or game.stats_category in ("duels", "adversary", "puzzles")
        if is_own and game.preset in word_games and game.word_list in BUILT_IN_NAMES:
            return game.word_list
    return ENGLISH


def todays_attempt(rules: Rules, known: Sequence[GameSummary] = ()) -> GameSummary | None:
    """The attempt that counts, be it archived or known only in memory."""
    identity = Daily(clock.today()).fixed_id(rules)
    found = [game for game in known if game.identity == identity]
    with suppress(JottoError):
        found += history.copies_of([identity], named_like=identity)
    return authoritative_copy(found) if found else None


def daily_stats(rules: Rules, games: Sequence[GameSummary]) -> Stats:
    dailies = [game for game in games if game.day]
    return Stats.of(dailies, rules.preset, word_list=rules.word_list)


def next_daily(rules: Rules, unsaved: Sequence[GameSummary] = ()) -> Setup | None:
    """Today's puzzle of this game, or if that is done, of another that the player plays."""
    language = language_for(rules)
    since = (clock.today() - HABIT).isoformat()
    played = {
        (game.preset, game.word_list)
        for game in recent_games()
        if game.day and game.tries and game.local_date >= since
    }
    for preset in dict.fromkeys([rules.preset, *PRESETS]):
        puzzle = daily_rules(preset, language)
        if preset == rules.preset or (preset, puzzle.word_list) in played:
            attempt = todays_attempt(puzzle, unsaved)
            if attempt is None or not attempt.finished:
                return daily_setup(preset, word_list=language)
    return None


def next_game_to_offer(record: Record, unsaved: Sequence[GameSummary] = ()) -> Setup | None:
    """What to offer when a game ends. None when the last of the player's puzzles is done."""
    rules = record.board.rules
    if rematch := record.mode.rematch(rules):
        return rematch
    return next_daily(rules, [GameSummary.of("", record), *unsaved])


def time_to_next() -> str:
    minutes = int(clock.until_midnight().total_seconds() // 60) + 1
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min"
