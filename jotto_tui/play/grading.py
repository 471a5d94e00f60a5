"""Grading finished games, and keeping the grades for the result screen and the stats.

Reading known grades is instant and loads no solver. Working one out can take a second or two.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Pause, Progress, no_pause, no_progress
from jotto_tui.base.version import __version__
from jotto_tui.game.board import Board
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.review import Review, solution_of
from jotto_tui.play.session import Session
from jotto_tui.storage import cache

MAX_CACHED = 5000
CACHE = f"grades-{__version__}.cache"
"""Another release may have other words or another coach, and so give other grades."""


class GradedTurn(NamedTuple):
    number: int
    """Counted from 0."""
    guess: str
    best: str
    kind: str
    """Of the mistake, if it was one: `opener`, `ignored_clue`, `missed_probe` or `other`."""
    cost: float
    """The guesses that it loses on average against the coach's."""
    can_practice: bool
    """It had clues, and another secret would fit them."""


class GradedGame(NamedTuple):
    game: GameSummary
    skill: int
    luck: int | None
    to_coach: int | None
    """How many more tries it took than the coach does. None if either gave up."""
    turns: tuple[GradedTurn, ...]


def known_grades(games: Sequence[GameSummary]) -> list[GradedGame]:
    """Those of the games that have been graded, oldest first."""
    cached = _load()
    entries = [(game, cached.get(_key_of(game))) for game in oldest_first(games)]
    return [_from_entry(game, entry) for game, entry in entries if entry]


def grade_games(
    games: Sequence[GameSummary],
    lobby: Lobby,
    pause: Pause = no_pause,
    progress: Progress = no_progress,
) -> Iterator[GradedGame]:
    """Those that `known_grades` lacks, newest first. A game that has no review is passed over."""
    cached = _load()
    ungraded = [game for game in oldest_first(games) if _key_of(game) not in cached]
    choices: solver.review.ChoiceCache = {}
    for done, game in enumerate(reversed(ungraded)):
        pause()
        progress(done, len(ungraded))
        try:
            yield _grade(lobby.open_listed(game), game, pause, choices)
        except JottoError:
            continue


def has_skill(session: Session) -> bool:
    """Whether the coach can grade the game."""
    record = session.record
    has_guesses = record.over and bool(record.board.own_guesses)
    return has_guesses and not (session.missing_list_warning or solution_of(session))


def skill_of(session: Session, pause: Pause = no_pause) -> int | None:
    """Of one game, from the cache if it is there. None for a game that has no review."""
    if not has_skill(session):
        return None
    game = GameSummary.of(session.id, session.record)
    if known := known_grades([game]):
        return known[0].skill
    return _grade(session, game, pause, {}).skill


def cost_of(comparison: solver.review.Comparison) -> float:
    """The guesses that a guess loses on average against the coach's."""
    if comparison.yours is None or comparison.coach is None or comparison.is_tie:
        return 0.0
    return max(0.0, float(comparison.yours.to_go - comparison.coach.to_go))


def _grade(
    session: Session, game: GameSummary, pause: Pause, choices: solver.review.ChoiceCache
) -> GradedGame:
    review, board = Review.of_session(session, choices), session.record.board
    skill, luck = review.grade(pause)
    turns = []
    can_practice = False
    for number, turn in enumerate(review.turns(pause)):
        cost = cost_of(turn.comparison)
        turns.append((number, turn.guess, turn.best, _kind_of(number, turn), cost, can_practice))
        other_words = {each.word for each in turn.left.likeliest} - {board.host.secret}
        can_practice = any(map(review.position.lexicon.is_familiar, other_words))
    to_coach = None
    if game.stats_category in ("games", "elsewhere") and (tries := _tries(board.guesses, board)):
        coach_tries = _tries(review.overview(pause).coach_game, board)
        to_coach = tries - coach_tries if coach_tries else None
    # Stored at once, so that grading resumes wherever it is stopped.
    entry = (skill, luck, to_coach, turns)
    latest = list(_load().items())[1 - MAX_CACHED :]
    cache.store(CACHE, dict([*latest, (_key_of(game), entry)]))
    return _from_entry(game, entry)


def _kind_of(number: int, turn: solver.review.Turn) -> str:
    yours, coach = turn.comparison.yours, turn.comparison.coach
    if number == 0:
        return "opener"
    if turn.remark:
        return "ignored_clue"
    if yours and coach and yours.could_be_secret and not coach.could_be_secret:
        return "missed_probe"
    return "other"


def _tries(guesses: Sequence[str], board: Board) -> int | None:
    """Running out of guesses counts as one more than the limit."""
    if board.host.secret in guesses:
        return len(guesses)
    return len(guesses) + 1 if len(guesses) == board.rules.guesses else None


def _from_entry(game: GameSummary, entry: tuple[Any, ...]) -> GradedGame:
    skill, luck, to_coach, turns = entry
    return GradedGame(game, skill, luck, to_coach, tuple(map(GradedTurn._make, turns)))


def _load() -> dict[str, tuple[Any, ...]]:
    return cache.load(CACHE) or {}


def _key_of(game: GameSummary) -> str:
    """Differs for another game that is saved under the same ID."""
    played = f"{game.updated} {game.obfuscated} {game.tries} {game.about}"
    return f"{game.id} {zlib.crc32(played.encode(errors='replace')):08x}"
