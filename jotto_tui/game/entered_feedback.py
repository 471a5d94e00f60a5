"""Guesses and feedback that a person enters, from a game played elsewhere."""

import re
from collections import Counter

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import printable
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue, Style, jots_of, pegs_of
from jotto_tui.game.squares import has_squares, parse_squares
from jotto_tui.game.symbols.base import Symbols


def split_guesses(text: str, symbols: Symbols) -> list[str]:
    """Several guesses as typed, apart. Commas divide guesses that have spaces in them."""
    pieces = text.replace(",", " ").replace(";", " ").split()
    are_single_symbols = all(len(symbols.read(piece)) == 1 for piece in pieces)
    if not are_single_symbols:
        return pieces
    return [guess for guess in re.split(r"[,;\n]", text) if guess.strip()]


def parse_feedback(text: str, length: int, style: Style) -> str:
    """One guess's feedback as a person writes or pastes it, in its text form."""
    if has_squares(text):
        rows = parse_squares(text, length, style)
        if len(rows) > 1:
            raise RulesError(f"That grid has {len(rows)} rows. Give a guess for each.")
        return rows[0]
    text = text.strip().upper()
    if style == "tiles":
        tiles = re.sub(r"[._BXR]", ABSENT, text.replace(" ", ""))
        if len(tiles) == length and not tiles.strip("GY-"):
            return tiles
        form = f"{length} tiles: G for exact, Y for partial and - for absent"
    elif style == "pegs":
        if match := re.fullmatch(r"([0-9]{1,2}) *[/, ] *([0-9]{1,2})", text):
            return f"{int(match[1])}/{int(match[2])}"
        form = "exact/partial, such as 1/2"
    else:
        if re.fullmatch(r"[0-9]{1,2}", text):
            return str(int(text))
        form = "the number of jots, such as 2"
    raise RulesError(f"'{printable(text, 30)}' is not feedback. Give {form}.")


def why_impossible(clue: Clue, symbols: Symbols | None = None) -> str | None:
    """Why no secret at all could give this feedback under standard scoring, if none could."""
    guess, feedback = clue
    if jots_of(feedback) > len(guess):
        return f"there are only {len(guess)} places"
    if feedback.isdigit():
        return None
    if "/" in feedback:
        return _why_not_these_pegs(guess, feedback)
    if symbols:
        guess = symbols.show(guess)
    return _why_not_these_tiles(guess, feedback)


def _why_not_these_pegs(guess: str, feedback: str) -> str | None:
    exact, partial = pegs_of(feedback)
    if exact == len(guess) - 1 and partial == 1:
        return "with all the others exact, the last has nowhere else to go"
    # Partials have the most room when the exact ones use up the commonest letters.
    loose = Counter(guess)
    for _ in range(exact):
        commonest, _ = loose.most_common(1)[0]
        loose[commonest] -= 1
    if partial > 2 * (loose.total() - max(loose.values())):
        return "so many of the same have too few other places to go"
    return None


def _why_not_these_tiles(guess: str, feedback: str) -> str | None:
    tiles = list(zip(guess, feedback, strict=True))
    for place, (letter, mark) in enumerate(tiles):
        if mark != PARTIAL:
            continue
        if (letter, ABSENT) in tiles[:place]:
            return f"the first spare {letter} would be the partial one"
        room = sum(other != letter and its_mark != EXACT for other, its_mark in tiles)
        if tiles.count((letter, PARTIAL)) > room:
            return f"a partial {letter} has nowhere else to go"
    return None
