"""Parsing the guesses and feedback that a player types or pastes from a game played elsewhere.

Games differ in their notations, so ambiguous input is refused rather than guessed at.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, FeedbackStyle, StyleName
from jotto_tui.game.symbols import Colors, Symbols

MAX_CHARACTERS = 20_000
MAX_TYPED = len("2 bulls, 2 cows")


class Scheme(NamedTuple):
    """The emoji that one game uses in the results that players share, such as Wordle's 🟩🟨⬛.

    `exact` means in the right place, `partial` in the wrong place, and `absent` not in the secret.
    """

    exact: str
    partial: str
    absent: str
    tells: StyleName = "tiles"

    @property
    def tiles(self) -> dict[str, str]:
        return {self.exact: EXACT, self.partial: PARTIAL, **dict.fromkeys(self.absent, ABSENT)}


SUTOM = Scheme("🟥", "🟡", "🟦")
SHORTEST_IN_SUTOM = 6
BLACK_AND_WHITE = Scheme("⚫", "⚪", "", "pegs")
OWN_SCHEMES = (
    Scheme("🟩", "🟨", "⬛⬜🟥◼◻"),
    Scheme("🟦", "🟧", "⬛"),
    Scheme("🟢", "🟡", "⚫", "pegs"),
    Scheme("🔵", "🟠", "⚫", "pegs"),
    Scheme("", "🔷", "➖", "jots"),
)
# The schemes to try on a result pasted from another program. The second is Wordle's high-contrast
# mode, where 🟧 is exact and 🟦 is partial. `OWN_SCHEMES` has those two the other way around.
SCHEMES = (OWN_SCHEMES[0], Scheme("🟧", "🟦", "⬛⬜◼◻"), *OWN_SCHEMES[2:], SUTOM, BLACK_AND_WHITE)
OTHER_COLORS = "🔴🟣🟤🟪🟫"
"""Emoji that are refused as ambiguous, since games differ on what they mean."""
SIGNS = {sign for scheme in SCHEMES for sign in scheme.tiles if sign} | set(OTHER_COLORS)
BLACK_AND_WHITE_SQUARES = set("⬛⬜◼◻")
ONLY_PEGS = re.compile(r"[⚫⚪\ufe0e\ufe0f\s,.·_-]+")
OWN_HEADING = re.compile(r"· (un)?assisted")

CHAT_FORM = re.compile(r":(?:large_)?([a-z]+)_(?:large_|medium_)?(square|circle):", re.IGNORECASE)
CHAT_COLORS = ("green", "orange", "yellow", "blue", "black", "white", "red")
CHAT_SHAPES = {
    "square": dict(zip(CHAT_COLORS, "🟩🟧🟨🟦⬛⬜🟥", strict=True)),
    "circle": dict(zip(CHAT_COLORS, "🟢🟠🟡🔵⚫⚪🔴", strict=True)),
}


def split_guesses(text: str, symbols: Symbols) -> list[str]:
    """Split a line of several guesses.

    Normally any space, comma or semicolon ends a guess. But spaces or commas may also separate the
    symbols within a guess: `red blue, blue red` is two guesses, and so is `red,blue blue,red`.
    """
    if why := symbols.why_unreadable(text.replace(";", " ")):
        raise RulesError(why)
    pieces = text.replace(",", " ").replace(";", " ").split()
    if not all(len(symbols.read(piece)) == 1 for piece in pieces):
        return pieces
    for divider in (r"[,;\n]", r"[;\n]|(?<![,\s])\s+(?![,\s])"):
        guesses = [guess for guess in re.split(divider, text) if guess.strip(", ")]
        if all(len(symbols.read(guess)) > 1 for guess in guesses):
            return guesses
    return pieces


def parse_feedback(
    text: str, length: int, style: FeedbackStyle, symbols: Symbols | None = None
) -> str:
    """Parse one guess's feedback, typed or pasted. Raise `RulesError` if it is not valid.

    Pass `symbols` to also accept the notations that go with them, such as "1 bull, 2 cows" for
    digits, or `BWW` (black and white pegs) for colors.
    """
    if has_squares(text):
        rows = parse_squares(text, length, style)
        if len(rows) > 1:
            raise RulesError(f"That grid has {len(rows)} rows. Give a guess for each.")
        return rows[0]
    text = (symbols.read_feedback(text) if symbols else text).strip().upper()
    feedback = style.parse(text, length)
    if style.has_tiles:
        if feedback:
            _refuse_two_signs_for_absent(text)
    elif pegs := _pegs_in(text, is_mastermind=isinstance(symbols, Colors)):
        feedback = style.from_tiles(pegs) if len(pegs) <= length else None
    if feedback is None:
        syntax = style.syntax.format(length=length)
        fault = f"'{printable(text, 30)}' is not feedback" if text else "The feedback is missing"
        raise RulesError(f"{fault}. Give {syntax}.")
    return feedback


def feedback_so_far(keys: str, length: int, style: FeedbackStyle) -> str:
    """Return the text to show for feedback that is still being typed."""
    if not style.has_tiles:
        # A notation such as "1B2C" is shown as typed, and parsed once it is complete.
        if keys.strip("0123456789/, "):
            return keys[:MAX_TYPED]
    elif count := sum(key in SIGNS for key in keys):
        # The feedback was pasted as emoji, which some terminals send as separate key presses.
        return parse_feedback(keys, count, style)[:length]
    else:
        _refuse_two_signs_for_absent(keys.upper())
    feedback = ""
    for key in keys:
        feedback = style.after_key(feedback, key, length)
    return feedback


def refuse_ambiguous_y(typed: str, guess: str) -> None:
    """Raise `RulesError` if a Y in the feedback could mean either yellow or the letter Y.

    Some players write out their green letters and put dots for the rest. For the guess EARLY,
    `....Y` may then mean that the Y is green.
    """
    pattern = typed.strip().lower()
    letters_and_dots = pattern.replace("_", ".")
    could_be_ours = {"y", "."} <= set(letters_and_dots) <= {"g", "y", "."}
    if could_be_ours and re.fullmatch(letters_and_dots, guess):
        raise RulesError(
            f"'{pattern.upper()}' is ambiguous: Y may mean yellow, or the letter Y in place. "
            "Give G exact, Y partial or - absent."
        )


def _refuse_two_signs_for_absent(text: str) -> None:
    """Raise `RulesError` if the feedback uses two different signs for "not in the secret".

    R, B, X and punctuation are all accepted with that meaning, but when two are mixed, one probably
    means something else. In `.R...`, R may be the letter R in its right place. In `RRRBBB`, R may
    be red, which means "right place" in the French game SUTOM.
    """
    signs = [sign for sign in "RBX" if sign in text] + re.findall(r"[-._]", text)[:1]
    if len(signs) > 1:
        raise RulesError(
            f"'{printable(text, 30)}' is ambiguous: {signs[0]} and {signs[1]} are from "
            "two schemes. Give G exact, Y partial or - absent."
        )


def _pegs_in(text: str, is_mastermind: bool) -> str:
    """Convert black and white pegs (`●○○`, `BWW` or `1B2W`) to `GYY`. Return "" for other text.

    B and W stand for black and white only in Mastermind. In other games, B may mean "bulls".
    """
    text = text.replace(" ", "").replace(",", "")
    if is_mastermind:
        if re.fullmatch(r"[0-9]B([0-9]W)?|[0-9]W([0-9]B)?", text):
            text = re.sub(r"([0-9])(.)", lambda match: int(match[1]) * match[2], text) or "·"
        text = text.replace("B", "●").replace("W", "○")
    if not re.fullmatch(r"[●○]*·*|[●○]+[-._]+", text):
        return ""
    return re.sub(r"[^●○]", ABSENT, text).replace("●", EXACT).replace("○", PARTIAL)


def has_squares(text: str) -> bool:
    return not SIGNS.isdisjoint(_with_emoji(text[:MAX_CHARACTERS]))


def parse_squares(text: str, length: int, style: FeedbackStyle) -> list[str]:
    """Parse a pasted grid of emoji into each row's feedback. Lines without emoji are skipped."""
    if len(text) > MAX_CHARACTERS:
        raise RulesError(f"That is too long for a grid: over {MAX_CHARACTERS:,} characters.")
    text = _with_emoji(text)
    lines = []
    for line in text.splitlines():
        signs = [character for character in line if character in SIGNS]
        decorates_a_heading = len(signs) == 1 and any(map(str.isalnum, line))
        if signs and not decorates_a_heading:
            lines.append("".join(signs))
    if not lines:
        raise RulesError("There is no row of colored squares in that.")
    scheme = _scheme_of(lines, text, length, style)
    if scheme is BLACK_AND_WHITE:
        # Accept only one row of black and white pegs. A guess that earns no pegs leaves no row, so
        # with several rows we could not tell which row belongs to which guess.
        if len(lines) > 1 or len(lines[0]) > length or not ONLY_PEGS.fullmatch(text):
            raise RulesError(f"Give only black and white pegs for one guess, {length} at most.")
        length = len(lines[0])
    feedbacks: list[str] = []
    for line in lines:
        if len(line) % length:
            found = count_of(len(line), "square")
            raise RulesError(f"Row {len(feedbacks) + 1} has {found}, but it takes {length}.")
        # Some input fields turn line breaks into spaces, so a line may hold several rows.
        for start in range(0, len(line), length):
            tiles = [scheme.tiles[sign] for sign in line[start : start + length]]
            feedbacks.append(style.from_tiles("".join(tiles)))
    return feedbacks


