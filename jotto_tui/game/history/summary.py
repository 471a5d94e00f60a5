"""What the lists and the stats need to know of each saved game."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.obfuscation import deobfuscate
from jotto_tui.game.history import counting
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
    """The player's own guesses."""
    given: int = 0
    """How many clues were on the board at the start."""
    is_played: bool = False
    is_begun: bool = False
    sets_records: bool = False
    """These three, the category and the streak are decided in `counting.py`."""
    assisted: bool = False
    obfuscated: str = ""
    local_time: str = ""
    """When it was last played, as the player's clock showed it then."""
    stats_category: str = ""
    streak: str = ""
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
    replay_key: str = ""
    """For a game that can be played again but counts only once: the same in every play."""
    has_copies: bool = False
    drilled: str = ""
    """In a drill, the ID of the game whose turn it repeats."""
    is_undated: bool = False
    guesses: str = ""
    kept_rule: str = ""
    """The strictest hard mode that it kept. These three are only for a game played elsewhere."""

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
            tries=len(board.own_guesses),
            given=board.given,
            is_played=counting.is_played(record),
            is_begun=counting.is_begun(record),
            sets_records=counting.sets_records(record),
            assisted=record.assisted,
            obfuscated=board.host.obfuscated_secret(),
            local_time=record.updated.replace(tzinfo=None).isoformat(" ", "seconds"),
            stats_category=counting.category_of(record),
            streak=counting.streak_of(record),
            identity=record.identity,
            moves=record.moves,
            word_list=board.rules.word_list,
            chosen=record.chosen,
            slips=len(record.slips),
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
    def local_date(self) -> str:
        return self.local_time.partition(" ")[0]

    @property
    def date(self) -> str:
        """The date that the player knows it by, or "" if it was logged without one."""
        return "" if self.is_undated else self.day or self.local_date

    @property
    def is_logged(self) -> bool:
        """Whether it was played elsewhere."""
        return self.stats_category == "elsewhere"

    @property
    def counts(self) -> bool:
        """Whether the stats have the game, or will once it ends."""
        return self.is_played and bool(self.stats_category)

    @property
    def is_remembered(self) -> bool:
        """Whether later games depend on it, so that deleting it only moves it to the archive."""
        return self.mode in counting.REMEMBERED_MODES

    @property
    def is_late(self) -> bool:
        """Whether a daily ended after its date. With a change of time zone, it can end before."""
        return bool(self.day) and self.local_date > self.day


def oldest_first(games: Iterable[GameSummary]) -> list[GameSummary]:
    """A game dated in the future was really played before now, so it must not stay the latest."""
    in_order = sorted(games, key=attrgetter("updated"))
    believable = bisect_right(in_order, clock.latest_plausible_time(), key=attrgetter("updated"))
    return in_order[believable:] + in_order[:believable]
