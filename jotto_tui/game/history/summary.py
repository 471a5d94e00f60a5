"""What the lists and the stats need to know of each saved game."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.obfuscation import deobfuscate
from jotto_tui.game.record import Record

ARCHIVE_SEPARATOR = "/"
"""In the ID of a game in the archive, between its folder and its name."""


class GameSummary(NamedTuple):
    """What lists and stats need of one game file. Plain values, so that they can be cached."""

    id: str
    status: str
    """`playing`, `won`, `lost` or `damaged`."""
    updated: float
    about: str
    """The rules in words, or what is wrong with a damaged file."""
    preset: str = ""
    mode: str = ""
    length: int = 0
    limit: int = 0
    tries: int = 0
    assisted: bool = False
    obfuscated: str = ""
    local_date: str = ""
    stats_category: str = ""
    streak: str = ""
    """The streak that the game moves, as in `Mode.streak`."""
    day: str = ""
    level: str = ""
    result: str = ""
    identity: str = ""
    """Empty for a damaged file."""
    moves: int = 0
    word_list: str = ""
    chosen: bool = False
    """A person chose the secret."""
    hard_rule: str = ""
    """`hard_mode`, `keep_hints`, or neither."""
    slips: int = 0
    """How many answers to a logic puzzle were refused."""
    drilled: str = ""
    """In a drill, the ID of the game whose turn it repeats."""

    @classmethod
    def of(cls, game_id: str, record: Record) -> "GameSummary":
        board, mode = record.board, record.mode
        return cls(
            id=game_id,
            status=record.status,
            updated=record.updated.timestamp(),
            about=" · ".join(record.describe()),
            preset=board.rules.preset,
            mode=mode.name,
            length=board.rules.length,
            limit=board.rules.guesses or 0,
            tries=len(board.guesses),
            assisted=record.assisted,
            obfuscated=board.host.obfuscated_secret(),
            local_date=record.updated.date().isoformat(),
            stats_category=board.host.stats_category or mode.stats_category,
            streak="" if record.chosen else mode.streak,
            identity=record.identity,
            moves=record.moves,
            word_list=board.rules.word_list,
            chosen=record.chosen,
            hard_rule=board.rules.hard_rule,
            **mode.summarize(board),
        )

    @property
    def secret(self) -> str:
        return (deobfuscate(self.obfuscated) or b"").decode()

    @property
    def finished(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def archived(self) -> bool:
        return ARCHIVE_SEPARATOR in self.id

    @property
    def counts_in_records(self) -> bool:
        """A secret that was typed in here may have been known to the player."""
        return not self.chosen or self.stats_category == "elsewhere"

    @property
    def is_late(self) -> bool:
        """Whether a daily ended after its date. With a change of time zone, it can end before."""
        return self.local_date > self.day


def oldest_first(games: Iterable[GameSummary]) -> list[GameSummary]:
    """A game dated in the future was really played before now, so it must not stay the latest."""
    in_order = sorted(games, key=attrgetter("updated"))
    believable = bisect_right(in_order, clock.latest_plausible_time(), key=attrgetter("updated"))
    return in_order[believable:] + in_order[:believable]
