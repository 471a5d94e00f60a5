"""`Draft`, the row that is being typed, and how each key changes it."""

import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from jotto_tui.base.errors import Refusal
from jotto_tui.game.notes import Cell
from jotto_tui.game.symbols import Symbols

BLANK = " "
BLANK_KEYS = (" ", "_")


class Draft(NamedTuple):
    """The guess being typed, as a row of symbols (letters, digits or colors).

    The player can "hold" a symbol, which keeps it in the same place for the next guess.
    """

    cells: str
    """The row's contents, one character for each place: a symbol, or `BLANK` if it is empty."""
    cursor: int = 0
    """The index of the place that the next key fills. Past the last place, typing does nothing."""
    cursor_was_moved: bool = False
    """Whether the player moved the cursor here on purpose. False if typing brought it here."""
    held: frozenset[int] = frozenset()
    """The places whose symbols carry over to the next row. Typing skips them."""

    @classmethod
    def empty(cls, length: int) -> "Draft":
        return cls(BLANK * length)

    @property
    def text(self) -> str:
        return self.cells.rstrip(BLANK)

    @property
    def is_full(self) -> bool:
        return BLANK not in self.cells

    @property
    def held_cells(self) -> frozenset[Cell]:
        return frozenset(
            Cell(self.cells[place], place) for place in self.held if self.cells[place] != BLANK
        )

    def holding(self, cells: Collection[Cell]) -> "Draft":
        """Return a fresh row with `cells` filled in and held."""
        draft = self
        for symbol, place in cells:
            draft = draft._with(place, symbol).with_hold_switched(place)
        return draft.next_row()

    def word(self) -> str:
        """Return the text to submit, or raise `Refusal` if it has a gap.

        Text that is too short is returned anyway, because the board checks the length.
        """
        if BLANK in self.text:
            raise Refusal("length", "Fill in the blanks first.")
        return self.text

    def after_key(self, character: str, symbols: Symbols) -> "Draft":
        """Return the row after a printable key. An invalid letter or digit raises `Refusal`."""
        if character in BLANK_KEYS:
            return self._typed(BLANK)
        if unicodedata.combining(character):
            return self._accented(character, symbols)
        typed = symbols.read(character)  # One key may give two letters: Œ can be read as OE.
        if typed and all(map(symbols.can_type, typed)):
            draft = self
            for symbol in typed:
                draft = draft._typed(symbol)
            return draft
        if character.isalnum():
            raise Refusal("alphabet", symbols.why_invalid(character))
        return self

    def filled_with(self, word: str) -> "Draft":
        return Draft(word.ljust(len(self.cells), BLANK), len(word), held=self.held)

    def with_cursor_at(self, place: int) -> "Draft":
        last = len(self.cells) - 1
        return self._replace(cursor=max(0, min(place, last)), cursor_was_moved=True)

    def erased_back(self) -> "Draft":
        """Return the row after Backspace.

        If the player moved the cursor onto a symbol, erase that symbol. Otherwise erase backward.
        """
        place = self._current_place()
        return self._with(place, BLANK)._replace(cursor=place, cursor_was_moved=False)

    def erased_here(self) -> "Draft":
        if self.cursor >= len(self.text):
            return self.erased_back()
        return self._with(self.cursor, BLANK)

    def with_hold_switched(self, place: int | None = None) -> "Draft":
        if place is None:
            place = self._current_place()
        if self.cells[place] == BLANK:
            return self
        return self._replace(held=self.held ^ {place})

    def next_row(self) -> "Draft":
        """Return the row for the next guess. Held places keep their symbols. The rest are blank."""
        kept = [cell if place in self.held else BLANK for place, cell in enumerate(self.cells)]
        return Draft("".join(kept), self._free_place(0), held=self.held)

    def _typed(self, symbol: str) -> "Draft":
        if self.cursor == len(self.cells):
            return self
        filled = self._with(self.cursor, symbol)
        return filled._replace(cursor=self._free_place(self.cursor + 1), cursor_was_moved=False)

    def _accented(self, accent: str, symbols: Symbols) -> "Draft":
        """Add an accent to the current letter. Some keyboards send an accent after its letter."""
        place = self._current_place()
        letter = symbols.read(self.cells[place] + accent)
        if len(letter) == 1 and symbols.can_type(letter):
            return self._with(place, letter)
        return self

    def _with(self, place: int, symbol: str) -> "Draft":
        cells = self.cells[:place] + symbol + self.cells[place + 1 :]
        held = self.held - {place} if symbol == BLANK else self.held
        return self._replace(cells=cells, held=held)

    def _free_place(self, place: int) -> int:
        while place in self.held:
            place += 1
        return place

    def _current_place(self) -> int:
        """Return the place that an erase, hold or accent key should act on.

        If the player moved the cursor onto a symbol, use that place. Otherwise use the nearest
        place before the cursor that is not held.
        """
        if self.cursor_was_moved and self.cells[self.cursor] != BLANK:
            return self.cursor
        for place in reversed(range(self.cursor)):
            if place not in self.held:
                return place
        return min(self.cursor, len(self.cells) - 1)
