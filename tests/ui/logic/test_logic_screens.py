"""Why?, the notes on places, and puzzles, in the full screen."""

from jotto_tui.game.modes import Elsewhere, Puzzle, Setup
from jotto_tui.game.notes import Cell
from jotto_tui.game.rules import Rules
from tests.support import lobby
from tests.ui.player import game, playing


async def test_why_comes_in_stages_and_one_key_marks_it():
    async with game("stray", "classic") as player:
        await player.type("chunk<enter>climb<enter>think<enter><tab><enter>")
        assert player.sees("Look at clue 3.") and player.sees("›3.") and player.record.assisted
        await player.type("<enter>")
        assert player.sees("Only ones left") and not player.sees("T is in")
        await player.type("<enter>")
        assert player.sees("So T is in.") and not player.record.notes
        await player.type("<enter>")
        assert player.record.notes == {"t": "in"} and player.reads("Logic has no more to give.")
        await player.type("<ctrl+z>")
        assert player.sees("›3.") and not player.record.notes
        await player.type("<tab>")
        assert "›3." not in player.text and not player.sees("Tell me more")


async def test_why_skips_the_tiles_costs_nothing_and_points_to_other_help():
    async with game("store") as player:
        await player.type("crane<enter><tab><enter>")
        assert player.reads("Logic has no more to give.") and player.sees("Find words")
        await player.type("<enter>")
        assert player.record.place_notes[Cell("e", 4)] and not player.record.assisted


async def test_a_supposition_shows_on_the_grid_and_never_in_the_notes():
    async with game("8032", "bulls") as player:
        await player.type("6378<enter>3751<enter>0839<enter><tab><enter>")
        while not player.app.game.view.step.supposed:
            await player.type("<enter><enter><enter>")
        marks = player.record.marks
        await player.type("<enter><enter>")
        assert player.sees("if…") and player.sees("×") and player.record.marks == marks
        await player.type("<tab>")
        assert not player.sees("if…")


async def test_one_key_marks_the_zeros_and_one_rules_out_a_guess():
    async with game("gbyr", "mastermind") as player:
        await player.type("wwoo<enter>ggbb<enter><ctrl+t>+")
        assert player.record.notes == {"w": "out", "o": "out"} and not player.record.assisted
        await player.type("<tab>-")
        assert player.record.place_notes == {Cell(a, n): False for n, a in enumerate("ggbb")}
        await player.type("-")
        assert not player.record.place_notes


async def test_the_copies_are_marked_by_key_and_mouse():
    async with game("royg", "mastermind") as player:
        await player.type("<ctrl+t>" + "<down>" * 4 + " ")
        assert (player.record.notes, player.record.copy_notes) == ({"r": "in"}, {})
        await player.type(" -")
        assert player.record.copy_notes == {"r": (2, 3)} and player.sees("2-3")
        await player.type("- ")
        assert not any(player.record.marks)
        await player.click(r"has .*(\?)", button=3)
        assert player.record.copy_notes == {"w": (0, 3)}


async def test_the_grid_is_marked_by_key_and_mouse_and_counted_and_undone():
    async with game("royg", "mastermind") as player:
        await player.type("<ctrl+t> <right><down>  ")
        assert player.record.place_notes == {Cell("r", 0): False, Cell("o", 1): True}
        assert player.sees("2nd · [O] · · · ·") and player.sees("180 fit my marks")
        await player.click("3rd +R +O +(Y)")
        assert player.record.place_notes[Cell("y", 2)] is False
        await player.type("<ctrl+z><ctrl+z><ctrl+z>")
        assert player.record.place_notes == {Cell("r", 0): False}
        assert player.sees("1,080 fit my marks") and not player.record.assisted


async def test_the_places_of_a_word_are_marked_on_its_row():
    async with game("grand") as player:
        await player.type("<ctrl+t><tab>gg<right>a")
        assert player.record.place_notes == {Cell("g", 0): True, Cell("a", 1): False}
        assert player.reads("Not 2nd: A.")
        await player.type("<escape><right>a")
        assert player.sees("G /A")


async def test_a_puzzle_refuses_a_slip_and_then_walks_through_its_solution():
    games = lobby()
    session = games.start(Setup(Rules.of("bulls"), Puzzle, "easy", seed=1))
    first_clue, secret = session.record.board.guesses[0], session.record.board.host.secret
    async with playing(session, games=games, settings="auto_notes = true") as player:
        assert not player.sees("possible") and not player.app.game.view.proven
        await player.type(f"{first_clue}<enter>")
        assert player.sees(f"Clue 1: {first_clue} scored") and player.sees("1 slip")
        await player.type(f"<ctrl+u>{secret}<enter>")
        assert player.sees("Solved, with 1 slip.")
        await player.type("<ctrl+r>")
        assert player.sees("Step 1 of")
        await player.type("<right>" * len(player.app.screen.steps))
        assert player.reads(f"The answer is {secret}.")


async def test_the_solver_says_why():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>00<enter><ctrl+p>steps of logic<enter>")
        assert player.reads("red and orange are out.") and player.sees("›1.")


async def test_ctrl_z_undoes_a_mark_that_was_clicked():
    async with game("stray", "classic") as player:
        await player.click("▐(Q)▌", button=3)
        assert player.record.notes == {"q": "out"}
        assert player.sees("^Z Undo")
        await player.type("<ctrl+z>")
        assert (player.record.notes, player.sees("^Z Undo")) == ({}, False)


async def test_why_before_any_clue_is_no_assistance():
    async with game("stray", "classic") as player:
        await player.type("<tab><enter>")
        assert (player.sees("There is no clue yet"), player.record.assisted) == (True, False)


async def test_a_puzzle_has_its_own_help_and_shares_a_code_in_a_narrow_window():
    games = lobby()
    session = games.start(Setup(Rules.of("mastermind"), Puzzle, "easy", seed=1))
    async with playing(session, (40, 22), games) as player:
        await player.type("?")
        assert player.reads("just one code fits them all") and not player.reads("at leisure")
        await player.type(f"<escape>{session.record.board.host.secret}<enter>")
        await player.type("<ctrl+y>")
        assert player.sees("C Make a code") and not player.sees("With skill")


async def test_help_has_a_key_where_a_question_mark_is_typed():
    async with game("stray", size=(40, 22)) as player:
        await player.type("crane<enter><tab><down><down><enter>")
        assert player.sees("F1 Help") and not player.sees("? Help")
        await player.type("<f1>")
        assert player.sees("How to play")
