"""Plays the app through Textual's pilot, seeing only what is on the screen."""

import asyncio
import re
from contextlib import asynccontextmanager
from unittest import mock

from rich.color import Color
from textual import events
from textual.keys import _character_to_key

from jotto_tui.game.rules import Rules
from jotto_tui.storage import paths
from jotto_tui.ui.app import JottoApp
from tests.support import lobby, store_list

# Keys from the home screen.
TO_MASTERMIND = "<home><down><down><down>"
TO_CODE = "<end><up><enter>"
TO_FRIEND = "<right><end><up><enter>"
TO_SOLVER = "<end><enter><tab><left><left><enter>"
"""For Mastermind."""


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
        return self.app.game.session.record

    @property
    def typed(self):
        return self.app.game.draft.text

    def fill(self, role):
        return Color.parse(self.app.appearance.palette[role].partition(" on ")[2]).triplet

    def color(self, role):
        return Color.parse(self.app.appearance.palette[role].partition(" on ")[0]).triplet

    def fill_at(self, pattern):
        return self.style_at(pattern).bgcolor.triplet

    def ink_at(self, pattern):
        return self.style_at(pattern).color.triplet

    def sees(self, text):
        """Whether the screen has this text, however its letters are spaced."""
        return re.sub(r"[\s▐▌│]", "", text) in re.sub(r"[\s▐▌│]", "", self.text)

    def reads(self, text):
        """Whether one widget says this, however its lines are wrapped."""
        wanted = "".join(text.split())
        for widget in self.app.screen.query("*"):
            x, y, width, height = widget.content_region
            lines = [strip.crop(x, x + width).text for strip in self.strips[y : y + height]]
            if wanted in "".join("".join(lines).split()):
                return True
        return False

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
            self.app.post_message(events.Key(name or _character_to_key(char), char or None))

    async def type(self, keys):
        self.send(keys)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, pattern, button=1):
        """On the first match, or on its group."""
        await self.click_at(*self.find(pattern), button)

    async def click_at(self, x, y, button=1):
        self.send_mouse(events.MouseDown, x, y, button)
        self.send_mouse(events.MouseUp, x, y, button)
        await self.settle()

    async def hover(self, pattern):
        self.send_mouse(events.MouseMove, *self.find(pattern), 0)
        await self.settle()

    def send_mouse(self, kind, x, y, button=1):
        """To the app, as a terminal does. The pilot's own clicks would jump the line."""
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        async with asyncio.timeout(30):
            while self.app.screen.size != size:  # Textual gathers resizes before it acts on them.
                await asyncio.sleep(0.01)
        await self.settle()

    async def settle(self, patient=False):
        """Only when `patient` does it wait for the skill of finished games, which is slow."""
        app = self.app
        async with asyncio.timeout(120):
            calm = 0
            while calm < 2:
                await asyncio.sleep(0.003 if calm else 0.01)
                jobs = [name for name in app.jobs.running if patient or name != "skill"]
                is_busy = jobs or app.input_waiting or app.message_queue_size or app._batch_count
                calm = 0 if is_busy else calm + 1
                assert app.failure is None, app.failure
            await self.pilot.pause(0.001)
            await self.pilot.pause(0.001)


@asynccontextmanager
async def playing(start=None, size=(80, 24), games=None, settings="animations = false"):
    paths.settings().parent.mkdir(parents=True, exist_ok=True)
    if not paths.settings().exists():
        paths.settings().write_text(settings)
    # The command sets its streams up, but the test runner's may be cp1252 or ASCII.
    with mock.patch("jotto_tui.ui.app.supports_block_characters", return_value=True):
        app = JottoApp(games or lobby(), start)
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player


def game(secret, preset="jotto2020", size=(80, 24), settings="", **changes):
    games = lobby()
    session = games.new(Rules.of(preset, length=len(secret), **changes), secret)
    return playing(session, size, games, f"animations = false\n{settings}")


FARM = ["cat", "hat", "rat", "bat", "cow", "dog", "dot", "hen", "pig", "ram", "ewe", "cab"]


def small_list():
    """Stores a list so short that the coach has little to think about. Gives its name."""
    store_list("farm", dict.fromkeys(FARM, "any"))
    return "farm"


def small_game(secret, size=(80, 24)):
    return game(secret, size=size, word_list=small_list())
