from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import LATIN
from jotto_tui.game.board import Board
from jotto_tui.game.challenge_codes import decode, encode
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import DIGITS
from jotto_tui.play.share import share_text
from tests.support import board, record

PINNED = {
    "108EC-N538C-K7KT2-2YD8": board("radar"),
    "12CSS-MB34C-04T88-R7NX": board(
        "cpwwro", preset="mastermind", colors=8, guesses=None, hard_mode=True
    ),
    "10VQV-6P1YF-X7YTT-9W0E4-4FKDR-EEY6J-068JZ-KW30A-64GK8-KA6R2-R66": Board.with_secret(
        Rules.of("becker", word_list="ru"), "книга", "абвгикнё"
    ),
}


@pytest.mark.parametrize("code", PINNED)
def test_released_codes_keep_their_meaning(code):
    assert decode(code) == (PINNED[code], None)


@given(st.data(), st.sampled_from([LATIN, LATIN + "ßáñó", "αβγδελμ"]))
def test_a_code_carries_the_rules_and_the_secret(data, alphabet):
    secret = data.draw(st.text(alphabet, min_size=2, max_size=12))
    rules = Rules.of(
        data.draw(st.sampled_from(["jotto2020", "becker"])),
        length=len(secret),
        feedback=data.draw(st.sampled_from(list(STYLES))),
        guesses=data.draw(st.none() | st.integers(1, 99)),
        strict=data.draw(st.booleans()),
        word_list=data.draw(st.sampled_from(["english", "español"])),
    )
    original = Board.with_secret(rules, secret, alphabet)
    assert decode(f"  {encode(original).lower()}\n") == (original, None)


def test_every_single_typo_is_refused():
    code = encode(board("radar")).replace("-", "")
    typos = {code[:n] + digit + code[n + 1 :] for n in range(len(code)) for digit in ["", *DIGITS]}
    typos |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for typo in typos - {code}:
        with pytest.raises(RulesError, match="mistyped"):
            decode(typo)


@pytest.mark.parametrize(
    ("preset", "rows"),
    [
        ("jotto2020", ["🟩🟨🟨🟨🟨", "🟩🟩🟩🟩🟩"]),
        ("becker", ["🟢🟡🟡🟡🟡", "🟢🟢🟢🟢🟢"]),
        ("classic", ["🔷🔷🔷🔷🔷 5", "🔷🔷🔷🔷🔷 🎯"]),
    ],
)
def test_a_shared_result_suits_its_style_and_spoils_nothing(preset, rows):
    won = record("pearl", "paler", "pearl", preset=preset)
    text = share_text(won)
    assert text.split("\n")[2:] == rows
    assert "pearl" not in text.lower()
    assert "· unassisted" in text
    assert "· assisted" in share_text(replace(won, assisted=True))
