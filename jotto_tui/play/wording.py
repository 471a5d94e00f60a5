"""Phrases and sentences that describe a game, shared by the full-screen and console interfaces."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.clue_wording import explain_surprise
from jotto_tui.game.feedback import Clue
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Daily, Elsewhere, Lesson, Mode, Practice, Puzzle, puzzle_name
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon

SECONDS_IN = {"year": 365 * 86400, "day": 86400, "hour": 3600, "minute": 60}

AIMS = {
    "ignored_clue": "using every clue",
    "missed_probe": "probing",
    "unlikely_word": "likely words",
    "other": "finding out more",
}
"""For each kind of mistake, the skill that avoids it. The title bar shows this during practice."""


def settings_of(record: Record, has_list: bool) -> list[str]:
    """List the phrases that describe a game in a title line, the most important first."""
    rules = record.board.rules
    phrases = record.describe()
    if isinstance(record.mode, Daily) and record.mode.day == clock.today() - timedelta(days=1):
        phrases[1] = f"yesterday's {phrases[1]}"
    if isinstance(record.mode, Practice) and record.mode.drill and record.mode.drill.habit in AIMS:
        phrases[1] += f": {AIMS[record.mode.drill.habit]}"
    if rules.uses("strict") and "strict" not in record.mode.unused_rules:
        phrases.append("real words" if rules.strict and has_list else "any letters")
    was_drawn_by_difficulty = not record.chosen and "difficulty" not in record.mode.unused_rules
    if rules.uses("difficulty") and was_drawn_by_difficulty:
        phrases.append(f"{rules.difficulty} difficulty")
    return phrases


def spelled_answer(record: Record, lexicon: Lexicon | None) -> str:
    """Return the secret with its accents, or "" until the game is over."""
    if record.answer is None:
        return ""
    if lexicon is None:
        return record.answer
    return lexicon.spelling(record.answer)


def stage_of(record: Record, briefly: bool) -> str:
    """Say which turn it is (in a puzzle, how many slips so far), or that the game is over."""
    if record.over:
        return "Solved" if record.status == "won" else "Game over"
    if isinstance(record.mode, Puzzle):
        return count_of(len(record.slips), "slip") if record.slips else "No slips"
    number, limit = len(record.board.guesses), record.board.rules.guesses
    if not record.opponent_to_move:
        number += 1
    if limit and briefly:
        return f"{number}/{limit}"
    return turn(number, limit)


def turn(number: int, limit: int | None) -> str:
    return f"Guess {number} of {limit}" if limit else f"Guess {number}"


def next_turn(game: GameSummary) -> str:
    """Say where an unfinished game stands, as in "guess 3 of 6"."""
    if game.mode == Puzzle.name:
        return progress_of(game)
    return turn(game.given + game.tries + 1, game.limit).lower()


def old_daily_notice(record: Record) -> str | None:
    """Tell the player that an unfinished daily puzzle is not today's."""
    if record.over or not isinstance(record.mode, Daily) or record.mode.day >= clock.today():
        return None
    day = record.mode.day
    if day == clock.today() - timedelta(days=1):
        return "This is yesterday's puzzle, not today's."
    return f"This is the puzzle of {day:%B} {day.day}."


def cost_of_giving_up(game: GameSummary) -> str:
    if game.counts:
        return "It counts as a loss."
    if game.stats_category:
        return "With no guess, it is not counted."
    return "It is not counted in your stats."


def cost_of_deleting(game: GameSummary) -> str:
    if game.status == "playing" and game.is_begun:
        if game.counts:
            return "It is begun, so it counts as given up: a loss in your stats."
        return "It is begun, so it is given up. Your stats do not count it."
    leaves_stats = ", and it leaves your stats" if game.finished and game.counts else ""
    if game.finished and game.is_remembered:
        return f"It moves to the archive{leaves_stats}. The game remembers that you played it."
    return f"Its file is removed for good{leaves_stats}."


class Terms(NamedTuple):
    """What the UI calls a row of the board and a move by the player.

    They are usually "Guess" and "guess", but in a logic puzzle they are "Clue" and "answer".
    """

    row: str
    move: str
    task: str | None
    """The instruction to show in a logic puzzle, or None in any other game."""


def terms_of(record: Record) -> Terms:
    if isinstance(record.mode, Puzzle):
        return Terms("Clue", "answer", f"Find the one {record.board.rules.symbols.noun} that fits.")
    return Terms("Guess", "guess", None)


def verdict(record: Record) -> str:
    """Say how a finished game ended, in a few words."""
    board, tries = record.board, count_of(len(record.board.guesses), "try", "tries")
    if board.gave_up:
        return f"Not solved in {tries}." if isinstance(record.mode, Elsewhere) else "You gave up."
    if record.result == "draw":
        return f"A draw: {'both' if board.status == 'won' else 'neither'} found it in {tries}."
    if record.result:
        return f"{'You win' if record.result == 'win' else 'The computer wins'} in {tries}!"
    if board.status != "won":
        return "Out of guesses."
    if not isinstance(record.mode, Puzzle):
        return f"Solved in {tries}!"
    if record.slips:
        return f"Solved, with {count_of(len(record.slips), 'slip')}."
    return "Solved without a slip!"


