import random
from collections import Counter
from dataclasses import replace

import pytest

from jotto_tui import Evaluator, Game
from jotto_tui.base.errors import JottoError, Refusal, RulesError
from jotto_tui.game.history.copies import extends
from jotto_tui.game.modes import Duel, Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.play.wizard_options import more_options, with_choice
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.solver import adversary
from jotto_tui.solver.coach import advise
from tests.support import events, lobby, review_of, run, run_json

ADVERSARY = ("--host", "adversary")
RHYMES = ["bat", "cat", "hat", "mat"]


def start(preset="jotto2020", **changes):
    return lobby().new(Rules.of(preset, host="adversary", **changes))


@pytest.fixture
def own_list(tmp_path):
    def write(*words):
        (tmp_path / "own.txt").write_text("\n".join(words), "utf-8")
        imported = run("words", "import", tmp_path / "own.txt", "--name", "own", "--replace")
        assert imported.exit_code == 0, imported.stderr

    write(*RHYMES)
    return write


def play_rhymes(*guesses):
    return events("new", *ADVERSARY, "--list", "own", "--length", 3, lines=guesses)


@pytest.mark.parametrize("preset", ["jotto2020", "becker", "classic", "mastermind", "bulls"])
def test_it_keeps_the_most_and_yields_only_to_the_last(preset):
    session, rng = start(preset, length=3), random.Random(preset)
    rules = session.record.board.rules
    assert rules.guesses is None
    while not session.record.over:
        before = session.position.possible()
        guess = rng.choice([session.record.board.host.secret, *before[:1]])
        sizes = Counter(rules.score(word, guess) for word in before if word != guess)
        session.guess(guess)
        assert session.record.over == (len(before) == 1)
        assert session.record.over or len(session.position.possible()) == max(sizes.values())
        assert lobby().open(session.id).record.board == session.record.board


def test_ties_go_to_the_least_encouraging_answer():
    for _ in range(5):
        assert Game("mastermind", length=2, colors=2, host="adversary").guess("ro") == "1/0"
        game = Game("mastermind", length=2, colors=2, host="adversary", feedback="tiles")
        assert game.guess("ro") == "-G"
        assert Game("mastermind", length=2, colors=3, host="adversary").guess("rr") == "0/0"


def test_nudges_bind_it_and_giving_up_shows_a_secret_that_fits():
    session = start()
    for guess in ("crane", "moist", "bulky"):
        session.nudge()
        session.guess(guess)
    session.give_up()
    record = lobby().open(session.id).record
    assert [nudge.kind for nudge in record.nudges] == ["letter", "place", "place"]
    assert record.answer in session.position.possible()
    assert session.meaning == session.lexicon.meaning(record.answer)


def test_a_game_resumes_after_its_list_changes(own_list):
    begun, *played = play_rhymes("bat", "cat")
    own_list("dog", "pig")
    resumed, *_, end = events("resume", lines=["dog", "hat", "mat"])
    assert [clue["feedback"] for clue in resumed["guesses"]] == ["-GG", "-GG"]
    assert (resumed["id"], len(played)) == (begun["id"], 2)
    assert end["outcome"] == "won" and end["secret"] in ("hat", "mat")


def test_the_stand_in_has_no_free_pass_and_new_letters_stay_out(own_list):
    game_id = play_rhymes("bat")[0]["id"]
    fallback = lobby().open(game_id).record.board.host.secret
    own_list("rat", "ñat", "éat")
    session = lobby().open(game_id)
    with pytest.raises(Refusal, match="not in the word list"):
        session.guess(fallback)
    session.guess("rat")
    assert lobby().open(game_id).record.answer == "rat"


def test_its_games_are_counted_apart_and_have_no_luck(own_list):
    assert play_rhymes(*RHYMES)[-1]["tries"] == 4
    stats = run_json("stats")
    assert (stats["played"], stats["streaks"]["jotto2020"]["solo"]["best"]) == (0, 0)
    assert stats["adversary"] == {
        "played": 1,
        "won": 1,
        "distribution": {"4": 1},
        "average_tries": 4,
    }
    assert "Adversary: 1 of 1 won" in run("stats").stdout
    assert "Adversary: 1 of 1 won" in run("stats", "--plain").stdout
    assert "adversary" in run("stats", "--csv").stdout
    review = run_json("review")
    assert [review["luck"]] + [turn["luck"] for turn in review["turns"]] == [None] * 5
    assert "luck" not in run("review").stdout.lower()
    assert play_rhymes(*review["coach_game"])[-1]["outcome"] == "won"
    assert review["par"] == len(review["coach_game"]) == 4


def fewest_guesses(session, secrets, most):
    """By trying every line of play with plain scoring. More than `most` is `most + 1`."""
    rules, fewest = session.record.board.rules, most + 1
    if len(secrets) == 1:
        return 1
    for guess in session.lexicon.accepted:
        if fewest <= 2:
            break
        groups = {}
        for secret in secrets:
            if secret != guess:
                groups.setdefault(rules.score(secret, guess), []).append(secret)
        kept = min(groups, key=lambda each: (-len(groups[each]), rules.style.rank(each)))
        if len(groups[kept]) < len(secrets):
            fewest = min(fewest, 1 + fewest_guesses(session, groups[kept], fewest - 2))
    return fewest


