from datetime import date, timedelta

from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Daily, Duel
from tests.support import NOON, board, record


def stats_of(*records, **filters):
    return Stats.of([GameSummary.of(str(n), each) for n, each in enumerate(records)], **filters)


def daily(day, won=True, late=0):
    moment = NOON + timedelta(days=day - 1 + late)
    guesses = ["radar"] if won else ["crane"]
    return record(
        "radar", *guesses, gave_up=not won, mode=Daily(date(2026, 3, day)), updated=moment
    )


def test_what_counts():
    stats = stats_of(
        record("radar", "crane", "radar", minute=1),
        record("radar", "crane", gave_up=True, minute=2),
        record("radar", gave_up=True, minute=3),
        record("radar", "crane", minute=4),
        record("radar", "radar", minute=5, assisted=True),
    )
    assert (len(stats.games), len(stats.wins), stats.assisted_wins) == (3, 2, 1)
    assert (stats.distribution, stats.average_tries) == ({1: 1, 2: 1}, 1.5)


def test_streaks_go_by_the_order_of_finishing():
    wins = [record("radar", "radar", minute=minute) for minute in (9, 1, 2)]
    assert stats_of(*wins, record("radar", "crane", gave_up=True, minute=5)).streaks == (1, 2)


def test_filters_and_best_games():
    games = [
        record("radar", "radar", assisted=True),
        record("moist", "moist", minute=1),
        record("cat", "dog", "cat"),
        record("royg", "royg", preset="mastermind"),
    ]
    best = stats_of(*games, preset="jotto2020").best_by_length
    assert {length: game.secret for length, game in best.items()} == {3: "cat", 5: "moist"}
    assert len(stats_of(*games, length=5).games) == 2


def test_a_daily_streak_needs_each_date_won_on_its_own_day():
    stats = stats_of(daily(1), daily(2), daily(3), daily(4, late=1), daily(5), daily(6))
    assert stats.daily_streaks(date(2026, 3, 6)) == (2, 3)
    assert stats.daily_streaks(date(2026, 3, 7)) == (2, 3)
    assert stats.daily_streaks(date(2026, 3, 8)) == (0, 3)
    assert stats.calendar[date(2026, 3, 4)] == "late"
    assert stats_of(daily(1), daily(2, won=False)).daily_streaks(date(2026, 3, 2)) == (0, 1)


def test_a_flight_west_breaks_no_daily_streak():
    stats = stats_of(daily(1), daily(2), daily(3, late=-1))
    assert stats.daily_streaks(date(2026, 3, 2)) == (3, 3)


def test_logic_puzzles_are_counted_apart():
    solved = GameSummary.of("", record("radar", "radar"))._replace(stats_category="puzzles")
    puzzles = [solved._replace(level="hard"), solved._replace(level="hard", slips=1)]
    stats = Stats.of([*puzzles, solved._replace(level="easy", status="lost")])
    assert stats.solved_by_level == {"easy": 0, "medium": 0, "hard": 2}
    assert (stats.flawless_puzzles, stats.games) == (1, [])


def test_duels_are_counted_by_level_and_apart():
    def duel(mine, theirs, level="hard", **fields):
        return record("radar", mine, mode=Duel(level, board("moist", theirs)), **fields)

    stats = stats_of(
        duel("radar", "crane"),
        duel("radar", "moist"),
        duel("crane", "moist", "easy"),
        duel("crane", "crane", "easy", gave_up=True),
        duel("crane", "crane"),
    )
    assert stats.duel_results["hard"] == {"win": 1, "draw": 1, "loss": 0}
    assert stats.duel_results["easy"] == {"win": 0, "draw": 0, "loss": 2}
    assert not stats.games
