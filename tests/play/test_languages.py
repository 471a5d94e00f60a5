"""Playing in Spanish, French and a player's own language."""

import pytest

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game import challenge_codes
from jotto_tui.game.board import Board
from jotto_tui.game.draft import Draft
from jotto_tui.game.modes import Challenge, Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.play import wording
from jotto_tui.play.lobby import Lobby
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.list_format import NewList
from tests.support import store_list

OWN_SPANISH = {"perro": "any", "cañón": "any"}
CODE_OF_1_0_0 = "1EJBY-F5KZG-7QJ4E-7AB7F-8CG98-XZ4JA-FJQT3-JZSP1-MV7GT-E"
"""PERRO, from a player's own list called spanish."""


def started(word_list, secret):
    rules = Rules.of(word_list=word_list, length=len(secret))
    return Lobby(PluginRegistry()).start(Setup(rules, Solo, entered=secret))


def from_code(code):
    return Lobby(PluginRegistry()).start(Setup(Rules.of(), Challenge, entered=code))


def reopened(session):
    return Lobby(PluginRegistry()).open(session.id)


def store_turkish():
    words = dict.fromkeys(["kadın", "kitap"], "any")
    lists.store("turkish", NewList(Orthography("tr"), words).zipped())


@pytest.mark.parametrize(
    ("word_list", "secret", "typed", "shown"),
    [
        ("spanish", "arbol", "ÁRBOL", "ÁRBOL"),
        ("spanish", "señor", "SEN\u0303OR", "SEÑOR"),
        ("french", "école", "ecole", "ÉCOLE"),
        ("french", "coeur", "cœur", "CŒUR"),
    ],
)
def test_accents_are_ignored_in_play_and_shown_with_the_answer(word_list, secret, typed, shown):
    session = reopened(started(word_list, secret))
    assert wording.spelled_answer(session.record, session.lexicon) == ""
    session.guess(typed)
    answer = wording.spelled_answer(session.record, session.lexicon)
    assert session.record.board.rules.symbols.show(answer) == shown


def test_a_ligature_fills_two_tiles():
    symbols = started("french", "coeur").record.board.rules.symbols
    assert Draft.empty(5).after_key("c", symbols).after_key("œ", symbols).text == "coe"


def test_turkish_case_outlives_its_list():
    store_turkish()
    session = started("turkish", "kadın")
    lists.remove("turkish")
    for game in (reopened(session), from_code(challenge_codes.encode(session.record.board))):
        game.guess("KİTAP")
        game.guess("KADIN")
        board = game.record.board
        assert (board.status, board.rules.symbols.show("kitap")) == ("won", "KİTAP")


def test_a_player_s_list_takes_precedence_until_it_is_removed():
    store_list("spanish", OWN_SPANISH)
    assert list(started("spanish", "cañón").lexicon.secrets()) == list(OWN_SPANISH)
    lists.remove("spanish")
    assert "arbol" in started("spanish", "perro").lexicon
    with pytest.raises(JottoError, match="built in"):
        lists.remove("spanish")


def test_games_of_a_list_called_spanish_are_not_held_to_the_built_in_one():
    store_list("spanish", OWN_SPANISH)
    session = started("spanish", "perro")
    assert challenge_codes.encode(session.record.board) == CODE_OF_1_0_0
    lists.remove("spanish")
    for game in (reopened(session), from_code(CODE_OF_1_0_0)):
        game.guess("cañón")
        game.guess("perro")
        assert game.record.board.guesses == ("cañón", "perro")


def test_games_of_the_built_in_list_keep_it_beside_a_player_s_own():
    session = started("spanish", "perro")
    store_list("spanish", OWN_SPANISH)
    for game in (reopened(session), from_code(challenge_codes.encode(session.record.board))):
        game.guess("árbol")
        assert game.record.board.guesses == ("arbol",)


def test_a_version_2_code_keeps_its_meaning():
    board = started("spanish", "señor").record.board
    assert challenge_codes.decode("21TBV-2Q6N1-WVMP5-APQM0-WC") == (board, None)
    assert challenge_codes.decode(challenge_codes.encode(board)) == (board, None)


def test_a_mistyped_version_is_noticed():
    newer = challenge_codes.encode(started("french", "ecole").record.board)
    for code in ("1" + newer[1:], "2" + CODE_OF_1_0_0[1:]):
        with pytest.raises(RulesError, match="mistyped"):
            challenge_codes.decode(code)


def test_a_language_that_changes_no_letter_needs_no_newer_code():
    assert challenge_codes.encode(Board.with_secret(Rules.of(language="de"), "apfel")).startswith(
        "1"
    )


def test_version_2_has_room_for_more_rules(monkeypatch):
    board = started("french", "ecole").record.board
    code = challenge_codes.encode(board)
    monkeypatch.setitem(challenge_codes.ADDED_RULES, "hard_mode", (False, True))
    assert challenge_codes.decode(code) == (board, None)
    later = challenge_codes.encode(Board.with_secret(Rules.of(hard_mode=True), "crane"))
    monkeypatch.delitem(challenge_codes.ADDED_RULES, "hard_mode")
    with pytest.raises(RulesError, match="cannot play"):
        challenge_codes.decode(later)


@pytest.mark.parametrize("words", [["λογοσ", "λαθοσ", "χωροσ"], ["книга", "школа"], ["книга"]])
def test_help_s_example_is_in_the_list_s_letters(words):
    store_list("mine", dict.fromkeys(words, "any"))
    session = started("mine", words[0])
    secret, clue, _ = wording.worked_example(session.record.board.rules, session.lexicon)
    assert secret != clue.guess
    assert len(secret) == len(clue.guess) == 5
    assert set(secret + clue.guess) <= set("".join(words))


def test_help_s_example_in_spanish_shows_every_mark():
    session = started("spanish", "perro")
    secret, clue, _ = wording.worked_example(session.record.board.rules, session.lexicon)
    assert session.lexicon.is_familiar(secret) and session.lexicon.is_familiar(clue.guess)
    assert set(clue.feedback) == set("GY-")


def third_nudge(session):
    for _ in range(3):
        session.nudge()
    return session.describe_nudge(session.record.nudges[-1])


def test_a_nudge_tells_a_spanish_or_french_secret_s_meaning():
    assert third_nudge(started("spanish", "perro")) == "Its meaning, noun: a dog"
    assert third_nudge(started("french", "ecole")) == "Its meaning, noun: a school"


def test_a_meaning_that_gives_the_word_away_is_masked_or_passed_over():
    meanings = {"baker": "a person who bakes fresh bread", "buyer": "a person who buys"}
    words = dict.fromkeys(meanings, "any")
    lists.store("mine", NewList(Orthography(), words, meanings=meanings).zipped())
    assert third_nudge(started("mine", "baker")) == "Its meaning, a person who ____ fresh bread"
    assert third_nudge(started("mine", "buyer")).startswith("Letter")
