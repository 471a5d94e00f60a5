"""`GameSummary`: what the lists of games and the stats need to know of each saved game."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.obfuscation import deobfuscate
from jotto_tui.game.history import counting
from jotto_tui.game.record import Record

ARCHIVE_SEPARATOR = "/"
"""The character between the folder and the file name in an archived game's ID."""


class GameSummary(NamedTuple):
    """The facts of one game file, as plain values so that they can be cached.

    The functions in `counting.py` compute and explain `is_played`, `is_begun`, `sets_records`,
    `stats_category` and `streak`.
    """

    id: str
    status: str
    """One of `playing`, `won`, `lost` and `damaged`."""
    updated: float
    about: str
    """A description of the game's mode and rules. For a damaged file, what is wrong with it."""
    preset: str = ""
    mode: str = ""
    length: int = 0
    limit: int = 0
    tries: int = 0
    """How many guesses the player made, excluding any that were on the board at the start."""
    given: int = 0
    """How many clues were on the board at the start."""
    is_played: bool = False
    is_begun: bool = False
    sets_records: bool = False
    assisted: bool = False
    obfuscated: str = ""
    local_time: str = ""
    """When the game was last played, as the player's clock showed it then."""
    stats_category: str = ""
    streak: str = ""
    day: str = ""
    level: str = ""
    result: str = ""
    identity: str = ""
    """A key shared by all saves of the same game, whereas `id` names one file. "" if damaged."""
    moves: int = 0
    word_list: str = ""
    chosen: bool = False
    """Whether a person chose the secret."""
    hard_rule: str = ""
    """The hard mode that was on: `hard_mode`, `keep_hints`, or "" for none."""
    slips: int = 0
    replay_key: str = ""
    """Identifies a logic puzzle, so that only one attempt at it counts. Empty for other games."""
    has_copies: bool = False
    drilled: str = ""
    """In a drill, which replays a turn from a past game, the ID of that game. Otherwise empty."""
    is_undated: bool = False
    """Whether the game was played outside this program, and entered here without a date."""
    guesses: str = ""
    """For a game played outside this program, its guesses, separated by spaces."""
    kept_rule: str = ""
    """For a game played outside this program, the strictest hard mode that the player obeyed."""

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
        """The puzzle's date for a daily, or the date last played for other games. "" if unknown."""
        return "" if self.is_undated else self.day or self.local_date

    @property
    def is_logged(self) -> bool:
        """Whether the game was played outside this program, and entered here afterward."""
        return self.stats_category == "elsewhere"

    @property
    def counts(self) -> bool:
        """Whether the game is in the stats, or will be once it ends."""
        return self.is_played and bool(self.stats_category)

    @property
    def is_remembered(self) -> bool:
        """Whether this is a daily puzzle, a logic puzzle or a lesson.

        Deleting such a game after it ends only archives it. Its save is still needed, for example
        to prevent a second attempt at a daily puzzle.
        """
        return self.mode in counting.REMEMBERED_MODES

    @property
    def is_late(self) -> bool:
        """Whether this is a daily puzzle that was last played after the puzzle's date.

        A change of time zone can make a daily end before its date. That is not late.
        """
        return bool(self.day) and self.local_date > self.day


def oldest_first(games: Iterable[GameSummary]) -> list[GameSummary]:
    """Sort games by when they were last played, but put any that are dated in the future first.

    A future date comes from a wrong clock. Sorted by that date, the game would stay last, as if it
    were newer than every game played since.
    """
    in_order = sorted(games, key=attrgetter("updated"))
    believable = bisect_right(in_order, clock.latest_plausible_time(), key=attrgetter("updated"))
    return in_order[believable:] + in_order[:believable]
