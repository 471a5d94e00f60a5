"""What a plug-in's evaluator may return, and what it is told when it returns something else."""

import re
import reprlib
from contextlib import suppress
from typing import Any

from jotto_tui.base.text import printable
from jotto_tui.guard.failures import HIDDEN, FailureCause, SourceLocation, contains_any

Counts = tuple[int, int]
"""How many are exact, and how many partial."""


def well_formed(returned: object, length: int) -> str | Counts | None:
    if isinstance(returned, tuple | list):
        if len(returned) == 2 and _is_count(returned[0]) and _is_count(returned[1]):
            exact, partial = int(returned[0]), int(returned[1])
            return (exact, partial) if exact + partial <= length else None
        with suppress(TypeError):
            returned = "".join(returned)
    if isinstance(returned, str) and len(returned) == length and not returned.strip("GY-"):
        return returned
    return None


def _is_count(value: Any) -> bool:
    is_whole_number = hasattr(value, "__index__") and not isinstance(value, bool)
    return is_whole_number and value >= 0


def wrong_return(returned: object, secret: str, location: SourceLocation | None) -> FailureCause:
    length = len(secret)
    expected = (
        f"but must give {length} marks, each G, Y or -, "
        f"or (exact, partial), two whole numbers from 0 that add up to at most {length}"
    )
    shown = printable(reprlib.repr(returned), 80)
    has_only_marks_and_counts = re.fullmatch(r"(None|True|False|[GYgy\W\d_])*", shown)
    if has_only_marks_and_counts and not contains_any(shown, [secret]):
        redacted = shown
    else:
        redacted = f"a {type(returned).__name__} ({HIDDEN})"
    return FailureCause(
        f"returned {shown}, {expected}", f"returned {redacted}, {expected}", location
    )
