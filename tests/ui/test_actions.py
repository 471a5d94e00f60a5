"""Menus, the palette, hovering, selecting and copying."""

import pytest
from textual import events

from jotto_tui import Evaluator
from jotto_tui.game.feedback import mark
from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.guard import LOG, capturing
from jotto_tui.storage.games import saves
from tests.support import lobby, stored
from tests.ui.player import TO_CODE, TO_FRIEND, TO_SOLVER, game, playing, small_game

# These move about, edit a field or open the menu, and are no commands.
WITHOUT_ENTRY = (
    "back app.focus_ app.menu menu play focus( step scroll_ move choose( erase_ to_ "
    "switch_to_board clear_row guess enter more_rules change lists"
)


@pytest.mark.parametrize(
    "way_there",
    [
        "dog<enter>",
        "cat<enter>",
        "<ctrl+n>",
        "<ctrl+n><enter>",
        "<ctrl+n><enter><ctrl+l>",
        f"<ctrl+n>{TO_FRIEND}<enter>",
        f"<ctrl+n>{TO_SOLVER}rroo<enter>11<enter>",
        "<ctrl+o>",
        "<ctrl+s>",
        "cat<enter><ctrl+r>",
    ],
)
async def test_what_a_key_does_is_also_in_the_menu_and_the_palette(way_there):
    async with small_game("cat") as player:
        await player.type(way_there)
        page = player.app.screen
        bound = {each.binding.action for each in page.active_bindings.values() if each.node is page}
        offered = {action.name for action in page.offered_actions()}
        assert {
            a for a in bound - offered if not a.startswith(tuple(WITHOUT_ENTRY.split()))
        } == set()
        labels = {command.title for command in player.app.get_system_commands(page)}
        await player.type("<f2>")
        menu = player.text
        await player.click("More…")
        for action in page.offered_actions():
            assert action.title in menu + player.text or action.listed_in == "palette"
            assert action.title in labels or action.name == "app.command_palette"


async def test_the_palette_runs_a_command_typed_in_one_burst():
    async with game("radar") as player:
        await player.type("<ctrl+p>nudge me<enter>")
        assert len(player.record.nudges) == 1
        await player.type("<ctrl+p>theme: light<enter><tab>crane<enter>")
        assert (player.app.appearance.settings.theme, player.record.board.guesses) == (
            "light",
            ("crane",),
        )


async def test_the_solver_s_menu_drops_a_clue_and_leaves():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>11<enter>bbww<enter>00<enter><escape>")
        await player.click("Drop a clue")
        await player.click("1 +RROO")
        assert player.app.screen.view.position.clues == (("bbww", "0/0"),)
        await player.type("<escape>")
        await player.click("Leave the solver")
        assert player.sees("New game")


async def test_a_field_has_ordinary_line_editing():
    async with playing() as player:
        await player.type(f"{TO_CODE}N538C-K7KT2-2YD8 oops<ctrl+w><ctrl+a>108EC-<enter>")
        assert player.record.board.host.secret == "radar"


@pytest.mark.parametrize("target", ["▐(Q)▌", "Suggest a guess", "Esc (Menu)"])
async def test_what_can_be_clicked_lights_up_under_the_pointer(target):
    async with game("radar") as player:
        resting = player.fill_at(target)
        await player.hover(target)
        assert player.fill_at(target) != resting


async def test_a_challenge_code_is_selected_and_copied_without_quitting(clipboard):
    async with game("radar") as player:
        await player.type("radar<enter><ctrl+y>c")
        clipboard.text = ""
        x, y = player.find("108EC")
        player.send_mouse(events.MouseDown, x, y)
        player.send_mouse(events.MouseMove, x + 30, y)
        player.send_mouse(events.MouseUp, x + 30, y)
        await player.type("<ctrl+c>")
        assert clipboard.text == "108EC-N538C-K7KT2-2YD8"


@pytest.mark.parametrize("works", [True, False])
async def test_it_says_copied_only_when_it_knows_so(clipboard, works):
    clipboard.works = works
    async with game("radar", settings='palette = "gray"') as player:
        await player.type("error<enter>radar<enter><ctrl+y>")
        assert player.sees("Copied") == works
        assert "⬛🟨⬛⬛🟩" in player.app.clipboard


async def test_a_failed_save_is_tried_again_with_no_key_and_is_listed_as_it_is(full_disk):
    async with game("radar") as player:
        full_disk.full = True
        await player.type("radar<enter><ctrl+o>")
        assert player.sees("Unfinished 0 Finished 1")
        await player.type("<escape>")
        full_disk.full = False
        while player.sees("NOT SAVED"):
            await player.pilot.pause(0.1)
        assert saves.read(*saves.ids()).status == "won"


async def test_what_a_plug_in_prints_is_read_in_the_game_without_giving_the_secret_away():
    def chatty(secret, guess):
        print("comparing", secret, guess)
        return mark(secret, guess)

    LOG.clear()
    games, evaluator = lobby(), Evaluator("chatty", chatty)
    games.plugins.add(evaluator)
    session = games.new(Rules.of(length=2, evaluator=evaluator), "ox")
    async with playing(session, (80, 50), games) as player:
        with capturing():
            await player.type("me<enter><f3>")
        assert (player.sees("Press I to see"), player.sees("comparing")) == (True, False)
        await player.type("iy")
        assert (player.sees("comparing ox me"), player.record.assisted) == (True, True)
    LOG.clear()


async def test_a_program_s_own_hints_stand_alone():
    games = lobby()
    games.plugins.withdraw_built_in_hints()
    stored("game", "radar")
    async with playing(games.open("game"), games=games) as player:
        assert not any(map(player.sees, ["Nudge", "Find words", "Suggest"]))
        await player.type("<tab><enter><tab>crane<enter>")
        assert (player.record.board.guesses, player.record.assisted) == (("crane",), False)


@pytest.mark.parametrize("way_there", ["", "radar<enter>", "<ctrl+n>", "<ctrl+s>"])
async def test_a_double_click_on_nothing_leaves_ctrl_c_to_quit(way_there):
    async with game("radar") as player:
        await player.type(way_there)
        for x in (2, 20, 41):
            await player.pilot.double_click(offset=(x, 20))
        assert not player.app.screen.get_selected_text()
