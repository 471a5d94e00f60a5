"""Feedback pasted as colored squares: one row, or a whole shared grid with its heading."""

import re

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Style, in_style

MAX_CHARACTERS = 20_000

# Wordle's high-contrast colors are orange for exact and blue for partial.
SQUARES = {
    "🟩": EXACT,
    "🟧": EXACT,
    "🟨": PARTIAL,
    "🟦": PARTIAL,
    "⬛": ABSENT,
    "⬜": ABSENT,
    "🟥": ABSENT,
    "◼": ABSENT,
    "◻": ABSENT,
}
# These two kinds are shared by this game alone, and say nothing of places.
PEGS = {"🟢": EXACT, "🔵": EXACT, "🟡": PARTIAL, "🟠": PARTIAL, "⚫": ABSENT, "⚪": ABSENT}
JOTS = {"🔷": PARTIAL, "➖": ABSENT}
MARKS = SQUARES | PEGS | JOTS

# This game's own color-blind grid has blue for exact, as its screen does.
OWN_HEADING = re.compile(r"· (un)?assisted")
SWAP_BLUE_AND_ORANGE = str.maketrans("🟦🟧", "🟧🟦")

CHAT_FORM = re.compile(r":(?:large_)?([a-z]+)_(?:large_|medium_)?(square|circle):", re.IGNORECASE)
CHAT_COLORS = ("green", "orange", "yellow", "blue", "black", "white", "red")
CHAT_SHAPES = {
    "square": dict(zip(CHAT_COLORS, "🟩🟧🟨🟦⬛⬜🟥", strict=True)),
    "circle": dict(zip(CHAT_COLORS, "🟢🟠🟡🔵⚫⚪🔴", strict=True)),
}


def has_squares(text: str) -> bool:
    return any(character in MARKS for character in _with_emoji(text[:MAX_CHARACTERS]))


def parse_squares(text: str, length: int, style: Style) -> list[str]:
    """The feedback of each row, in its text form. Lines without squares are passed over."""
    if len(text) > MAX_CHARACTERS:
        raise RulesError(f"That is too long for a grid: over {MAX_CHARACTERS:,} characters.")
    text = _with_emoji(text)
    if OWN_HEADING.search(text):
        text = text.translate(SWAP_BLUE_AND_ORANGE)
    feedbacks: list[str] = []
    for line in text.splitlines():
        squares = [character for character in line if character in MARKS]
        decorates_a_heading = len(squares) == 1 and any(map(str.isalnum, line))
        if decorates_a_heading:
            continue
        if len(squares) % length:
            found = count_of(len(squares), "square")
            raise RulesError(f"Row {len(feedbacks) + 1} has {found}, but it takes {length}.")
        # Some fields turn the ends of lines into spaces, so a line may hold several rows.
        for start in range(0, len(squares), length):
            feedbacks.append(_feedback_of(squares[start : start + length], style))
    if not feedbacks:
        raise RulesError("There is no row of colored squares in that.")
    return feedbacks


def _with_emoji(text: str) -> str:
    def emoji(match: re.Match[str]) -> str:
        color, shape = match[1].lower(), match[2].lower()
        return CHAT_SHAPES[shape].get(color, match[0])

    return CHAT_FORM.sub(emoji, text)


def _feedback_of(row: list[str], style: Style) -> str:
    if style != "jots" and any(square in JOTS for square in row):
        raise RulesError(f"That grid counts jots, but these rules give {style}.")
    if style == "tiles" and any(square in PEGS for square in row):
        raise RulesError("That grid shows pegs, but these rules give tiles.")
    return in_style("".join(MARKS[square] for square in row), style)
