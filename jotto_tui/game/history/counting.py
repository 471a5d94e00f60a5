"""How a game counts: in which part of the stats, toward which streak, and whether it is kept.

docs/stats.md gives the same rules to the player.
"""

from jotto_tui.game.modes import Solo
from jotto_tui.game.record import Record

CATEGORIES = {"duel": "duels", "puzzle": "puzzles", "elsewhere": "elsewhere", "practice": ""}
"""Maps a mode to its own category in the stats. These modes stay out of the main stats.

A category of "" means that the mode's games are not counted anywhere.
"""
REMEMBERED_MODES = ("daily", "puzzle", "lesson")
"""The modes whose saves are archived instead of deleted, because they are needed later.

The saves stop a daily from being played twice, and a logic puzzle from counting twice. A lesson
goes through a word list, and its saves show which words have been played.
"""


def category_of(record: Record) -> str:
    """Return the game's stats category: `games`, `adversary`, or a value of `CATEGORIES`."""
    if not record.board.host.has_fixed_secret:
        return "adversary"
    return CATEGORIES.get(record.mode.name, "games")


def sets_records(record: Record) -> bool:
    """Tell whether the game counts toward personal bests and averages.

    A game does not count if the player may have known the secret beforehand.
    """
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

    Making one guess is enough. If the game starts with clues on the board, as a puzzle does, then
    giving a wrong answer, making a note or taking help is also enough.
    """
    board = record.board
    has_worked_on_clues = record.slips or record.assisted or any(record.marks)
    return bool(board.own_guesses or (board.given and has_worked_on_clues))


def is_begun(record: Record) -> bool:
    """Tell whether the player has gone far enough that the game's save must be kept.

    Keep any game for which `is_played` is true. Also keep a daily, puzzle or lesson once the player
    has seen a hint or the secret, so that they cannot start it over with that knowledge.
    """
    has_looked = record.assisted or record.over
    return is_played(record) or (has_looked and record.mode.name in REMEMBERED_MODES)
