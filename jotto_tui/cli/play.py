"""The commands that start or continue a game."""

from dataclasses import replace
from datetime import datetime
from typing import Any

import click

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.cli.options import (
    choice,
    fair_host_only,
    front_end,
    front_end_options,
    game_argument,
    host_option,
    json_option,
    load_plugins,
    preset_option,
    rules_from,
    rules_options,
    rules_or_lesson_options,
)
from jotto_tui.console.output import ask_secret, print_json, print_message
from jotto_tui.game.board import require_fixed_secret
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.challenge_codes import encode
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.hosts import Adversary
from jotto_tui.game.modes import (
    Challenge,
    Duel,
    Friend,
    Setup,
    Solo,
    challenge_code_of,
    lesson_setup,
)
from jotto_tui.game.rules import DEFAULT_PRESET, LEVELS, Level, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play.dailies import daily_setup
from jotto_tui.play.lobby import Lobby
from jotto_tui.storage.games import saves
from jotto_tui.storage.words.lists import BUILT_IN_NAMES


@click.command()
@game_argument
@rules_or_lesson_options
@host_option
@click.option("--secret", metavar="WORD", help="Play this secret. It sets the length.")
@click.option("--friend", is_flag=True, help="Ask for the secret, hidden as it is typed.")
@click.option("--code", metavar="CODE", help="Play a challenge code.")
@front_end_options
def new(
    secret: str | None, friend: bool, code: str | None, plain: bool, as_json: bool, **options: Any
) -> None:
    """Start a game at once."""
    sources_of_secret = [secret is not None, friend, code is not None]
    if sources_of_secret.count(True) > 1:
        raise click.UsageError("Give only one of --secret, --friend and --code.")
    if friend and options["host"]:
        require_fixed_secret(Rules.of(host=options["host"]))
    front = front_end(plain, as_json)
    lobby = front.lobby
    if code is not None:
        if any(value is not None for value in options.values()):
            raise click.UsageError("A challenge code carries its own rules. Leave the others out.")
        try:
            session = lobby.start(Setup(Rules.of(), Challenge, entered=code))
        except RulesError as error:
            # `RulesError` would exit with status 2, which means a misused command. A bad challenge
            # code is only bad data, so raise `JottoError`, which exits with status 1.
            raise JottoError(str(error)) from error
        front.play(session)
    elif options["length"] == "any":
        if any(sources_of_secret) or options["host"] == Adversary.name or not options["word_list"]:
            raise click.UsageError("--length any needs --list, and draws the secrets itself.")
        rules = rules_from({**options, "length": None}, lobby.plugins)
        given = [name for name, value in options.items() if value is not None]
        word_list = lobby.plugins.word_list(rules.word_list)
        front.play(lobby.start(lesson_setup(word_list, rules, given)))
    elif friend and front.full_screen:
        front.show(Setup(rules_from(options, lobby.plugins), Friend))
    else:
        if friend:
            secret = ask_secret("The secret")
        rules = rules_from(options, lobby.plugins, secret)
        front.play(lobby.start(Setup(rules, Friend if friend else Solo, entered=secret)))


@click.command()
@click.argument("game_id", metavar="[ID]", required=False)
@front_end_options
def resume(game_id: str | None, plain: bool, as_json: bool) -> None:
    """Continue the latest game, or the one whose ID starts this way."""
    front = front_end(plain, as_json)
    if not game_id:
        session = front.lobby.open(_latest(front.lobby.known_games()))
    elif front.full_screen:
        session = front.lobby.resume(saves.find(game_id))
    else:
        session = front.lobby.open(saves.find(game_id))
    front.play(session)


@click.command()
@game_argument
@preset_option
@fair_host_only
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="An earlier day."
)
@click.option("--list", "word_list", type=choice(BUILT_IN_NAMES), help="That language's puzzle.")
@click.option("--hard-mode/--no-hard-mode", default=None, help="Guesses must fit every clue.")
@click.option("--keep-hints", is_flag=True, help="Guesses must reuse exact and partial tiles.")
@front_end_options
def daily(
    preset: str | None,
    day: datetime | None,
    word_list: str | None,
    hard_mode: bool | None,
    keep_hints: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Play today's puzzle, the same for everyone.

    A hard mode can be chosen until the first guess, and is remembered for the next puzzle.
    """
    front = front_end(plain, as_json)
    date, games = day.date() if day else None, front.lobby.known_games()
    setup = daily_setup(preset or DEFAULT_PRESET, date, word_list or ENGLISH, games)
    if word_list and not setup.rules.uses("word_list"):
        raise click.UsageError(f"{setup.rules.title} has no words, so it takes no --list.")
    is_rule_given = hard_mode is not None or keep_hints
    if is_rule_given:
        rules = replace(setup.rules, hard_mode=bool(hard_mode), keep_hints=keep_hints)
        setup = replace(setup, rules=rules)
    session = front.lobby.start(setup)
    if is_rule_given and session.record.board.rules.hard_rule != setup.rules.hard_rule:
        front.notice("This puzzle is begun, so it keeps the rules that it began with.")
    front.play(session)


@click.command()
@game_argument
@rules_options
@fair_host_only
@click.option("--level", type=choice(LEVELS), default="medium", help="How well the computer plays.")
@click.option("--secret", metavar="WORD", help="Your secret. Without it, you are asked.")
@front_end_options
def duel(level: Level, secret: str | None, plain: bool, as_json: bool, **options: Any) -> None:
    """Race the computer, each guessing the other's secret."""
    front = front_end(plain, as_json)
    rules = rules_from(options, front.lobby.plugins, secret)
    # Raise now if no secret can fit the rules, before the player is asked to type a secret.
    eligible_secrets(rules, front.lobby.plugins.lexicon(rules))
    if secret is None and front.full_screen:
        front.show(Setup(rules, Duel, level))
        return
    if secret is None:
        secret = ask_secret(f"Your secret of {rules.length} {rules.symbols.unit}s")
    front.play(front.lobby.start(Setup(rules, Duel, level, entered=secret)))


@click.command()
@click.argument("secret", required=False)
@rules_options
@fair_host_only
@click.option("--game", "game_id", metavar="ID", help="Pass on a finished game instead.")
@json_option
def challenge(secret: str | None, game_id: str | None, as_json: bool, **options: Any) -> None:
    """Make a code that lets a friend play your secret."""
    lobby = Lobby(load_plugins())
    if game_id:
        if secret is not None or any(value is not None for value in options.values()):
            raise click.UsageError("A finished game has its own secret and rules.")
        record = lobby.open(saves.find(game_id)).record
        if not record.over:
            raise JottoError("That game is not finished, and its code would give it away.")
        code = challenge_code_of(record.board, record.mode)
    else:
        if secret is None:
            secret = ask_secret("The secret")
        board = lobby.board_factory().with_chosen_secret(
            rules_from(options, lobby.plugins, secret), secret
        )
        code = encode(board)
    if as_json:
        print_json({"code": code})
    else:
        click.echo(code)
        print_message(f"Your friend plays it with: jotto new --code {code}")


def _latest(games: list[GameSummary]) -> str:
    # If no game is in progress, pick a damaged save. Opening it tells the player what is wrong.
    for status in ("playing", "damaged"):
        if matches := [game.id for game in games if game.status == status]:
            return matches[0]
    raise JottoError("There is no unfinished game. Start one with `jotto new`.")
