"""The row being typed, marks on single tiles, and nudges."""

import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.base.errors import JottoError
from jotto_tui.game.board import Board
from jotto_tui.game.draft import Draft
from jotto_tui.game.feedback import Clue
from jotto_tui.game.knowledge import Knowledge
from jotto_tui.game.logic.steps import proven
from jotto_tui.game.mark_logic import mark_conflict
from jotto_tui.game.modes import Solo
from jotto_tui.game.notes import Tile
from jotto_tui.game.nudges import next_nudge
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import score_tiles
from jotto_tui.storage.games import save_format
from jotto_tui.storage.words import lists
from tests.support import record

words = st.text("abcd", min_size=3, max_size=3)
tile_notes = st.dictionaries(
    st.builds(Tile, st.integers(0, 1), st.integers(0, 2)), st.sampled_from("GY-"), max_size=4
)
secrets = st.sampled_from(lists.english().of_length(5).secrets(repeats=False))


@given(st.lists(st.sampled_from(["a", "b", "erase"])))
def test_plain_typing_and_erasing_work_at_the_end_of_the_row(keys):
    draft, text = Draft.empty(3), ""
    for key in keys:
        if key == "erase":
            draft, text = draft.erased_back(), text[:-1]
        else:
            draft, text = draft.after_key(key, Rules.of().symbols), (text + key)[:3]
    assert draft.text == text


def bears_out(secret, guess, marks):
    """Of two like tiles that are not exact, either may be the partial one."""
    truth = score_tiles(secret, guess)
    if any((truth[place] == "G") != (given == "G") for place, given in marks.items()):
        return False
    claimed = [(guess[place], given) for place, given in marks.items()]
    return all(claimed.count(c) <= list(zip(guess, truth, strict=True)).count(c) for c in claimed)


@given(
    words, st.lists(words, min_size=2, max_size=2), tile_notes, st.sampled_from(["pegs", "jots"])
)
def test_marked_tiles_are_contradicted_just_when_no_secret_bears_them_out(
    secret, guesses, notes, style
):
    rules = Rules.of(length=3, feedback=style)
    clues = [Clue(guess, rules.score(secret, guess)) for guess in guesses]
    by_row = [{t.place: given for t, given in notes.items() if t.row == row} for row in (0, 1)]
    possible = any(
        all(rules.score(word, guess) == feedback for guess, feedback in clues)
        and all(map(bears_out, [word, word], guesses, by_row))
        for word in map("".join, itertools.product("abcde", repeat=3))
    )
    board = replace(Board.with_secret(rules, secret, "abcde"), guesses=tuple(guesses))
    assert (mark_conflict(Record(board, Solo(), tile_notes=notes)) is None) == possible


@settings(max_examples=15)
@given(
    secrets, st.lists(secrets, max_size=3, unique=True), st.sampled_from(["jotto2020", "classic"])
)
def test_nudges_are_true_new_and_saved_and_stop_short_of_the_answer(secret, guesses, preset):
    game = record(secret, *(guess for guess in guesses if guess != secret), preset=preset)
    board = game.board
    with pytest.raises(JottoError, match="would be the answer"):
        for _ in range(10):
            known = Knowledge.of(game, proven(board.clues, board.rules, board.alphabet))
            nudge = next_nudge(game, "a thing of some kind")
            assert nudge.allows(secret) and nudge not in game.nudges
            assert nudge.kind != "letter" or not known.holds(nudge.letter)
            assert nudge.kind != "place" or known.places.count("") > 1
            assert nudge.kind != "place" or not known.places[nudge.place]
            game = replace(game, nudges=(*game.nudges, nudge))
    assert save_format.loads(save_format.dumps(game)) == game


def test_nudges_go_from_a_letter_to_a_place_to_the_meaning():
    game = record("grand")
    for _ in range(3):
        game = replace(game, nudges=(*game.nudges, next_nudge(game, "a thing of some kind")))
    assert [nudge.kind for nudge in game.nudges] == ["letter", "place", "meaning"]
