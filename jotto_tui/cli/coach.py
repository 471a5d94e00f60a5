"""The commands that help a player: `hint`, `solve`, `review` and `strategy`."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any, Literal

import click

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import no_pause
from jotto_tui.base.streams import has_screen
from jotto_tui.base.text import count_of, normalize
from jotto_tui.cli.logic import print_solution
from jotto_tui.cli.options import (
    NumberOr,
    choice,
    clue_option,
    front_end,
    game_argument,
    guesses_in,
    in_words_option,
    json_option,
    load_plugins,
    opening_from,
    position_from,
    rules_options,
)
from jotto_tui.console import review_report
from jotto_tui.console.coach_report import advice_lines, candidates_line, final_advice
from jotto_tui.console.output import (
    print_json,
    print_lines,
    print_message,
    print_words,
)
from jotto_tui.console.progress_bar import progress_bar
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.hints import pattern_hint, run_hint
from jotto_tui.play import logged_games
from jotto_tui.play.clue_analysis import ClueAnalysis, analyze_clues
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.review import Review, solution_of
from jotto_tui.play.session import Session
from jotto_tui.play.wizard_options import remembered_elsewhere
from jotto_tui.storage.games import history, saves


@click.command()
@game_argument
@rules_options
@clue_option
@click.option("--secret", metavar="WORD", help="Check the clues against the true secret.")
@json_option
def solve(clues: tuple[str, ...], secret: str | None, as_json: bool, **options: Any) -> None:
    """Suggest guesses for a game played elsewhere."""
    if not clues and secret is None and not as_json and has_screen():
        front = front_end(plain=False, as_json=False)
        rules = remembered_elsewhere(front.lobby)
        if any(value is not None for value in options.values()):
            rules = position_from(front.lobby.plugins, options).rules
        front.show(Setup(rules, Elsewhere))
        return
    position = position_from(load_plugins(), options, clues)
    analysis = analyze_clues(position)
    notes = list(analysis.lines)
    if secret is not None:
        notes += check_against(position, secret)
    advice = final_advice(analysis.position)
    if as_json:
        print_json(_solve_json(analysis, advice, notes))
        return
    symbols = position.rules.symbols
    if analysis.shown:
        notes.append(candidates_line(analysis, symbols))
    notes += [
        line for line in advice_lines(analysis.recounted(advice), symbols) if line not in notes
    ]
    print_lines(notes)


def _solve_json(
    analysis: ClueAnalysis, advice: solver.coach.Advice, notes: list[str]
) -> dict[str, Any]:
    if analysis.remaining < analysis.fitting:
        # Scripts compare "remaining" with the number of words that each suggestion would leave.
        # "remaining" counts only words that can be drawn as secrets, so the suggestions must too.
        advice = solver.coach.recounted(advice, replace(analysis.position, chosen=False))
    suggestions = [asdict(suggestion) for suggestion in advice.suggestions]
    for suggestion in suggestions:
        del suggestion["spelling"]
    return {
        "remaining": analysis.remaining,
        "fitting": analysis.fitting,
        "candidates": [asdict(candidate) for candidate in analysis.candidates],
        "suggestions": suggestions,
        "sampled": advice.sampled,
        "notes": notes,
    }


@click.command()
@rules_options
@click.option("--effort", type=choice(("quick", "deep")), default="quick", show_default=True)
@json_option
def strategy(effort: Literal["quick", "deep"], as_json: bool, **options: Any) -> None:
    """Let the coach play every possible secret."""
    position = position_from(load_plugins(), options)
    with progress_bar("Playing every secret") as progress:
        games = solver.strategy.play_every_secret(position, effort, progress)
    tries = [len(guesses) for guesses in games.values()]
    total, worst = sum(tries), max(tries)
    if as_json:
        print_json({"total": total, "worst": worst, "games": games})
        return
    opening = position.rules.symbols.show(next(iter(games.values()))[0])
    secrets, guesses = count_of(len(games), "secret"), count_of(total, "guess", "guesses")
    click.echo(f"Opening with {opening}, it takes {guesses} to find {secrets}.")
    click.echo(f"The mean is {total / len(games):.3f}, and the worst {worst}.")
    print_lines(f"{n:>4}: {tries.count(n):,}" for n in sorted(set(tries)))


@click.command()
@click.argument("game_id", metavar="[ID]", required=False)
@click.option("--played", metavar="GUESSES", help="The guesses of a game played elsewhere.")
@click.option("--secret", metavar="WORD", help="Its secret, if the last guess did not win.")
@rules_options
@json_option
@in_words_option
def review(
    game_id: str | None,
    played: str | None,
    secret: str | None,
    as_json: bool,
    plain: bool,
    **options: Any,
) -> None:
    """Judge each guess of a finished game, the latest by default."""
    if played is not None and game_id is not None:
        raise click.UsageError("Give a game's ID or --played, not both.")
    if as_json and plain:
        raise click.UsageError("Give --plain or --json, not both.")
    has_rules = any(value is not None for value in options.values())
    if played is None and (secret is not None or has_rules):
        raise click.UsageError("A secret and rules go with --played. A saved game has its own.")
    with progress_bar("Reviewing") as progress:
        games = history.everything(progress)
        rule = JudgingRule.of(games)
        if played is None:
            session = _finished_game(game_id, games)
            if solution := solution_of(session):
                print_solution(session.id, list(solution(no_pause)), as_json)
                return
            game_id = session.id
            game = Review.of_session(session, rule)
        else:
            first_guess = next(iter(guesses_in(played, options)), None)
            start = opening_from(load_plugins(), options, first_guess)
            record = logged_games.game_of(start, split_guesses(played, start.rules.symbols), secret)
            if (options["hard_mode"], options["keep_hints"]) != (None, None):
                rule = JudgingRule()
            game = Review.of_typed(record, start.lexicon, rule)
        turns = []
        for turn in game.turns():
            turns.append(turn)
            progress(len(turns), len(game.position.clues) + 1)
        overview = None
        if game.record.board.own_guesses:
            overview = game.overview()
    if as_json:
        print_json({"id": game_id, **review_report.review_json(turns, overview)})
    else:
        print_lines(review_report.review_lines(game, turns, overview, in_words=plain))


def _finished_game(game_id: str | None, games: list[GameSummary]) -> Session:
    if not game_id:
        finished = [game for game in games if game.finished and game.is_played]
        if not finished:
            raise JottoError("There is no finished game to review. Play one with `jotto`.")
        game_id = finished[0].id
    return Lobby(load_plugins()).open(saves.find(game_id))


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
