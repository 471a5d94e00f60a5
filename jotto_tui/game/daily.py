"""The daily puzzle: the same secret for everyone on a date."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256


def daily_secret(preset: str, day: date, pool: Iterable[str]) -> str:
    """Walks round a fixed shuffle of the pool, so no secret returns before all have come.

    The shuffle is by hash because `random` does not promise the same order in every Python.
    """
    shuffled = sorted(pool, key=lambda secret: sha256(f"{preset}:{secret}".encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)]
