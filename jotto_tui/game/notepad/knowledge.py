"""What is known of the secret, and whether the player's marks agree with it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.feedback import ABSENT, EXACT
from jotto_tui.game.notepad.deduction import best_marks, contradiction
from jotto_tui.game.notepad.tile_logic import tile_contradiction
from jotto_tui.game.notes import Notes, Nudge, Tile
from jotto_tui.game.record import Record


class Knowledge(NamedTuple):
    places: tuple[str, ...]
    """The letter of each place, or "" where it is not known."""
    unplaced: str
    """The letters that are in, somewhere else. One that is in twice stands twice."""
    absent: str

    @classmethod
    def of(cls, record: Record, proven: Notes) -> "Knowledge":
        """What the tiles, the nudges, logic and the player's own marks say, taken together."""
        board = record.board
        places = [""] * board.rules.length
        copies: Counter[str] = Counter()
        absent = {a for a, mark in best_marks(board.clues, board.rules).items() if mark == ABSENT}
        for guess, marks in _marked_guesses(record):
            copies |= Counter(guess[place] for place, mark in marks.items() if mark != ABSENT)
            for place, mark in marks.items():
                letter = guess[place]
                if mark == EXACT:
                    places[place] = letter
                elif mark == ABSENT and guess.count(letter) == 1:
                    absent.add(letter)
        for letter, note in {**record.notes, **proven}.items():
            if note == "in":
                copies |= Counter(letter)
            else:
                absent.add(letter)
        for nudge in record.nudges:
            copies |= Counter(nudge.letter)
            if nudge.kind == "place":
                places[nudge.place] = nudge.letter
        unplaced = copies - Counter(places)
        return cls(
            tuple(places),
            "".join(sorted(unplaced.elements(), key=board.alphabet.index)),
            "".join(a for a in board.alphabet if a in absent and a not in copies),
        )

    def holds(self, letter: str) -> bool:
        return letter in self.places or letter in self.unplaced


def _marked_guesses(record: Record) -> Iterator[tuple[str, dict[int, str]]]:
    """Each guess with the marks of its places: from the feedback, or else the player's own."""
    rules = record.board.rules
    for row, (guess, feedback) in enumerate(record.board.clues):
        if marks := rules.style.marks(feedback):
            if rules.has_standard_scoring:  # A plug-in's marks may mean anything.
                yield guess, dict(enumerate(marks))
            continue
        tiles = (Tile(row, place) for place in range(rules.length))
        yield guess, {t.place: record.tile_notes[t] for t in tiles if t in record.tile_notes}


def wrong_mark(record: Record, pause: Pause = no_pause) -> str | None:
    """A sentence on why the marks cannot all be right, if they cannot."""
    board = record.board
    facts = (board.clues, board.rules, board.alphabet, pause)
    for nudge in record.nudges:
        if _is_marked_against(nudge, record):
            return (
                f"Your marks contradict the nudge about {board.rules.symbols.spoken(nudge.letter)}."
            )
    return contradiction(record.notes, *facts) or tile_contradiction(
        record.tile_notes, record.notes, *facts
    )


def known_in_words(record: Record) -> str | None:
    """What is established of the secret, as a screen reader should say it."""
    known, symbols = Knowledge.of(record, {}), record.board.rules.symbols
    phrases = [
        f"{symbols.unit} {place} is {symbols.spoken(letter)}"
        for place, letter in enumerate(known.places, 1)
        if letter
    ]
    if known.unplaced:
        phrases.append(f"it has {' '.join(map(symbols.spoken, known.unplaced))}")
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
