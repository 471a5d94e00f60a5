"""What both front ends say about a game."""

from jotto_tui.game.explain import remark_on
from jotto_tui.game.feedback import Clue, in_words, jots_of, pegs_of
from jotto_tui.game.record import Record
from jotto_tui.game.rules import COLORS, ENGLISH, Rules
from jotto_tui.game.stats import Stats, Summary
from jotto_tui.game.text import count_of, printable, upper
from jotto_tui.storage import lists


def spell(word: str, rules: Rules) -> str:
    """A word in capitals, or a code by its colors."""
    return " ".join(COLORS[peg] for peg in word) if rules.codes else upper(word)


def settings_of(record: Record, has_list: bool) -> list[str]:
    """Everything that a title line tells of a game, the most telling first."""
    rules, phrases = record.board.rules, record.describe()
    if not rules.codes:
        phrases.append("real words" if rules.strict and has_list else "any letters")
        if not (record.chosen or record.day):
            phrases.append(f"{rules.difficulty} difficulty")
    return phrases


def turn(number: int, limit: int | None) -> str:
    return f"Guess {number} of {limit}" if limit else f"Guess {number}"


def last_remark(record: Record) -> str | None:
    board = record.board
    if not board.guesses or board.status == "won":
        return None
    return remark_on(board.clues[-1], board.rules)


def verdict(record: Record) -> str:
    """How a game ended, in a few words."""
    tries = count_of(len(record.board.guesses), "try", "tries")
    if record.board.gave_up:
        return "You gave up."
    if record.result == "draw":
        return f"A draw: {'both' if record.status == 'won' else 'neither'} found it in {tries}."
    if record.result:
        return f"{'You win' if record.result == 'win' else 'The computer wins'} in {tries}!"
    return f"Solved in {tries}!" if record.status == "won" else "Out of guesses."


def meaning_of(record: Record) -> str | None:
    rules = record.board.rules
    if rules.codes or rules.word_list != ENGLISH:
        return None
    return lists.meaning(record.board.secret)


def streak_move(games: list[Summary], game_id: str) -> str | None:
    """How a finished game moved the streak, if it counts for one."""
    moved = Stats.of(games).up_to(game_id)
    if moved is None:
        return None
    (was, best_was), (streak, best) = (stats.streaks for stats in moved)
    if not (was or streak):
        return f"No streak yet, best {best}" if best else None
    return f"Streak {was} → {streak}, " + ("a new best" if best > best_was > 0 else f"best {best}")


def progress_of(game: Summary) -> str:
    if game.status == "damaged":
        return "damaged"
    tries = count_of(game.tries, "guess", "guesses")
    if game.status == "playing":
        return f"{game.tries} of {game.limit} guesses" if game.limit else tries
    outcome = {"win": "won", "draw": "drawn", "loss": "lost"}.get(game.result, game.status)
    return f"{outcome} after {tries}" + (", assisted" if game.assisted else "")


def age(seconds: float) -> str:
    for unit, size in (("year", 365 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{count_of(int(seconds // size), unit)} ago"
    return "just now"


def how_to_play(rules: Rules) -> list[str]:
    limit = f"in {count_of(rules.guesses, 'guess', 'guesses')}" if rules.guesses else "at leisure"
    unit = rules.symbol
    feedback = {
        "tiles": f"Each {unit} you try is marked exact (in the right place), partial (in the "
        "secret, but elsewhere) or absent (not in it, or one copy too many).",
        "pegs": f"You learn how many {unit}s are exact (in the right place) and how many are "
        "partial (in the secret, but elsewhere), but not which.",
        "jots": f"You learn only the jots: how many {unit}s your guess shares with the secret, "
        "wherever they stand. An anagram gets full jots, but only the secret wins.",
    }[rules.feedback]
    aim = (
        f"Find the secret {rules.noun} of {count_of(rules.length, rules.unit)} {limit}. "
        f"It {'may' if rules.repeats else 'does not'} repeat a {unit}."
    )
    if rules.hard_mode:
        aim += " In hard mode, each guess must fit every clue so far."
    if not rules.standard:
        feedback += (
            f" Scoring is by '{rules.evaluator.name}'. {printable(rules.evaluator.description)}"
        )
    return [aim, feedback]


EXAMPLES = {
    2: ("on", "no"),
    3: ("tea", "toe"),
    4: ("rain", "ring"),
    5: ("crane", "react"),
    6: ("planet", "pastel"),
    7: ("kitchen", "chicken"),
    8: ("mountain", "material"),
    9: ("chocolate", "character"),
    10: ("background", "basketball"),
    11: ("countryside", "comfortable"),
    12: ("thunderstorm", "thanksgiving"),
}


def worked_example(rules: Rules) -> tuple[str, Clue, str]:
    """A secret, a guess scored by these rules, and what the score means."""
    secret, guess = EXAMPLES[rules.length]
    if rules.codes:
        palette = "".join(COLORS)[: rules.colors] * 3
        secret = palette[: rules.length]
        guess = (palette[0] + palette[2] + palette[1] * 4)[: rules.length]
        guess = guess if guess != secret else secret[::-1]
    clue = Clue(guess, rules.score(secret, guess))
    if rules.feedback == "tiles":
        return secret, clue, f"{in_words(clue)}."
    tiles = list(zip(upper(guess), rules.evaluator.score(secret, guess), strict=True))

    def letters(marks: str) -> str:
        found = " ".join(letter for letter, tile in tiles if tile in marks)
        return f" ({found})" if found else ""

    if rules.feedback == "jots":
        told = f"{count_of(jots_of(clue.feedback), 'jot')}{letters('GY')}"
    else:
        exact, partial = pegs_of(clue.feedback)
        told = f"{exact} exact{letters('G')} and {partial} partial{letters('Y')}"
    return secret, clue, f"{told}. In play you get only the count."
