"""The commands of a plain game that read and write the player's notes."""

import re

from click import echo as say

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import first_invalid
from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.notepad.deduction import TRIED, best_marks
from jotto_tui.game.notepad.knowledge import known_in_words, wrong_mark
from jotto_tui.game.notepad.tile_logic import TILE_NOTE_NAMES
from jotto_tui.game.notes import NOTES, Note, Tile
from jotto_tui.play.session import Session


class PlainNotes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.symbols = session.record.board.rules.symbols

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
        if known := known_in_words(record):
            say(known)

    def mark(self, typed: str, note: Note | None) -> None:
        alphabet = self.session.record.board.alphabet
        letters = self.symbols.read_each(typed)
        if not letters or first_invalid(letters, alphabet):
            kind = self.symbols.symbol
            raise JottoError(f"Give {kind}s of this game, as in :out {alphabet[:2]}")
        for letter in letters:
            self.session.mark(letter, note)
        say(wrong_mark(self.session.record) or "Noted.")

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
        say(wrong_mark(self.session.record) or "Noted.")
