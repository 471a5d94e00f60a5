"""Decides what help a game allows, and whether taking it makes the game count as assisted."""

from typing import Literal

from jotto_tui.game.modes import Daily, Puzzle
from jotto_tui.game.notes import Step
from jotto_tui.game.record import Record

Help = Literal["count", "why", "nudge", "words", "suggest", "deduce", "any_letters"]
"""The kinds of help that a player can ask for.

`count` shows how many secrets are still possible. `why` explains one deduction. `nudge` gives away
a small fact about the secret. `words` is any hint that lists words. `suggest` recommends a guess.
`deduce` works out what the clues prove. `any_letters` switches whether guesses must be real words.
"""

FROM_THE_COACH = ("why", "nudge", "suggest")
FROM_THE_LIST = ("count", "words", "suggest")
NO_COACH = "This program offers only its own hints, with no coach and no nudges."


def why_not_offered(
    kind: Help, record: Record, offers_coach: bool, missing_list_warning: str | None
) -> str | None:
    """Say why the game does not offer this kind of help, or return None if it does."""
    rules = record.board.rules
    if kind in FROM_THE_COACH and not offers_coach:
        return NO_COACH
    if kind in FROM_THE_LIST and missing_list_warning:
        return missing_list_warning
    if kind == "any_letters" and not rules.uses("strict"):
        return f"{rules.title} has no words, so it has no real-word check."
    if isinstance(record.mode, Puzzle) and kind not in ("why", "nudge"):
        return "Just one answer fits, so that would give it away. Try :why or :nudge."
    return None


def tells_something_new(step: Step) -> bool:
    """Tell whether a step proves a fact about the secret. Only such a step counts as help."""
    return bool(step.facts)


def is_assistance(kind: Help, record: Record) -> bool:
    """Tell whether taking this help makes the game count as assisted."""
    # Seeing how many secrets are still possible counts as assistance only in a daily puzzle,
    # because players compare their daily results with each other.
    if kind == "count":
        return isinstance(record.mode, Daily)
    return kind not in ("deduce", "any_letters")