def _with_emoji(text: str) -> str:
    def emoji(match: re.Match[str]) -> str:
        color, shape = match[1].lower(), match[2].lower()
        return CHAT_SHAPES[shape].get(color, match[0])

    return CHAT_FORM.sub(emoji, text)


def _scheme_of(lines: list[str], text: str, length: int, style: FeedbackStyle) -> Scheme:
    """Work out which game's emoji scheme a pasted grid uses, or raise `RulesError` if unclear.

    The scheme must include every emoji in the grid. If several schemes do, they must agree on what
    each of those emoji means.
    """
    signs = dict.fromkeys("".join(lines))
    schemes: Sequence[Scheme] = SCHEMES
    if OWN_HEADING.search(text):
        schemes = OWN_SCHEMES
    elif "SUTOM" in text.upper():
        schemes = [SUTOM]
    fitting = [scheme for scheme in schemes if signs.keys() <= scheme.tiles.keys()]
    if len(fitting) > 1 and length < SHORTEST_IN_SUTOM:
        fitting = [scheme for scheme in fitting if scheme is not SUTOM]
    # A row shorter than the guess must be Mastermind's black and white pegs, where a miss gets no
    # peg. Every other scheme has an emoji for a miss, so its rows are always full length.
    if BLACK_AND_WHITE in fitting and len(lines[0]) < length:
        fitting = [BLACK_AND_WHITE]
    advice = f"Give {style.syntax.format(length=length)}."
    if unknown := "".join(sign for sign in signs if sign in OTHER_COLORS):
        raise RulesError(f"{unknown} is ambiguous: games differ on what it means. {advice}")
    if style.name == "pegs" and signs.keys() <= BLACK_AND_WHITE_SQUARES:
        raise RulesError(f"{''.join(signs)} is ambiguous: it may be pegs or absent tiles. {advice}")
    if not fitting:
        raise RulesError(f"{''.join(signs)} is ambiguous: it mixes two schemes of signs. {advice}")
    if fitting[0].tells == "jots" and style.tells_exact:
        raise RulesError(f"That grid counts jots, but these rules give {style.name}.")
    if fitting[0].tells == "pegs" and style.has_tiles:
        raise RulesError("That grid shows pegs, but these rules give tiles.")
    for sign in signs:
        if len({scheme.tiles[sign] for scheme in fitting}) > 1:
            raise RulesError(f"{sign} alone is ambiguous: games differ on what it means. {advice}")
    return fitting[0]
