"""Grading finished games, and keeping the grades for the result screen and the stats.

Cached grades load instantly, without importing the solver. A new grade can take a second or two.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Pause, Progress, no_pause, no_progress
from jotto_tui.base.version import __version__
from jotto_tui.game.board import Board
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.review import Review, solution_of
from jotto_tui.play.session import Session
from jotto_tui.storage import cache

OTHER_SECRETS = 2
"""A turn is worth practicing only if at least this many other familiar words fit its clues.

The secret does not count, since a practice game keeps the clues but needs a different secret.
"""
MAX_CACHED = 5000
CACHE = f"grades-{__version__}.cache"
"""The file name of the cache of grades. It includes the version, as a release may change grades."""


class GradedTurn(NamedTuple):
    number: int
    """The turn's number, counted from 0."""
    guess: str
    best: str
    kind: str
    """The kind of mistake, such as "ignored_clue" (see `habits.KINDS`), if `cost` is above 0."""
    cost: float
    """How many extra turns the player's guess costs on average, compared with the coach's."""
    can_practice: bool
    """Whether the turn is worth practicing: it is not turn one, and enough words still fit."""
    times_likelier: float
    """The coach's chance of winning on this turn divided by the player's, or 0 if either is 0."""


class GradedGame(NamedTuple):
    game: GameSummary
    skill: int
    luck: int | None
    to_coach: int | None
    """How many more tries the player took than the coach on this secret. None if not comparable."""
    turns: tuple[GradedTurn, ...]


def known_grades(games: Sequence[GameSummary], rule: JudgingRule) -> list[GradedGame]:
    """Return the cached grades of `games`, oldest first, skipping games not yet graded."""
    cached = _load()
    entries = [(game, cached.get(_key_of(game, rule))) for game in oldest_first(games)]
    return [_from_entry(game, entry) for game, entry in entries if entry]


def grade_games(
    games: Sequence[GameSummary],
    rule: JudgingRule,
    lobby: Lobby,
    pause: Pause = no_pause,
    progress: Progress = no_progress,
    choices: solver.review.ChoiceCache | None = None,
) -> Iterator[GradedGame]:
    """Grade each game that has no cached grade, newest first. Skip any that cannot be graded."""
    cached = _load()
    ungraded = [game for game in oldest_first(games) if _key_of(game, rule) not in cached]
    if choices is None:
        choices = {}
    for done, game in enumerate(reversed(ungraded)):
        pause()
        progress(done, len(ungraded))
        with suppress(JottoError):
            session = lobby.open_listed(game)
            if has_skill(session):
                yield _grade(session, game, rule, pause, choices)


def has_skill(session: Session) -> bool:
    """Whether the coach can grade the game."""
    record = session.record
    has_guesses = record.over and bool(record.board.own_guesses)
    return has_guesses and not (session.missing_list_warning or solution_of(session))


def skill_of(session: Session, rule: JudgingRule, pause: Pause = no_pause) -> int | None:
    """Return the game's skill score, from 0 to 100, or None if the coach cannot grade it.

    A cached grade is used if there is one.
    """
    if not has_skill(session):
        return None
    game = GameSummary.of(session.id, session.record)
    if known := known_grades([game], rule):
        return known[0].skill
    return _grade(session, game, rule, pause, {}).skill


def cost_of(comparison: solver.review.Comparison) -> float:
    """Return the average extra turns that the player's guess costs, compared with the coach's."""
    if comparison.yours is None or comparison.coach is None or comparison.is_tie:
        return 0.0
    return max(0.0, float(comparison.yours.to_go - comparison.coach.to_go))


def _grade(
    session: Session,
    game: GameSummary,
    rule: JudgingRule,
    pause: Pause,
    choices: solver.review.ChoiceCache,
) -> GradedGame:
    review, board = Review.of_session(session, rule, choices), session.record.board
    skill, luck = review.grade(pause)
    turns = []
    can_practice = False
    for number, turn in enumerate(review.turns(pause)):
        yours, coach = turn.comparison.yours, turn.comparison.coach
        times_likelier = coach.chance / yours.chance if coach and yours and yours.chance else 0.0
        kind, cost = _kind_of(number, turn), cost_of(turn.comparison)
        turns.append((number, turn.guess, turn.best, kind, cost, can_practice, times_likelier))
        other_words = {each.word for each in turn.left.likeliest} - {board.host.secret}
        can_practice = sum(map(review.position.lexicon.is_familiar, other_words)) >= OTHER_SECRETS
    to_coach = None
    if game.stats_category in ("games", "elsewhere") and (tries := _tries(board.guesses, board)):
        coach_tries = _tries(review.overview(pause).coach_game, board)
        to_coach = tries - coach_tries if coach_tries else None
    # Cache this grade now, so that it is not lost if grading stops before the last game.
    entry = (skill, luck, to_coach, turns)
    latest = list(_load().items())[1 - MAX_CACHED :]
    cache.store(CACHE, dict([*latest, (_key_of(game, rule), entry)]))
    return _from_entry(game, entry)


def _kind_of(number: int, turn: solver.review.Turn) -> str:
    yours, coach = turn.comparison.yours, turn.comparison.coach
    if number == 0:
        return "opener"
    if turn.remark:
        return "ignored_clue"
    if yours and coach and yours.could_be_secret and not coach.could_be_secret:
        return "missed_probe"
    if yours and coach and solver.judging.is_unlikely(yours, coach):
        return "unlikely_word"
    return "other"


def _tries(guesses: Sequence[str], board: Board) -> int | None:
    """Return the number of guesses, plus one for a loss, or None if the game was abandoned."""
    if board.host.secret in guesses:
        return len(guesses)
    return len(guesses) + 1 if len(guesses) == board.rules.guesses else None


def _from_entry(game: GameSummary, entry: tuple[Any, ...]) -> GradedGame:
    skill, luck, to_coach, turns = entry
    return GradedGame(game, skill, luck, to_coach, tuple(map(GradedTurn._make, turns)))


def _load() -> dict[str, tuple[Any, ...]]:
    return cache.load(CACHE) or {}


def _key_of(game: GameSummary, rule: JudgingRule) -> str:
    """Return the cache key of a game's grade.

    The key changes if the game changes, or if the coach now assumes a different hard mode for it.
    """
    played = f"{game.updated} {game.obfuscated} {game.tries} {game.about} {rule.imposed_on(game)}"
    return f"{game.id} {zlib.crc32(played.encode(errors='replace')):08x}"
