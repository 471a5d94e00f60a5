import pytest

from jotto_tui.base.errors import JottoError, PluginError, Refusal
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import Evaluator, score_tiles
from jotto_tui.storage import files
from jotto_tui.storage.files import WriteError
from jotto_tui.storage.games import history, saves
from jotto_tui.storage.words import lists
from tests.support import lobby, note, store_list


def on_disk(session):
    return saves.read(session.id).board.guesses


def test_every_change_is_on_disk_when_it_returns():
    session = lobby().new(Rules.of(hard_mode=True), "cynic")
    session.guess("cecum")
    session.switch_strict()
    note(session, "c", "in")
    session.assist()
    resumed = lobby().open(session.id)
    assert resumed.record == session.record
    assert (resumed.record.strict_switched, resumed.record.board.rules.strict) == (True, False)
    with pytest.raises(Refusal, match="Hard mode"):
        resumed.guess("candy")


def test_a_second_terminal_is_told_and_follows():
    first = lobby().new(Rules.of(), "radar")
    second = lobby().open(first.id)
    first.guess("crane")
    with pytest.raises(Refusal, match="another terminal"):
        second.guess("moist")
    second.guess("moist")
    note(first, "a", "in")
    assert on_disk(first) == first.record.board.guesses == ("crane", "moist")


def test_a_file_damaged_during_play_is_left_alone_and_the_game_goes_on():
    session = lobby().new(Rules.of(), "radar")
    path = saves.path_of(session.id)
    path.write_text("oops")
    session.guess("crane")
    assert (path.read_text(), on_disk(session)) == ("oops", ("crane",))


def test_play_goes_on_when_the_disk_is_full_and_the_next_save_catches_up(full_disk):
    session = lobby().new(Rules.of(), "radar")
    full_disk.full = True
    session.guess("crane")
    assert "not being saved" in session.autosave.warning
    assert "space" in session.autosave.warning
    assert on_disk(session) == ()
    full_disk.full = False
    session.guess("moist")
    assert (session.autosave.warning, on_disk(session)) == (None, ("crane", "moist"))


def test_a_game_left_unsaved_is_caught_up_by_the_next_game(full_disk):
    games = lobby()
    left = games.new(Rules.of(), "radar")
    full_disk.full = True
    left.guess("radar")
    assert len(games.close()) == 1
    full_disk.full = False
    games.new(Rules.of())
    assert (on_disk(left), games.close()) == (("radar",), [])


def test_unsaved_moves_and_another_terminal_s_are_both_kept(full_disk):
    first = lobby().new(Rules.of(), "radar")
    second = lobby().open(first.id)
    full_disk.full = True
    first.guess("crane")
    full_disk.full = False
    second.guess("moist")
    first.guess("slate")
    assert (on_disk(first), on_disk(second)) == (("crane", "slate"), ("moist",))


def test_where_saving_is_a_must_an_unsaved_move_is_not_made(full_disk):
    session = lobby(must_save=True).new(Rules.of(), "radar")
    full_disk.full = True
    with pytest.raises(WriteError):
        session.guess("crane")
    assert session.record.board.guesses == ()


def test_a_lock_that_is_never_released_does_not_stop_play(monkeypatch):
    session = lobby().new(Rules.of(), "radar")
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    with files.locked():
        session.guess("crane")
    assert "Another jotto" in session.autosave.warning


def test_games_without_a_guess_do_not_pile_up_and_others_stay():
    played = lobby().new(Rules.of(), "radar")
    played.guess("crane")
    *_, last = [lobby().new(Rules.of()) for _ in range(3)]
    assert sorted(saves.ids()) == sorted([played.id, last.id])


def test_recent_secrets_are_not_drawn_again():
    store_list("pets", dict.fromkeys(["cat", "dog", "rat", "hen", "eel", "fox"], "any"))
    drawn = set()
    for _ in range(6):
        session = lobby().new(Rules.of(length=3, word_list="pets"))
        session.guess(session.record.board.host.secret)
        drawn.add(session.record.board.host.secret)
    assert len(drawn) == 6


def test_deleting_a_game_with_guesses_gives_it_up():
    lobby().new(Rules.of(), "radar").guess("crane")
    lobby().discard(*history.everything())
    assert [game.status for game in history.everything()] == ["lost"]
    lobby().discard(*history.everything())
    assert saves.ids() == []


def test_a_game_whose_list_was_removed_can_be_finished():
    store_list("ru", {"книга": "any", "школа": "any"})
    started = lobby().new(Rules.of(word_list="ru"), "книга")
    lists.remove("ru")
    session = lobby().open(started.id)
    assert "'ru'" in session.missing_list_warning
    session.guess("ккккк")
    session.guess("КНИГА")
    assert session.record.status == "won"


def test_a_save_that_needs_a_missing_evaluator_says_so_and_stays_intact():
    games, mine = lobby(), Evaluator("mine", lambda secret, guess: score_tiles(secret, guess[::-1]))
    games.plugins.add(mine)
    session = games.new(Rules.of(evaluator=mine), "radar")
    session.guess("crane")
    before = saves.path_of(session.id).read_bytes()
    with pytest.raises(PluginError, match="needs the evaluator 'mine'"):
        lobby().open(session.id)
    assert saves.path_of(session.id).read_bytes() == before
    assert games.open(session.id).record.board.clues == session.record.board.clues


def test_an_evaluator_that_raises_costs_no_turn():
    games, picky = (
        lobby(),
        Evaluator("picky", lambda s, g: score_tiles(s, g) if g != "crane" else 1 / 0),
    )
    games.plugins.add(picky)
    session = games.new(Rules.of(evaluator=picky), "radar")
    with pytest.raises(PluginError, match="'picky'"):
        session.guess("crane")
    session.guess("moist")
    assert on_disk(session) == ("moist",)


@pytest.mark.parametrize("preset", ["jotto2020", "becker", "classic", "mastermind"])
def test_a_duel_resumes_exactly_and_both_sides_get_as_many_turns(preset):
    rules = Rules.of(preset)
    session = lobby().duel(rules, "royg" if rules.uses("colors") else "moist", "medium")
    session.guess(session.record.board.host.secret)
    assert not session.record.over
    resumed = lobby().open(session.id)
    assert resumed.choose_opponent_move().guess == session.choose_opponent_move().guess
    resumed.play_opponent(resumed.choose_opponent_move().guess)
    assert resumed.record.result in ("win", "draw")
    assert lobby().open(session.id).record == resumed.record


def test_a_duel_secret_must_be_one_that_the_computer_can_guess():
    with pytest.raises(JottoError, match="never guess"):
        lobby().duel(Rules.of(strict=False), "zzzzz", "easy")
