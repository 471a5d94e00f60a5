import hashlib
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from jotto_tui.base import clock as clock_module
from jotto_tui.base.errors import JottoError
from jotto_tui.game.modes import daily_secret
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.storage.games import history
from jotto_tui.storage.words import lists
from tests.support import lexicon_for, lobby

PINNED = {
    ("jotto2020", "2024-02-29"): "breed",
    ("jotto2020", "2026-12-25"): "avert",
    ("becker", "2024-02-29"): "runny",
    ("becker", "2026-12-25"): "paint",
    ("classic", "2024-02-29"): "medal",
    ("classic", "2026-12-25"): "plate",
    ("mastermind", "2024-02-29"): "ybgr",
    ("mastermind", "2026-12-25"): "ggby",
}


@pytest.fixture
def clock(monkeypatch):
    """Sets the time, in a zone whose clocks go forward on 2026-03-08."""
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")

    def set_to(*moment):
        class Frozen(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime(*moment, tzinfo=UTC)

        monkeypatch.setattr(clock_module, "datetime", Frozen)

    with monkeypatch.context() as zone:
        zone.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield set_to
    time.tzset()


@pytest.mark.parametrize(("month", "day", "hours"), [(9, 5, 4), (4, 4, 4), (1, 1, 3)])
def test_the_countdown_is_right_where_clocks_change_at_midnight(
    clock, monkeypatch, month, day, hours
):
    with monkeypatch.context() as santiago:
        santiago.setenv("TZ", "<-04>4<-03>,M9.1.6/24,M4.1.6/24")
        time.tzset()
        clock(2026, month, day + 1, 0, 0)
        assert clock_module.until_midnight().total_seconds() == hours * 3600


@pytest.mark.parametrize(("preset", "day"), PINNED)
def test_a_date_s_puzzle_never_changes(preset, day):
    assert (
        lobby().daily(preset, date.fromisoformat(day)).record.board.host.secret
        == PINNED[preset, day]
    )


def test_the_pools_never_change():
    words = " ".join(
        word for preset in ("jotto2020", "becker", "classic") for word in lists.daily_pool(preset)
    )
    assert hashlib.sha256(words.encode()).hexdigest()[:16] == "eced7b95006fbab6"


def test_every_word_game_has_a_pool_that_obeys_its_rules():
    for rules in map(Rules.of, PRESETS):
        pool = set(lists.daily_pool(rules.preset))
        allowed = lists.english().of_length(rules.length).secrets(repeats=rules.repeats)
        assert not rules.uses("word_list") or (len(pool) > 366 and pool <= set(allowed))


@pytest.mark.one_python
def test_no_secret_comes_twice_within_a_year_in_any_preset():
    days = [date(2027, 6, 1) + timedelta(days=n) for n in range(366)]
    pools = {
        preset: lists.daily_pool(preset) or lexicon_for(Rules.of(preset)).secrets()
        for preset in PRESETS
    }
    secrets = [daily_secret(preset, day, pools[preset]) for preset in pools for day in days]
    assert len(set(secrets)) == len(secrets)


def test_there_is_one_attempt():
    first = lobby().daily("becker")
    first.give_up()
    lobby().daily("classic")
    assert lobby().daily("becker").record.over
    lobby().discard(next(game for game in history.everything() if game.finished))
    assert lobby().daily("becker").record.over


def test_the_puzzle_changes_at_local_midnight_on_a_daylight_saving_day(clock):
    clock(2026, 3, 8, 4, 59)
    assert lobby().daily("jotto2020").record.mode.day == date(2026, 3, 7)
    clock(2026, 3, 9, 3, 59)
    begun = lobby().daily("jotto2020")
    assert begun.record.mode.day == date(2026, 3, 8)
    with pytest.raises(JottoError, match="not out yet"):
        lobby().daily("jotto2020", date(2026, 3, 9))
    begun.guess("xylyl")
    clock(2026, 3, 9, 4, 0)
    assert lobby().daily("jotto2020").record.mode.day == date(2026, 3, 9)
    resumed = lobby().open(begun.id)
    resumed.guess(resumed.record.board.host.secret)
    assert resumed.record.status == "won"
