"""The review that the screens show: comparisons, the whole game, practice and skills."""

import random
import re
from collections import Counter
from dataclasses import replace
from unittest import mock

import pytest

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import LATIN
from jotto_tui.console.review_report import review_json, review_lines
from jotto_tui.game.feedback import Clue
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.modes import MODES
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Glossary, WordLexicon
from jotto_tui.play import grading, logged_games, wording
from jotto_tui.play.grading import grade_games, known_grades, skill_of
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.log_parsing import entry_of
from jotto_tui.play.review import Review
from jotto_tui.play.share import share_text
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import NOON, lobby, record, review_of, typed_review

RHYMES = WordLexicon(
    LATIN,
    {
        "any": ["light", "night", "might", "right", "sight", "fight", "tight"],
        "accepted": ["forms", "lemon"],
    },
)
SMALL = Rules.of("mastermind", length=3, colors=3)


def of_rhymes(secret, *guesses):
    played = record(secret, *guesses, gave_up=secret not in guesses)
    return Review(played, Position(played.board.rules, RHYMES, played.board.clues), JudgingRule())


def finished(secret, *guesses):
    session = lobby().new(SMALL, secret)
    for guess in guesses:
        session.guess(guess)
    return session


def test_a_turn_sets_the_guess_beside_the_coachs():
    first, second = of_rhymes("night", "light", "night").turns()
    yours, coach = first.comparison.yours, first.comparison.coach
    assert (yours.groups, yours.largest, yours.to_go) == (2, 6, pytest.approx(20 / 7))
    assert (coach.guess, coach.groups, coach.largest) == ("forms", 5, 3)
    assert coach.to_go == pytest.approx(17 / 7)
    assert first.skill == round(100 * (1 - 3 / 7) ** 2) and first.comparison.is_costly
    assert "FORMS makes 5 groups where LIGHT makes 2" in first.comparison.sentence
    assert [each.word for each in first.left.likeliest] == RHYMES.secrets()[1:]
    assert [each.word for each in second.left.likeliest] == ["night"]


@pytest.mark.parametrize("nudged", [False, True])
def test_the_summary_says_that_nudges_are_not_counted(nudged):
    session = lobby().new(SMALL, "roy")
    if nudged:
        session.nudge()
    session.guess("roy")
    assert ("nudges" in review_of(session).overview().sentence) == nudged


def test_the_groups_are_those_of_plain_scoring():
    review = review_of(finished("roy", "rro", "roy"))
    codes = review.position.starting_candidates()
    groups = review.groups(0, "rro")
    assert {each.feedback: each.size for each in groups} == Counter(
        SMALL.score(code, "rro") for code in codes
    )
    assert [each.size for each in groups] == sorted((each.size for each in groups), reverse=True)
    assert (groups[-1].is_win, groups[-1].words) == (True, ["rro"])
    [happened] = [each for each in groups if each.feedback == "1/1"]
    assert happened.words == list(review.words_left(0).words)


def test_all_the_words_left_are_listed_but_the_offensive():
    rare = [f"{letter}at" for letter in "defijklnopqrstuvwxyz"]
    sections = {"any": ["bat", "cat"], "accepted": rare, "guarded": ["hat"], "unspoken": ["gat"]}
    lexicon = WordLexicon(LATIN, sections, screened=True)
    left = typed_review(Rules.of(length=3), lexicon, "bat cat").words_left(0)
    assert (left.words, left.rare, left.offensive) == (["cat", *rare], 1, 1)


def test_a_saving_is_the_difference_of_the_figures_shown():
    rules, rng, savings = Rules.of("mastermind", colors=4), random.Random(0), 0
    review = typed_review(rules, lobby().plugins.lexicon(rules), "rroo royg")
    for turn, code in enumerate(rng.sample(list(review.position.starting_candidates()), 16)):
        tried = review.try_word(turn % 2, code)
        assert tried.coach.to_go == list(review.turns())[turn % 2].comparison.coach.to_go
        if saving := re.search(r"saves (\S+)", tried.sentence):
            shown = [float(f"{each.to_go:.2f}") for each in (tried.yours, tried.coach)]
            assert float(saving[1]) == pytest.approx(shown[0] - shown[1])
            savings += 1
    assert savings > 5


def test_the_alternatives_are_other_guesses_and_no_better_than_the_coachs():
    review = review_of(finished("roy", "rrr", "roy"))
    first, _ = review.turns()
    assert first.alternatives and not {first.guess, first.best} & set(first.alternatives)
    for word in first.alternatives:
        assert review.compare(0, word).yours.to_go >= first.comparison.coach.to_go


def test_shared_choices_change_no_result_and_spare_every_search():
    games, choices = [finished(code, "rro", "oyy", code) for code in ("roy", "yor", "ooy")], {}
    for game in games:
        shared, alone = review_of(game, choices), review_of(game)
        assert (shared.overview(), list(shared.turns())) == (alone.overview(), list(alone.turns()))
    harder = replace(alone.position, rules=replace(SMALL, difficulty="hard"))
    with mock.patch("jotto_tui.solver.batch_scoring.Scorer.table", side_effect=AssertionError):
        assert Review(alone.record, harder, JudgingRule(), choices).overview() == alone.overview()


def test_a_review_shows_accents_and_its_json_keeps_the_played_form():
    class Accents(Glossary):
        def spelling(self, word):
            return word.replace("e", "é")

    lexicon = WordLexicon(LATIN, {"any": ["bet", "net", "pet", "pen"]}, Accents())
    review = typed_review(Rules.of(length=3), lexicon, "bet net")
    turns, overview = list(review.turns()), review.overview()
    for in_words in False, True:
        said = "\n".join(review_lines(review, turns, overview, in_words))
        assert "NÉT" in said and not re.search("[BNP]E[TN]", said)
    found = review_json(turns, overview)
    assert (found["coach_game"][-1], found["turns"][0]["left"]) == ("net", ["net", "pet"])
    assert "par" not in found


