"""The commands for saved games: listing, counting, logging and merging them."""

import csv
import sys
import time
from pathlib import Path
from typing import Any

import click

from jotto_tui.base import clock
from jotto_tui.base.decoding import encoding_of
from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import TO_ASCII, supports_block_characters
from jotto_tui.base.text import count_of, printable, upper
from jotto_tui.cli.options import (
    game_argument,
    in_words_option,
    json_option,
    length_filter,
    load_plugins,
    preset_option,
    rules_from,
    rules_options,
)
from jotto_tui.console import stats_report
from jotto_tui.console.output import confirm, print_json, print_lines, print_message
from jotto_tui.console.progress_bar import progress_bar
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.game.modes import Elsewhere
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.importing import spreadsheets, text_files
from jotto_tui.importing.sheet import Text
from jotto_tui.play import grading, log_parsing, logged_games
from jotto_tui.play.habits import Habits, games_to_grade, latest_games
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.logged_games import Tally
from jotto_tui.play.wording import age, progress_of
from jotto_tui.storage import paths as places
from jotto_tui.storage import settings
from jotto_tui.storage.files import MEGABYTE, ReadError, read_bytes
from jotto_tui.storage.games import history, merging
from jotto_tui.storage.games.saves import move_to_archive, path_of

CSV_COLUMNS = ["id", "finished", "preset", "mode", "length", "outcome", "tries", "assisted"]
CSV_COLUMNS += ["secret", "duel_result", "rules"]

MAX_FAULTS_TOLD = 10
HISTORY_MEGABYTES = 1


@click.command()
@click.option("--all", "everything", is_flag=True, help="Finished games too.")
@json_option
def saves(everything: bool, as_json: bool) -> None:
    """List the unfinished and damaged games, newest first."""
    games = [game for game in _games() if everything or not game.finished]
    if as_json:
        print_json([_save_json(game) for game in games])
    elif games:
        print_lines(map(_save_line, games))
    else:
        print_message(
            f"No {'saved' if everything else 'unfinished'} games. Start one with `jotto new`."
        )


@click.command()
@game_argument
@preset_option
@length_filter
@click.option("--habits", is_flag=True, help="Grade the latest games, and name what costs guesses.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each game.")
@json_option
@in_words_option
@click.option("--reset", is_flag=True, help="Start afresh, moving the finished games aside.")
@click.option("--yes", is_flag=True, help="Do not ask before --reset.")
def stats(
    preset: str | None,
    length: int | None,
    habits: bool,
    as_csv: bool,
    as_json: bool,
    plain: bool,
    reset: bool,
    yes: bool,
) -> None:
    """Show wins, streaks and charts."""
    if [as_csv, as_json, plain, reset].count(True) > 1 or (reset and (preset or length)):
        raise click.UsageError("Give one of --csv, --json and --plain, or --reset alone.")
    if habits and (as_csv or reset):
        raise click.UsageError("--habits goes with --json or --plain, not with --csv or --reset.")
    if yes and not reset:
        raise click.UsageError("--yes goes with --reset.")
    games = _games()
    if damaged := sum(game.status == "damaged" for game in games):
        print_message(f"Left out {count_of(damaged, 'damaged file')}. See `jotto saves`.")
    figures, rule = Stats.of(games, preset, length), JudgingRule.of(games)
    if reset:
        _reset(games, yes)
    elif habits and as_json:
        print_json(_habits_json(_graded(figures, rule), rule))
    elif as_json:
        print_json(_stats_json(figures))
    elif as_csv:
        _print_csv(figures)
    else:
        scope = PRESETS[preset].title if preset else "All games"
        if length:
            scope += f", length {length}"
        if habits:
            lines = stats_report.habits_lines(_graded(figures, rule), rule)
        else:
            grades = grading.known_grades(games_to_grade(figures), rule)
            lines = stats_report.stats_lines(figures, grades, in_words=plain)
        text = "\n".join([scope, *lines])
        preferences, _ = settings.load()
        if preferences.ascii or not supports_block_characters(sys.stdout):
            text = text.translate(TO_ASCII)
        click.echo(text)


