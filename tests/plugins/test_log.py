"""What a plug-in prints never gives a live secret away unasked."""

import pytest

from jotto_tui import STANDARD, Evaluator
from jotto_tui.game.rules import Rules
from jotto_tui.guard import HELD_BACK, LOG, capturing
from jotto_tui.storage.games import history, saves
from tests.support import lobby, run, stored
from tests.ui.player import playing

CHATTY = """from jotto_tui import *
def evaluate(secret, guess):
    for s, g in zip(secret, guess):
        print(s, "==", g)
    return STANDARD.score(secret, guess)
def test(word, query):
    print("hint at work")
    return True
parts = [Evaluator("chatty", evaluate), Hint("chatty", "", test), Hint("bad", "", lambda *_: 1 / 0)]
"""
SPELLED_OUT = "for your guess 'crane':\n  h == c\n  u == r\n  m == a\n  i == n\n  d == e\n"


@pytest.fixture(autouse=True)
def empty_log():
    LOG.clear()
    yield
    LOG.clear()


@pytest.fixture
def play(tmp_path):
    (plugin := tmp_path / "chatty.py").write_text(CHATTY)
    game = ("--plugin", plugin, "new", "--evaluator", "chatty", "--secret", "humid")
    return lambda *lines: run(*game, lines=lines)


def test_prints_are_held_back_while_the_game_is_live(play):
    played = play("crane", ":count", ":log")
    for said in (played.stdout, played.stderr):
        assert f"The evaluator 'chatty' printed something.\n{HELD_BACK}" in said
        assert "==" not in said
    assert not history.everything()[0].assisted


def test_they_are_shown_whole_on_request_as_assistance(play):
    assert SPELLED_OUT in play("crane", ":log all").stdout
    assert history.everything()[0].assisted


def test_they_are_shown_whole_when_the_game_ends_whatever_else_is_unfinished(play):
    stored("other", "radar", "crane")
    played = play("crane", ":count", "humid")
    assert SPELLED_OUT in played.stderr
    assert len(played.stderr.splitlines()) < 30
    assert not any(game.assisted for game in history.everything())


@pytest.mark.parametrize(("hint", "said"), [("chatty", "hint at work"), ("bad", "by zero")])
def test_a_hint_hides_nothing_as_it_is_assistance_even_if_it_fails(play, hint, said):
    played = play("crane", f":hint {hint}", ":log")
    assert (said in played.stdout, "==" in played.stdout) == (True, False)
    assert history.everything()[0].assisted


def chatty_lobby():
    def evaluate(secret, guess):
        print("comparing", secret)
        return STANDARD.score(secret, guess)

    games = lobby()
    games.plugins.add(evaluator := Evaluator("chatty", evaluate))
    return games, Rules.of(evaluator=evaluator)


def test_a_game_that_was_only_previewed_is_live_too_and_asking_assists_no_other():
    games, rules = chatty_lobby()
    left = games.new(rules, "humid")
    left.guess("crane")
    stored("standard", "radar", "crane")
    LOG.clear()
    with capturing():
        for game in history.everything():
            games.record_of(game)
        games.new(rules, "radar").guess("radar")
    assert "humid" not in str(LOG.report())
    assert "  comparing humid" in LOG.reveal()
    assert [game.id for game in history.everything() if game.assisted] == [left.id]


async def test_the_screen_shows_it_all_once_the_player_agrees():
    games, rules = chatty_lobby()
    session = games.new(rules, "humid")
    with capturing():
        session.guess("crane")
    async with playing(session, games=games) as player:
        player.app.action_plugin_log()
        await player.type("")
        assert player.sees("Press Enter to see it now.")
        await player.type("<enter>")
        assert (player.sees("comparing"), saves.read(session.id).assisted) == (False, False)
        await player.type("y")
        assert (player.sees("comparing humid"), saves.read(session.id).assisted) == (True, True)
