import re
from itertools import islice

import pytest

from jotto_tui.game.history.stats import Stats
from jotto_tui.game.rules import Rules
from jotto_tui.play import drill, grading
from jotto_tui.play.habits import KINDS, Habits, MistakeKind
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.storage import settings
from jotto_tui.storage.games import history, saves
from jotto_tui.storage.words import lists
from tests.benchmarks.habits import habits_of
from tests.support import lobby, run, run_json, store_list

RHYMES = [first + ending for ending in ("at", "ip", "ob") for first in "bcfhlmrs"]
PROBES = ["elm", "fbi", "chr", "mrs", "lbs", "fly", "zzz"]


@pytest.fixture
def rules():
    """A list so short that grading is quick, with rhymes that make a probe worthwhile."""
    store_list("rhymes", dict.fromkeys([*RHYMES, *PROBES], "any"))
    return Rules.of(length=3, word_list="rhymes", difficulty="any")


def log(*lines):
    for day, line in enumerate(lines, 1):
        assert run("log", f"2026-01-{day:02} {line}", "--list", "rhymes").exit_code == 0


@pytest.mark.parametrize("habit", [*(kind for kind in KINDS if kind != "unlikely_word"), None])
def test_a_planted_habit_is_named(rules, habit):
    habits = habits_of(habit, rules, "zzz", 20)
    assert [mistake.kind for mistake in habits.habitual_mistakes] == ([habit] if habit else [])


def test_a_handful_of_games_names_no_habit(rules):
    log(*["zzz cat"] * 9)
    assert run_json("stats", "--habits")["losses"] == []
    assert "It takes 10 graded games to tell. You have 9." in run("stats", "--habits").stdout


def test_the_habits_agree_with_the_reviews_and_lead_to_one(rules):
    log(*["zzz bat cat"] * 7, *["bat cat"] * 3)
    habits = run_json("stats", "--habits")
    reviews = [run_json("review", game["id"]) for game in run_json("saves", "--all")]
    assert habits["graded"] == 10
    for figure in ("skill", "luck"):
        assert habits[figure] == pytest.approx(sum(review[figure] for review in reviews) / 10)
    assert habits["to_coach"] == pytest.approx(2.7 - len(reviews[0]["coach_game"]))
    openers = [(each["guess"], each["games"], each["average_tries"]) for each in habits["openers"]]
    assert openers == [("zzz", 7, 3), ("bat", 3, 2)]
    assert habits["losses"][0]["kind"] == "opener"
    said = run("stats", "--habits").stdout
    assert "Opening with ZZZ" in said
    example = said.split("jotto review ")[1].split()[0]
    assert run_json("review", example)["turns"][0]["guess"] == "zzz"


def test_grading_resumes_where_it_was_stopped(rules):
    log("bat cat", "hat cat", "mat cat")
    games = Stats.of(history.everything()).logged_games
    first = list(islice(grading.grade_games(games, JudgingRule(), lobby()), 1))
    assert grading.known_grades(games, JudgingRule()) == first
    assert [each.game for each in grading.grade_games(games, JudgingRule(), lobby())] == [
        games[1],
        games[0],
    ]
    assert not list(grading.grade_games(games, JudgingRule(), lobby()))


def test_a_game_whose_list_is_gone_is_left_out_and_said_to_be(rules):
    log("bat cat")
    lists.remove("rhymes")
    assert "Left out 1 game that the coach cannot review" in run("stats", "--habits").stderr


def next_drill():
    everything = history.everything()
    games = Stats.of(everything).logged_games
    list(grading.grade_games(games, JudgingRule(), lobby()))
    turns = Habits.of(games, grading.known_grades(games, JudgingRule())).costly_turns
    return drill.drill_of(MistakeKind("ignored_clue", 1, turns), everything)


def play_drill(setup, guess):
    session = lobby().start(setup)
    session.guess(guess)
    if not session.record.over:
        session.give_up()
    return saves.read(session.id)


def test_the_drill_goes_through_the_costliest_turns_and_says_how_each_went(rules):
    log("bat zzz mrs mat", "bip hip mrs sip")
    turns = next_drill()
    setup = drill.setup_of(turns, lobby())
    assert [clue.guess for clue in setup.given] == ["bat"]
    again = play_drill(setup, "zzz")
    assert again.answer != "mat"
    assert drill.verdict(again, lobby()).startswith("No better: ZZZ ignores a clue. BAT showed")
    assert drill.verdict(play_drill(setup, "chr"), lobby()).startswith("A good probe: CHR")
    assert next_drill().turns == turns.turns[::-1]

    last = play_drill(drill.next_turn(again, lobby()), "zzz")
    assert last.board.guesses[0] == "bip"
    assert drill.verdict(last, lobby()).startswith("No better: ZZZ")
    assert drill.next_turn(last, lobby()) is None
    assert run_json("stats")["played"] == 0


def test_a_drill_outlives_the_games_that_it_came_from(rules):
    log("bat zzz mrs mat", "bip hip mrs sip")
    turns = next_drill()
    played = play_drill(drill.setup_of(turns, lobby()), "chr")
    for game_id, _ in turns.turns:
        saves.remove(game_id)
    assert (drill.verdict(played, lobby()), drill.next_turn(played, lobby())) == (None, None)


def test_an_unlikely_word_is_named_as_that_in_the_habits_and_the_review():
    for day in range(1, 11):
        run("log", f"2026-01-{day:02} cab cay cat")
    assert "unlikely_word" in [each["kind"] for each in run_json("stats", "--habits")["losses"][:2]]
    assert re.search(r"CAY, where CA\w was \w+ (times )?likelier", run("stats", "--habits").stdout)
    assert "far likelier to be the secret than CAY" in run_json("review")["turns"][1]["sentence"]


def test_a_varied_opener_gets_one_sentence(rules):
    log(*(f"{opener} cat" for opener in RHYMES[2:14]))
    said = run("stats", "--habits").stdout
    assert (said.count("You vary your opener"), "Opening with" in said) == (1, False)


@pytest.mark.parametrize(
    ("game", "odd_one", "rule"),
    [
        ("bat hat mat cat", "bat hat mat rat cat", "on"),
        ("bat hat bat cat", "bat mrs cat", "keep_hints"),
        ("bat mrs cat", "bat cat", "off"),
    ],
)
def test_a_hard_mode_that_a_history_keeps_is_noticed(rules, game, odd_one, rule):
    log(*[game] * 10, odd_one)
    assert run_json("stats", "--habits")["hard_mode"] == rule


def test_games_are_judged_by_the_hard_mode_that_they_keep_until_that_is_overruled(rules):
    log("bat mrs cat", *["bat hat mat rat cat"] * 10)

    def gambling():
        losses = run_json("stats", "--habits")["losses"]
        return next(each["guesses_a_game"] for each in losses if each["kind"] == "missed_probe")

    assert gambling() < 0.03  # The one game that breaks the mode is judged without it.
    assert all(turn["best"].endswith("at") for turn in run_json("review")["turns"][1:])
    assert "which 10 of your last 11 games keep" in run("review").stdout
    assert "Judged" not in run("review", "20260101").stdout
    settings.store("hard_mode_elsewhere", "off")
    assert gambling() > 0.2
    assert run_json("stats", "--habits")["hard_mode"] == "off"
