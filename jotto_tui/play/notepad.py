"""Checking all of a player's marks against all that the game has told."""

from jotto_tui.game.deduction import contradiction
from jotto_tui.game.feedback import EXACT
from jotto_tui.game.knowledge import Knowledge
from jotto_tui.game.notes import Nudge
from jotto_tui.game.pacing import Pause, no_pause
from jotto_tui.game.record import Record
from jotto_tui.game.tile_logic import tile_contradiction


def wrong_mark(record: Record, pause: Pause = no_pause) -> str | None:
    """A sentence on why the marks cannot all be right, if they cannot."""
    board = record.board
    facts = (board.clues, board.rules, board.alphabet, pause)
    for nudge in record.nudges:
        if _is_marked_against(nudge, record):
            return f"Your marks contradict the nudge about {board.rules.symbols.say(nudge.letter)}."
    return contradiction(record.notes, *facts) or tile_contradiction(
        record.tile_notes, record.notes, *facts
    )


def known_in_words(record: Record) -> str | None:
    """What is established of the secret, as a screen reader should say it."""
    known, symbols = Knowledge.of(record, {}), record.board.rules.symbols
    phrases = [
        f"{symbols.unit} {place} is {symbols.say(letter)}"
        for place, letter in enumerate(known.places, 1)
        if letter
    ]
    if known.unplaced:
        phrases.append(f"it has {' '.join(map(symbols.say, known.unplaced))}")
    return f"Known: {', '.join(phrases)}." if phrases else None


def _is_marked_against(nudge: Nudge, record: Record) -> bool:
    if record.notes.get(nudge.letter) == "out":
        return True
    if nudge.kind != "place":
        return False
    for tile, mark in record.tile_notes.items():
        is_that_letter = record.board.guesses[tile.row][tile.place] == nudge.letter
        if tile.place == nudge.place and is_that_letter != (mark == EXACT):
            return True
    return False
