"""How a game counts: in which part of the stats, toward which streak, and whether it is kept.

docs/stats.md gives the same rules to the player.
"""

from jotto_tui.game.modes import Solo
from jotto_tui.game.record import Record

CATEGORIES = {"duel": "duels", "puzzle": "puzzles", "elsewhere": "elsewhere", "practice": ""}
"""The modes that are counted apart from ordinary games. An empty category is not counted."""
REMEMBERED_MODES = ("daily", "puzzle", "lesson")
"""Later games depend on these, so they are archived instead of deleted.

A daily has one attempt, a puzzle counts once, and a lesson goes on from the words that it has met.
"""


def category_of(record: Record) -> str:
    """The part of the stats that has the game: `games`, `adversary`, or one of `CATEGORIES`."""
    if not record.board.host.has_fixed_secret:
        return "adversary"
    return CATEGORIES.get(record.mode.name, "games")


def sets_records(record: Record) -> bool:
    """Whether the game enters records and averages. It does not if its secret may be known."""
    if category_of(record) == "elsewhere":
        return True
    is_only_secret = isinstance(record.mode, Solo) and record.mode.is_only_secret
    return not (record.chosen or is_only_secret or record.mode.name == "lesson")


def streak_of(record: Record) -> str:
    """The streak that the game moves: `solo`, `daily`, or none if empty."""
    has_streak = record.mode.name in ("solo", "daily") and not record.chosen
    return record.mode.name if has_streak else ""


def is_played(record: Record) -> bool:
    """Whether the player has done enough for the game to count once it ends.

    That takes a guess of their own. Where clues are given, a slip, a note or help is enough.
    """
    board = record.board
    has_worked_on_clues = record.slips or record.assisted or any(record.marks)
    return bool(board.own_guesses or (board.given and has_worked_on_clues))


def is_begun(record: Record) -> bool:
    """Whether the game must be kept: it is played, or its hints or secret were seen and matter."""
    has_looked = record.assisted or record.over
    return is_played(record) or (has_looked and record.mode.name in REMEMBERED_MODES)
