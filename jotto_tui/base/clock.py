"""The player's local time, from a clock that may be decades wrong."""

from datetime import UTC, date, datetime, time, timedelta, timezone

DAY_SECONDS = 24 * 60 * 60


def now() -> datetime:
    """Return the local time with its offset, so that a file keeps the date that the player saw."""
    return in_local_zone(datetime.now(UTC))


def today() -> date:
    return now().date()


def until_midnight() -> timedelta:
    """Return the time left until the local date changes."""
    tomorrow = today() + timedelta(days=1)
    midnight = in_local_zone(datetime.combine(tomorrow, time()))
    # Where clocks skip midnight, as in Santiago, Python may put it at 23:00 of the day before.
    return max(midnight, datetime.combine(tomorrow, time(), midnight.tzinfo)) - now()


def in_local_zone(moment: datetime) -> datetime:
    """Convert a moment to the player's time zone. One without a zone is taken as local."""
    try:
        local = moment.astimezone()
    except (OSError, OverflowError, ValueError):  # Windows knows no zone before 1970 or after 3000.
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    # Old zones, such as Monrovia's until 1972, have seconds in their offset. TOML allows none.
    minutes = round((local.utcoffset() or timedelta()) / timedelta(minutes=1))
    return local.astimezone(timezone(timedelta(minutes=minutes)))


def latest_plausible_time() -> float:
    """Return the timestamp after which a game must have been dated by a wrong clock."""
    return now().timestamp() + DAY_SECONDS
