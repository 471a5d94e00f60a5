"""Converting a game to and from the text of its TOML file, as formats.md describes it."""

import re
from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, datetime
from typing import Any

import tomli_w

from jotto_tui.base.clock import in_local_zone
from jotto_tui.base.errors import Refusal, RulesError
from jotto_tui.base.obfuscation import deobfuscate
from jotto_tui.base.text import normalize
from jotto_tui.game.board import Board, check_secret, check_shape
from jotto_tui.game.clue_wording import hard_mode_violation
from jotto_tui.game.modes import MODES, Elsewhere
from jotto_tui.game.notes import NOTES, Cell, CopyNotes, Notes, Nudge, PlaceNotes, Tile, TileNotes
from jotto_tui.game.record import Record
from jotto_tui.game.rules import GUESS_LIMITS, Rules
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.games.old_formats import upgraded
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader

UNMARKED = "."


def dumps(record: Record) -> str:
    board = record.board
    document = {
        "format": FORMAT,
        "token": record.token,
        "mode": record.mode.name,
        "started": record.started,
        "updated": record.updated,
        **({"given": board.given} if board.given else {}),
        **({"slips": sorted(record.slips)} if record.slips else {}),
        "rules": _rules_table(record),
        "notes": notes_table(record),
        **record.mode.store(),
        "player": {
            "chosen": record.chosen,
            "assisted": record.assisted,
            "strict_switched": record.strict_switched,
            "gave_up": board.gave_up,
            **board.stored(),
        },
    }
    # Strip the final newline, so that the file ends with the `]` of a required array. A truncated
    # file then always fails to load, even if it lost only one byte.
    return tomli_w.dumps(document).rstrip()


def loads(text: str) -> Record:
    """Parse a save. Raise `ReadError` if it is damaged, or holds a game that breaks the rules."""
    if not text.strip():
        raise ReadError("it is empty")
    save = SaveReader.parse(text, "a jotto save")
    try:
        return _record(SaveReader(upgraded(save)))
    except (Refusal, RulesError) as error:
        cause = str(error).rstrip(".")
        raise ReadError(f"it could not have been played: {cause[0].lower()}{cause[1:]}") from error


class SaveReader(TomlReader):
    def board(self, rules: Rules, alphabet: str, may_repeat: bool = False) -> Board:
        """Read and check the player's or the computer's board.

        Words are not checked against the word list, which may have changed since the save.
        """
        plain = deobfuscate(self.field("secret", str))
        if plain is None:
            raise ReadError("its secret is garbled")
        guesses = tuple(map(rules.symbols.read, self.texts("guesses")))
        for guess in guesses:
            check_shape(guess, rules, alphabet)
        secret = check_secret(plain.decode(errors="replace"), rules, alphabet, None)
        if len(set(guesses)) < len(guesses) and not may_repeat:
            raise RulesError("A guess was played twice.")
        past_the_limit = rules.guesses is not None and len(guesses) > rules.guesses
        if secret in guesses[:-1] or past_the_limit:
            raise RulesError("A guess came after the end of the game.")
        return replace(Board.with_secret(rules, secret, alphabet), guesses=guesses)

    def moment(self, key: str) -> datetime:
        moment = self.field(key, datetime)
        # In year 1 or 9999, converting to another time zone could overflow the date.
        if not MINYEAR < moment.year < MAXYEAR:
            raise ReadError(f"its '{key}' is not a believable time")
        return moment if moment.tzinfo else in_local_zone(moment)


def _rules_table(record: Record) -> dict[str, Any]:
    table = rules_table(record.board.rules)
    table["alphabet"] = record.board.alphabet
    if record.list_checksum:
        table["list_checksum"] = record.list_checksum
    return table


def _record(save: SaveReader) -> Record:
    rules = read_rules(save.table("rules"))
    alphabet = _alphabet(save.table("rules"), rules)
    player, notes = save.table("player"), save.table("notes")
    mode = MODES[save.choice("mode", tuple(MODES))]
    # A game played elsewhere, in another program, may have the same guess twice.
    board = player.board(rules, alphabet, may_repeat=mode is Elsewhere)
    board = replace(board, given=save.optional("given", 0))
    if not 0 <= board.given <= len(board.guesses):
        raise RulesError("It began with guesses that it does not have.")
    _check_hard_mode(board)
    if player.field("gave_up", bool):
        if board.status != "playing":
            raise RulesError("It was given up after it had ended.")
        board = replace(board, gave_up=True)
    return Record(
        board,
        mode.restore(save, board),
        started=save.moment("started"),
        updated=save.moment("updated"),
        chosen=player.field("chosen", bool),
        assisted=player.field("assisted", bool),
        strict_switched=player.field("strict_switched", bool),
        notes=read_notes(notes, board),
        tile_notes=read_tile_notes(notes, board),
        place_notes=read_places(notes, "places", board),
        copy_notes=read_copy_notes(notes, board),
        held=frozenset(read_places(notes, "held", board)),
        nudges=read_nudges(notes, board),
        slips=frozenset(save.optional_texts("slips")),
        merged_notes=frozenset(notes.optional_texts("merged")),
        token=save.field("token", str),
        list_checksum=save.table("rules").optional("list_checksum", ""),
    )


