"""The commands that reason about a game: hints, the solver, the review and scoring."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any, Literal

import click

from jotto_tui.cli.options import (
    NumberOr,
    choice,
    clue_option,
    json_option,
    load_parts,
    rules_from,
    rules_options,
)
from jotto_tui.cli.output import print_json, print_lines, print_words, progress_bar, tell
from jotto_tui.game.errors import JottoError, RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, Style
from jotto_tui.game.lexicon import eligible_secrets
from jotto_tui.game.mend import check_against
from jotto_tui.game.position import Position
from jotto_tui.game.rules import WORD_LENGTHS
from jotto_tui.game.text import count_of, printable, run_together, upper
from jotto_tui.hints.hint import answer
from jotto_tui.play.charts import review_chart
from jotto_tui.play.hunt import take_stock
from jotto_tui.play.parts import Parts

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice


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
    """List possible secrets. KIND is consistent, contains, without, all or some."""
    parts = load_parts()
    position = _position(parts, options, clues)
    most = limit if isinstance(limit, int) else None
    found = answer(parts.hint(kind), position, letters, at_least, limit=most)
    if as_json:
        print_json({"total": found.total, "words": found.words})
        return
    print_words(found.words)
    shown = f", {len(found.words):,} shown" if len(found.words) < found.total else ""
    tell(f"{count_of(found.total, position.rules.noun)}{shown}.")


@click.command()
@rules_options
@clue_option
@click.option("--secret", metavar="WORD", help="Check the clues against the true secret.")
@json_option
def solve(clues: tuple[str, ...], secret: str | None, as_json: bool, **options: Any) -> None:
    """Suggest guesses for a game played elsewhere."""
    from jotto_tui.cli.front_end import FrontEnd, has_screen
    from jotto_tui.play.setup import Setup

    if not clues and secret is None and not as_json and has_screen():
        front = FrontEnd.for_command(plain=False, as_json=False)
        front.show(Setup(_position(front.lobby.parts, options).rules, "solver"))
        return
    position = _position(load_parts(), options, clues)
    finding = take_stock(position)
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
    else:
        print_lines([*lines, *(advice_lines(advice) if advice else ())])


@click.command()
@rules_options
@click.option("--effort", type=choice(("quick", "deep")), default="quick", show_default=True)
@json_option
def strategy(effort: Literal["quick", "deep"], as_json: bool, **options: Any) -> None:
    """Let the coach play every possible secret."""
    from jotto_tui.solver.strategy import play_every_secret

    position = _position(load_parts(), options)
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
def review(game_id: str | None, as_json: bool) -> None:
    """Judge each guess of a finished game, the latest by default."""
    from jotto_tui.play.lobby import Lobby
    from jotto_tui.play.wording import verdict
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
    click.echo(f"{', '.join(session.record.describe())}. {verdict(session.record)}")
    for number, turn in enumerate(turns, 1):
        best = f", the coach's choice {upper(turn.best)}" if turn.best else ""
        best += " (from a sample)" if turn.sampled else ""
        click.echo(f"\n{number}. {upper(turn.guess)}: skill {turn.skill}, luck {turn.luck}{best}")
        chart = review_chart(turn.before, turn.after, turns[0].before, 24)
        click.echo(f"   {chart} {turn.before:,} to {turn.after:,} possible")
        if turn.remark:
            click.echo(f"   {turn.remark}")
    print_lines(["", SKILL_MEANS, LUCK_MEANS])


def final_advice(position: Position) -> "Advice":
    from jotto_tui.solver.coach import advise

    *_, advice = advise(position)
    return advice


def advice_lines(advice: "Advice") -> list[str]:
    lines = [
        f"{upper(each.guess)} leaves {each.expected_remaining:,.1f} on average and "
        f"{each.worst_case:,} at worst"
        + (", and could be the secret" if each.could_be_secret else "")
        + ("." if each.win_chance is None else f". Chance to win in time: {each.win_chance:.0%}.")
        for each in advice.suggestions
    ]
    return [*lines, "These are estimates from a sample."] if lines and advice.sampled else lines


def _position(parts: Parts, options: dict[str, Any], clues: tuple[str, ...] = ()) -> Position:
    """The rules and the clues. As a secret does, the first clue sets the length."""
    pairs = [clue.partition("=") for clue in clues]
    for guess, equals, _ in pairs:
        if not equals:
            raise RulesError(f"The clue '{printable(guess, 30)}' must be GUESS=FEEDBACK.")
    rules = rules_from(options, parts, pairs[0][0] if pairs else None)
    position = Position(rules, parts.lexicon(rules))
    eligible_secrets(replace(rules, difficulty="any"), position.lexicon)
    return position.with_clues(position.read_clue(guess, feedback) for guess, _, feedback in pairs)
