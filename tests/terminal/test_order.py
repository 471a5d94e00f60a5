"""Keys, clicks and pastes take effect in the order in which they came, however fast."""

import os
import random
import signal
import sys
import time

import pytest

from jotto_tui.storage import remembered
from jotto_tui.storage.games import history, saves

if sys.platform == "win32":
    pytest.skip("these need a pty", allow_module_level=True)

from tests.terminal.console import JOTTO, Console

ESCAPE, F2 = "\x1b[27u", "\x1bOQ"
ENDLESS = [*JOTTO, "new", "--preset", "classic", "--secret", "pearl", "--no-strict"]
# Each leaves the game screen and comes back to it, by another way.
DETOURS = [
    f"{ESCAPE}{ESCAPE}",
    f"{F2}{ESCAPE}",
    f"?{ESCAPE}",
    f"\x0e\r{ESCAPE}{ESCAPE}",
    f"\x0f\t{ESCAPE}",
    f"\x13\t{ESCAPE}",
    "\x10clear the row\r",
    f"\x14{ESCAPE}",
    "\t\t",
]


def only_game():
    [game] = history.everything()
    return saves.read(game.id)


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def click_on(console, key):
    """The bytes of a click on the on-screen keyboard, which stays where it is."""
    for row, line in enumerate(console.screen.display):
        if (column := line.find(f"▐{key.upper()}▌")) >= 0:
            return f"\x1b[<0;{column + 2};{row + 1}M\x1b[<0;{column + 2};{row + 1}m"
    raise AssertionError(f"There is no key {key}:\n{console.text}")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.one_python
def test_a_random_burst_of_keys_clicks_and_pastes_across_screens(seed):
    rng = random.Random(seed)
    words = list(dict.fromkeys("".join(rng.choices("bcdfghjk", k=5)) for _ in range(9)))
    with Console(ENDLESS) as console:
        console.expect("possible")
        console.settle()
        burst = ""
        for word, detour in zip(words, rng.sample(DETOURS, len(DETOURS)), strict=False):
            burst += detour
            for letter in word:
                burst += rng.choice([letter, pasted(letter), click_on(console, letter)])
            burst += rng.choice(["\r", click_on(console, "⏎")])
        console.type(f"{burst}\x03")
        assert console.finish(90) == 0
    assert list(only_game().board.guesses) == words


@pytest.mark.parametrize("seconds_a_key", [0, 0.08])
def test_a_guess_typed_while_the_computer_thinks_is_played_before_the_tab_after_it(seconds_a_key):
    with Console([*JOTTO, "duel", "--secret", "zebec", "--level", "hard"]) as console:
        console.expect("Guess 1")
        for key in "xylyl\rjiffs\r\t":
            console.type(key)
            time.sleep(seconds_a_key)
        console.expect("Tab Board", timeout=90)
    assert (only_game().board.guesses, only_game().assisted) == (("xylyl", "jiffs"), False)


def test_undo_and_start_over_wait_their_turn_in_the_solver():
    with Console([*JOTTO, "solve", "--preset", "mastermind"]) as console:
        console.expect("Played elsewhere")
        console.type("\r11\r\x10start over\r\r00\rwwww\r10\r\x1a\x03")
        assert console.finish(90) == 0
    assert [clue.feedback for clue in remembered.last_clues().clues] == ["0/0"]


@pytest.mark.parametrize("letter", ["с", "ψ", "ב"])
def test_ctrl_c_quits_on_a_russian_greek_or_hebrew_layout(letter):
    with Console(ENDLESS) as console:
        console.expect("Guess 1")
        console.type(f"\x1b[{ord(letter)};5u")
        assert console.finish() == 0


def test_the_game_is_suspended_and_goes_on_afterward():
    with Console(
        ["bash", "--norc", "-i"], env={"PS1": "shell>", "HISTFILE": os.devnull}
    ) as console:
        console.type(" ".join(ENDLESS) + "\r")
        console.expect("Guess 1")
        console.type("cra\x10suspend\r")
        console.expect("Stopped")
        console.type("fg\r")
        console.expect("Guess 1")
        console.settle()
        console.type("ne\r")
        console.expect("Guess 2")
        console.process.send_signal(signal.SIGHUP)
    assert only_game().board.guesses == ("crane",)
