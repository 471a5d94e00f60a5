"""The commands for saved games: listing, counting and merging them."""

import csv
import sys
import time
from pathlib import Path
from typing import Any

import click

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import TO_ASCII, supports_block_characters
from jotto_tui.base.text import count_of, printable
from jotto_tui.cli.options import in_words_option, json_option, length_filter, preset_option
from jotto_tui.console import stats_report
from jotto_tui.console.output import confirm, print_json, print_lines, print_message
from jotto_tui.console.progress import progress_bar
from jotto_tui.game.history.stats import GameSummary, Stats, oldest_first
from jotto_tui.game.rules import PRESETS
from jotto_tui.play.wording import age, progress_of
from jotto_tui.storage import paths as places
from jotto_tui.storage import settings
from jotto_tui.storage.games import history, merging
from jotto_tui.storage.games.saves import move_to_archive, path_of

CSV_COLUMNS = ["id", "finished", "preset", "mode", "length", "outcome", "tries", "assisted"]
CSV_COLUMNS += ["secret", "duel_result", "rules"]

MAX_FAULTS_TOLD = 10


@click.command()
@click.option("--all", "everything", is_flag=True, help="Finished games too.")
@json_option
def saves(everything: bool, as_json: bool) -> None:
    """List the unfinished and damaged games, newest first."""
    games = [game for game in _games() if everything or not game.finished]
    if as_json:
        print_json([_save_json(game) for game in games])
    elif games:
        print_lines(
            printable(f"{game.id}  {progress_of(game)}, {age(time.time() - game.updated)}: ")
            + printable(game.about)
            for game in games
        )
    else:
        print_message(
            f"No {'saved' if everything else 'unfinished'} games. Start one with `jotto new`."
        )


@click.command()
@preset_option
@length_filter
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each game.")
@json_option
@in_words_option
@click.option("--reset", is_flag=True, help="Start afresh, moving the finished games aside.")
@click.option("--yes", is_flag=True, help="Do not ask before --reset.")
def stats(
    preset: str | None,
    length: int | None,
    as_csv: bool,
    as_json: bool,
    plain: bool,
    reset: bool,
    yes: bool,
) -> None:
    """Show wins, streaks and charts."""
    if [as_csv, as_json, plain, reset].count(True) > 1 or (reset and (preset or length)):
        raise click.UsageError("Give one of --csv, --json and --plain, or --reset alone.")
    games = _games()
    if damaged := sum(game.status == "damaged" for game in games):
        print_message(f"Left out {count_of(damaged, 'damaged file')}. See `jotto saves`.")
    figures = Stats.of(games, preset, length)
    if reset:
        _reset(games, yes)
    elif as_json:
        print_json(_stats_json(figures))
    elif as_csv:
        _print_csv(figures)
    else:
        scope = PRESETS[preset].title if preset else "All games"
        if length:
            scope += f", length {length}"
        report = stats_report.in_words if plain else stats_report.with_charts
        text = "\n".join([scope, *report(figures)])
        preferences, _ = settings.load()
        if preferences.ascii or not supports_block_characters(sys.stdout):
            text = text.translate(TO_ASCII)
        click.echo(text)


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
    if game.result:
        entry["result"] = game.result
    return entry


def _stats_json(figures: Stats) -> dict[str, Any]:
    current, best = figures.streaks
    daily, best_daily = figures.daily_streaks(clock.today())
    return {
        "played": len(figures.games),
        "won": len(figures.wins),
        "current_streak": current,
        "best_streak": best,
        "distribution": figures.distribution,
        "win_rate": figures.win_rate,
        "average_tries": figures.average_tries,
        "assisted_wins": figures.assisted_wins,
        "best": {
            length: {"id": game.id, "secret": game.secret, "tries": game.tries}
            for length, game in figures.best_by_length.items()
        },
        "daily": {"current_streak": daily, "best_streak": best_daily},
        "duels": figures.duel_results,
        "adversary": _adversary_json(figures.against_adversary),
        "streaks": {preset: _streaks_json(Stats.of(figures.games, preset)) for preset in PRESETS},
    }


def _adversary_json(figures: Stats) -> dict[str, Any]:
    return {
        "played": len(figures.games),
        "won": len(figures.wins),
        "distribution": figures.distribution,
        "average_tries": figures.average_tries,
    }


def _streaks_json(figures: Stats) -> dict[str, Any]:
    return {
        "solo": figures.solo_streaks._asdict(),
        "daily": figures.daily_streaks(clock.today())._asdict(),
    }


def _print_csv(figures: Stats) -> None:
    writer = csv.DictWriter(sys.stdout, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for game in oldest_first([*figures.games, *figures.duels, *figures.adversary_games]):
        finished = clock.local_time(game.updated).replace(tzinfo=None)
        row = {
            "id": game.id,
            "finished": finished.isoformat(" ", "seconds"),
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
    """A spreadsheet would run a cell that starts like a formula."""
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
