"""Feedback that a person enters, from a game played elsewhere."""

import re
from collections import Counter

from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue, Style, jots_of, pegs_of
from jotto_tui.game.text import printable, upper


def parse_feedback(text: str, length: int, style: Style) -> str:
    """Feedback as a person writes it, in its text form."""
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


def why_impossible(clue: Clue) -> str | None:
    """Why no secret at all could give this feedback under standard scoring, if none could."""
    guess, feedback = clue
    if jots_of(feedback) > len(guess):
        return f"there are only {len(guess)} places"
    if feedback.isdigit():
        return None
    if "/" in feedback:
        exact, partial = pegs_of(feedback)
        if (exact, partial) == (len(guess) - 1, 1):
            return "with all the others exact, the last has nowhere else to go"
        # Partials have the most room when the exact ones use up the commonest letters.
        loose = Counter(guess)
        for _ in range(exact):
            loose[loose.most_common(1)[0][0]] -= 1
        if partial > 2 * (loose.total() - max(loose.values())):
            return "so many of the same have too few other places to go"
        return None
    pairs = list(zip(guess, feedback, strict=True))
    for place, (letter, tile) in enumerate(pairs):
        if tile != PARTIAL:
            continue
        if (letter, ABSENT) in pairs[:place]:
            return f"the first spare {upper(letter)} would be the partial one"
        room = sum(other != letter and its != EXACT for other, its in pairs)
        if pairs.count((letter, PARTIAL)) > room:
            return f"a partial {upper(letter)} has nowhere else to go"
    return None
