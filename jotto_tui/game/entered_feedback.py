"""Guesses and feedback from a game played elsewhere: typed, or pasted as colored squares."""

import re

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, FeedbackStyle
from jotto_tui.game.symbols.base import Symbols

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
CIRCLES = {"🟢": EXACT, "🔵": EXACT, "🟡": PARTIAL, "🟠": PARTIAL, "⚫": ABSENT, "⚪": ABSENT}
DIAMONDS = {"🔷": PARTIAL, "➖": ABSENT}
MARKS = SQUARES | CIRCLES | DIAMONDS

# This game's own color-blind grid has blue for exact, as its screen does.
OWN_HEADING = re.compile(r"· (un)?assisted")
SWAP_BLUE_AND_ORANGE = str.maketrans("🟦🟧", "🟧🟦")

CHAT_FORM = re.compile(r":(?:large_)?([a-z]+)_(?:large_|medium_)?(square|circle):", re.IGNORECASE)
CHAT_COLORS = ("green", "orange", "yellow", "blue", "black", "white", "red")
CHAT_SHAPES = {
    "square": dict(zip(CHAT_COLORS, "🟩🟧🟨🟦⬛⬜🟥", strict=True)),
    "circle": dict(zip(CHAT_COLORS, "🟢🟠🟡🔵⚫⚪🔴", strict=True)),
}


def split_guesses(text: str, symbols: Symbols) -> list[str]:
    """Several guesses as typed, apart. Commas divide guesses that have spaces in them."""
    pieces = text.replace(",", " ").replace(";", " ").split()
    are_single_symbols = all(len(symbols.read(piece)) == 1 for piece in pieces)
    if not are_single_symbols:
        return pieces
    return [guess for guess in re.split(r"[,;\n]", text) if guess.strip()]


def parse_feedback(text: str, length: int, style: FeedbackStyle) -> str:
    """One guess's feedback, as a person types or pastes it."""
    if has_squares(text):
        rows = parse_squares(text, length, style)
        if len(rows) > 1:
            raise RulesError(f"That grid has {len(rows)} rows. Give a guess for each.")
        return rows[0]
    text = text.strip().upper()
    feedback = style.parse(text, length)
    if feedback is None:
        syntax = style.syntax.format(length=length)
        raise RulesError(f"'{printable(text, 30)}' is not feedback. Give {syntax}.")
    return feedback


def has_squares(text: str) -> bool:
    return any(character in MARKS for character in _with_emoji(text[:MAX_CHARACTERS]))


def parse_squares(text: str, length: int, style: FeedbackStyle) -> list[str]:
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


def _feedback_of(row: list[str], style: FeedbackStyle) -> str:
    if style.tells_exact and any(square in DIAMONDS for square in row):
        raise RulesError(f"That grid counts jots, but these rules give {style.name}.")
    if style.marks_places and any(square in CIRCLES for square in row):
        raise RulesError("That grid shows pegs, but these rules give tiles.")
    return style.from_tiles("".join(MARKS[square] for square in row))
