"""The command that takes in another machine's games."""

from pathlib import Path

import click

from jotto_tui.cli.options import json_option
from jotto_tui.console.output import print_json, tell
from jotto_tui.console.progress import progress_bar
from jotto_tui.storage import merging

MOST_FAULTS_TOLD = 10


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@json_option
def merge(folder: Path, as_json: bool) -> None:
    """Take in another machine's games.

    FOLDER is its data folder, or the games folder in it. It is safe to repeat and to interrupt.
    """
    with progress_bar("Merging games") as progress:
        merged = merging.merge(folder, progress)
    for fault in merged.faults[:MOST_FAULTS_TOLD]:
        tell(fault)
    if as_json:
        counts = ("added", "updated", "unchanged", "damaged")
        print_json({name: getattr(merged, name) for name in counts})
    else:
        click.echo(merged.sentence)
