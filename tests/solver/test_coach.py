import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from jotto_tui.base.errors import PluginError
from jotto_tui.base.text import LATIN
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import Evaluator, score_tiles
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.solver.coach import advise
from tests.support import color_codes


def final(position, count=3):
    *earlier, last = advise(position, count)
    assert last.final and not any(advice.final for advice in earlier)
    return last


def guesses_of(advice):
    return [suggestion.guess for suggestion in advice.suggestions]


def after(position, secret, *guesses):
    return position.with_clues(Clue(g, position.rules.score(secret, g)) for g in guesses)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("chosen", [False, True])
def test_every_answer_describes_its_guesses_truly(words, style, chosen):
    rules = Rules.of(length=4, feedback=style, guesses=None)
    position = after(Position(rules, words, chosen=chosen), words.accepted[9], "ratl")
    remaining = position.possible()
    for advice in advise(position):
        assert advice.remaining == len(remaining)
        assert len(set(guesses_of(advice))) == 3
        for suggestion in advice.suggestions:
            guess = suggestion.guess
            sizes = Counter(
                rules.score(word, guess) for word in remaining if word != guess
            ).values()
            assert suggestion.expected_remaining == sum(n * n for n in sizes) / len(remaining)
            assert suggestion.worst_case == max(sizes)
            assert suggestion.could_be_secret == (guess in remaining)
            assert suggestion.win_chance is None


def test_mastermind_opens_with_one_pair_as_the_optimal_strategy_does():
    advice = final(Position(Rules.of("mastermind"), color_codes(4, 6)))
    assert sorted(Counter(advice.suggestions[0].guess).values()) == [1, 1, 2]
    assert not advice.sampled


def test_a_word_that_cannot_win_may_be_the_best(rhymes):
    assert guesses_of(final(Position(Rules.of(), rhymes)))[0] == "forms"


def test_hard_mode_allows_only_words_that_fit(rhymes):
    position = after(Position(Rules.of(hard_mode=True), rhymes), "fight", "light")
    assert guesses_of(final(position, 9)) == ["night", "might", "right", "sight", "fight", "tight"]


def test_with_hints_kept_the_coach_plans_a_way_out_of_a_trap():
    """After SALET, six words end in ASTE, and five guesses are left."""
    trap = ["baste", "caste", "haste", "paste", "taste", "waste"]
    lexicon = WordLexicon(LATIN, {"any": trap, "accepted": ["salet", "tawse"]})
    position = after(Position(Rules.of(keep_hints=True), lexicon), "waste", "salet")
    best = final(position).suggestions[0]
    assert (best.guess, best.win_chance) == ("tawse", 1)


def test_the_last_guess_goes_for_the_win(rhymes):
    advice = final(Position(Rules.of(guesses=1), rhymes))
    assert guesses_of(advice) == ["light", "night", "might"]
    assert advice.suggestions[0].win_chance == 1 / 7


def test_with_two_guesses_left_a_sure_win_beats_a_quick_one():
    filler = ["".join(letters) for letters in product("defgijklnopqrs", repeat=3)]
    lexicon = WordLexicon(LATIN, {"any": ["bat", "cat", "hat"], "accepted": [*filler, "cob"]})
    best = final(Position(Rules.of(length=3, guesses=2), lexicon)).suggestions[0]
    assert (best.guess, best.win_chance) == ("cob", 1)


@pytest.mark.parametrize("limit", [2, 3, 4])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("start", [0, 50, 100, 150])
def test_the_chance_of_winning_in_time_is_the_best_there_is(words, limit, style, start):
    rules = Rules.of(length=4, feedback=style, guesses=limit)
    listed = words.accepted[start : start + 24]
    lexicon = WordLexicon(LATIN, {"any": listed[:16], "accepted": listed[16:]})

    @cache
    def wins(secrets, left):
        if left == 1 or len(secrets) == 1:
            return 1
        return max(wins_after(guess, secrets, left) for guess in lexicon.accepted)

    def wins_after(guess, secrets, left):
        groups = {}
        for secret in secrets:
            if secret != guess:
                groups.setdefault(rules.score(secret, guess), []).append(secret)
        return (guess in secrets) + sum(wins(tuple(group), left - 1) for group in groups.values())

    best = final(Position(rules, lexicon)).suggestions[0]
    assert (best.win_chance or 1) == wins(tuple(lexicon.secrets()), limit) / 16


