import pytest

from jotto_tui.base.errors import RulesError
from jotto_tui.game.entered_feedback import parse_feedback, parse_squares
from jotto_tui.game.feedback import STYLES, TILES
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.record import Record
from jotto_tui.game.share import EMOJI, share_text
from tests.support import board


@pytest.mark.parametrize(
    "pasted",
    [
        "🟩⬛⬛🟨⬛",
        "🟩⬜⬜🟨⬜\r\n",
        "🟩🟥🟥🟨🟥",
        "🟧⬛⬛🟦⬛",
        " 🟩 ⬛\ufe0f ⬛\ufe0f 🟨 ⬛\ufe0f ",
        "> 🟩⬛⬛🟨⬛ ||crane||",
        ":large_green_square::black_large_square::white_large_square::large_yellow_square:⬛",
        ":green_square: :black_large_square: :red_square: :yellow_square: :black_large_square:",
    ],
)
def test_a_row_reads_the_same_however_it_was_shared(pasted):
    assert parse_feedback(pasted, 5, TILES) == "G--Y-"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " "])
def test_a_grid_is_read_without_its_heading(line_end):
    lines = ["Wordle 1,234 2/6*", "", "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩", "#wordle"]
    assert parse_squares(line_end.join(lines), 5, TILES) == ["-Y--G", "GGGGG"]


def test_a_square_in_a_heading_is_no_row():
    assert parse_squares("My game 🟩 1/6\n🟩🟩🟩", 3, TILES) == ["GGG"]


@pytest.mark.parametrize("palette", EMOJI)
@pytest.mark.parametrize("style", ["tiles", "pegs", "jots"])
def test_our_own_shared_grids_read_back(palette, style):
    played = board("crane", "moist", "react", "crane", feedback=style)
    shared = share_text(Record(played, Solo()), palette, skill=80)
    assert parse_squares(shared, 5, STYLES[style]) == [clue.feedback for clue in played.clues]


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        ("🟩🟩🟩🟩🟩\n🟩⬛⬛🟨", "Row 2 has 4 squares"),
        ("🟩⬛⬛🟨⬛\n🟩⬛⬛🟨⬛", "has 2 rows"),
        ("🟢🟡⚫⚫⚫", "shows pegs"),
        ("🔷🔷➖➖➖ 2", "counts jots"),
        ("🟩" * 30_000, "too long"),
    ],
    ids=["short", "grid", "pegs", "jots", "huge"],
)
def test_what_is_not_one_row_is_refused_with_the_cause(pasted, why):
    with pytest.raises(RulesError, match=why):
        parse_feedback(pasted, 5, TILES)
