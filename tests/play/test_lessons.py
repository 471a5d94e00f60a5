import pytest

from jotto_tui.game.modes import lesson_setup
from jotto_tui.game.rules import Rules
from jotto_tui.play.wording import lesson_progress
from jotto_tui.storage.games import saves
from jotto_tui.storage.words import lists
from tests.support import events, lobby, run, store_list

WORDS = {"ox": "easy", "cat": "any", "goose": "hard", "rabbit": "any", "elephant": "medium"}
LESSON = ("new", "--list", "pets", "--length", "any")


@pytest.fixture(autouse=True)
def pets():
    store_list("pets", WORDS)


def play(missing=()):
    session = lobby().start(lesson_setup(lists.find("pets"), Rules.of(word_list="pets")))
    secret = session.record.board.host.secret
    if secret in missing:
        session.give_up()
    else:
        session.guess(secret)
    record = saves.read(session.id)
    return secret, lesson_progress(record)


def test_every_word_is_met_once_and_then_the_missed_ones_come_first():
    first_round = dict(play(missing={"cat", "goose"}) for _ in WORDS)
    assert first_round.keys() == WORDS.keys()
    assert list(first_round.values())[-1] == "5 of 5 words met, 2 missed"
    second_round = dict(play() for _ in WORDS)
    assert second_round.keys() == WORDS.keys()
    assert set(list(second_round)[:2]) == {"cat", "goose"}
    assert list(second_round.values())[:2] == [
        "Round 2: 1 of 5 words met, 1 missed",
        "Round 2: 2 of 5 words met",
    ]


def test_a_lesson_goes_on_with_the_words_that_its_list_has_now():
    met, _ = play()
    store_list("pets", {met: "any", "hen": "any"})
    assert play() == ("hen", "2 of 2 words met")


def test_the_command_keeps_the_rules_that_are_given_and_tells_the_progress():
    said = run(*LESSON, "--difficulty", "easy", "--plain", lines=[":giveup yes"]).output
    assert "1 of 3 words met, 1 missed." in said


def test_any_letters_can_be_guessed_where_the_list_has_only_its_secrets():
    store_list("pets", {"cat": "any"})
    assert events(*LESSON, lines=["dog"])[1]["event"] == "guess"
    assert events(*LESSON, "--strict", lines=["dog"])[1]["reason"] == "not_a_word"


@pytest.mark.parametrize(
    "options", [["--secret", "cat"], ["--host", "adversary"], ["--preset", "mastermind"]]
)
def test_rules_that_cannot_go_through_a_list_are_refused(options):
    assert run(*LESSON, *options).exit_code == 2
    assert not saves.ids()
