"""The ways to play a game, as the home screen lists them, each with how it stands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from textual.content import Content

from jotto_tui.base import clock
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.hosts import Adversary, Host
from jotto_tui.game.modes import MODES, mode_named
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily, daily_rules, puzzle_name
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.play import dailies, wording
from jotto_tui.storage.words.lists import BUILT_IN_NAMES

CONTINUE = "continue"


class Way(NamedTuple):
    name: str
    title: str
    about: str
    status: Content = Content()
    setup: Setup | None = None
    """What to start. Without one, there is a game to continue or an action to run."""
    game_id: str = ""
    action: str = ""


def ways_to_play(setup: Setup, language: str, games: Sequence[GameSummary]) -> list[Way]:
    """`setup` has the rules that the wizard remembers, and `games` are newest first."""
    setup = replace(setup, rules=setup.rules.changed(host=Host.name))
    games = [game for game in games if game.preset == setup.rules.preset]
    stats = Stats.of(games)
    ways = [Way(Solo.name, "New game", Solo.summary, _muted(_outline(setup.rules)), setup)]
    if game := _game_to_continue(games):
        turn = wording.next_turn(game)
        ways.append(Way(CONTINUE, "Continue", printable(game.about), _muted(turn), game_id=game.id))
    preset, latest = setup.rules.preset, games[0].word_list if games else ENGLISH
    languages = {ENGLISH, language, latest, *(rules.word_list for rules in dailies.kept_up(games))}
    for name in BUILT_IN_NAMES if setup.rules.uses("word_list") else [ENGLISH]:
        if name in languages:
            ways.append(_daily(daily_rules(preset, name), games))
    for mode in map(mode_named, MODES):
        if mode.in_wizard and not mode.is_tool and mode not in (Solo, Daily):
            record = _record([game for game in games if game.mode == mode.name])
            ways.append(Way(mode.name, mode.label, mode.summary, record, replace(setup, mode=mode)))
    against = replace(setup, rules=setup.rules.changed(host=Adversary.name))
    tries = [game.tries for game in stats.against_adversary.wins]
    best = _muted(f"best {min(tries)}" if tries else "")
    ways.append(Way(Adversary.name, "Adversary", Adversary.about, best, against))
    return ways


def way_played(game: GameSummary) -> str:
    """The name of the way in which a game was played."""
    return Adversary.name if game.stats_category == "adversary" else game.mode


def daily_way_name(rules: Rules) -> str:
    return f"{rules.word_list} {Daily.name}"


def longest_streak(preset: str, games: Sequence[GameSummary]) -> Content:
    """The longest running streak among a game's daily puzzles."""
    puzzles = Stats.of([game for game in games if game.day], preset).each_daily.values()
    days = max((stats.daily_streaks(clock.today()).current for stats in puzzles), default=0)
    return Content.styled(count_of(days, "day") if days else "", "$good")


def _daily(rules: Rules, games: Sequence[GameSummary]) -> Way:
    title = puzzle_name(clock.today()).capitalize()
    if rules.word_list != ENGLISH:
        title = f"{rules.word_list.capitalize()} {puzzle_name(clock.today())}"
    attempt = dailies.todays_attempt(rules, games)
    days = dailies.daily_stats(rules, games).daily_streaks(clock.today()).current
    status = Content.styled("to play" if days else "not played yet", "$caution")
    about = Daily.summary
    if attempt and attempt.finished:
        about = f"The next puzzle is in {dailies.time_to_next()}."
        status = _muted("lost")
        if attempt.status == "won":
            status = Content.styled(f"won in {attempt.tries}", "$good")
    elif attempt and attempt.tries:
        turn = wording.turn(attempt.tries + 1, None if days else attempt.limit)
        status = Content.styled(turn.lower(), "$caution")
    if days:
        status += _muted(" · ") + Content.styled(count_of(days, "day"), "$good")
    setup = dailies.daily_setup(rules.preset, None, rules.word_list)
    return Way(daily_way_name(rules), title, about, status, setup)


def _game_to_continue(games: Sequence[GameSummary]) -> GameSummary | None:
    """Today's puzzle has a line of its own."""
    today = clock.today().isoformat()
    begun = (game for game in games if game.status == "playing" and game.is_played)
    return next((game for game in begun if game.day != today), None)


def _outline(rules: Rules) -> str:
    phrases = rules.details()[:2]
    if len(phrases) == 1 and rules.uses("difficulty"):
        phrases.append(rules.difficulty)
    return printable(", ".join(phrases))


def _record(games: Sequence[GameSummary]) -> Content:
    results = Counter(game.result or game.status for game in games if game.finished and game.counts)
    wins, losses = results["win"] + results["won"], results["loss"] + results["lost"]
    if not (wins or losses):
        return Content()
    return _muted(f"{count_of(wins, 'win')}, {count_of(losses, 'loss', 'losses')}")


def _muted(text: str) -> Content:
    return Content.styled(text, "$muted")
