"""The time where the player is."""

from datetime import date, datetime, time, timedelta


def now() -> datetime:
    """The local time with its offset, so that a file keeps the date that the player saw."""
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def until_midnight() -> timedelta:
    midnight = datetime.combine(today() + timedelta(days=1), time()).astimezone()
    return midnight - now()
