"""pyperclip's failures on WSL and KDE are stood in for, as its source raises them."""

import pyperclip
import pytest

from tests.ui.player import game


@pytest.mark.parametrize("error", [Exception, AssertionError])
async def test_a_clipboard_that_fails_in_any_way_is_no_crash(monkeypatch, error):
    def paste():
        raise error

    monkeypatch.setattr(pyperclip, "paste", paste)
    async with game("radar") as player:
        await player.type("radar<enter><ctrl+y>")
        assert player.sees("Sent to your terminal")


async def test_over_ssh_the_far_machine_s_clipboard_is_left_alone(monkeypatch, clipboard):
    monkeypatch.setenv("SSH_CONNECTION", "somewhere")
    monkeypatch.delenv("DISPLAY", raising=False)
    async with game("radar") as player:
        await player.type("radar<enter><ctrl+y>")
        assert (player.sees("Sent to your terminal"), clipboard.text) == (True, "")
