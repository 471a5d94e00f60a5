from types import SimpleNamespace

import pyperclip
import pytest


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Stands in for the platform's. Set `works` to False for a machine that has none."""
    board = SimpleNamespace(text="", works=True)

    def copy(text):
        if not board.works:
            raise pyperclip.PyperclipException
        board.text = text

    for name in ("SSH_CONNECTION", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pyperclip, "copy", copy)
    monkeypatch.setattr(pyperclip, "paste", lambda: board.text)
    return board
