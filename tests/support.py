"""Shortcuts that many tests share."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from jotto_tui.cli.commands import jotto
from jotto_tui.game.board import Board
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.modes import Duel, Setup, Solo
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.play import logged_games
from jotto_tui.play.dailies import daily_setup
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.review import Review
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.games import history, saves
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.list_format import NewList

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def lexicon_for(rules):
    return PluginRegistry().lexicon(rules)


def color_codes(length, colors):
    return lexicon_for(Rules.of("mastermind", length=length, colors=colors))


def board(secret, *guesses, preset="jotto2020", **changes):
    """A board after these guesses, each played by the rules."""
    rules = Rules.of(preset, length=len(secret), **changes)
    lexicon = lexicon_for(rules)
    played = Board.with_secret(rules, secret, lexicon.alphabet)
    for guess in guesses:
        played = played.guess(guess, lexicon)
    return played


def position(played, chosen=False):
    return Position(played.rules, lexicon_for(played.rules), played.clues, chosen)


def record(secret, *guesses, minute=0, gave_up=False, preset="jotto2020", **fields):
    moment = NOON + timedelta(minutes=minute)
    played = replace(board(secret, *guesses, preset=preset), gave_up=gave_up)
    return Record(played, **{"mode": Solo(), "started": moment, "updated": moment, **fields})


def stored(game_id, *args, **kwargs):
    saves.write(game_id, record(*args, **{"token": game_id, **kwargs}))
    return saves.path_of(game_id)


def arrive_from_elsewhere(rng):
    """A file lands among the games as if synced from another machine. Gives its ID.

    It is a new game, or an older, equal or further copy of one here, under its name or beside it.
    """
    here = sorted(file.id for file in history.every_file() if file.identity and not file.archived)
    if here and rng.random() < 0.8:
        game_id = rng.choice(here)
        arriving = _played_elsewhere(saves.read(game_id), rng)
        if rng.random() < 0.5:
            game_id = f"{game_id[:40]} (conflicted copy {rng.randrange(9)})"
    else:
        game_id = f"elsewhere-{rng.randrange(10**6)}"
        guesses = rng.choice([["crane"], ["crane", "radar"]])
        arriving = record("radar", *guesses, minute=rng.randrange(999), token=game_id)
    saves.write(game_id, arriving)
    return game_id


def _played_elsewhere(game, rng):
    fate = rng.choice(["older", "equal", "won", "given up"])
    if fate == "older":
        given = game.board.guesses[: game.board.given]
        unplayed = game.with_boards(lambda side: replace(side, guesses=given, gave_up=False))
        return replace(unplayed, updated=game.started, tile_notes={})
    if fate == "equal" or game.board.status != "playing" or game.over or game.opponent_to_move:
        return game
    if fate == "won":
        return replace(game, board=game.board.after(game.board.host.secret))
    return replace(game, board=replace(game.board, gave_up=True))


class HandyLobby(Lobby):
    """With a short way to start each mode."""

    def new(self, rules, secret=None):
        return self.start(Setup(rules, Solo, entered=secret))

    def duel(self, rules, secret, level):
        """Begun at a fixed time, which seeds the computer, so that it never wins by chance."""
        with mock.patch("jotto_tui.play.lobby.Record", partial(Record, started=NOON)):
            return self.start(Setup(rules, Duel, level, entered=secret))

    def daily(self, preset, day=None, language="english"):
        return self.start(daily_setup(preset, day, language, self.games()))


def lobby(**options):
    return HandyLobby(PluginRegistry(), **options)


def note(session, symbols, mark):
    session.change_marks(lambda marks: marks.with_symbols(symbols, mark))


def games_after_a_restart():
    """The history as a new process sees it, with nothing of the cache in memory."""
    history._entries.cache_clear()
    return history.everything()


def run(*args, lines=()):
    """The command line, in this process."""
    text = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(jotto, [str(arg) for arg in args], text, catch_exceptions=False)


def run_json(*args):
    result = run(*args, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def events(*args, lines=()):
    result = run(*args, "--json", lines=lines)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def store_list(name, section_of):
    """Stores a list of bare words, given the section that each stands in."""
    lists.store(name, NewList(section_of=dict(section_of)).zipped())


def review_of(session, choices=None):
    return Review.of_session(session, JudgingRule(), choices)


def typed_review(rules, lexicon, guesses, secret=None):
    start = Position(rules, lexicon, chosen=True)
    played = logged_games.game_of(start, split_guesses(guesses, rules.symbols), secret)
    return Review.of_typed(played, lexicon, JudgingRule())
