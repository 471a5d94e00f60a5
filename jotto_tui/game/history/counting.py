"""How a game counts: in which part of the stats, toward which streak, and whether it is kept.

docs/stats.md gives the same rules to the player.
"""

from jotto_tui.game.modes import Solo
from jotto_tui.game.record import Record

CATEGORIES = {"duel": "duels", "puzzle": "puzzles", "elsewhere": "elsewhere", "practice": ""}
"""The stats category of each mode that is kept apart from ordinary games. "" is not counted."""
REMEMBERED_MODES = ("daily", "puzzle", "lesson")
"""The modes that later games depend on, whose games are archived instead of deleted.

A daily has one attempt, a puzzle counts once, and a lesson goes on from the words that it has met.
"""


def category_of(record: Record) -> str:
    """Return the game's stats category: `games`, `adversary`, or a value of `CATEGORIES`."""
    if not record.board.host.has_fixed_secret:
        return "adversary"
    return CATEGORIES.get(record.mode.name, "games")


def sets_records(record: Record) -> bool:
    """Tell whether the game enters records and averages. Not if its secret may have been known."""
    if category_of(record) == "elsewhere":
        return True
    is_only_secret = isinstance(record.mode, Solo) and record.mode.is_only_secret
    return not (record.chosen or is_only_secret or record.mode.name == "lesson")


def streak_of(record: Record) -> str:
    """Return the streak that the game affects: `solo`, `daily`, or "" for none."""
    has_streak = record.mode.name in ("solo", "daily") and not record.chosen
    return record.mode.name if has_streak else ""


def is_played(record: Record) -> bool:
    """Tell whether the player has done enough for the game to count once it ends.

    That takes a guess of their own. In a game with given clues, a wrong answer, a note or any help
    is enough.
    """
    board = record.board
    has_worked_on_clues = record.slips or record.assisted or any(record.marks)
    return bool(board.own_guesses or (board.given and has_worked_on_clues))


def is_begun(record: Record) -> bool:
    """Tell whether the game must be kept.

    A played game is kept. So is one of `REMEMBERED_MODES` whose hints or secret have been seen, or
    the player could start it afresh with that knowledge.
    """
    has_looked = record.assisted or record.over
    return is_played(record) or (has_looked and record.mode.name in REMEMBERED_MODES)
