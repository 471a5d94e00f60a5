"""What both front ends say about a game."""

from dataclasses import replace
from datetime import timedelta

from jotto_tui.base import clock
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.clue_wording import explain_surprise
from jotto_tui.game.feedback import Clue
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import mode_named
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon

SECONDS_IN = {"year": 365 * 86400, "day": 86400, "hour": 3600, "minute": 60}


def settings_of(record: Record, has_list: bool) -> list[str]:
    """Everything that a title line tells of a game, the most telling first."""
    rules = record.board.rules
    phrases = record.describe()
    if isinstance(record.mode, Daily) and record.mode.day == clock.today() - timedelta(days=1):
        phrases[1] = f"yesterday's {phrases[1]}"
    if rules.uses("strict") and not record.mode.has_one_answer:
        phrases.append("real words" if rules.strict and has_list else "any letters")
    was_drawn_by_difficulty = not record.chosen and "difficulty" not in record.mode.unused_rules
    if rules.uses("difficulty") and was_drawn_by_difficulty:
        phrases.append(f"{rules.difficulty} difficulty")
    return phrases


def spelled_answer(record: Record, lexicon: Lexicon | None) -> str:
    """The secret with its accents, for `show` or `spoken`. Empty until the game is over."""
    if record.answer is None:
        return ""
    if lexicon is None:
        return record.answer
    return lexicon.spelling(record.answer)


def stage_of(record: Record, briefly: bool) -> str:
    """Which turn it is, or that the game is over."""
    if record.over:
        return "Solved" if record.status == "won" else "Game over"
    if record.mode.has_one_answer:
        return count_of(record.mode.slips, "slip") if record.mode.slips else "No slips"
    number, limit = len(record.board.guesses), record.board.rules.guesses
    if not record.opponent_to_move:
        number += 1
    if limit and briefly:
        return f"{number}/{limit}"
    return turn(number, limit)


def turn(number: int, limit: int | None) -> str:
    return f"Guess {number} of {limit}" if limit else f"Guess {number}"


def next_turn(game: GameSummary) -> str:
    """Where an unfinished game stands."""
    if mode_named(game.mode).has_one_answer:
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


def puzzle_task(rules: Rules) -> str:
    return f"Find the one {rules.symbols.noun} that fits."


def explain_last_clue(record: Record) -> str | None:
    board = record.board
    if not board.guesses or board.status == "won" or record.mode.has_one_answer:
        return None
    return explain_surprise(board.clues[-1], board.rules)


def progress_of(game: GameSummary) -> str:
    if game.status == "damaged":
        return "damaged"
    tries = count_of(game.tries, "guess", "guesses")
    if mode_named(game.mode).has_one_answer:
        tries = count_of(game.slips, "slip")
    elif game.status == "playing" and game.limit:
        tries = f"{game.tries} of {game.limit - game.given} guesses"
    if game.status == "playing":
        return tries
    outcome = {"win": "won", "draw": "drawn", "loss": "lost"}.get(game.result, game.status)
    if game.assisted:
        return f"{outcome} after {tries}, assisted"
    return f"{outcome} after {tries}"


def age(seconds: float) -> str:
    for unit, size in SECONDS_IN.items():
        if seconds >= size:
            return f"{count_of(int(seconds // size), unit)} ago"
    return "just now"


def rules_to_explain(record: Record) -> Rules:
    """A puzzle's guess limit only counts its rows."""
    rules = record.board.rules
    return replace(rules, guesses=None) if record.mode.has_one_answer else rules


def how_to_play(rules: Rules, is_puzzle: bool = False) -> list[str]:
    aim = _aim_of_puzzle(rules) if is_puzzle else _aim(rules)
    paragraphs = [aim, rules.host_class.explanation, _scoring(rules)]
    return [paragraph for paragraph in paragraphs if paragraph]


def worked_example(rules: Rules, lexicon: Lexicon | None = None) -> tuple[str, Clue, str]:
    """A secret, a guess scored by these rules, and what the score means."""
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
