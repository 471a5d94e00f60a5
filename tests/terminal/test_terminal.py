import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from jotto_tui.storage.games import saves

if sys.platform == "win32":
    pytest.skip("these need a pty", allow_module_level=True)

from tests.terminal.console import JOTTO, Console

NEW = [*JOTTO, "new", "--secret", "radar"]


def guesses():
    [game_id] = saves.ids()
    return saves.read(game_id).board.guesses


def test_a_burst_straight_after_the_wizard_even_before_start_up():
    with Console(JOTTO) as console:
        console.type("\r\rxylyl\rjiffs\r")
        console.expect("Guess 3 of 6")
    assert guesses() == ("xylyl", "jiffs")


def test_killed_after_a_burst_the_game_is_waiting():
    with Console(NEW) as console:
        console.expect("Guess 1")
        console.type("fuzzy\rjazzy\r")
        console.expect("Guess 3")
        console.process.kill()
    with Console(JOTTO) as console:
        console.expect("F +U +Z +Z +Y(.|\n)*J +A +Z +Z +Y")
    assert guesses() == ("fuzzy", "jazzy")


def test_every_form_of_backspace_caps_lock_alt_and_paste():
    with Console(NEW) as console:
        console.expect("Guess 1")
        console.type(b"CRxxx\x7f\x08\x1b[127;2u\x1b[57358u\x1b[97;3uA\x1b[110;65;78ue\r")
        console.type("\x1b[200~moist\x1b[201~\r")
        console.expect("Guess 3")
    assert guesses() == ("crane", "moist")


@pytest.mark.parametrize("ending", ["ctrl+c", "SIGTERM", "SIGHUP", "SIGINT"])
def test_every_ending_gives_the_terminal_back_even_while_the_coach_thinks(ending):
    with Console(NEW) as console:
        console.expect("Guess 1")
        console.type("\t\x1b[6~\r")
        console.expect(r"Thinking|\d\.\d\d guesses")
        if ending == "ctrl+c":
            console.type("\x03")
        else:
            console.process.send_signal(number := getattr(signal, ending))
        assert console.finish() == (0 if ending == "ctrl+c" else 128 + number)
        assert console.restored


SIGNAL_AT_MOUNT = """
import signal
from jotto_tui.cli import main
from jotto_tui.ui.game.hint_panel import HintPanel

def mount_at_a_signal(panel, *widgets, **where):
    if panel.has_class("-open"):
        signal.raise_signal(signal.SIGTERM)
    return mount(panel, *widgets, **where)

mount, HintPanel.mount = HintPanel.mount, mount_at_a_signal
main()
"""


def test_a_signal_while_a_page_opens_is_no_crash():
    with Console([sys.executable, "-c", SIGNAL_AT_MOUNT, "new", "--secret", "radar"]) as console:
        console.expect("Guess 1")
        console.type("\t\x1b[6~\r")
        assert console.finish() == 128 + signal.SIGTERM
        assert console.restored


@pytest.mark.parametrize("controlling", [True, False])
def test_a_closed_window_ends_it(controlling):
    with Console(NEW, controlling=controlling) as console:
        console.expect("Guess 1")
        console.hang_up()
        assert console.process.wait(30) != 0


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_redirected_stream_does_not_blank_the_screen(stream):
    with Console(NEW, (100, 30), **{stream: subprocess.DEVNULL}) as console:
        console.expect(r"Guess 1 of 6 ≡ \n(.*\n){28} Esc Menu")


def test_a_dumb_terminal_plays_a_line_at_a_time():
    with Console(NEW, env={"TERM": "dumb"}) as console:
        console.type("radar\r")
        assert console.finish() == 0
        assert b"Solved" in console.output
        assert b"\x1b" not in console.output


