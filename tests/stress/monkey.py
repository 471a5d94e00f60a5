"""Sends random keys, clicks, pastes and resizes through every screen, while files arrive from
another machine, and checks that nothing crashes and that every save loads.

python -m tests.stress.monkey [EVENTS] [SEED]
"""

import asyncio
import gc
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress

import pyperclip
from textual import events

from jotto_tui.base.errors import RulesError
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.storage import paths
from jotto_tui.storage.games import history
from jotto_tui.ui.messages import PlayGame
from tests.support import arrive_from_elsewhere, stored
from tests.ui.player import TO_CODE, TO_FRIEND, TO_MASTERMIND, TO_SOLVER, playing

KEYS = ["<enter>"] * 4 + ["<escape>", "<down>", "<right>", "<tab>"] * 2
KEYS += [f"<{name}>" for name in ("up", "left", "backspace", "delete", "pageup", "pagedown")]
KEYS += ["<home>", "<end>", "<f2>", *(f"<ctrl+{letter}>" for letter in "adflnorstuwyz")]
KEYS += list("?=/-012 _dgimsfcyyéЖ[\u0301") + list("abcehlnort") * 2
WORDS = ["crane", "moist", "radar", "pearl", "royg", "rroo", "cat", "0417", "gy---", "11"]
PASTES = [*WORDS, "[/]\x1b\n\n你好", "a" * 999, "crane\nmoist\n", "🟩⬛⬛🟨⬛\n🟩🟩🟩🟩🟩"]
SIZES = [(80, 24)] * 4 + [(40, 22), (160, 50), (76, 22), (60, 30), (110, 23), (39, 21), (3, 2)]
WON = f"<ctrl+n>{TO_CODE}108EC-N538C-K7KT2-2YD8<enter>crane<enter>radar<enter>"
# Chance alone seldom reaches the deeper screens, so the monkey is also led to each of them.
TOURS = [
    "<ctrl+n><home><right><home><enter>",
    "<ctrl+n><home><right><home><down><enter>",
    f"<ctrl+n>{TO_MASTERMIND}<right><end><up><up><enter><ctrl+p>defaults<enter><enter>royg<enter>",
    f"<ctrl+n><home>{TO_FRIEND}<enter>",
    WON + "<ctrl+r>",
    WON + "<ctrl+r><enter>",
    WON + "<ctrl+y>",
    f"<ctrl+n>{TO_SOLVER}",
    "<ctrl+n><home><right><home><enter><ctrl+p>word lists<enter>",
    "<ctrl+n><home><right><home><enter><ctrl+p>word lists<enter>i{words}<enter>",
    "<ctrl+p>settings<enter>",
    "<tab><enter><enter>",
    "<tab><down><enter>",
    "<tab><down><down><enter>",
    "<tab><down><down><down><enter>",
    f"<ctrl+n>{TO_MASTERMIND}<right><end><up><up><up><enter><enter><ctrl+t> ",
    f"<ctrl+n>{TO_CODE}2BC98-872C0-RPEQS-3YY79-XYYC3-20<enter>ywbg<enter><ctrl+r>",
    f"<ctrl+n>{TO_SOLVER}rroo<enter>11<enter><ctrl+p>why<enter>",
    f"<ctrl+n>{TO_SOLVER}rroo royg<enter><ctrl+s><tab><tab>",
    "<ctrl+s><shift+tab>p",
    "<ctrl+n><home><right><home><enter><ctrl+p>word lists<enter>p",
    "<ctrl+t>",
    "<ctrl+p>",
    "<ctrl+o>",
    "<ctrl+s>",
    "?",
]
CHANGES = [{}, {}, {"host": "adversary"}, {"keep_hints": True}, {"word_list": "spanish"}]
TERMINALS = [
    {"TERM": "xterm-256color", "COLORTERM": "truecolor"},
    {"TERM": "xterm-256color", "COLORTERM": ""},
    {"TERM": "xterm", "COLORTERM": ""},
    {"NO_COLOR": "1"},
]
RUN = 5000
"""Events for each start of the app, so that a failure is quick to repeat by its seed."""


