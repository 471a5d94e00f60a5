"""The commands of a plain game that read and write the player's notes, and reason from them."""

import re

from click import echo as say

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import first_invalid, join_words, ordinal
from jotto_tui.game.clue_wording import TRIED, best_marks
from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.notepad.knowledge import known_in_words
from jotto_tui.game.notepad.mark_logic import mark_conflict, unmarked_steps
from jotto_tui.game.notes import NOTES, TILE_NOTE_NAMES, Cell, Note, Step, Tile
from jotto_tui.play.session import Session


class PlainNotes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.symbols = session.record.board.rules.symbols
        self._told: Step | None = None

    def why(self, _: str) -> None:
        self.session.take_help("why")
        for step in unmarked_steps(self.session.record):
            say(step_line(step))
            if step.facts:
                say("Type :mark to put that in your notes.")
                self._told = step
                return

    def mark_step(self, _: str) -> None:
        if self._told is None:
            raise JottoError("There is no step to mark. Type :why for one.")
        self.session.mark_facts(self._told.facts)
        self._told = None
        self._confirm()

    def undo(self, _: str) -> None:
        self.session.undo_mark()
        self._confirm("Undone.")

    def read_letters(self, _: str) -> None:
        record = self.session.record
        alphabet = record.board.alphabet
        marks = best_marks(record.board.clues, record.board.rules)
        names = {**MARK_NAMES, TRIED: "tried", "": "not tried"}
        groups = {}
        for mark, name in names.items():
            groups[name] = [letter for letter in alphabet if marks.get(letter, "") == mark]
        for note in NOTES:
            marked = [letter for letter in record.notes if record.notes[letter] == note]
            groups[f"marked {note}"] = marked
        for name, letters in groups.items():
            if letters:
                say(f"{name.capitalize()}: {' '.join(map(self.symbols.spoken, letters))}.")
        for place in range(record.board.rules.length):
            ruled_out = [a for a in alphabet if record.place_notes.get(Cell(a, place)) is False]
            if ruled_out:
                say(f"Not {ordinal(place)}: {' '.join(map(self.symbols.spoken, ruled_out))}.")
        for letter, (fewest, most) in record.copy_notes.items():
            say(f"Copies of {self.symbols.spoken(letter)}: {fewest} to {most}.")
        if known := known_in_words(record):
            say(known)

    def mark(self, typed: str, note: Note | None) -> None:
        self.session.mark(self._read_symbols(typed), note)
        self._confirm()

    def mark_place(self, typed: str) -> None:
        form = re.fullmatch(r"(\d{1,2}) +(is|not|clear) +(.+)", typed.lower())
        if form is None:
            raise JottoError(
                f"Give a place, then is, not or clear, and then {self.symbols.symbol}s."
            )
        place, is_there = int(form[1]) - 1, {"is": True, "not": False}.get(form[2])
        if place not in range(self.session.record.board.rules.length):
            raise JottoError(f"There is no place {form[1]}.")
        self.session.mark_cells([Cell(a, place) for a in self._read_symbols(form[3])], is_there)
        self._confirm()

    def mark_tile(self, typed: str) -> None:
        board = self.session.record.board
        if board.rules.style.marks_places:
            raise JottoError("The feedback marks every tile already.")
        form = re.fullmatch(r"(\d{1,5}) +(\d{1,2}) +(exact|partial|out|clear)", typed.lower())
        if form is None:
            raise JottoError("Give a guess's number, a place, and exact, partial, out or clear.")
        tile = Tile(int(form[1]) - 1, int(form[2]) - 1)
        if tile.row not in range(len(board.guesses)) or tile.place not in range(board.rules.length):
            raise JottoError(f"There is no place {form[2]} of a guess {form[1]}.")
        marks = {name: mark for mark, name in TILE_NOTE_NAMES.items()}
        self.session.mark_tile(tile, marks.get(form[3]))
        self._confirm()

    def _read_symbols(self, typed: str) -> str:
        alphabet = self.session.record.board.alphabet
        letters = self.symbols.read_each(typed)
        if not letters or first_invalid(letters, alphabet):
            kind = self.symbols.symbol
            raise JottoError(f"Give {kind}s of this game, as in :out {alphabet[:2]}")
        return letters

    def _confirm(self, done: str = "Noted.") -> None:
        conflict = mark_conflict(self.session.record)
        say(conflict.conclusion if conflict else done)


def step_line(step: Step) -> str:
    """With the numbers of its clues, in place of lit rows."""
    if not step.rows:
        return step.sentence
    numbers = join_words(str(row + 1) for row in step.rows)
    return f"{step.sentence} ({'Clues' if step.rows[1:] else 'Clue'} {numbers}.)"
