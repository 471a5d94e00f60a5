"""The player's local date and time. These functions cope with a clock that is decades wrong."""

from datetime import UTC, date, datetime, time, timedelta, timezone

DAY_SECONDS = 24 * 60 * 60


def now() -> datetime:
    """Return the local time with its UTC offset, so that a save keeps the date the player saw."""
    return in_local_zone(datetime.now(UTC))


def today() -> date:
    return now().date()


def until_midnight() -> timedelta:
    """Return the time left until the local date changes."""
    tomorrow = today() + timedelta(days=1)
    midnight = in_local_zone(datetime.combine(tomorrow, time()))
    # Where daylight saving skips 00:00, as in Santiago, `midnight` may come out as 23:00 today.
    # So also try 00:00 tomorrow at the same UTC offset, and take the later time.
    return max(midnight, datetime.combine(tomorrow, time(), midnight.tzinfo)) - now()


def in_local_zone(moment: datetime) -> datetime:
    """Convert a moment to the player's time zone. A moment without a zone is taken as local."""
    try:
        local = moment.astimezone()
    except (OSError, OverflowError, ValueError):  # Windows fails before 1970 or after year 3000.
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    # Round the UTC offset to whole minutes, as TOML requires. Some old offsets have seconds, such
    # as Monrovia's until 1972.
    minutes = round((local.utcoffset() or timedelta()) / timedelta(minutes=1))
    return local.astimezone(timezone(timedelta(minutes=minutes)))


def latest_plausible_time() -> float:
    """Return the timestamp 24 hours from now. A save dated after that came from a wrong clock."""
    return now().timestamp() + DAY_SECONDS
