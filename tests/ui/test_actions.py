"""Menus, the palette, hovering, selecting and copying."""

import importlib
import inspect
import pkgutil
import re
from collections import defaultdict

import pytest
from textual import events

import jotto_tui.ui
from jotto_tui import Evaluator
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import score_tiles
from jotto_tui.guard import LOG, capturing
from jotto_tui.storage.games import saves
from tests.support import lobby, stored
from tests.ui.player import TO_CODE, TO_MASTERMIND, TO_SOLVER, game, playing, small_game

# These move about, edit a field or open the menu, and are no commands.


MOVING_KEYS = {"enter", "escape", "tab", "shift+tab", "space", "backspace", "delete", "home", "end"}
MOVING_KEYS |= {"up", "down", "left", "right", "pageup", "pagedown"}
"""These go on, go back, move or erase on every screen, each in that screen's own terms."""


def declared_keys():
    """Every key of every table of actions and of every widget of ours, with its action's name."""
    for module in pkgutil.walk_packages(jotto_tui.ui.__path__, "jotto_tui.ui."):
        for _, cls in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if cls.__module__ == module.name:
                for binding in vars(cls).get("BINDINGS", ()):
                    for key in binding.key.split(","):
                        yield key.lower(), binding.action.removeprefix("app.")


def test_a_key_means_one_thing_everywhere():
    meanings = defaultdict(set)
    for key, action in declared_keys():
        meanings[key].add(action)
    assert meanings["ctrl+d"] == {"daily"} and meanings["ctrl+r"] == {"review"}
    assert {
        key: each for key, each in meanings.items() if len(each) > 1 and key not in MOVING_KEYS
    } == {}


@pytest.mark.parametrize(
    "way_there",
    ["dog<enter>", "cat<enter>", f"<ctrl+n>{TO_SOLVER}rroo<enter>11<enter>", "<ctrl+s>"],
)
async def test_the_menu_is_short_and_the_palette_has_everything(way_there):
    async with small_game("cat") as player:
        await player.type(way_there)
        page = player.app.screen
        offered = {action.title for action in page.offered_actions()}
        commands = {command.title for command in player.app.get_system_commands(page)}
        assert commands == offered - {"All commands…"}
        await player.type("<f2>")
        menu = [action.title for action in player.app.screen.actions]
        assert 5 <= len(menu) <= 9 and set(menu) <= offered
        assert "Turn real words off" not in menu
        await player.click("All commands")
        assert player.sees("Search for commands")


async def test_after_today_s_puzzle_nothing_offers_it_again():
    async with playing() as player:
        await player.type("d")
        assert "Today's puzzle" not in [each.title for each in player.app.screen.offered_actions()]
        await player.type(f"{player.record.board.host.secret}<enter>")
        titles = [action.title for action in player.app.screen.offered_actions()]
        assert not {"Today's puzzle", "Today's puzzle: Jotto 2020", "Set theme: dark"} & set(titles)
        assert {"Today's puzzle: Mastermind", "Set theme: light"} <= set(titles)
        assert (player.text.count("New game"), player.sees("Today's puzzle")) == (1, False)


async def test_the_wizard_the_board_and_the_solver_start_from_one_number():
    async with playing() as player:
        for keys in ("<enter>", "<enter>", "<ctrl+n>l"):
            await player.type(keys)
            assert set(re.findall(r"\d+,\d{3}", player.text)) == {"2,130"}


async def test_an_edition_keeps_its_name_against_the_adversary():
    async with playing() as player:
        await player.type(f"{TO_MASTERMIND}<right><end><enter>")
        assert player.sees("‹ usual ›")
        await player.type("<right><enter>")
        assert (player.record.board.rules.length, player.record.board.rules.guesses) == (5, None)


async def test_the_palette_runs_a_command_typed_in_one_burst():
    async with game("radar") as player:
        await player.type("<ctrl+p>nudge me<enter>")
        assert len(player.record.nudges) == 1
        await player.type("<ctrl+p>theme: light<enter><tab>crane<enter>")
        assert (player.app.appearance.settings.theme, player.record.board.guesses) == (
            "light",
            ("crane",),
        )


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
        return score_tiles(secret, guess)

    LOG.clear()
    games, evaluator = lobby(), Evaluator("chatty", chatty)
    games.plugins.add(evaluator)
    session = games.new(Rules.of(length=2, evaluator=evaluator), "ox")
    async with playing(session, (80, 50), games) as player:
        with capturing():
            await player.type("me<enter><f3>")
        assert (player.sees("Press Enter to see"), player.sees("comparing")) == (True, False)
        await player.type("<enter>y")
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
