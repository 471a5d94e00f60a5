"""The commands for trying a plug-in: `score` and `check`."""

from pathlib import Path

import click

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import first_invalid, printable, without_separators
from jotto_tui.cli.options import choice, json_option, load_plugins
from jotto_tui.console.output import print_json
from jotto_tui.game.feedback import STYLES, StyleName
from jotto_tui.game.scoring import STANDARD
from jotto_tui.game.symbols import DIGITS
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.guard import logging_guess
from jotto_tui.plugins.check_runner import (
    CheckResult,
    check_file,
    held_to_starter,
    skipped_comparisons,
)

PYTHON_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=PYTHON_FILE, metavar="FILE.py")
@click.option(
    "--like",
    "starter",
    type=PYTHON_FILE,
    metavar="STARTER.py",
    help="Also fail if a part of this file is missing, or newly claims to differ.",
)
@json_option
@click.pass_context
def check(context: click.Context, file: Path, starter: Path | None, as_json: bool) -> None:
    """Test the plug-ins in a Python file. This runs its code.

    The exit status is 1 if one of its word lists, evaluators or hints is faulty.
    """
    results = check_file(file)
    if starter:
        results = held_to_starter(results, starter)
    skipped = skipped_comparisons(results)
    if as_json:
        print_json({"parts": [_as_json(result) for result in results], "skipped": skipped})
    else:
        _print_report(file, results)
        for comparison in skipped:
            click.echo(f"Not compared: {comparison}.")
    if not all(result.passed for result in results):
        context.exit(1)


def _as_json(result: CheckResult) -> dict[str, object]:
    return {
        "name": result.name,
        "kind": result.kind,
        "passed": result.passed,
        "faults": result.faults,
    }


def _print_report(file: Path, results: list[CheckResult]) -> None:
    passed = [result for result in results if result.passed]
    click.echo(f"{printable(str(file))}: {len(passed)} of {len(results)} passed")
    for result in results:
        outcome = "pass" if result.passed else "FAIL"
        click.echo(f"  {outcome}  {result.kind} '{result.name}'")
        for fault in result.faults:
            click.echo(f"        {fault}")


@click.command()
@click.argument("secret")
@click.argument("guess")
@click.option("--feedback", type=choice(STYLES), help="The style to score in.")
@click.option("--evaluator", "evaluator_name", metavar="NAME", help="A plug-in's way of scoring.")
@json_option
def score(
    secret: str, guess: str, feedback: StyleName | None, evaluator_name: str | None, as_json: bool
) -> None:
    """Score GUESS against SECRET."""
    secret = without_separators(secret)
    guess = without_separators(guess)
    both = secret + guess
    if not both.isalpha() and first_invalid(both, DIGITS):
        raise RulesError("The secret and the guess must be letters only, or digits only.")
    if len(secret) != len(guess) or len(secret) not in WORD_LENGTHS:
        raise RulesError(
            f"The secret and the guess must have the same length, from 2 to 12, "
            f"not {len(secret)} and {len(guess)}."
        )
    evaluator = STANDARD
    if evaluator_name is not None:
        evaluator = load_plugins().evaluator(evaluator_name)
    with logging_guess(guess):
        gives_counts = not isinstance(evaluator.result(secret, guess), str)
        if gives_counts and feedback == "tiles":
            raise RulesError(f"{evaluator.why_no_tiles} Choose pegs or jots.")
        if feedback is None:
            feedback = "pegs" if gives_counts else "tiles"
        result = evaluator.score(secret, guess, feedback)
    if as_json:
        print_json({"feedback": result})
    else:
        click.echo(result)