class Monkey:
    def __init__(self, player, seed):
        self.player, self.app, self.rng = player, player.app, random.Random(seed)
        self.sent = 0

    def start_game(self):
        rules = Rules.of(self.rng.choice(list(PRESETS)))
        with suppress(RulesError):  # Not every game takes every change.
            rules = rules.changed(**self.rng.choice(CHANGES))
        self.app.post_message(PlayGame(self.app.lobby.new(rules)))

    async def act(self):
        rng, player, app = self.rng, self.player, self.app
        roll = rng.random()
        if roll < 0.66:
            player.send(rng.choice(KEYS))
        elif roll < 0.76:
            word = rng.choice(WORDS)
            player.send(word + "<enter>")
            self.sent += len(word)
        elif roll < 0.79:
            app.post_message(events.Paste(rng.choice(PASTES)))
        elif roll < 0.98:
            x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
            click = [events.MouseDown, events.MouseUp]
            others = [[events.MouseMove], [events.MouseScrollDown], [events.MouseScrollUp]]
            button = rng.choice([1, 1, 3])
            for kind in rng.choice([click, click, click, *others]):
                player.send_mouse(kind, x, y, button)
        elif roll < 0.99:
            await player.pilot.resize_terminal(*rng.choice(SIZES))
        else:
            arrive_from_elsewhere(rng)
            app.post_message(events.AppFocus())
        self.sent += 1

    async def catch_up(self):
        async with asyncio.timeout(120):
            await asyncio.sleep(0)
            while self.app.failure is None and (
                self.app.input_waiting or self.app.message_queue_size
            ):
                await asyncio.sleep(0.002)
        if self.app.failure:
            raise self.app.failure


async def rampage(count, seed, tour_every=250):
    """How many bursts of events each screen was sent."""
    random.seed(seed)
    seen = Counter()
    stored("won", "radar", "crane", "radar")
    stored("damaged", "radar").write_text("format =")
    (words := paths.data() / "words.csv").write_text("word,meaning\ncat,a pet\ndog,another\n")
    async with playing(settings="auto_notes = true") as player:
        app, monkey, tours = player.app, Monkey(player, seed), 0
        leave = app.exit
        app.exit = app.action_suspend_process = lambda *args, **kwargs: None  # It may not leave.
        while monkey.sent < count:
            if monkey.sent >= tours * tour_every:
                monkey.start_game()
                await monkey.catch_up()
                player.send(TOURS[tours % len(TOURS)].format(words=words))
                tours += 1
                await monkey.catch_up()
            seen[type(app.screen).__name__] += 1
            for _ in range(monkey.rng.randint(1, tour_every // 8)):
                await monkey.act()
            await monkey.catch_up()
        app.exit = leave
    damaged = {game.id: game.about for game in history.everything() if game.status == "damaged"}
    assert set(damaged) <= {"damaged"}, damaged
    return seen


def spare_the_clipboard(set_attribute):
    set_attribute(pyperclip, "copy", lambda text: None)
    set_attribute(pyperclip, "paste", lambda: "")


def run(count, seed):
    spare_the_clipboard(setattr)
    os.environ.update(TERMINALS[seed % len(TERMINALS)])
    gc.set_threshold(100_000)  # As the game sets it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["JOTTO_HOME"]:
        try:
            return asyncio.run(rampage(count, seed))
        except BaseException as error:
            error.add_note(f"Repeat with: python -m tests.stress.monkey {count} {seed}")
            raise


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    first_seed = int(sys.argv[2]) if sys.argv[2:] else 1
    counts = [min(RUN, count - done) for done in range(0, count, RUN)]
    screens, failures = Counter(), 0
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        runs = [pool.submit(run, each, seed) for seed, each in enumerate(counts, first_seed)]
        for done, finished in enumerate(as_completed(runs), 1):
            if error := finished.exception():
                failures += 1
                traceback.print_exception(error)
            else:
                screens += finished.result()
            print(f"Run {done} of {len(runs)}: {'failed' if error else 'passed'}", flush=True)
    if failures:
        sys.exit(f"{failures} of {len(runs)} runs failed.")
    print(f"{count:,} events, no crash, and every save is as it should be.")
    print(dict(screens.most_common()))
