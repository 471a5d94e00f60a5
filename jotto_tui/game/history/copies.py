"""Copies of one game, as syncing and copying folders leaves them, and which of them stands."""

from collections.abc import Iterable

from jotto_tui.game.board import Board
from jotto_tui.game.history.stats import GameSummary
from jotto_tui.game.record import Record

Precedence = tuple[object, ...]


def precedence(copy: GameSummary) -> Precedence:
    """The copy with the lowest stands: the first to end, or else the one furthest along.

    It goes by what the file holds and never by its name, so all machines agree.
    """
    contents = copy._replace(id="")
    if copy.finished:
        return (0, copy.updated, contents)
    return (1, -copy.moves, -copy.updated, contents)


def authoritative_copy(copies: Iterable[GameSummary]) -> GameSummary:
    """The one of a game's copies that counts. Between equals, the one with the plainest name."""
    return min(copies, key=lambda copy: (precedence(copy), copy.archived, len(copy.id), copy.id))


def without_duplicates(files: Iterable[GameSummary]) -> list[GameSummary]:
    """The copy that stands of each game, unless it is in the archive, and every damaged file."""
    damaged = []
    games: dict[str, GameSummary] = {}
    for file in files:
        if not file.identity:
            damaged.append(file)
        elif file.identity in games:
            games[file.identity] = authoritative_copy([games[file.identity], file])
        else:
            games[file.identity] = file
    return [game for game in [*games.values(), *damaged] if not game.archived]


def outranks(one: Record, other: Record) -> bool:
    return precedence(GameSummary.of("", one)) < precedence(GameSummary.of("", other))


def extends(longer: Record, shorter: Record) -> bool:
    """Whether one copy has every move of the other, so that nothing is lost in taking it."""
    if longer.identity != shorter.identity:
        return False
    return all(map(_continues, longer.boards, shorter.boards))


def is_ahead(one: Record, other: Record) -> bool:
    return extends(one, other) and outranks(one, other)


def covers(one: Record, other: Record) -> bool:
    """Whether the other copy adds nothing to this one."""
    return extends(one, other) and not outranks(other, one)


def _continues(longer: Board, shorter: Board) -> bool:
    if not _gave_same_clues(longer, shorter):
        return False
    if shorter.gave_up:
        return longer.gave_up and longer.guesses == shorter.guesses
    return longer.guesses[: len(shorter.guesses)] == shorter.guesses


def _gave_same_clues(longer: Board, shorter: Board) -> bool:
    """A host that is not settled may answer otherwise with another list, or after a nudge."""
    if (
        longer.host == shorter.host or not longer.rules.has_standard_scoring
    ):  # A plug-in may not be loaded.
        return True
    return longer.clues[: len(shorter.clues)] == shorter.clues
