from collections import Counter

import pytest

from jotto_tui.storage.games import saves
from tests.stress.crossing import WAYS, cross
from tests.stress.kills import kill_while_saving
from tests.stress.monkey import rampage, spare_the_clipboard

pytestmark = pytest.mark.one_python


def test_kills_lose_no_guess():
    kill_while_saving(10)
    assert len(saves.ids()) == 10


async def test_a_monkey_breaks_nothing(monkeypatch):
    spare_the_clipboard(monkeypatch.setattr)
    seen = await rampage(420, seed=1, tour_every=15)
    screens = "Game Saves Stats Settings Lists Import Elsewhere Help Review Rules Day Secret Steps"
    assert {f"{name}Screen" for name in screens.split()} <= set(seen)


@pytest.mark.one_python
def test_every_way_to_play_counts_once_whatever_happens_between(tmp_path):
    played = sum((cross(tmp_path / str(seed), seed, 120) for seed in range(3)), Counter())
    assert set(played) == set(WAYS)