def _alphabet(table: TomlReader, rules: Rules) -> str:
    recorded = normalize(table.field("alphabet", str))
    symbols = rules.symbols
    if recorded != symbols.alphabet(recorded):
        raise RulesError(f"Its alphabet is not its {symbols.symbol}s.")
    if len(set(recorded)) < len(recorded) or not all(map(symbols.can_type, recorded)):
        raise RulesError(f"Its alphabet is not a set of {symbols.symbol}s.")
    return recorded


def _check_hard_mode(board: Board) -> None:
    if board.rules.restricts_guesses and board.rules.has_standard_scoring:
        # Each guess is checked against all earlier clues, which is slow in a very long game. So
        # stop at the highest guess limit. Only a game with no limit can have more guesses.
        for turn, guess in enumerate(board.guesses[: GUESS_LIMITS[-1]]):
            if hard_mode_violation(guess, board.clues[:turn], board.rules):
                raise RulesError(f"Guess {turn + 1} breaks hard mode.")


def notes_table(record: Record) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for note in NOTES:
        table[note] = "".join(sorted(a for a in record.notes if record.notes[a] == note))
    if record.tile_notes:
        last_row = max(tile.row for tile in record.tile_notes)
        table["tiles"] = [_row_of_marks(record, row) for row in range(last_row + 1)]
    if record.place_notes:
        table["places"] = [_place_text(*note) for note in sorted(record.place_notes.items())]
    if record.copy_notes:
        table["copies"] = [_copies_text(*note) for note in sorted(record.copy_notes.items())]
    if record.held:
        table["held"] = [_place_text(cell, True) for cell in sorted(record.held)]
    if record.nudges:
        table["nudges"] = [_nudge_text(nudge) for nudge in record.nudges]
    if record.merged_notes:
        table["merged"] = sorted(record.merged_notes)
    return table


def read_notes(table: TomlReader, board: Board) -> Notes:
    notes = {letter: note for note in NOTES for letter in normalize(table.field(note, str))}
    if not set(notes) <= set(board.alphabet):
        raise RulesError("Its notes mark a letter that is not in the game.")
    return notes


def read_tile_notes(table: TomlReader, board: Board) -> TileNotes:
    rows = table.optional_texts("tiles")
    row_form = re.compile(f"[GY.-]{{{board.rules.length}}}")
    if len(rows) > len(board.guesses) or not all(map(row_form.fullmatch, rows)):
        raise RulesError("Its notes mark a tile that is not on the board.")
    return {
        Tile(row, place): mark
        for row, marks in enumerate(rows)
        for place, mark in enumerate(marks)
        if mark != UNMARKED
    }


def read_places(table: TomlReader, key: str, board: Board) -> PlaceNotes:
    notes = {}
    for text in table.optional_texts(key):
        match = re.fullmatch(r"(.) (not )?at ([1-9][0-9]?)", text)
        if not match or match[1] not in board.alphabet or int(match[3]) > board.rules.length:
            raise RulesError("Its notes mark a place that is not in the game.")
        notes[Cell(match[1], int(match[3]) - 1)] = not match[2]
    return notes


def read_copy_notes(table: TomlReader, board: Board) -> CopyNotes:
    notes = {}
    for text in table.optional_texts("copies"):
        match = re.fullmatch(r"(.) ([0-9]{1,2}) to ([0-9]{1,2})", text)
        if not match or match[1] not in board.alphabet:
            raise RulesError("Its notes count a letter that is not in the game.")
        notes[match[1]] = (int(match[2]), int(match[3]))
    return notes


def read_nudges(table: TomlReader, board: Board) -> tuple[Nudge, ...]:
    texts = table.optional_texts("nudges")
    by_text = {_nudge_text(nudge): nudge for nudge in board.host.true_nudges()}
    if not set(texts) <= set(by_text):
        raise RulesError("One of its nudges is not true of its secret.")
    return tuple(by_text[text] for text in texts)


def _row_of_marks(record: Record, row: int) -> str:
    places = range(record.board.rules.length)
    return "".join(record.tile_notes.get(Tile(row, place), UNMARKED) for place in places)


def _place_text(cell: Cell, is_there: bool) -> str:
    word = "at" if is_there else "not at"
    return f"{cell.symbol} {word} {cell.place + 1}"


def _copies_text(symbol: str, copies: tuple[int, int]) -> str:
    fewest, most = copies
    return f"{symbol} {fewest} to {most}"


def _nudge_text(nudge: Nudge) -> str:
    if nudge.kind == "place":
        return f"{nudge.letter} at {nudge.place + 1}"
    return nudge.letter or nudge.kind
