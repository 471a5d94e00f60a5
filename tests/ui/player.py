"""Plays the app through Textual's pilot, seeing only what is on the screen."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events

from jotto_tui.game.rules import Rules
from jotto_tui.storage import paths
from jotto_tui.ui.app import JottoApp
from tests.support import lobby


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def record(self):
        return self.app.model.session.record

    def sees(self, text):
        """Whether the screen has this text, however its letters are spaced."""
        return re.sub(r"[\s▐▌│]", "", text) in re.sub(r"[\s▐▌│]", "", self.text)

    def find(self, pattern):
        for y, line in enumerate(self.lines):
            if match := re.search(pattern, line):
                return match.start(match.re.groups), y
        raise AssertionError(f"{pattern!r} is not on the screen:\n{self.text}")

    def style_at(self, pattern):
        x, y = self.find(pattern)
        return next(iter(self.strips[y].crop(x, x + 1))).style

    def send(self, keys):
        """Letters, and names in angle brackets, all in one burst."""
        for name, char in re.findall(r"<(.+?)>|(.)", keys):
            self.app.post_message(events.Key(name or char, char or None))

    async def type(self, keys):
        self.send(keys)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, pattern, button=1):
        """On the first match, or on its group."""
        await self.pilot.click(offset=self.find(pattern), button=button)
        await self.settle()

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        await self.settle()

    async def settle(self):
        async with asyncio.timeout(60):
            await self.pilot.pause(0.001)
            while self.app.jobs.busy or self.app.message_queue_size:
                await asyncio.sleep(0.005)
            await self.pilot.pause(0.001)
            await self.pilot.pause(0.001)


@asynccontextmanager
async def playing(start=None, size=(80, 24), games=None, settings="animations = false"):
    paths.settings().parent.mkdir(parents=True, exist_ok=True)
    if not paths.settings().exists():
        paths.settings().write_text(settings)
    app = JottoApp(games or lobby(), start)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player


def game(secret, preset="jotto2020", size=(80, 24), settings="", **changes):
    games = lobby()
    session = games.new(Rules.of(preset, length=len(secret), **changes), secret)
    return playing(session, size, games, f"animations = false\n{settings}")
