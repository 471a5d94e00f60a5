import signal
import sys

import pytest

from jotto_tui.storage.games import saves
from tests.support import stored

if sys.platform == "win32":
    pytest.skip("these need a pty", allow_module_level=True)

from tests.terminal.console import JOTTO, Console

POLL_OF_MACOS = """
import select
from jotto_tui import Hint
hint = Hint("any", "Any", bool)
poll_of_linux = select.poll

class Poll:
    def __init__(self):
        self.inner = poll_of_linux()
        self.poll = self.inner.poll

    def register(self, descriptor, mask):
        if mask & (select.POLLHUP | select.POLLIN):
            self.inner.register(descriptor, mask)

select.poll = Poll
"""


@pytest.mark.parametrize("ending", ["window", "window without a signal", "SIGTERM", "plain"])
def test_a_guess_that_was_not_saved_is_saved_however_it_ends(failing_disk, ending):
    stored("game", "radar")
    command = [*failing_disk.jotto(retry_seconds=999), "resume"]
    if ending == "plain":
        command.append("--plain")
    with Console(command, (120, 30), controlling=ending != "window without a signal") as console:
        console.expect("Guess 1")
        console.type("crane\r")
        console.expect("not being saved")
        failing_disk.mend()
        if ending == "SIGTERM":
            console.process.send_signal(signal.SIGTERM)
            console.finish()
        else:
            console.hang_up()
            console.process.wait(30)
    assert saves.read("game").board.guesses == ("crane",)


def test_a_hang_up_is_seen_where_poll_reports_only_what_it_is_asked(tmp_path):
    (plugin := tmp_path / "macos.py").write_text(POLL_OF_MACOS)
    with Console([*JOTTO, "--plugin", plugin, "new"], controlling=False) as console:
        console.expect("Guess 1")
        console.hang_up()
        assert console.process.wait(30) == 129


def test_a_terminal_without_block_characters_gets_ascii():
    stored("game", "radar", "crane")
    with Console(JOTTO, env={"PYTHONIOENCODING": "latin-1"}) as console:
        console.expect("Guess 2")
        console.settle()
        assert b"??" not in console.output
