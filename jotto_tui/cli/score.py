"""The command that scores one guess."""

import click

from jotto_tui.cli.options import (
    choice,
    json_option,
)
from jotto_tui.console.output import print_json
from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, Style
from jotto_tui.game.lexicon import WORD_LENGTHS
from jotto_tui.game.text import run_together


@click.command()
@click.argument("secret")
@click.argument("guess")
@click.option("--feedback", type=choice(STYLES), default="tiles", help="The style to score in.")
@json_option
def score(secret: str, guess: str, feedback: Style, as_json: bool) -> None:
    """Score GUESS against SECRET."""
    secret, guess = run_together(secret), run_together(guess)
    if not (secret + guess).isalpha():
        raise RulesError("The secret and the guess must be letters only.")
    if len(secret) != len(guess) or len(secret) not in WORD_LENGTHS:
        raise RulesError(
            f"The secret and the guess must have the same length, from 2 to 12, "
            f"not {len(secret)} and {len(guess)}."
        )
    result = STANDARD.score(secret, guess, feedback)
    if as_json:
        print_json({"feedback": result})
    else:
        click.echo(result)
