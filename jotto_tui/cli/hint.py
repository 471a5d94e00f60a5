"""The command that lists possible secrets."""

from typing import Any

import click

from jotto_tui.base.text import normalize
from jotto_tui.cli.options import (
    NumberOr,
    clue_option,
    json_option,
    load_plugins,
    position_from,
    rules_options,
)
from jotto_tui.console.output import print_json, print_message, print_words
from jotto_tui.hints import pattern_hint, run_hint


@click.command()
@click.argument("kind")
@click.argument("letters", default="")
@rules_options
@clue_option
@click.option("--at-least", type=int, metavar="N", help="For `some`.  [default: 3]")
@click.option("--limit", type=NumberOr("all"), default=10, show_default=True, help="How many.")
@json_option
def hint(
    kind: str,
    letters: str,
    clues: tuple[str, ...],
    at_least: int | None,
    limit: int | str,
    as_json: bool,
    **options: Any,
) -> None:
    """List possible secrets. KIND is consistent, contains, without, all, some or pattern.

    A pattern such as e___y has _, . or ? for any symbol.
    """
    plugins = load_plugins()
    is_pattern = kind == "pattern" and kind not in plugins.hints and bool(plugins.hints)
    if is_pattern and letters and not (clues or options["length"]):
        options["length"] = len(normalize(letters))
    position = position_from(plugins, options, clues)
    if is_pattern:
        chosen, letters = pattern_hint(position, letters), ""
    else:
        chosen = plugins.hint(kind)
    most = limit if isinstance(limit, int) else None
    found = run_hint(chosen, position, letters, at_least, limit=most)
    if as_json:
        result = {"total": found.total, "words": found.words}
        if found.withheld:
            result["withheld"] = found.withheld
        print_json(result)
        return
    print_words([position.lexicon.spelling(word) for word in found.words])
    print_message(f"{found.describe_count(position.rules.symbols.noun)}.")
    if found.withheld_sentence:
        print_message(found.withheld_sentence)