def test_between_equals_the_familiar_word_comes_first():
    for secrets in ["cat", "dog"], ["dog", "cat"]:
        position = Position(Rules.of(length=3), WordLexicon(LATIN, {"any": secrets}))
        assert guesses_of(final(position)) == secrets


def test_unspoken_words_are_counted_but_never_proposed():
    lexicon = WordLexicon(LATIN, {"any": ["bat", "cat"], "unspoken": ["fat", "bcf"]})
    position = Position(Rules.of(length=3), lexicon, chosen=True)
    assert (final(position, 9).remaining, guesses_of(final(position, 9))) == (4, ["bat", "cat"])
    cornered = final(after(position, "fat", "bat", "cat"))
    assert (cornered.remaining, cornered.suggestions) == (1, ())


def test_an_anagram_that_was_tried_is_not_proposed_again():
    lexicon = WordLexicon(LATIN, {"any": ["least", "steal", "stale", "slate"]})
    position = after(Position(Rules.of("classic"), lexicon), "slate", "least")
    assert guesses_of(final(position, 9)) == ["steal", "stale", "slate"]


def test_nothing_possible_gives_no_suggestions(rhymes):
    for position in (
        Position(Rules.of(), rhymes, (Clue("light", "YYYYY"),)),
        Position(Rules.of(), WordLexicon(LATIN, {})),
    ):
        assert (final(position).remaining, final(position).suggestions) == (0, ())


def test_a_solved_position_needs_no_suggestions(rhymes):
    advice = final(after(Position(Rules.of(), rhymes), "light", "light"))
    assert (advice.remaining, advice.suggestions) == (1, ())


def test_a_large_space_is_sampled_and_always_alike():
    position = Position(Rules.of("mastermind", length=6, colors=8), color_codes(6, 8))
    advice = final(position)
    assert (advice.remaining, advice.sampled) == (8**6, True)
    assert advice == final(position)


def test_games_too_long_to_play_out_still_get_advice():
    alphabet = "".join(map(chr, range(0x4E00, 0x4E00 + 700)))
    secrets = [letter * 2 for letter in alphabet]
    probes = [a + b for a, b in zip(alphabet[::2], alphabet[1::2], strict=True)]
    lexicon = WordLexicon(alphabet, {"any": secrets, "accepted": probes})
    assert guesses_of(final(Position(Rules.of(length=2, guesses=None), lexicon)))[0] in probes


def test_a_plug_in_that_calls_everything_exact_leaves_only_guessing():
    rng = random.Random(0)
    secrets = list(dict.fromkeys("".join(rng.choices(LATIN, k=4)) for _ in range(2000)))
    rules = Rules.of(length=4, evaluator=Evaluator("kind", lambda secret, guess: "GGGG"))
    position = after(Position(rules, WordLexicon(LATIN, {"any": secrets})), secrets[1], secrets[0])
    advice = next(advise(position))
    assert (advice.remaining, advice.sampled) == (len(secrets) - 1, True)
    assert advice.suggestions[0].worst_case == len(secrets) - 2


def test_a_plug_in_on_a_large_space_estimates_what_a_guess_leaves():
    standard = Rules.of("mastermind", length=5, colors=7)
    plugged = replace(standard, evaluator=Evaluator("same", lambda s, g: score_tiles(s, g)))
    advice = next(advise(Position(plugged, color_codes(5, 7)), 1))
    best = advice.suggestions[0]
    sizes = Counter(
        standard.score(code, best.guess) for code in color_codes(5, 7).accepted
    ).values()
    assert advice.sampled and best.could_be_secret
    assert best.worst_case == pytest.approx(max(sizes), rel=0.05)
    assert best.expected_remaining == pytest.approx(sum(n * n for n in sizes) / 7**5, rel=0.05)


def test_a_failing_plug_in_is_reported(rhymes):
    rules = Rules.of(evaluator=Evaluator("broken", lambda secret, guess: 1 / 0))
    with pytest.raises(PluginError):
        final(Position(rules, rhymes))


@pytest.mark.parametrize("pauses", [0, 10, 300])
def test_a_pause_can_cancel_the_work(pauses):
    allowed = iter(range(pauses))

    def pause():
        if next(allowed, None) is None:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        list(advise(Position(Rules.of("mastermind"), color_codes(4, 6)), pause=pause))
