"""The worked example of architecture.md does what the page says."""

import re

from jotto_tui.game.modes import MODES, mode_named
from tests.support import ROOT, lobby
from tests.ui.player import playing

PAGE = ROOT / "docs" / "contributing" / "architecture.md"


async def test_a_mode_is_one_module_and_a_registration(monkeypatch, tmp_path):
    example = re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "sprint.py").write_text(example)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(MODES, "sprint", "sprint:Sprint")
    async with playing() as player:
        await player.click("Sprint")
        await player.type("<enter>")
        assert player.sees("sprint")
        assert player.sees("Guess 1 of 4")
        await player.type(player.record.board.host.secret + "<enter>")
        game_id = player.app.game.session.id
        await player.type("<ctrl+s>")
        assert player.sees("100%")
    record = lobby().open(game_id).record
    assert (record.mode.name, record.status) == ("sprint", "won")


def test_each_mode_is_registered_under_its_own_name():
    assert [mode_named(name).name for name in MODES] == list(MODES)
