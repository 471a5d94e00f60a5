"""The commands for word lists."""

import os
from pathlib import Path
from typing import Any

import click

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of, printable
from jotto_tui.cli.options import choice, json_option, length_filter, load_plugins
from jotto_tui.console.output import confirm, print_json, print_lines, print_message, print_words
from jotto_tui.console.progress_bar import progress_bar
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES, WORD_LENGTHS, Difficulty
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.importing import importer
from jotto_tui.storage.words import borrowing, lists


@click.group()
def words() -> None:
    """List, show, import, export and remove word lists."""


@words.command("list")
@json_option
def list_lists(as_json: bool) -> None:
    """Name the word lists, with their sizes."""
    plugins = load_plugins()
    rows = []
    for name in plugins.list_names():
        try:
            found = plugins.word_list(name)
        except JottoError as error:
            print_message(str(error))
        else:
            rows.append((name, sum(found.secret_counts.values()), found.accepted_count))
    if as_json:
        print_json([dict(zip(("name", "secrets", "accepted"), row, strict=True)) for row in rows])
    else:
        width = max(len(name) for name, _, _ in rows)
        print_lines(
            f"{name:<{width}} {secrets:>9,} secrets {accepted:>9,} accepted"
            for name, secrets, accepted in rows
        )


@words.command()
@click.argument("name", default=ENGLISH)
@length_filter
@click.option(
    "--difficulty", type=choice(DIFFICULTIES), default="any", help="As a game draws them."
)
@json_option
def show(name: str, length: int | None, difficulty: Difficulty, as_json: bool) -> None:
    """Print a list's secrets. With --json, its accepted words too."""
    word_list = load_plugins().word_list(name)
    lengths = [length] if length else WORD_LENGTHS
    lexicons = [word_list.of_length(each) for each in lengths]
    secrets = [word for lexicon in lexicons for word in sorted(lexicon.secrets(difficulty))]
    if as_json:
        accepted = [word for lexicon in lexicons for word in sorted(lexicon.accepted)]
        print_json({"secrets": secrets, "accepted": accepted})
    else:
        print_words(secrets)
        print_message(f"{count_of(len(secrets), 'secret')}.")


@words.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--name", required=True, metavar="NAME", help="What to call the list.")
@click.option("--accept", metavar="FILE|LIST", help="More words that are only guesses.")
@click.option("--column", metavar="NAME|NUMBER", help="Which column has the words, or all.")
@click.option("--meanings", metavar="NAME|NUMBER", help="Which column to show after a game.")
@click.option("--heading/--no-heading", default=None, help="Whether the first row is a heading.")
@click.option("--encoding", metavar="NAME", help="As in utf-8 or cp1250.")
@click.option("--language", metavar="CODE", default="", help="As in de or tr.")
@click.option("--fold-accents", is_flag=True, help="Ignore accents in play.")
@click.option("--replace", "--force", "--yes", is_flag=True, help="Replace a list of that name.")
@click.option("--skipped", "lists_skipped", is_flag=True, help="Name every skipped entry.")
@json_option
def import_words(
    file: Path,
    name: str,
    accept: str | None,
    replace: bool,
    lists_skipped: bool,
    as_json: bool,
    **choices: Any,
) -> None:
    """Make a list whose secrets are the words in FILE."""
    name = lists.plain_name(name)
    if (
        not replace
        and name in lists.imported_names()
        and not confirm(f"Replace the list '{name}'?")
    ):
        raise JottoError(f"There is a list '{name}' already. To replace it, add --replace.")
    guesses = _guesses(accept, name)
    with progress_bar("Importing") as progress:
        report = importer.import_list(
            file, name, guesses, choices=importer.ImportChoices(**choices), progress=progress
        )
    lines = report.lines(with_flags=True)
    if report.is_short:
        lender = report.lenders[0] if report.lenders else "FILE|LIST"
        lines.append(
            "In so short a list, most real words would be refused as guesses. "
            f"To borrow more, import it again with --accept {lender} --replace."
        )
    skipped = report.skipped.listed() if lists_skipped else []
    if not as_json:
        lines += [f"{printable(entry)}\t{reason}" for entry, reason in skipped]
    click.echo("\n".join(lines), err=as_json)
    if as_json:
        summary = {
            "name": name,
            "secrets": report.secrets.total(),
            "accepted": report.accepted,
            "skipped": report.skipped.total(),
            "skipped_by_reason": dict(report.skipped),
        }
        if lists_skipped:
            summary["skipped_entries"] = [{"entry": entry, "reason": why} for entry, why in skipped]
        print_json(summary)


@words.command()
@click.argument("name")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--replace", "--force", "--yes", is_flag=True, help="Replace FILE if it exists.")
def export(name: str, file: Path, replace: bool) -> None:
    """Write a list to FILE, for another player to import."""
    word_list = load_plugins().word_list(name)
    shown = printable(str(file))
    if os.path.isfile(file) and not (replace or confirm(f"Replace {shown}?")):
        raise JottoError(f"There is a file {shown} already. To replace it, add --replace.")
    lists.export(word_list, file)
    print_message(f"Exported '{word_list.name}' to {shown}, for `jotto words import`.")


@words.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove an imported list. Games that use it can still be finished."""
    lists.remove(name)
    print_message(f"Removed the list '{lists.plain_name(name)}'.")


def _guesses(accept: str | None, borrower: str) -> BaseWordList | Path | None:
    """Return the word list that --accept names, or else the option's value as a file path."""
    plugins = load_plugins()
    if accept is None:
        return None
    if accept.lower() not in (ENGLISH, *lists.imported_names()):
        if accept.lower() in lists.BUILT_IN_NAMES and os.path.isfile(accept):
            # The name, such as `french`, is both a built-in list and a file. Prefer the file.
            return Path(accept)
        if accept in plugins.list_names():
            return plugins.word_list(accept)
    return borrowing.lender_named(accept, borrower) or Path(accept)