@pytest.mark.parametrize("feedback", ["tiles", "pegs"])
def test_par_is_the_shortest_win_of_a_small_game(feedback):
    session = start("mastermind", length=3, colors=4, feedback=feedback)
    *_, advice = advise(session.position)
    assert len(advice.win) == fewest_guesses(session, list(session.position.possible()), 5)


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("jotto2020", {}),
        ("jotto2020", {"keep_hints": True}),
        ("becker", {"hard_mode": True}),
        ("classic", {}),
        ("mastermind", {"feedback": "jots"}),
        ("bulls", {}),
    ],
)
def test_following_the_coach_wins_when_it_says(preset, changes, monkeypatch):
    monkeypatch.setattr("jotto_tui.solver.coach.ADVERSARY_CELLS", 600_000)
    monkeypatch.setattr("jotto_tui.solver.coach.QUICK_CELLS", 100_000)
    session = start(preset, length=3, **changes)
    *_, advice = advise(session.position)
    best = advice.suggestions[0]
    session.guess(best.guess)
    assert len(session.position.possible()) == best.worst_case
    for guess in advice.win[1:]:
        session.guess(guess)
    assert session.record.status == "won" and best.expected_guesses == len(advice.win)
    overview = review_of(session).overview()
    assert (overview.par, overview.skill) == (len(advice.win), 100)


def test_a_win_is_found_where_no_table_holds_the_secrets(monkeypatch):
    monkeypatch.setattr("jotto_tui.solver.coach.ADVERSARY_CELLS", 30_000)
    monkeypatch.setattr("jotto_tui.solver.coach.QUICK_CELLS", 3_000)
    session = start("mastermind")
    *_, advice = advise(session.position)
    for guess in advice.win:
        session.guess(guess)
    assert session.record.status == "won" and len(advice.win) <= 6


def test_a_turn_is_judged_by_whether_it_keeps_to_par():
    session = start("mastermind", length=3, colors=5, guesses=1)
    session.guess("rrr")
    review = review_of(session)
    [turn], overview = review.turns(), review.overview()
    assert overview.par == turn.comparison.coach.to_go == turn.comparison.yours.to_go - 1
    assert turn.skill == 0 and "average" not in turn.comparison.sentence
    assert review.try_word(0, turn.best).skill == 100


def test_a_win_that_the_search_misses_loses_no_skill(monkeypatch):
    session = start("mastermind", length=3, colors=4)
    *_, advice = advise(session.position)
    for guess in advice.win:
        session.guess(guess)
    monkeypatch.setattr(adversary, "LONGEST", 0)  # It just tries the secrets in turn.
    turns = list(review_of(session).turns())
    assert turns[0].comparison.yours.to_go == len(advice.win) < turns[0].comparison.coach.to_go
    assert {turn.skill for turn in turns} == {100}


def test_its_advice_names_no_average():
    options = ("--preset", "mastermind", "--colors", 3, "--plain")
    said = run("new", *ADVERSARY, *options, lines=[":suggest"]).stdout
    assert "leads to a win in" in said and "average" not in said


def test_a_code_passes_on_the_adversary_and_practice_has_a_fair_host(own_list):
    game_id = play_rhymes(*RHYMES)[0]["id"]
    code = run_json("challenge", "--game", game_id)["code"]
    assert events("new", "--code", code, lines=RHYMES[::-1])[-1]["secret"] == "bat"
    practice = lobby().start(review_of(lobby().open(game_id)).practice(1))
    assert (
        practice.record.board.host.has_fixed_secret and practice.record.board.rules.guesses is None
    )


@pytest.mark.parametrize(
    "command", ["duel", "daily", "challenge crane", "new --friend", "new --secret crane"]
)
def test_it_is_refused_outside_solo_play(command):
    refused = run(*command.split(), *ADVERSARY)
    assert refused.exit_code == 2 and "solo play only" in refused.stderr


def test_the_wizard_lifts_the_limit_and_leaves_it_out_of_other_modes():
    setup = with_choice(Setup(Rules.of(), Solo), "host", "adversary", PluginRegistry())
    assert setup.rules == Rules.of(host="adversary", guesses="unlimited")
    duel = replace(setup, mode=Duel)
    assert duel.rules == Rules.of()
    assert "host" not in [option.name for option in more_options(duel, PluginRegistry())]


def test_a_copy_with_other_clues_is_no_continuation():
    session = start("mastermind")
    session.guess("rroo")
    early = session.record
    session.guess("yygg")
    assert extends(session.record, early)
    other = replace(early.board, host=replace(early.board.host, secret="rrrr"))
    assert not extends(session.record, replace(early, board=other))


def test_a_plug_in_is_not_made_to_score_a_million_codes():
    evaluator = Evaluator("none", lambda secret, guess: "-" * len(guess))
    assert Game("bulls", length=3, evaluator=evaluator, host="adversary").guess("012") == "0/0"
    with pytest.raises(RulesError, match="at most 50,000"):
        Game("mastermind", length=6, colors=10, evaluator=evaluator, host="adversary")
    with pytest.raises(JottoError, match="takes no secret"):
        Game(secret="crane", host="adversary")
