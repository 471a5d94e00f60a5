import random

import pytest

from jotto_tui.game.feedback import EXACT
from jotto_tui.game.logic.puzzles import HARD_STEPS, level_of, make_puzzle, solution
from jotto_tui.game.modes import Puzzle, Setup
from jotto_tui.game.rules import LEVELS, Rules
from jotto_tui.play.wizard_options import main_options
from tests.support import lexicon_for, lobby


def made(preset, level, seed=1):
    rules = Rules.of(preset)
    return make_puzzle(rules, lexicon_for(rules), level, random.Random(seed))


@pytest.mark.parametrize(
    ("preset", "level"),
    [
        ("jotto2020", "easy"),
        ("becker", "hard"),
        ("classic", "hard"),
        ("mastermind", "easy"),
        ("bulls", "medium"),
    ],
)
def test_just_one_secret_fits_and_no_clue_is_needless(preset, level):
    board = made(preset, level)
    rules, lexicon = board.rules, lexicon_for(board.rules)
    everything = lexicon.accepted if rules.uses("word_list") else lexicon.choosable(rules.repeats)
    broken = {
        word: [guess for guess, earned in board.clues if rules.score(word, guess) != earned]
        for word in everything
    }
    assert [word for word in broken if not broken[word]] == [board.host.secret]
    assert all([guess] in broken.values() for guess in board.guesses)
    assert all(map(lexicon.is_familiar, [board.host.secret, *board.guesses]))
    facts = [fact for step in solution(board, lexicon) for fact in step.facts]
    assert all(fact.allows(board.host.secret) for fact in facts)


@pytest.mark.parametrize("preset", ["mastermind", "bulls"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_the_hardest_reasoning_in_the_solution(preset, level):
    *found, last = solution(made(preset, level), None)
    assert max(map(level_of, found), key=LEVELS.index) == level
    assert last.reason == "Every place is known."


@pytest.mark.parametrize("preset", ["classic", "becker"])
def test_the_levels_of_words_differ_too(preset):
    easy, hard = (made(preset, level, seed=4) for level in ("easy", "hard"))

    def levels(board):
        return [level_of(step) for step in solution(board, lexicon_for(board.rules))]

    def zeros(board):
        return sum(not board.rules.style.matches(clue.feedback) for clue in board.clues)

    assert len(easy.clues) <= 4 and set(levels(easy)) == {"easy"}
    assert zeros(hard) == 0 and levels(hard).count("hard") >= HARD_STEPS


@pytest.mark.parametrize(("preset", "level"), [("classic", "hard"), ("jotto2020", "medium")])
def test_only_an_easy_puzzle_has_a_clue_that_is_nearly_the_answer(preset, level):
    for seed in range(3):
        board = made(preset, level, seed)
        assert max(board.rules.style.matches(clue.feedback) for clue in board.clues) < 4


@pytest.mark.parametrize("preset", ["classic", "becker"])
def test_words_with_pegs_or_jots_have_two_levels_and_a_medium_one_is_made_as_hard(preset):
    games, setup = lobby(), Setup(Rules.of(preset), Puzzle, "medium", seed=1)
    level, *_ = main_options(setup, games.plugins)
    assert (level.value, list(level.values)) == ("hard", ["easy", "hard"])
    record = games.start(setup).record
    assert record.mode == Puzzle("hard")
    assert record.mode.rematch(record.board.rules).level == "hard"


def test_tiles_have_two_levels_and_a_hard_one_is_made_as_medium():
    games, setup = lobby(), Setup(Rules.of("jotto2020"), Puzzle, "hard", seed=1)
    level, *_ = main_options(setup, games.plugins)
    assert (level.value, list(level.values)) == ("medium", ["easy", "medium"])
    record = games.start(setup).record
    assert record.mode == Puzzle("medium")
    assert not any(EXACT in clue.feedback for clue in record.board.clues)
