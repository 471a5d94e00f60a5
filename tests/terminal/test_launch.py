"""A launch loads only what its first frame needs."""

import subprocess
import sys

PUT_OFF = ("numpy", "openpyxl", "chardet", "tomlkit", "jotto_tui.importing.importer")
PUT_OFF += ("jotto_tui.ui.screens.stats", "jotto_tui.ui.screens.result")


def loaded_by(modules):
    script = f"import sys, {modules}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_solver_the_importer_and_other_screens_wait_until_they_are_used():
    assert loaded_by("jotto_tui.cli, jotto_tui.ui.terminal").isdisjoint(PUT_OFF)


def test_a_command_that_draws_no_screen_does_without_textual():
    assert "textual" not in loaded_by("jotto_tui.cli")
