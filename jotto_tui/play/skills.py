"""The skill of finished games, for the result, for sharing and for the stats.

Reading known skills is instant and loads no solver. Working one out takes a second or two.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.history.stats import GameSummary
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.session import Session
from jotto_tui.storage import cache
from jotto_tui.version import __version__

if TYPE_CHECKING:
    from jotto_tui.solver.review import ChoiceCache

LATEST = 50

MAX_CACHED = 2000
CACHE = f"skills-{__version__}.cache"
"""Another release may have other words or another coach, and so give other skills."""


class GameSkill(NamedTuple):
    game: GameSummary
    skill: int


def known_skills(games: Sequence[GameSummary], latest: int = LATEST) -> list[GameSkill]:
    """Of the latest finished games, oldest first, those whose skill has been worked out."""
    cached = _load()
    known = []
    for game in _latest(games, latest):
        skill = cached.get(_key_of(game))
        if skill is not None:
            known.append(GameSkill(game, skill))
    return known


def grade_games(
    games: Sequence[GameSummary], lobby: Lobby, pause: Pause = no_pause, latest: int = LATEST
) -> Iterator[GameSkill]:
    """Those that `known_skills` lacks, newest first. A game that has no review is passed over."""
    cached = _load()
    choices: ChoiceCache = {}
    for game in reversed(_latest(games, latest)):
        if _key_of(game) in cached:
            continue
        pause()
        try:
            skill = _compute(lobby.open_listed(game), game, pause, choices)
        except JottoError:
            continue
        yield GameSkill(game, skill)


def skill_of(
    session: Session, pause: Pause = no_pause, choices: "ChoiceCache | None" = None
) -> int | None:
    """Of one game, from the cache if it is there. None for a game that has no review."""
    if not session.record.over or not session.record.board.guesses or session.missing_list_warning:
        return None
    game = GameSummary.of(session.id, session.record)
    skill = _load().get(_key_of(game))
    if skill is None:
        skill = _compute(session, game, pause, choices)
    return skill


def _latest(games: Sequence[GameSummary], count: int) -> list[GameSummary]:
    played = [game for game in games if game.finished and game.tries]
    played.sort(key=lambda game: game.updated)
    return played[-count:]


def _compute(
    session: Session, game: GameSummary, pause: Pause, choices: "ChoiceCache | None"
) -> int:
    skill = lazy.Review.of_session(session, choices).grade(pause).skill
    latest = list(_load().items())[1 - MAX_CACHED :]
    cache.store(CACHE, dict([*latest, (_key_of(game), skill)]))
    return skill


def _load() -> dict[str, int]:
    return cache.load(CACHE) or {}


def _key_of(game: GameSummary) -> str:
    """Differs for another game that is saved under the same ID."""
    played = f"{game.updated} {game.obfuscated} {game.tries} {game.about}"
    return f"{game.id} {zlib.crc32(played.encode(errors='replace')):08x}"