@click.command()
@click.argument("played", metavar="[GUESSES]", nargs=-1)
@click.option("--secret", metavar="WORD", help="Its secret, if the last guess did not win.")
@click.option("--date", "day", metavar="YYYY-MM-DD", help="When it was played, if not today.")
@click.option(
    "--file",
    type=click.Path(path_type=Path, readable=False, allow_dash=True),
    help="A history: a game a line, a guess a line, or a table. - is standard input.",
)
@rules_options
@json_option
def log(
    played: tuple[str, ...],
    secret: str | None,
    day: str | None,
    file: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Keep a game played elsewhere, or a whole history.

    For example: jotto log "crane moist spoon"
    """
    if bool(played) == bool(file) or (file and secret is not None):
        raise click.UsageError("Give the guesses of one game, with any --secret, or else --file.")
    plugins = load_plugins()
    rules = rules_from(options, plugins)
    when = None if day is None else log_parsing.read_date(day)
    if file:
        entries = log_parsing.entries_in(*_read_history(file), rules.symbols)
    else:
        line = " ".join(played) if secret is None else f"{' '.join(played)} = {secret}"
        entries = [log_parsing.entry_of(line, rules.symbols)]
    if options["length"] is None:
        rules = logged_games.with_usual_length(rules, entries)
    start = Position(rules, plugins.lexicon(rules), chosen=True)
    if file:
        games = logged_games.read_games(entries, start, when)
    else:
        games = [logged_games.read_game(entries[0], start, when or clock.today())]
    if unknown := logged_games.unknown_words(games, start.lexicon):
        if options["strict"]:
            raise JottoError(f"{unknown} Nothing was added.")
        print_message(unknown)
    with progress_bar("Keeping games") as progress:
        tally = logged_games.keep_all(games, start.lexicon, progress)
    if file or as_json:
        _report_logged(games, tally, rules, as_json)
    else:
        click.echo(logged_games.describe_kept(games[0], tally, rules))


def _report_logged(games: list[Record], tally: Tally, rules: Rules, as_json: bool) -> None:
    unchanged = len(games) - tally.added
    ordinary = sum(game.board.rules.hard_rule != rules.hard_rule for game in games)
    if as_json:
        report = {"added": tally.added, "unchanged": unchanged}
        print_json({**report, "ordinary": ordinary} if rules.restricts_guesses else report)
        return
    lines = [f"Added {count_of(tally.added, 'game')}. Already kept: {unchanged:,}."]
    if tally.refiled:
        lines.append(f"Corrected {tally.refiled:,} of those, to the rules, dates and words given.")
    won = sum(game.status == "won" for game in games)
    lines.append(
        f"The file has {count_of(won, 'win')} and {count_of(len(games) - won, 'loss', 'losses')}."
    )
    if days := [game.updated.date() for game in games if game.mode == Elsewhere()]:
        lines.append(f"Its dates run from {min(days)} to {max(days)}.")
    if ordinary:
        lines.append(f"Kept as ordinary, for breaking hard mode: {count_of(ordinary, 'game')}.")
    if undated := sum(game.mode == Elsewhere(is_undated=True) for game in games):
        lines.append(f"Without a date, and so in no streak: {count_of(undated, 'game')}.")
    print_lines(lines)


@click.command()
@json_option
def paths(as_json: bool) -> None:
    """Print where the files are."""
    where = {name: str(path) for name, path in places.everything().items()}
    if as_json:
        print_json(where)
    else:
        print_lines(f"{name:<10}{printable(path)}" for name, path in where.items())


def _games() -> list[GameSummary]:
    with progress_bar("Reading saved games") as progress:
        return history.everything(progress)


def _read_history(path: Path) -> tuple[str, list[list[str]]]:
    """Read a file of games to log. Return its text, and its rows if it looks like a table."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(HISTORY_MEGABYTES * MEGABYTE + 1)
            if len(data) > HISTORY_MEGABYTES * MEGABYTE:
                raise ReadError(f"it is larger than {HISTORY_MEGABYTES} MB")
        else:
            data = read_bytes(path, HISTORY_MEGABYTES)
        if data.startswith(spreadsheets.SIGNATURES):
            rows = [row.cells for row in spreadsheets.read(data).rows_from(0)]
            return "\n".join(map(" ".join, rows)), rows
        text = Text(path, data, encoding_of(data))
        sheet = text_files.table(text)
        return text.whole, [row.cells for row in sheet.rows_from(0)] if sheet else []
    except (ReadError, ValueError, csv.Error) as error:
        raise ReadError(f"Cannot read {printable(str(path))}: {error}.") from None


def _graded(figures: Stats, rule: JudgingRule) -> Habits:
    games = latest_games(figures)
    grades = grading.known_grades(games, rule)
    with progress_bar("Grading games") as progress:
        grades += grading.grade_games(games, rule, Lobby(load_plugins()), progress=progress)
    if left_out := len(games) - len(grades):
        print_message(f"Left out {count_of(left_out, 'game')} that the coach cannot review.")
    return Habits.of(games, grades)


def _save_line(game: GameSummary) -> str:
    state = f"{progress_of(game)}, {age(time.time() - game.updated)}"
    if game.finished:
        state = f"{upper(game.secret)} {progress_of(game)}, {game.date or 'undated'}"
    return printable(f"{game.id}  {state}: ") + printable(game.about)


def _save_json(game: GameSummary) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "id": game.id,
        "path": str(path_of(game.id)),
        "status": game.status,
        "preset": game.preset or None,
        "guesses": game.tries,
    }
    if game.status == "damaged":
        entry["reason"] = game.about
    else:
        entry["mode"] = game.mode
        entry["assisted"] = bool(game.assisted)
    if game.finished:
        entry["secret"] = game.secret
        entry["date"] = game.date or None
    if game.result:
        entry["result"] = game.result
    return entry


