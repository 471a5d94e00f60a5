"""The `[notes]` table of a game's file: marked letters, marked tiles and nudges."""

import re
from typing import Any

from jotto_tui.game.board import Board
from jotto_tui.game.errors import RulesError
from jotto_tui.game.notes import NOTES, Notes, Nudge, Tile, TileNotes
from jotto_tui.game.record import Record
from jotto_tui.game.text import normalize
from jotto_tui.storage.tables import Table

UNMARKED = "."


def notes_table(record: Record) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for note in NOTES:
        table[note] = "".join(sorted(a for a in record.notes if record.notes[a] == note))
    if record.tile_notes:
        last_row = max(tile.row for tile in record.tile_notes)
        table["tiles"] = [_row_of_marks(record, row) for row in range(last_row + 1)]
    if record.nudges:
        table["nudges"] = [_nudge_text(nudge) for nudge in record.nudges]
    return table


def read_notes(table: Table, board: Board) -> Notes:
    notes = {letter: note for note in NOTES for letter in normalize(table.field(note, str))}
    if not set(notes) <= set(board.alphabet):
        raise RulesError("Its notes mark a letter that is not in the game.")
    return notes


def read_tile_notes(table: Table, board: Board) -> TileNotes:
    rows = table.texts("tiles") if "tiles" in table.values else []
    row_form = re.compile(f"[GY.-]{{{board.rules.length}}}")
    if len(rows) > len(board.guesses) or not all(map(row_form.fullmatch, rows)):
        raise RulesError("Its notes mark a tile that is not on the board.")
    return {
        Tile(row, place): mark
        for row, marks in enumerate(rows)
        for place, mark in enumerate(marks)
        if mark != UNMARKED
    }


def read_nudges(table: Table, board: Board) -> tuple[Nudge, ...]:
    texts = table.texts("nudges") if "nudges" in table.values else []
    true_nudges = [Nudge("meaning")]
    for place, letter in enumerate(board.host.secret):
        true_nudges += [Nudge("letter", letter), Nudge("place", letter, place)]
    by_text = {_nudge_text(nudge): nudge for nudge in true_nudges}
    if not set(texts) <= set(by_text):
        raise RulesError("One of its nudges is not true of its secret.")
    return tuple(by_text[text] for text in texts)


def _row_of_marks(record: Record, row: int) -> str:
    places = range(record.board.rules.length)
    return "".join(record.tile_notes.get(Tile(row, place), UNMARKED) for place in places)


def _nudge_text(nudge: Nudge) -> str:
    if nudge.kind == "place":
        return f"{nudge.letter} at {nudge.place + 1}"
    return nudge.letter or nudge.kind
