import pytest

from jotto_tui.base.text import LATIN
from jotto_tui.game.board import Board
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import Evaluator, score_tiles
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.solver.strategy import play_every_secret
from tests.support import color_codes


def total(games):
    return sum(map(len, games.values()))


def replay(position, games):
    """Every game is legal and won, and the same clues always lead to the same guess."""
    assert list(games) == list(position.starting_candidates())
    choices = {}
    for secret, guesses in games.items():
        board = Board.with_secret(position.rules, secret, position.lexicon.alphabet)
        for guess in guesses:
            assert choices.setdefault(board.clues, guess) == guess
            board = board.guess(guess, position.lexicon)
        assert board.status == "won"


@pytest.mark.one_python
def test_mastermind_reaches_the_published_totals():
    position = Position(Rules.of("mastermind"), color_codes(4, 6))
    assert total(play_every_secret(position, "quick")) <= 5668
    games = play_every_secret(position, "deep")
    replay(position, games)
    assert total(games) == 5625


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("hard_mode", [False, True])
def test_every_game_is_legal_and_follows_from_its_clues(words, style, hard_mode):
    position = Position(
        Rules.of(length=4, feedback=style, hard_mode=hard_mode, guesses=None), words
    )
    games = play_every_secret(position, "quick")
    replay(position, games)
    assert words.offensive.isdisjoint(guess for game in games.values() for guess in game)


@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.one_python
def test_more_secrets_than_a_table_holds(hard_mode):
    rules = Rules.of("mastermind", length=5, feedback="tiles", hard_mode=hard_mode, guesses=None)
    position = Position(rules, color_codes(5, 6))
    replay(position, play_every_secret(position, "quick"))


def test_the_guess_limit_is_ignored(rhymes):
    games = play_every_secret(Position(Rules.of(guesses=1), rhymes), "deep")
    assert games == play_every_secret(Position(Rules.of(guesses=None), rhymes), "deep")


def test_anagrams_under_jots_are_tried_in_turn():
    rules = Rules.of("mastermind", length=6, feedback="jots", repeats=False)
    games = play_every_secret(Position(rules, color_codes(6, 6)), "deep")
    assert sorted(map(len, games.values())) == list(range(1, 721))


def test_a_plug_in_may_give_all_exact_to_a_wrong_guess(words):
    first_two = Evaluator(
        "first two", lambda secret, guess: score_tiles(secret[:2], guess[:2]) + "GG"
    )
    lexicon = WordLexicon(LATIN, {"any": words.accepted[:80]})
    position = Position(Rules.of(length=4, guesses=None, evaluator=first_two), lexicon)
    replay(position, play_every_secret(position, "deep"))


@pytest.mark.parametrize("secrets", [[], ["да"], ["да", "ад"], ["да", "ад", "аа"]])
def test_tiny_lists(secrets):
    position = Position(Rules.of(length=2), WordLexicon("ад", {"any": secrets}))
    replay(position, play_every_secret(position, "deep"))


def test_progress_rises_to_the_total(words):
    reports = []
    play_every_secret(Position(Rules.of(length=4), words), "deep", lambda *r: reports.append(r))
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == ((0, 150), (150, 150))
