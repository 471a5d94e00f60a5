import random

import pytest

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import LATIN
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import Evaluator
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.solver.odds import odds
from tests.support import color_codes


def tries(position, secret, rng):
    while (guess := rng.choice(position.possible())) != secret:
        clue = Clue(guess, position.rules.score(secret, guess))
        position = position.with_clues([*position.clues, clue])
    return len(position.clues) + 1


@pytest.mark.parametrize(("style", "limit"), [("tiles", 3), ("jots", 5)])
def test_the_chance_agrees_with_plain_games(words, style, limit):
    rules = Rules.of(length=4, feedback=style, guesses=limit, difficulty="easy")
    position, rng = Position(rules, words), random.Random(0)
    games = [tries(position, secret, rng) for secret in words.secrets("easy") * 40]
    plain = sum(game <= limit for game in games) / len(games)
    assert odds(rules, words).chance == pytest.approx(plain, abs=0.04)


def test_the_fair_limit_is_the_first_with_a_95_percent_chance(words):
    def at(limit):
        return odds(Rules.of(length=4, feedback="pegs", guesses=limit), words)

    fair = at(None).fair_limit
    assert at(fair - 1).chance < 0.95 <= at(fair).chance <= at(None).chance == 1


def test_only_secrets_that_can_be_drawn_count():
    lexicon = WordLexicon(LATIN, {"easy": ["dog"], "hard": ["bat", "cat", "fat", "hat", "mat"]})
    easy, hard = (
        odds(Rules.of(length=3, guesses=2, difficulty=d), lexicon) for d in ("easy", "hard")
    )
    assert easy.chance == 1
    assert hard.chance == pytest.approx(1 / 6 * 1 / 5 + 5 / 6 * 2 / 5, abs=0.03)


def test_the_fair_limit_stops_at_the_highest():
    rules = Rules.of("mastermind", length=6, feedback="jots", repeats=False, guesses=72)
    result = odds(rules, color_codes(6, 6))
    assert (result.chance, result.fair_limit) == (pytest.approx(0.1, abs=0.02), 99)


def test_another_limit_needs_no_new_games(rhymes):
    calls = []
    silent = Evaluator("silent", lambda secret, guess: calls.append(guess) or "-----")
    assert odds(Rules.of(evaluator=silent, guesses=7), rhymes).chance == 1
    calls.clear()
    copy = WordLexicon(LATIN, rhymes.sections)
    assert odds(Rules.of(evaluator=silent, guesses=2), copy).chance == pytest.approx(
        2 / 7, abs=0.03
    )
    assert not calls


def test_a_large_space_is_sampled():
    result = odds(Rules.of("mastermind", length=6, colors=8), color_codes(6, 8))
    assert result.sampled and 7 <= result.fair_limit <= 9


def test_rules_without_a_secret_are_refused():
    with pytest.raises(RulesError):
        odds(Rules.of("mastermind", length=5, colors=4, repeats=False), color_codes(5, 4))