def test_without_a_terminal_it_saves_and_ends():
    done = subprocess.run(JOTTO, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    assert (done.returncode, b"jotto resume" in done.stdout) == (0, True)


def test_the_shared_result_is_printed_on_exit():
    with Console(NEW) as console:
        console.type("radar\r\x19")
        console.expect("printed when you quit")
        console.type("\x03")
        console.finish()
        assert "🟩🟩🟩🟩🟩" in console.output.decode().rpartition("\x1b[?1049l")[2]


@pytest.mark.parametrize("front_end", [[], ["--plain"]])
def test_an_unexpected_error_is_short_and_keeps_the_secret(front_end, tmp_path):
    (plugin := tmp_path / "fault.py").write_text(
        "from jotto_tui import Hint\n"
        "from jotto_tui.game.board import Board\n"
        "hint = Hint('any', 'Any', bool)\n"
        "Board.guess = lambda self, *_: {}[self.host.secret]\n"
    )
    with Console([*JOTTO, "--plugin", plugin, *NEW[3:], *front_end], (200, 24)) as console:
        console.expect("Guess 1")
        console.type("crane\r")
        assert console.finish() == 1
        said = console.output.decode()
    log = Path(said.rpartition("Details are in ")[2].strip()).read_text()
    assert "KeyError" in log
    assert "Traceback" not in said
    assert "radar" not in (said + log).lower()


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_it_plays_in_tmux(tmp_path_factory):
    tmux = ["tmux", "-f", "/dev/null", "-S", tmp_path_factory.mktemp("t") / "socket"]

    def await_text(text):
        deadline = time.monotonic() + 30
        while text not in subprocess.check_output([*tmux, "capture-pane", "-p"], text=True):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    subprocess.run([*tmux, "new-session", "-d", "-x", "80", "-y", "24", *NEW], check=True)
    try:
        await_text("Guess 1")
        subprocess.run([*tmux, "send-keys", "cranx", "BSpace", "e", "Enter"], check=True)
        await_text("Guess 2")
    finally:
        subprocess.run([*tmux, "kill-server"], check=True)
    assert guesses() == ("crane",)


def test_a_failure_of_the_input_thread_is_reported_too():
    with Console(NEW, (200, 24)) as console:
        console.expect("Guess 1")
        console.type("\x1b[99999999u")  # A key beyond Unicode, which Textual's parser cannot take.
        assert (console.finish(), console.restored) == (1, True)
        assert b"Details are in " in console.output


def test_the_errors_of_a_clipboard_program_stay_off_the_screen(tmp_path):
    (xclip := tmp_path / "xclip").write_text("#!/bin/sh\necho No display >&2\n")
    xclip.chmod(0o755)
    with Console(NEW, env={"DISPLAY": "none", "PATH": f"{tmp_path}:/bin:/usr/bin"}) as console:
        console.type("radar\r\x19")
        console.expect("printed when you quit")
        assert b"No display" not in console.output


def test_the_linux_console_gets_no_characters_that_its_fonts_lack():
    with Console(NEW, (100, 40), env={"TERM": "linux"}) as console:
        console.type("crane\r")
        console.expect("Guess 2")
        assert console.output.isascii()


def test_it_draws_for_textual_serve():
    served = {**os.environ, "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    with subprocess.Popen(NEW, env=served, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        deadline = threading.Timer(30, game.kill)
        deadline.start()
        has_drawn = any(b"Guess 1" in line for line in game.stdout)
        deadline.cancel()
        game.kill()
    assert has_drawn


FAILING_WORKER = """
from jotto_tui.cli import main
from jotto_tui.ui.base_app import BaseApp

def fails_at_a_key(app, event):
    raise LookupError

BaseApp.before_input = fails_at_a_key
main()
"""


def test_a_failure_of_a_worker_is_logged_with_its_traceback():
    with Console([sys.executable, "-c", FAILING_WORKER, *NEW[3:]], (200, 24)) as console:
        console.expect("Guess 1")
        console.type("a")
        assert console.finish() == 1
        log = Path(console.output.decode().rpartition("Details are in ")[2].strip()).read_text()
    assert "in fails_at_a_key" in log


def test_stale_sizes_are_ignored_and_a_bare_shift_is_no_key(home):
    home.mkdir()
    (home / "settings.toml").write_text("later = 1")
    with Console(NEW, (100, 30), env={"COLUMNS": "50", "LINES": "15"}) as console:
        console.expect(r"(?m)^.{80,}Guess 1 of 6.*\n(.*\n){28} Esc Menu")
        console.expect("not a setting")
        console.type("\x1b[57441;2u")
        console.settle()
        assert "not a setting" in console.text
        assert re.findall(rb"\x1b\[>(\d+)u", console.output) == [b"0"]  # No kitty protocol.


IN_A_LATIN_1_LOCALE = """
import locale
from jotto_tui.cli import main

locale.getencoding = lambda: "ISO-8859-1"
main()
"""


@pytest.mark.parametrize("is_declared", [True, False])
def test_a_latin_1_terminal_types_its_letters_even_in_python_s_utf_8_mode(is_declared):
    command = [sys.executable, "-c", IN_A_LATIN_1_LOCALE] if is_declared else JOTTO
    game = ["new", "--list", "spanish", "--secret", "arbol"]
    with Console([*command, *game], env={"PYTHONUTF8": "1"}) as console:
        console.expect("Guess 1")
        # A terminal that has not declared Latin-1 loses the letter, and the game goes on.
        console.type(("niños\r" if is_declared else "ñperro\r").encode("latin-1"))
        console.expect("Guess 2")
        assert ("▄".encode() in console.output) != is_declared
    assert guesses() == ("niños" if is_declared else "perro",)
