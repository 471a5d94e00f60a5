import random

import pytest

from jotto_tui.base.text import LATIN
from jotto_tui.game.board import Board
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.solver.coach import advise
from jotto_tui.solver.opponent import choose_guess

LEVELS = ("easy", "medium", "hard")


def play(rules, lexicon, secret, level):
    """A game to its end, and how many of its guesses ignored a clue. Illegal guesses raise."""
    board, rng, slips = Board.with_secret(rules, secret), random.Random(secret), 0
    while board.status == "playing":
        position = Position(rules, lexicon, board.clues, chosen=True)
        guess = choose_guess(position, level, rng)
        slips += not position.fits(guess)
        board = board.guess(guess, lexicon)
    return board, slips


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("hard_mode", [False, True])
def test_every_level_wins_by_the_rules(words, level, style, hard_mode):
    rules = Rules.of(length=4, feedback=style, hard_mode=hard_mode, guesses=40)
    lexicon = WordLexicon(LATIN, {"any": words.accepted[:90], "unspoken": words.accepted[90:120]})
    board, _ = play(rules, lexicon, words.accepted[70], level)
    assert board.status == "won"
    assert lexicon.offensive.isdisjoint(board.guesses)


def test_easy_ignores_clues_and_takes_longer_than_medium_which_never_does(words):
    rules = Rules.of(length=4, feedback="pegs", guesses=None)
    easy, medium = (
        [play(rules, words, secret, level) for secret in words.secrets()[::2]]
        for level in ("easy", "medium")
    )
    assert any(slips for _, slips in easy) and not any(slips for _, slips in medium)
    assert sum(len(b.guesses) for b, _ in easy) > sum(len(b.guesses) for b, _ in medium)


def test_hard_is_the_coach(rhymes):
    position = Position(Rules.of(), rhymes, chosen=True)
    *_, advice = advise(position)
    assert choose_guess(position, "hard", random.Random()) == advice.suggestions[0].guess


@pytest.mark.parametrize("level", LEVELS)
def test_when_nothing_fits_it_says_another_word(rhymes, level):
    position = Position(Rules.of(), rhymes, (Clue("light", "YYYYY"),), chosen=True)
    assert choose_guess(position, level, random.Random(0)) in rhymes.accepted[1:]


@pytest.mark.parametrize("level", LEVELS)
def test_without_words_it_says_untried_letters(level):
    clues = (Clue("аа", "--"), Clue("бб", "--"))
    position = Position(
        Rules.of(length=2), WordLexicon("аб", {"unspoken": ["аб"]}), clues, chosen=True
    )
    assert choose_guess(position, level, random.Random(0)) == "ба"
