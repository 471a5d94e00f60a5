"""The command that tests a student's parts."""

from pathlib import Path

import click

from jotto_tui.cli.options import json_option
from jotto_tui.console.output import print_json
from jotto_tui.game.text import printable
from jotto_tui.play.checking import Verdict, check_file


@click.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path), metavar="FILE.py"
)
@json_option
@click.pass_context
def check(context: click.Context, file: Path, as_json: bool) -> None:
    """Test the parts in a Python file. This runs its code.

    The exit status is 1 if a part is faulty.
    """
    verdicts = check_file(file)
    if as_json:
        print_json({"parts": [_as_json(verdict) for verdict in verdicts]})
    else:
        _print_report(file, verdicts)
    if not all(verdict.passed for verdict in verdicts):
        context.exit(1)


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "name": verdict.name,
        "kind": verdict.kind,
        "passed": verdict.passed,
        "faults": verdict.faults,
    }


def _print_report(file: Path, verdicts: list[Verdict]) -> None:
    passed = [verdict for verdict in verdicts if verdict.passed]
    click.echo(f"{printable(str(file))}: {len(passed)} of {len(verdicts)} passed")
    for verdict in verdicts:
        outcome = "pass" if verdict.passed else "FAIL"
        click.echo(f"  {outcome}  {verdict.kind} '{verdict.name}'")
        for fault in verdict.faults:
            click.echo(f"        {fault}")