def test_a_good_probe_is_not_warned_of():
    probe = list(of_rhymes("night", "light", "forms", "night").turns())[1]
    assert probe.remark and (probe.skill, probe.comparison.is_costly) == (100, False)


def test_an_equal_guess_is_called_a_tie():
    last = list(of_rhymes("tight", "light", "forms", "tight").turns())[2]
    assert (last.best, last.skill, last.comparison.is_tie) == ("night", 100, True)
    assert last.comparison.sentence == (
        "TIGHT ties with the coach's NIGHT: on average it finds the secret as soon."
    )


def test_any_other_word_can_be_tried_at_a_turn():
    review = of_rhymes("night", "light", "night")
    assert review.try_word(0, "Forms").sentence == "FORMS is the coach's choice too."
    assert review.try_word(1, "zzzzz").skill == 0
    with pytest.raises(RulesError, match="Too short"):
        review.try_word(0, "cat")


def test_the_whole_game_leaves_out_a_foregone_last_turn():
    review = of_rhymes("might", "light", "forms", "might")
    first, second, _ = review.turns()
    overview = review.overview()
    assert overview.skill == round((first.skill + second.skill) / 2)
    assert overview.sentence == "You took 3. The coach takes 2: FORMS, MIGHT."


def test_the_coach_does_not_say_a_secret_that_is_offensive():
    lexicon = WordLexicon(LATIN, {"any": ["bat"], "unspoken": ["gat"]})
    overview = typed_review(Rules.of(length=3), lexicon, "bat", "gat").overview()
    assert overview.sentence == "You did not find it in 1. The coach does not find it: BAT."


@pytest.mark.parametrize(
    ("guesses", "secret", "why"),
    [
        ("", None, "no guess"),
        ("light cat", None, "Guess 2: Too short"),
        ("light night", "light", "Guess 1 was the secret"),
        ("light " * 7, "night", "the guess limit is 6"),
        ("light", "cat", "must have 5 letters"),
    ],
)
def test_a_game_that_could_not_have_been_played_is_refused(guesses, secret, why):
    with pytest.raises(RulesError, match=why):
        typed_review(Rules.of(), RHYMES, guesses, secret)


@pytest.mark.parametrize("typed", ["rro oyy", "112,233", "red red orange, orange yellow yellow"])
def test_codes_can_be_typed_in_any_of_their_ways(typed):
    review = typed_review(SMALL, lobby().plugins.lexicon(SMALL), typed)
    assert review.record.board.guesses == ("rro", "oyy")


def test_the_solvers_clues_lead_to_a_game_if_they_are_right():
    position = Position(Rules.of(), RHYMES, (Clue("light", "-GGGG"),))

    def ended_by(line):
        return logged_games.game_after(
            position, entry_of(line, position.rules.symbols), NOON.date()
        )

    assert ended_by("might night").board.guesses == ("light", "might", "night")
    assert ended_by("light night").board.guesses == ("light", "night")
    assert wording.verdict(ended_by("= tight")) == "Not solved in 1 try."
    with pytest.raises(RulesError, match=r"Clue 1 \(LIGHT\) should be G----"):
        ended_by("= lemon")


def test_practice_has_the_clues_and_another_secret_and_is_saved_outside_the_stats():
    game = review_of(finished("roy", "rro", "yor", "roy"))
    practice = lobby().start(game.practice(1))
    secret = practice.record.board.host.secret
    assert practice.record.board.clues == game.record.board.clues[:1] and secret != "roy"
    practice.guess(secret)
    assert saves.read(practice.id) == practice.record and practice.record.board.given == 1
    assert len(Stats.of(history.everything()).games) == 1
    assert [name for name in MODES if not MODES[name].questions] == ["practice", "lesson"]


def test_practice_is_refused_when_no_other_secret_fits():
    game = review_of(finished("rrr", "ooo", "yyy", "rrr"))
    with pytest.raises(JottoError, match="earlier turn"):
        lobby().start(game.practice(2))


def test_skills_are_worked_out_once_and_then_known():
    first, second = finished("roy", "rro", "roy"), finished("rrr", "ooo", "yyy", "rrr")
    games = history.everything()
    skill = skill_of(first, JudgingRule())
    assert skill == review_of(first).grade().skill
    assert [(each.game.id, each.skill) for each in known_grades(games, JudgingRule())] == [
        (first.id, skill)
    ]
    assert [each.game.id for each in grade_games(games, JudgingRule(), lobby())] == [second.id]
    assert (
        list(grade_games(games, JudgingRule(), lobby())) == []
        and len(known_grades(games, JudgingRule())) == 2
    )
    assert skill_of(finished("roy", "rro"), JudgingRule()) is None


def test_any_damage_to_the_cache_of_skills_is_noticed():
    skill = skill_of(finished("roy", "rrr", "roy"), JudgingRule())
    games, whole = history.everything(), (paths.cache() / grading.CACHE).read_bytes()
    for place in range(len(whole)):
        changed = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
        for damaged in whole[:place], changed:
            (paths.cache() / grading.CACHE).write_bytes(damaged)
            assert known_grades(games, JudgingRule()) == []
    assert [each.skill for each in grade_games(games, JudgingRule(), lobby())] == [skill]


def test_sharing_includes_the_skill_only_if_asked():
    played = record("night", "light", "night")
    assert share_text(played, skill=0).splitlines()[1] == "2/6 · unassisted · skill 0"
    assert "skill" not in share_text(played)
