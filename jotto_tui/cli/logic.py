"""The commands `puzzle`, to play a logic puzzle, and `explain`, to show what clues prove."""

from collections.abc import Sequence
from typing import Any

import click

from jotto_tui.cli.options import (
    choice,
    clue_option,
    fair_host_only,
    flag_of,
    front_end,
    front_end_options,
    game_argument,
    json_option,
    load_plugins,
    position_from,
    rules_from,
    rules_options,
)
from jotto_tui.console.output import print_json, print_lines
from jotto_tui.game.logic.steps import steps_for
from jotto_tui.game.modes import Puzzle, Setup
from jotto_tui.game.notes import Fact, PlaceFact, Step
from jotto_tui.game.rules import LEVELS, Level


@click.command()
@game_argument
@rules_options
@fair_host_only
@click.option("--level", type=choice(LEVELS), default="medium", help="The reasoning that it takes.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same puzzle.")
@front_end_options
def puzzle(level: Level, seed: int | None, plain: bool, as_json: bool, **options: Any) -> None:
    """Play a logic puzzle: a few clues, and only one answer."""
    front = front_end(plain, as_json)
    rules = rules_from(options, front.lobby.plugins)
    for name in Puzzle.unused_rules:
        # Reject options that puzzles ignore. Still accept --difficulty easy or medium: both ask for
        # a familiar word as the answer, and every puzzle's answer is a familiar word.
        if options.get(name) not in (None, "easy", "medium"):
            raise click.UsageError(f"A puzzle takes no {flag_of(name, options[name])}.")
    front.play(front.lobby.start(Setup(rules, Puzzle, level, seed=seed)))


@click.command()
@rules_options
@clue_option
@json_option
def explain(clues: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Give every step that follows from the clues, with its reason."""
    position = position_from(load_plugins(), options, clues)
    *found, ending = steps_for(position)
    if as_json:
        print_json({"steps": [_step_json(step) for step in found], "notes": [ending.sentence]})
    else:
        print_lines([*_numbered(found), *ending.sentence.splitlines()])


def print_solution(game_id: str, found: Sequence[Step], as_json: bool) -> None:
    """Print the steps that solve a logic puzzle. `jotto review` shows these for a puzzle."""
    if as_json:
        print_json({"id": game_id, "steps": [_step_json(step) for step in found]})
    else:
        print_lines(_numbered(found))


def _numbered(found: Sequence[Step]) -> list[str]:
    lines = []
    for number, step in enumerate(found, 1):
        heading = f"{number}. {step.technique.capitalize()}."
        lines.append(f"{heading} {step.where_to_look}" if step.rows else heading)
        lines += [f"   {line}" for line in step.sentence.splitlines()]
    return lines


def _step_json(step: Step) -> dict[str, Any]:
    return {
        "clues": [row + 1 for row in step.rows],
        "facts": [_fact_json(fact) for fact in step.facts],
        "sentence": step.sentence,
        "technique": step.technique,
    }


def _fact_json(fact: Fact) -> dict[str, Any]:
    if isinstance(fact, PlaceFact):
        return {"symbol": fact.symbol, "place": fact.place + 1, "is": fact.is_there}
    return {"symbol": fact.symbol, "copies": [fact.fewest, fact.most]}