def score_of(record: Record) -> str:
    """Give a finished game's score for sharing, such as 4/6."""
    board, has_won = record.board, record.board.status == "won"
    if isinstance(record.mode, Puzzle):
        return f"{'solved' if has_won else 'not solved'} · {count_of(len(record.slips), 'slip')}"
    return f"{len(board.guesses) if has_won else 'X'}/{board.rules.guesses or '∞'}"


def lesson_progress(record: Record) -> str | None:
    """Describe the player's progress in a vocabulary lesson, as in "12 of 40 words met, 3 missed".

    Return None if the game is not part of a lesson.
    """
    lesson = record.mode
    if not isinstance(lesson, Lesson):
        return None
    met = f"{lesson.met:,} of {count_of(lesson.total, 'word')} met"
    if lesson.round > 1:
        met = f"Round {lesson.round}: {met}"
    missed = lesson.missed + (record.status != "won")
    return f"{met}, {missed:,} missed" if missed else met


def explain_last_clue(record: Record) -> str | None:
    board = record.board
    if not board.guesses or board.status == "won" or isinstance(record.mode, Puzzle):
        return None
    return explain_surprise(board.clues[-1], board.rules)


def progress_of(game: GameSummary) -> str:
    if game.status == "damaged":
        return "damaged"
    tries = count_of(game.tries, "guess", "guesses")
    if game.mode == Puzzle.name:
        tries = count_of(game.slips, "slip")
    elif game.status == "playing" and game.limit:
        tries = f"{game.tries} of {game.limit - game.given} guesses"
    if game.status == "playing":
        return tries
    outcome = {"win": "won", "draw": "drawn", "loss": "lost"}.get(game.result, game.status)
    if game.assisted:
        return f"{outcome} after {tries}, assisted"
    return f"{outcome} after {tries}"


def outcome_of(game: GameSummary) -> str:
    """Say in two words how a finished game ended, for a row of a list."""
    if game.status != "won":
        return "lost"
    if game.mode == Puzzle.name:
        return count_of(game.slips, "slip")
    return count_of(game.tries, "try", "tries")


def kind_of(game: GameSummary) -> str:
    """Say how a game was played, as in "daily #2253" or "elsewhere"."""
    if game.day:
        return puzzle_name(date.fromisoformat(game.day))
    if game.drilled:
        return "drill"
    return "adversary" if game.stats_category == "adversary" else game.mode


def count_of_secrets(likely: int, fitting: int, noun: str) -> str:
    """Say how many words fit the clues, as in "12 likely words" or "30 words".

    `fitting` counts every accepted word that fits. `likely` counts only those that this program
    could pick as a secret. Prefer `likely`, because a solo game shows that count.
    """
    if not 0 < likely < fitting:
        return count_of(fitting, noun)
    return count_of(likely, f"likely {noun}")


def age(seconds: float) -> str:
    for unit, size in SECONDS_IN.items():
        if seconds >= size:
            return f"{count_of(int(seconds // size), unit)} ago"
    return "just now"


def rules_to_explain(record: Record) -> Rules:
    """Return the game's rules as the help screen should explain them.

    A logic puzzle's guess limit is left out, since it only says how many rows the board has.
    """
    rules = record.board.rules
    return replace(rules, guesses=None) if isinstance(record.mode, Puzzle) else rules


def how_to_play(rules: Rules, mode: Mode | None = None) -> list[str]:
    aim = _aim_of_puzzle(rules) if isinstance(mode, Puzzle) else _aim(rules)
    paragraphs = [aim, rules.host_class.explanation, _scoring(rules)]
    return [paragraph for paragraph in paragraphs if paragraph]


def worked_example(rules: Rules, lexicon: Lexicon | None = None) -> tuple[str, Clue, str]:
    """Make an example of scoring, for the help.

    Return a secret, a guess with its feedback, and a sentence that explains the feedback.
    """
    secret, guess = rules.symbols.example(rules.length, lexicon)
    clue = Clue(guess, rules.score(secret, guess))
    if rules.evaluator.gives_counts(secret, guess):
        return secret, clue, f"{rules.describe_feedback(clue)}."
    tiles = rules.evaluator.score(secret, guess)
    return secret, clue, rules.style.explain(guess, tiles, rules.symbols)


def _aim(rules: Rules) -> str:
    symbols = rules.symbols
    size = count_of(rules.length, symbols.unit)
    limit = "at leisure"
    if rules.guesses:
        limit = f"in {count_of(rules.guesses, 'guess', 'guesses')}"
    aim = f"Find the secret {symbols.noun} of {size} {limit}. {symbols.repeat_rule(rules.repeats)}"
    if rules.fold_accents and rules.uses("word_list"):
        aim += " Accents are ignored."
    if rules.hard_mode:
        aim += " In hard mode, each guess must fit every clue so far."
    elif rules.keep_hints:
        aim += " Each guess must keep the exact tiles in place, and use the partial ones."
    return aim


def _aim_of_puzzle(rules: Rules) -> str:
    return (
        f"The guesses are given, and just one {rules.symbols.noun} fits them all. Work it out, "
        "and enter it. An answer that breaks a clue is refused, and counts as a slip. "
        + rules.symbols.repeat_rule(rules.repeats)
    )


def _scoring(rules: Rules) -> str:
    scoring = rules.symbols.format_sentence(rules.style.explanation)
    if not rules.has_standard_scoring:
        evaluator = rules.evaluator
        scoring += f" Scoring is by '{evaluator.name}'. {printable(evaluator.description)}"
    return scoring