def _stats_json(figures: Stats) -> dict[str, Any]:
    current, best = figures.streaks
    daily, best_daily = figures.daily_streaks(clock.today())
    elsewhere = figures.elsewhere.daily_streaks(clock.today())
    # Personal bests normally leave out games whose secret a person chose, since the player may have
    # known the secret. But scripts rely on "best" below to include those games, so add them back.
    best_games = Stats([game for game in figures.games if game.sets_records or game.chosen])
    return {
        **_tries_json(figures),
        "current_streak": current,
        "best_streak": best,
        "win_rate": figures.win_rate,
        "assisted_wins": figures.assisted_wins,
        "best": {
            length: {"id": game.id, "secret": game.secret, "tries": game.tries}
            for length, game in best_games.best_by_length.items()
        },
        "daily": {
            "current_streak": daily,
            "best_streak": best_daily,
            **_tries_json(figures.dailies),
        },
        "duels": figures.duel_results,
        "adversary": _tries_json(figures.against_adversary),
        "elsewhere": {
            **_tries_json(figures.elsewhere),
            "current_streak": elsewhere.current,
            "best_streak": elsewhere.best,
        },
        "puzzles": {
            "played": len(figures.puzzles),
            "solved": sum(figures.solved_by_level.values()),
            "flawless": figures.flawless_puzzles,
        },
        "streaks": {preset: _streaks_json(Stats.of(figures.games, preset)) for preset in PRESETS},
    }


def _tries_json(figures: Stats) -> dict[str, Any]:
    return {
        "played": len(figures.games),
        "won": len(figures.wins),
        "distribution": figures.distribution,
        "average_tries": figures.average_tries,
    }


def _streaks_json(figures: Stats) -> dict[str, Any]:
    in_english = Stats.of(figures.dailies.games, word_list=ENGLISH)
    return {
        "solo": figures.solo_streaks._asdict(),
        "daily": in_english.daily_streaks(clock.today())._asdict(),
    }


def _habits_json(habits: Habits, rule: JudgingRule) -> dict[str, Any]:
    return {
        "hard_mode": "on" if rule.name == "hard_mode" else rule.name,
        "graded": len(habits.games),
        **{figure: habits.for_records.mean(figure) for figure in ("skill", "luck", "to_coach")},
        "openers": [
            {
                "guess": opener.example.turn.guess,
                "games": len(opener.stats.games),
                "average_tries": opener.stats.for_records.average_tries,
                "cost": opener.cost,
            }
            for opener in habits.openers
        ],
        "losses": [
            {"kind": each.kind, "guesses_a_game": each.guesses_a_game}
            for each in habits.mistake_kinds
        ],
    }


def _print_csv(figures: Stats) -> None:
    writer = csv.DictWriter(sys.stdout, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for game in oldest_first(figures.games_of_all_kinds):
        row = {
            "id": game.id,
            "finished": "" if game.is_undated else game.local_time,
            "preset": game.preset,
            "mode": game.mode,
            "length": game.length,
            "outcome": game.status,
            "tries": game.tries,
            "assisted": "yes" if game.assisted else "no",
            "secret": game.secret,
            "duel_result": game.result,
            "rules": game.about,
        }
        writer.writerow({column: _as_text(str(cell)) for column, cell in row.items()})


def _as_text(cell: str) -> str:
    """Escape a cell that starts like a formula, so that a spreadsheet does not run it."""
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + printable(cell)
    return printable(cell)


def _reset(games: list[GameSummary], yes: bool) -> None:
    finished = [game.id for game in games if game.finished]
    if not finished:
        print_message("There are no finished games to move.")
        return
    counted = count_of(len(finished), "finished game")
    if not (yes or confirm(f"Start the stats afresh, and move {counted} aside?")):
        raise JottoError("Nothing was moved. To go ahead unasked, add --yes.")
    print_message(f"Moved {counted} to {move_to_archive(history.with_copies(finished))}")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@json_option
def merge(folder: Path, as_json: bool) -> None:
    """Take in another machine's games.

    FOLDER is its data folder, or the games folder in it. It is safe to repeat and to interrupt.
    """
    with progress_bar("Merging games") as progress:
        merged = merging.merge(folder, progress)
    for fault in merged.faults[:MAX_FAULTS_TOLD]:
        print_message(fault)
    if as_json:
        counts = ("added", "updated", "unchanged", "damaged")
        print_json({name: getattr(merged, name) for name in counts})
    else:
        click.echo(merged.sentence)
