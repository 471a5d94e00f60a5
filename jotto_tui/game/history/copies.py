"""Copies of one game, as syncing and copying folders leaves them, and which of them stands."""

from collections.abc import Iterable

from jotto_tui.game.board import Board
from jotto_tui.game.history.stats import Summary
from jotto_tui.game.record import Record

Precedence = tuple[object, ...]


def precedence(copy: Summary) -> Precedence:
    """The copy with the lowest stands: the first to end, or else the one furthest along.

    It goes by what the file holds and never by its name, so all machines agree.
    """
    contents = copy._replace(id="")
    if copy.finished:
        return (0, copy.updated, contents)
    return (1, -copy.moves, -copy.updated, contents)


def standing(copies: Iterable[Summary]) -> Summary:
    """The one of a game's copies that counts. Between equals, the one with the plainest name."""
    return min(copies, key=lambda copy: (precedence(copy), copy.archived, len(copy.id), copy.id))


def one_of_each(files: Iterable[Summary]) -> list[Summary]:
    """The copy that stands of each game, unless it is in the archive, and every damaged file."""
    damaged = []
    games: dict[str, Summary] = {}
    for file in files:
        if not file.identity:
            damaged.append(file)
        elif file.identity in games:
            games[file.identity] = standing([games[file.identity], file])
        else:
            games[file.identity] = file
    return [game for game in [*games.values(), *damaged] if not game.archived]


def stands_over(one: Record, other: Record) -> bool:
    return precedence(Summary.of("", one)) < precedence(Summary.of("", other))


def extends(longer: Record, shorter: Record) -> bool:
    """Whether one copy has every move of the other, so that nothing is lost in taking it."""
    if longer.identity != shorter.identity or not _continues(longer.board, shorter.board):
        return False
    if longer.rival and shorter.rival:
        return _continues(longer.rival.board, shorter.rival.board)
    return True


def is_ahead(one: Record, other: Record) -> bool:
    return extends(one, other) and stands_over(one, other)


def covers(one: Record, other: Record) -> bool:
    """Whether the other copy adds nothing to this one."""
    return extends(one, other) and not stands_over(other, one)


def _continues(longer: Board, shorter: Board) -> bool:
    if not _gave_same_clues(longer, shorter):
        return False
    if shorter.gave_up:
        return longer.gave_up and longer.guesses == shorter.guesses
    return longer.guesses[: len(shorter.guesses)] == shorter.guesses


def _gave_same_clues(longer: Board, shorter: Board) -> bool:
    """A host that is not settled may answer otherwise with another list, or after a nudge."""
    if longer.host == shorter.host or not longer.rules.standard:  # A plug-in may not be loaded.
        return True
    return longer.clues[: len(shorter.clues)] == shorter.clues
