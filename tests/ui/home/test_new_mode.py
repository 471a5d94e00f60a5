"""The worked example of architecture.md does what the page says."""

import re

from jotto_tui.game import modes
from jotto_tui.game.modes import MODES
from tests.support import ROOT, lobby
from tests.ui.player import playing

PAGE = ROOT / "docs" / "contributing" / "architecture.md"


async def test_a_mode_is_one_class_and_a_registration(monkeypatch):
    example = re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    names = dict(vars(modes))
    exec(example, names)
    monkeypatch.setitem(MODES, "sprint", names["Sprint"])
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
