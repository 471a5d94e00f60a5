"""The time where the player is. The machine's clock may be decades wrong."""

from datetime import UTC, date, datetime, time, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
DAY_SECONDS = 24 * 60 * 60


def now() -> datetime:
    """The local time with its offset, so that a file keeps the date that the player saw."""
    return in_local_zone(datetime.now(UTC))


def today() -> date:
    return now().date()


def until_midnight() -> timedelta:
    midnight = datetime.combine(today() + timedelta(days=1), time())
    return in_local_zone(midnight) - now()


def local_time(timestamp: float) -> datetime:
    return in_local_zone(EPOCH + timedelta(seconds=timestamp))


def in_local_zone(moment: datetime) -> datetime:
    try:
        return moment.astimezone()
    except (OSError, OverflowError, ValueError):  # Windows knows no zone before 1970 or after 3000.
        return moment.replace(tzinfo=moment.tzinfo or UTC)


def latest_plausible_time() -> float:
    """The timestamp past which a game must have been dated by a wrong clock."""
    return now().timestamp() + DAY_SECONDS
