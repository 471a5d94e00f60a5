import pytest

from jotto_tui.base.errors import RulesError
from jotto_tui.game.entered_feedback import feedback_so_far, parse_feedback, parse_squares
from jotto_tui.game.feedback import PEGS, STYLES, TILES
from jotto_tui.game.modes import Solo
from jotto_tui.game.record import Record
from jotto_tui.play.share import EMOJI, share_text
from tests.support import board, position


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


def read(typed, guess="rgby", preset="mastermind", **rules):
    return position(board(guess, preset=preset, **rules)).read_clue(guess, typed).feedback


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, "1/2")
            for typed in ("bww", "W B W", "1B2W", "2w 1b", "●○○", "● ○ ○ ·", "⚫⚪⚪")
        ],
        ("⚫⚫⚪⚪", "2/2"),
        ("⚪⚪⚪⚪", "0/4"),
        ("⚫⚫", "2/0"),
        ("bb--", "2/0"),
        ("3w", "0/3"),
        ("0B0W", "0/0"),
        ("🟢🟡⚫⚫", "1/1"),
    ],
)
def test_black_and_white_pegs_are_read(typed, meant):
    assert read(typed) == meant


def test_a_b_is_a_black_peg_only_in_mastermind_s_pegs():
    assert read("BBBB", feedback="tiles") == "----"
    assert read("1A2B", "1234", "bulls") == "1/2"
    for typed, guess, preset in [("2B", "1234", "bulls"), ("BBBBB", "crane", "becker")]:
        with pytest.raises(RulesError, match="not feedback"):
            read(typed, guess, preset)


@pytest.mark.parametrize(
    "typed", ["bbbww", "3B2W", "1B2B", "⚫⚪w", "⚫⚪⚪⚪⚪", "⚫⚪\n\n⚫⚫⚪"]
)
def test_pegs_that_are_not_one_guess_s_are_refused(typed):
    with pytest.raises(RulesError, match=r"not feedback|for one guess"):
        read(typed)


@pytest.mark.parametrize(
    ("pasted", "rows"),
    [
        ("🟥🟥🟥🟦🟦🟦", ["GGG---"]),
        ("🟥🟡🟦🟦🟡🟥\n🟥🟥🟥🟥🟥🟥", ["GY--YG", "GGGGGG"]),
        ("#SUTOM #123 1/6\n\n🟥🟥🟥🟥🟥🟥", ["GGGGGG"]),
        ("🟥🟥🟥🟥🟥🟥\n🟩🟩🟩🟩🟩🟩", ["------", "GGGGGG"]),
    ],
)
def test_red_is_exact_in_sutom_and_absent_beside_green(pasted, rows):
    assert parse_squares(pasted, 6, TILES) == rows


def test_five_red_squares_are_too_few_for_sutom():
    assert parse_feedback("🟥🟥🟥🟥🟥", 5, TILES) == "-----"


@pytest.mark.parametrize(
    ("typed", "style"),
    [
        *[(typed, TILES) for typed in (".R....", ".r..G.", "RRRBBB", "X-XG--")],
        *[(typed, TILES) for typed in ("🟩🟧⬛⬛⬛⬛", "🟩🟦🟦🟦🟦🟦", "🟥🟥🟥🟥🟥🟥")],
        ("🟢⚫⚪⚪⚪⚪", PEGS),
        ("🟦🟦🟦🟦🟦🟦", TILES),
        ("🟩🟪⬛⬛⬛⬛", TILES),
        *[(typed, PEGS) for typed in ("⚫⚫⚫⚫⚫⚫", "🔴⚪⚪", "🔴⚫", "⬛⬛⬜⬜", "⬜⬜⬜⬜")],
    ],
)
def test_what_could_be_read_two_ways_is_refused_as_ambiguous(typed, style):
    with pytest.raises(RulesError, match="is ambiguous"):
        parse_feedback(typed, len(typed), style)


@pytest.mark.parametrize("typed", ["GRRYR", "gbbyb", "gxxyx", "g..y.", "G-_Y-"])
def test_any_one_sign_for_absent_is_taken(typed):
    assert parse_feedback(typed, 5, TILES) == "G--Y-"


def test_a_y_that_may_be_the_guess_s_own_letter_is_refused():
    for typed, guess in [("....Y", "early"), ("____y", "early"), ("G...Y", "glory")]:
        with pytest.raises(RulesError, match="letter Y in place"):
            read(typed, guess, "jotto2020")
    assert read("----Y", "early", "jotto2020") == read("....Y", "crane", "jotto2020") == "----Y"
    assert read("G...Y", "early", "jotto2020") == "G---Y"


def test_keys_are_read_as_a_paste_would_be():
    assert feedback_so_far("🟥🟥🟦\ufe0f", 6, TILES) == "GG-"
    assert [feedback_so_far(keys, 4, PEGS) for keys in ("12", "2W1B")] == ["1/2", "2W1B"]
    with pytest.raises(RulesError, match="is ambiguous"):
        feedback_so_far(".R", 5, TILES)
