"""The coach's commands: the solver, the review and playing every secret."""

from dataclasses import asdict
from typing import Any, Literal

import click

from jotto_tui.cli.clues import position_from
from jotto_tui.cli.options import (
    choice,
    clue_option,
    front_end,
    in_words_option,
    json_option,
    load_parts,
    rules_options,
)
from jotto_tui.console.advice import advice_lines, final_advice
from jotto_tui.console.output import print_json, print_lines, progress_bar
from jotto_tui.game.errors import JottoError
from jotto_tui.game.text import count_of, upper
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.play.charts import review_chart
from jotto_tui.play.finding import weigh_clues


@click.command()
@rules_options
@clue_option
@click.option("--secret", metavar="WORD", help="Check the clues against the true secret.")
@json_option
def solve(clues: tuple[str, ...], secret: str | None, as_json: bool, **options: Any) -> None:
    """Suggest guesses for a game played elsewhere."""
    from jotto_tui.front_end import has_screen
    from jotto_tui.game.modes.base import Setup
    from jotto_tui.game.modes.elsewhere import Elsewhere

    if not clues and secret is None and not as_json and has_screen():
        front = front_end(plain=False, as_json=False)
        front.show(Setup(position_from(front.lobby.parts, options).rules, Elsewhere))
        return
    position = position_from(load_parts(), options, clues)
    finding = weigh_clues(position)
    lines = list(finding.lines)
    if secret is not None:
        lines += check_against(position, secret)
    advice = None if position.solved else final_advice(finding.position)
    if as_json:
        suggestions = [asdict(each) for each in advice.suggestions] if advice else []
        print_json(
            {
                "remaining": finding.remaining,
                "suggestions": suggestions,
                "sampled": bool(advice and advice.sampled),
                "notes": lines,
            }
        )
        return
    if advice:
        lines += advice_lines(advice, position.rules.symbols)
    print_lines(lines)


@click.command()
@rules_options
@click.option("--effort", type=choice(("quick", "deep")), default="quick", show_default=True)
@json_option
def strategy(effort: Literal["quick", "deep"], as_json: bool, **options: Any) -> None:
    """Let the coach play every possible secret."""
    from jotto_tui.solver.strategy import play_every_secret

    position = position_from(load_parts(), options)
    with progress_bar("Playing every secret") as progress:
        games = play_every_secret(position, effort, progress)
    tries = [len(guesses) for guesses in games.values()]
    total, worst = sum(tries), max(tries)
    if as_json:
        print_json({"total": total, "worst": worst, "games": games})
        return
    opening = upper(next(iter(games.values()))[0])
    click.echo(f"Opening with {opening}, {count_of(len(games), 'secret')} take {total:,} guesses.")
    click.echo(f"The mean is {total / len(games):.3f}, and the worst {worst}.")
    print_lines(f"{n:>4}: {tries.count(n):,}" for n in sorted(set(tries)))


@click.command()
@click.argument("game_id", metavar="[ID]", required=False)
@json_option
@in_words_option
def review(game_id: str | None, as_json: bool, plain: bool) -> None:
    """Judge each guess of a finished game, the latest by default."""
    from jotto_tui.play.lobby import Lobby
    from jotto_tui.solver.review import LUCK_MEANS, SKILL_MEANS
    from jotto_tui.storage import history, saves

    with progress_bar("Reviewing") as progress:
        games = () if game_id else history.everything(progress)
        game_id = game_id or next((game.id for game in games if game.finished and game.tries), None)
        if game_id is None:
            raise JottoError("There is no finished game to review. Play one with `jotto`.")
        session = Lobby(load_parts()).open(saves.find(game_id))
        turns = []
        for turn in session.review():
            turns.append(turn)
            progress(len(turns), len(session.record.board.guesses))
    if as_json:
        print_json({"id": session.id, "turns": [asdict(turn) for turn in turns]})
        return
    click.echo(f"{', '.join(session.record.describe())}. {session.record.verdict}")
    for number, turn in enumerate(turns, 1):
        best = f", the coach's choice {upper(turn.best)}" if turn.best else ""
        best += " (from a sample)" if turn.sampled else ""
        click.echo(f"\n{number}. {upper(turn.guess)}: skill {turn.skill}, luck {turn.luck}{best}")
        if plain:
            click.echo(f"   It left {turn.after:,} of {turn.before:,} possible.")
        else:
            chart = review_chart(turn.before, turn.after, turns[0].before, 24)
            click.echo(f"   {chart} {turn.before:,} to {turn.after:,} possible")
        if turn.remark:
            click.echo(f"   {turn.remark}")
    print_lines(["", SKILL_MEANS, LUCK_MEANS])
