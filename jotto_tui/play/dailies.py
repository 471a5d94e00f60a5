"""Finding which daily puzzles the player has left to finish today, and setting up the next one.

Each preset and language has its own daily: one for Mastermind, one for French Jotto, and so on.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import product

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.copies import authoritative_copy
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Daily, Setup, daily_id, daily_rules
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.storage.games import history
from jotto_tui.storage.words.lists import BUILT_IN_NAMES

HABIT = timedelta(days=14)
"""How recently the player must have played a kind of daily puzzle for it to count as a habit."""


def daily_setup(
    preset: str, day: date | None, word_list: str, games: Sequence[GameSummary]
) -> Setup:
    """Set up the daily puzzle for a preset, such as Mastermind. `day` defaults to today.

    The hard mode setting is copied from the player's latest daily with that preset.
    """
    dailies = (game for game in games if game.day and game.preset == preset)
    hard_rule = next((game.hard_rule for game in dailies), "")
    return Setup(daily_rules(preset, word_list, hard_rule), Daily, day=day)


def language_for(rules: Rules) -> str:
    """Return the language of the daily puzzle that goes with these rules."""
    return rules.word_list if rules.word_list in BUILT_IN_NAMES else ENGLISH


def usual_language(games: Sequence[GameSummary]) -> str:
    """Return the language of the player's latest word game. `games` is newest first.

    Consider only games that the player set up (so not dailies), and that use a built-in word list.
    """
    word_games = [name for name in PRESETS if Rules.of(name).uses("word_list")]
    for game in games:
        is_own = game.streak == "solo" or game.stats_category in ("duels", "adversary", "puzzles")
        if is_own and game.preset in word_games and game.word_list in BUILT_IN_NAMES:
            return game.word_list
    return ENGLISH


def kept_up(games: Sequence[GameSummary]) -> list[Rules]:
    """List the rules of each daily puzzle played lately, in the home screen's order."""
    since = (clock.today() - HABIT).isoformat()
    played = {
        (game.preset, game.word_list)
        for game in games
        if game.day and game.is_begun and game.local_date >= since
    }
    return [daily_rules(*puzzle) for puzzle in product(PRESETS, BUILT_IN_NAMES) if puzzle in played]


def is_done_today(rules: Rules, known: Sequence[GameSummary] = ()) -> bool:
    attempt = todays_attempt(rules, known)
    return attempt is not None and attempt.finished


def is_one_waiting(games: Sequence[GameSummary]) -> bool:
    """Tell whether any kind of daily puzzle played lately is still unfinished today."""
    return not all(is_done_today(rules, games) for rules in kept_up(games))


def todays_attempt(rules: Rules, known: Sequence[GameSummary] = ()) -> GameSummary | None:
    """Return the player's attempt at today's puzzle for `rules`, or None if there is none.

    Look in `known` (the games that the caller has already loaded), the saved games and the archive.
    """
    identity = daily_id(clock.today(), rules)
    found = [game for game in known if game.identity == identity]
    with suppress(JottoError):
        found += history.copies_of(identity)
    return authoritative_copy(found) if found else None


def daily_stats(rules: Rules, games: Sequence[GameSummary]) -> Stats:
    dailies = [game for game in games if game.day]
    return Stats.of(dailies, rules.preset, word_list=rules.word_list)


def next_daily(rules: Rules, games: Sequence[GameSummary]) -> Setup | None:
    """Set up a daily puzzle that is unfinished today, or return None if all are done.

    The daily for `rules` is tried first, and then each daily that the player has played lately.
    """
    for puzzle in [daily_rules(rules.preset, language_for(rules)), *kept_up(games)]:
        if not is_done_today(puzzle, games):
            return daily_setup(puzzle.preset, None, puzzle.word_list, games)
    return None


def time_to_next() -> str:
    minutes = int(clock.until_midnight().total_seconds() // 60) + 1
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min"
