"""What is known of the secret, in brief: its letters, and their places."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from jotto_tui.game.feedback import ABSENT, EXACT
from jotto_tui.game.notes import Notes, Tile
from jotto_tui.game.record import Record


class Knowledge(NamedTuple):
    places: tuple[str, ...]
    """The secret's letter at each place, or "" where it is not known."""
    unplaced: str
    """The secret's known letters whose places are unknown. A letter is listed once per copy."""

    @classmethod
    def of(cls, record: Record, proven: Notes) -> "Knowledge":
        """Gather what is known from the feedback, revealed letters and the player's own notes.

        `proven` adds the letters that logic has shown to be in the secret.
        """
        board = record.board
        places = [""] * board.rules.length
        copies: Counter[str] = Counter()
        for guess, results in _guesses_with_results(record):
            copies |= Counter(guess[place] for place, tile in results.items() if tile != ABSENT)
            for place, tile in results.items():
                if tile == EXACT:
                    places[place] = guess[place]
        for (letter, place), is_there in record.place_notes.items():
            if is_there:
                places[place] = letter
        copies |= Counter(a for a, note in {**record.notes, **proven}.items() if note == "in")
        copies |= Counter({a: fewest for a, (fewest, _) in record.copy_notes.items()})
        for nudge in record.nudges:
            copies |= Counter(nudge.letter)
            if nudge.kind == "place":
                places[nudge.place] = nudge.letter
        unplaced = copies - Counter(places)
        return cls(tuple(places), "".join(sorted(unplaced.elements(), key=board.alphabet.index)))

    def holds(self, letter: str) -> bool:
        return letter in self.places or letter in self.unplaced


def _guesses_with_results(record: Record) -> Iterator[tuple[str, dict[int, str]]]:
    """Yield each guess with its known results by place, such as {0: EXACT, 3: ABSENT}.

    If the game's feedback is only a count, use the results that the player has marked by hand.
    """
    rules = record.board.rules
    for row, (guess, feedback) in enumerate(record.board.clues):
        if results := rules.style.tiles(feedback):
            # A plug-in may give the tile colors any meaning, so trust only standard scoring.
            if rules.has_standard_scoring:
                yield guess, dict(enumerate(results))
            continue
        tiles = (Tile(row, place) for place in range(rules.length))
        yield guess, {t.place: record.tile_notes[t] for t in tiles if t in record.tile_notes}


def known_in_words(record: Record) -> str | None:
    """Describe the secret's known letters for a screen reader. Return None if nothing is known."""
    known, symbols = Knowledge.of(record, {}), record.board.rules.symbols
    phrases = [
        f"{symbols.unit} {place} is {symbols.spoken(letter)}"
        for place, letter in enumerate(known.places, 1)
        if letter
    ]
    if known.unplaced:
        phrases.append(f"it has {' '.join(map(symbols.spoken, known.unplaced))}")
    return f"Known: {', '.join(phrases)}." if phrases else None
