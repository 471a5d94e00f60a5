"""Gentle help: one fact about the secret at a time, and never one that is already known."""

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.game.notepad.knowledge import Knowledge
from jotto_tui.game.notes import Nudge
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules


def next_nudge(record: Record, has_meaning: bool) -> Nudge:
    """A letter that is in, then a letter's place, then the meaning, and then further places."""
    board = record.board
    secret = board.host.secret
    known = Knowledge.of(record, lazy.proven(board.clues, board.rules, board.alphabet))
    given = {nudge.kind for nudge in record.nudges}

    # In the alphabet's order, since the secret's own would tell of their places.
    new_letters = [a for a in board.alphabet if a in secret and not known.holds(a)]
    open_places = [place for place, letter in enumerate(secret) if known.places[place] != letter]
    # Placing a letter that is known to be in tells less than placing a new one.
    open_places.sort(key=lambda place: secret[place] not in known.unplaced)

    nearly_there = len(open_places) <= 1  # The last place would be the answer, and no nudge.
    if has_meaning and "meaning" not in given and ("place" in given or nearly_there):
        return Nudge("meaning")
    if nearly_there:
        raise JottoError("Any more would be the answer.")
    if new_letters and not given:
        return Nudge("letter", new_letters[0])
    return Nudge("place", secret[open_places[0]], open_places[0])


def describe_nudge(nudge: Nudge, rules: Rules, masked_meaning: str | None) -> str:
    symbols = rules.symbols
    if nudge.kind == "meaning":
        return f"Its meaning, {masked_meaning or 'which its list no longer has'}"
    name = symbols.spoken(nudge.letter)
    if nudge.kind == "place":
        return f"{symbols.unit.capitalize()} {nudge.place + 1} is {name}."
    return f"The {symbols.noun} has {name} in it."
