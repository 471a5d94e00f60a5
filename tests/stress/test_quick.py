from jotto_tui.storage import saves
from tests.stress.kills import kill_while_saving
from tests.stress.monkey import rampage


def test_kills_lose_no_guess():
    kill_while_saving(10)
    assert len(saves.ids()) == 10


async def test_a_monkey_breaks_nothing():
    seen = await rampage(300, seed=1)
    screens = "Game Saves Stats Settings Lists Solver Help Review Share"
    assert {f"{name}Screen" for name in screens.split()} <= set(seen)
