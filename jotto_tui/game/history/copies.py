"""Merging copies of one saved game: one is picked as the main copy, and the rest merge into it.

The main copy gains the hints used and the notes made in the others. Copies arise when the games
folder is synced, copied or merged.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from jotto_tui.game.board import Board
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.record import Record

Precedence = tuple[object, ...]


def precedence(copy: GameSummary) -> Precedence:
    """Return a sort key for duplicate saves of one game. The copy that sorts first is the main one.

    That is the copy that ended first. If none has ended, it is the one with the most moves.

    The key ignores file names, so that every machine picks the same copy. It also ignores any help
    that the player used, since the main copy gets the help from all the others anyway.
    """
    contents = copy._replace(id="", assisted=False, slips=0, is_played=False, is_begun=False)
    if copy.finished:
        return (0, copy.updated, contents)
    return (1, -copy.moves, -copy.updated, contents)


def authoritative_copy(copies: Iterable[GameSummary]) -> GameSummary:
    """Pick the main copy among duplicate saves of one game, by `precedence`.

    Ties go to a copy that is not archived, and then to the shortest ID.
    """
    return min(copies, key=lambda copy: (precedence(copy), copy.archived, len(copy.id), copy.id))


def without_duplicates(files: Iterable[GameSummary]) -> list[GameSummary]:
    """Return one summary per game, by merging the summaries of any duplicate saves of that game.

    A game counts as assisted if the player used help in any copy. The result still includes
    archived games and damaged files.
    """
    copies_of = defaultdict(list)
    for file in files:
        copies_of[file.identity or file.id].append(file)
    games = [copies[0] if len(copies) == 1 else _combined(copies) for copies in copies_of.values()]
    return _without_counting_replays(games)


def _without_counting_replays(games: list[GameSummary]) -> list[GameSummary]:
    """Exclude replays of a puzzle from the stats, since the player had already seen the answer."""
    first_ids: dict[str, str] = {}
    for game in sorted((g for g in games if g.replay_key and g.finished), key=precedence):
        first_ids.setdefault(game.replay_key, game.id)
    return [
        game
        if first_ids.get(game.replay_key, game.id) == game.id
        else game._replace(stats_category="")
        for game in games
    ]


def _combined(copies: list[GameSummary]) -> GameSummary:
    archived = [copy for copy in copies if copy.archived]
    in_games_folder = [precedence(copy) for copy in copies if not copy.archived]
    was_restored = any(precedence(copy) in in_games_folder for copy in archived)
    if archived and not was_restored:
        return archived[0]
    return authoritative_copy(copies)._replace(
        assisted=any(copy.assisted for copy in copies),
        slips=max(copy.slips for copy in copies),
        is_begun=any(copy.is_begun for copy in copies),
        has_copies=True,
    )


def with_help_of(record: Record, other: Record) -> Record:
    """Merge into `record` the hints and other help used in `other`, a copy of the same game."""
    # A nudge reveals a fact about the secret. The adversary changes its secret during play, so two
    # copies may have different secrets. Take a nudge only if it is true of the secret in `record`.
    true_nudges = record.board.host.true_nudges()
    new_nudges = [n for n in other.nudges if n in true_nudges and n not in record.nudges]
    return replace(
        record,
        slips=record.slips | other.slips,
        assisted=record.assisted or other.assisted,
        strict_switched=record.strict_switched or other.strict_switched,
        nudges=(*record.nudges, *new_nudges),
    )


def with_help_and_notes_of(record: Record, other: Record) -> Record:
    """Merge into `record` the help used and the notes made in `other`, a copy of the same game.

    If two notes conflict, the one in `record` wins. Notes that were merged before are skipped,
    since merging them again would restore notes that the player has erased in the meantime.
    """
    record = with_help_of(record, other)
    ours, theirs = record.board, other.board
    is_same_shape = (ours.alphabet, ours.rules.length) == (theirs.alphabet, theirs.rules.length)
    checksum = _checksum_of_notes(other)
    if not checksum or checksum in record.merged_notes or not is_same_shape:
        return record
    rows = zip(ours.guesses, theirs.guesses, strict=False)
    shared_rows = [row for row, (one, another) in enumerate(rows) if one == another]
    tile_notes = {tile: mark for tile, mark in other.tile_notes.items() if tile.row in shared_rows}
    held_places = {cell.place for cell in record.held}
    return replace(
        record,
        notes={**other.notes, **record.notes},
        tile_notes={**tile_notes, **record.tile_notes},
        place_notes={**other.place_notes, **record.place_notes},
        copy_notes={**other.copy_notes, **record.copy_notes},
        held=record.held | {cell for cell in other.held if cell.place not in held_places},
        merged_notes=record.merged_notes | other.merged_notes | {checksum},
    )


def combined(copies: Sequence[Record]) -> Record:
    """Merge a game's duplicate saves into the main copy, keeping all help used and notes made."""
    main = min(copies, key=lambda copy: precedence(GameSummary.of("", copy)))
    return with_help_of_all(main, copies)


def with_help_of_all(main: Record, copies: Sequence[Record]) -> Record:
    return reduce(with_help_and_notes_of, [copy for copy in copies if copy is not main], main)


def differs(before: Record, after: Record) -> bool:
    """Tell whether merging another copy changed anything that the player would see."""
    return replace(after, merged_notes=before.merged_notes) != before


def _checksum_of_notes(record: Record) -> str:
    """Return a checksum of the player's notes, or "" if there are none.

    The symbols that the player holds in place for the next guess (`record.held`) count as notes.
    """
    kinds = (record.notes, record.tile_notes, record.place_notes, record.copy_notes)
    notes = [sorted(kind.items()) for kind in kinds]
    if not any(notes) and not record.held:
        return ""
    return f"{zlib.crc32(json.dumps([notes, sorted(record.held)]).encode()):08x}"


def outranks(one: Record, other: Record) -> bool:
    return precedence(GameSummary.of("", one)) < precedence(GameSummary.of("", other))


def extends(longer: Record, shorter: Record) -> bool:
    """Tell whether `longer` is the same game as `shorter` and contains all of its moves."""
    if longer.identity != shorter.identity:
        return False
    return all(map(_continues, longer.boards, shorter.boards))


def is_ahead(one: Record, other: Record) -> bool:
    return extends(one, other) and outranks(one, other)


def covers(one: Record, other: Record) -> bool:
    """Tell whether `one` has every move of `other`, and ranks at least as high by `precedence`."""
    return extends(one, other) and not outranks(other, one)


def _continues(longer: Board, shorter: Board) -> bool:
    if not _gave_same_clues(longer, shorter):
        return False
    if shorter.gave_up:
        return longer.gave_up and longer.guesses == shorter.guesses
    return longer.guesses[: len(shorter.guesses)] == shorter.guesses


def _gave_same_clues(longer: Board, shorter: Board) -> bool:
    """Tell whether two copies of a game got the same feedback, as far as the shorter one goes.

    Matching guesses are not enough, because the adversary changes its secret during play. A
    different word list or hint can lead it to a different secret, and so to different feedback.
    """
    # A plug-in's scoring code may not be loaded, so with custom scoring, assume the clues match.
    can_score = longer.rules.has_standard_scoring
    if longer.host == shorter.host or not can_score:
        return True
    return longer.clues[: len(shorter.clues)] == shorter.clues
