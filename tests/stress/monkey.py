"""Sends random keys, clicks and resizes through every screen, and checks that all saves load.

python -m tests.stress.monkey [EVENTS] [SEED]
"""

import asyncio
import os
import random
import sys
import tempfile
from collections import Counter

from textual import events

from jotto_tui.storage import history, saves
from tests.support import stored
from tests.ui.player import playing

KEYS = ["<enter>"] * 6 + ["<escape>", "<down>", "<right>", "<tab>"] * 3
KEYS += [f"<{name}>" for name in ("up", "left", "backspace", "delete", "pageup", "pagedown", "end")]
KEYS += [f"<ctrl+{letter}>" for letter in "dlnorstuyz"] + list("?=/-012 ifcyyéЖ[\u0301")
WORDS = ["crane", "moist", "radar", "pearl", "royg", "rroo", "cat", "gy---", "11"]
SIZES = [(80, 24)] * 4 + [(40, 22), (160, 50), (76, 22), (60, 30), (110, 23), (39, 21), (3, 2)]
# Chance alone seldom reaches the deeper screens, so the monkey is also led to each of them.
TOURS = [
    "<ctrl+n><enter><enter>",
    "<ctrl+n><right><enter><enter>",
    "<ctrl+n><right><right><home><enter><ctrl+d><enter>moist<enter>",
    "<ctrl+n><right><right><right><home><enter><ctrl+d><enter>radar<enter>crane<enter>radar<enter><ctrl+r>",
    "<ctrl+n><left><left><enter>108EC-N538C-K7KT2-2YD8<enter>radar<enter><ctrl+y>",
    "<ctrl+n><left><enter><enter>",
    "<ctrl+n><enter><ctrl+l>",
    "<escape><up><up><up><enter>",
    "<tab><pagedown><enter>",
    "<ctrl+o>",
    "<ctrl+s>",
    "?",
]


async def rampage(count, seed):
    """How many events each screen was sent."""
    rng, seen = random.Random(seed), Counter()
    random.seed(seed)
    stored("won", "radar", "crane", "radar")
    stored("damaged", "radar").write_text("format =")
    async with playing(settings="auto_notes = true") as player:
        app, leave = player.app, player.app.exit
        app.exit = lambda *args, **kwargs: None  # The monkey may not quit.
        for number in range(count):
            seen[type(app.screen).__name__] += 1
            roll = rng.random()
            if number % 25 == 0:
                app.play(app.model.session if app.model else app.lobby.daily("becker"))
                player.send(TOURS[number // 25 % len(TOURS)])
            elif roll < 0.55:
                player.send(rng.choice(KEYS))
            elif roll < 0.67:
                player.send(rng.choice(WORDS) + "<enter>")
            elif roll < 0.7:
                app.post_message(events.Paste(rng.choice([*WORDS, "[/]\x1b\n\n你好", "a" * 999])))
            elif roll < 0.96:
                x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
                kind = rng.choice(
                    [events.MouseDown] * 5 + [events.MouseScrollDown, events.MouseScrollUp]
                )
                app.post_message(kind(None, x, y, 0, 0, rng.choice([1, 1, 3]), False, False, False))
            else:
                await player.pilot.resize_terminal(*rng.choice(SIZES))
            await player.pilot.pause(0.001)
            assert app.failure is None, app.failure
            _ = player.strips  # Draws every widget, which may raise.
        app.exit = leave
    damaged = [game.id for game in history.everything() if game.status == "damaged"]
    assert set(damaged) <= {"damaged"}, damaged
    return seen


if __name__ == "__main__":
    count, seed = [*map(int, sys.argv[1:]), *(20_000, 1)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        screens = asyncio.run(rampage(count, seed))
        print(
            f"{count:,} events, no crash, and all {len(saves.ids())} saves are as they should be."
        )
        print(dict(screens))
