import re

import pytest

from jotto_tui import ENGLISH, HINTS, STANDARD, App, Evaluator, Game, Hint, JottoError, WordList
from jotto_tui.game.modes import Setup, Solo
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.hints import run_hint
from jotto_tui.play.wizard_options import more_options, with_choice
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.words.lists import english
from tests.support import events, run

COUNTS = Evaluator("counts", lambda secret, guess: (1, 2))


class Zoo:
    name = "zoo"

    def words(self):
        yield from ("Tiger", "okapi")

    def difficulty(self, word):
        return {"Tiger": "easy", "okapi": "hard"}[word]


def test_counts_give_pegs_or_jots_and_say_why_not_tiles():
    assert Game(evaluator=COUNTS, secret="radar").guess("error") == "1/2"
    assert Game(evaluator=COUNTS, secret="radar", feedback="jots").guess("error") == "3"
    with pytest.raises(JottoError, match="only counts"):
        Game(evaluator=COUNTS, feedback="tiles")
    plugins = PluginRegistry()
    plugins.add(COUNTS)
    setup = with_choice(Setup(Rules.of(), Solo), "evaluator", "counts", plugins)
    (option,) = (option for option in more_options(setup, plugins) if option.name == "feedback")
    assert (option.value, option.values) == ("pegs", ("pegs", "jots"))
    assert "only counts" in option.about


def test_marks_may_still_be_any_iterable():
    lazy = Evaluator("lazy", lambda secret, guess: (mark for mark in "G-"))
    assert lazy.score("on", "of") == "G-"


def test_a_class_is_a_word_list_and_a_hint_sees_its_difficulties():
    hard = Hint("hard", "", lambda word, query: word.difficulty == "hard")
    game = Game(words=Zoo())
    assert (game.hint(), game.hint(hard)) == (["okapi", "tiger"], ["okapi"])


def test_pairs_and_english_guesses_keep_offensive_words_unspoken():
    words = WordList("zoo", [("tiger", "easy"), ("zzzzz", None)], accepted="english")
    assert Game(words=words, secret="tiger").guess("crane") == "-Y--Y"
    assert words.of_length(5).secrets() == ["tiger", "zzzzz"]
    assert words.of_length(5).offensive == english().of_length(5).offensive
    assert words.accepted_count == english().accepted_count + 1


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"words": lambda self: None}, "must be a list, as in ['cat', 'dog'], not None"),
        ({"words": lambda self: ["ice cream"]}, "(): 'ice cream' is not a word"),
        ({"words": lambda self: []}, "gave no words"),
        ({"difficulty": lambda self, word: 1}, "returned 1 from difficulty('tiger')"),
        ({"accepted": lambda self: "klingon"}, "a list of words, or 'english'"),
        ({"name": None}, "needs a name"),
    ],
)
def test_a_list_class_is_told_what_to_write_instead(members, said):
    with pytest.raises(JottoError, match=re.escape(said)):
        PluginRegistry().add(type("Faulty", (Zoo,), members)())


def test_the_samples_can_be_kept_while_one_is_replaced():
    game = Game(words=ENGLISH, evaluator=STANDARD, secret="radar")
    assert game.guess("error") == "-Y--G"
    assert "radar" in game.hint(HINTS["contains"], "d")
    assert ENGLISH.difficulty(ENGLISH.words()[0]) == "easy"
    mine = Hint("contains", "Mine", lambda word, query: True, "letter")
    assert App(hints=[mine])._plugins.hints == {**HINTS, "contains": mine}
    only = App(hints=[mine, HINTS["all"]], built_in_hints=False)._plugins
    assert (list(only.hints), only.offers_coach) == (["contains", "all"], False)


def test_an_answer_says_how_many_words_it_withholds():
    position = Position(Rules.of(length=4), english().of_length(4), chosen=True)
    found = run_hint(HINTS["consistent"], position)
    assert found.withheld == found.total - len(found.words) > 0
    assert found.withheld_sentence in run("new", "--secret", "rain", lines=[":hint"]).stdout


def test_the_plain_game_spells_the_answer_with_its_accents():
    played = run("new", "--list", "spanish", "--secret", "arbol", lines=["arbol"])
    assert "The secret was ÁRBOL" in played.stdout


def test_counts_are_played_from_the_command_line(tmp_path):
    (plugin := tmp_path / "counts.py").write_text(
        "from jotto_tui import Evaluator\ncounts = Evaluator('counts', lambda s, g: (1, 2))"
    )
    game = ("--plugin", plugin, "new", "--evaluator", "counts", "--secret", "radar")
    assert events(*game, lines=["error"])[1]["feedback"] == "1/2"
    assert "would score: 1 exact, 2 partial" in run(*game, lines=[":help"]).stdout
    assert "only counts" in run(*game, "--feedback", "tiles").stderr


def test_a_list_class_may_inherit_from_word_list():
    class Pets(WordList):
        name = "pets"

        def words(self):
            return ["cat", "dog"]

    assert Game(words=Pets()).hint() == ["cat", "dog"]
