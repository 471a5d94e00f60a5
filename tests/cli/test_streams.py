"""Real pipes, which on Windows come with a code page."""

import os
import subprocess
import sys

import pytest

from tests.support import store_list, stored


def piped(*args, given=b"", **environment):
    command = [sys.executable, "-m", "jotto_tui", *args]
    environment = {**os.environ, "LC_ALL": "C.UTF-8", **environment}
    done = subprocess.run(command, input=given, capture_output=True, env=environment, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(environment.get("PYTHONIOENCODING", "utf-8"))


def test_cyrillic_passes_through_pipes():
    store_list("ru", {"книга": "any"})
    assert "The secret was КНИГА" in piped("new", "--list", "ru", given="книга\r\n".encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_guesses_are_read_as_people_save_them(encoding):
    store_list("es", {"señor": "any", "cañón": "any"})
    given = "señor\r\ncañón\r\nseñor\r\n".encode(encoding)
    assert "Solved in 2" in piped("new", "--list", "es", "--friend", given=given)


def test_output_that_cannot_carry_blocks_falls_back_to_ascii():
    stored("game", "cat", "dog", "cat")
    said = piped("stats", PYTHONIOENCODING="cp1252")
    assert "?" not in said
    assert "#" in said


def test_the_null_device_is_not_taken_for_a_terminal():
    command = [sys.executable, "-m", "jotto_tui", "new"]
    nothing = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    assert b"jotto resume" in subprocess.check_output(command, timeout=60, **nothing)
