import pytest

from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.solver.coach import advise
from jotto_tui.solver.review import Reviewer


def review(position, won):
    return [Reviewer(position).turn(turn, won) for turn in range(len(position.clues))]


def reviewed(lexicon, secret, *guesses, **changes):
    rules = Rules.of(**changes)
    clues = tuple(Clue(guess, rules.score(secret, guess)) for guess in guesses)
    return review(Position(rules, lexicon, clues), won=guesses[-1] == secret)


@pytest.mark.parametrize("style", STYLES)
def test_following_the_coach_is_full_skill(words, style):
    position = Position(Rules.of(length=4, feedback=style), words)
    secret, guess, counts = words.accepted[77], None, []
    while guess != secret and position.guesses_left:
        *_, advice = advise(position)
        guess = advice.suggestions[0].guess
        counts.append(advice.remaining)
        clue = Clue(guess, position.rules.score(secret, guess))
        position = position.with_clues([*position.clues, clue])
    turns = review(position, won=guess == secret)
    assert [(turn.best, turn.skill) for turn in turns] == [(g, 100) for g, _ in position.clues]
    assert [turn.before for turn in turns] == counts
    assert [turn.after for turn in turns[:-1]] == counts[1:]


def test_skill_does_not_depend_on_the_outcome_but_luck_does(rhymes):
    [lucky], [unlucky] = reviewed(rhymes, "light", "light"), reviewed(rhymes, "fight", "light")
    assert 0 < lucky.skill == unlucky.skill < 100
    assert (lucky.after, lucky.luck) == (1, 93)
    assert (unlucky.after, unlucky.luck) == (6, 43)


def test_a_guess_that_tells_nothing_has_no_skill_and_ordinary_luck(rhymes):
    [turn] = reviewed(rhymes, "light", "zzzzz")
    assert (turn.before, turn.after, turn.skill, turn.luck) == (7, 7, 0, 50)


def test_a_last_guess_that_cannot_win_has_no_skill(rhymes):
    assert reviewed(rhymes, "light", "forms", guesses=1)[0].skill == 0
    assert reviewed(rhymes, "light", "tight", guesses=1)[0].skill == 100


def test_ignoring_a_clue_earns_a_remark(rhymes):
    turns = reviewed(rhymes, "night", "light", "lemon", "night")
    assert [turn.remark is not None for turn in turns] == [False, True, False]
    assert "LIGHT showed" in turns[1].remark


def test_a_secret_that_is_not_on_the_list(rhymes):
    first, second = reviewed(rhymes, "crane", "light", "crane")
    assert (first.before, first.after) == (7, 0)
    assert (second.before, second.after, second.best) == (0, 1, "")
