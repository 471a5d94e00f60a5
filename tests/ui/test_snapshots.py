"""Every screen, cell by cell. `make snapshots` renews them; look at the diff before you commit."""

import string
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import pytest
import time_machine
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from jotto_tui.game.modes import Daily, Duel, Puzzle, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.guard import LOG
from jotto_tui.storage import paths
from jotto_tui.storage.games import saves
from tests.support import NOON, board, lobby, record, stored
from tests.ui.player import TO_CODE, TO_FRIEND, TO_MASTERMIND, TO_SOLVER, playing, small_list

pytestmark = pytest.mark.one_python

STYLE_NAMES = " " + string.ascii_letters + string.digits


class ScreenFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def picture(strips):
    """The text, then a letter for the style of each cell, and then what each letter stands for."""
    styles, text, colors = {}, [], []
    for strip in strips:
        text.append(f"{strip.text}|")
        row = ""
        for segment in strip:
            for character in segment.text:
                style = segment.style.clear_meta_and_links()
                if character == " " and not (style.reverse or style.underline):
                    style = style.background_style
                row += STYLE_NAMES[styles.setdefault(str(style), len(styles) + 1)]
        colors.append(row)
    legend = [f"{STYLE_NAMES[number]}: {style}" for style, number in styles.items()]
    return "\n".join([*text, "", *colors, "", *legend, ""])


def nothing():
    return None


def in_play(secret, *guesses, preset="jotto2020", **fields):
    def store():
        stored("game", secret, *guesses, preset=preset, **fields)
        return "game"

    return store


def duel():
    computer = board("rgbw", "rroo", "rygb", preset="mastermind")
    stored("game", "gbyr", "rroo", "ygbw", preset="mastermind", mode=Duel("easy", computer))
    return "game"


def puzzle(solved=False):
    session = lobby().start(Setup(Rules.of("mastermind"), Puzzle, "medium", seed=3))
    if solved:
        session.guess(session.record.board.host.secret)
    return session.id


def habits():
    secrets = ["gbyr", "wwoy", "rgrb", "oybw", "bbgy", "ywro", "gogo", "rbww", "yyrg", "owgb"]
    for minute, secret in enumerate(secrets):
        stored(f"old-{minute}", secret, "rrrr", "ooyy", secret, preset="mastermind", minute=minute)


def history():
    """Codes, so that the figures do not move when a word list is corrected."""
    tries = ["rroo", "ygbw", "bwyg", "wwoy"]
    for day in range(1, 5):
        mode = Daily(NOON.date() - timedelta(days=day))
        game = record("gbyr", *tries[:day], "gbyr", preset="mastermind", minute=-1440 * day)
        saves.write(f"old-{day}", replace(game, mode=mode) if day > 2 else game)
    stored("lost", "gbyr", "rroo", preset="mastermind", gave_up=True, minute=-90)
    stored("game", "gbyr", "rroo", "ygbw", preset="mastermind", minute=-5)
    return "game"


def word_file():
    small_list()
    (paths.data() / "pets.csv").write_text("word,meaning\ncat,a pet\ndog,another\n")


def plugin_output():
    LOG.add_prints("evaluator 'chatty'", ["comparing two words"], 0, None)


class Scene(NamedTuple):
    prepare: object
    """Stores what the scene needs, and gives the ID of the game to open, if any."""
    keys: str = ""
    is_main: bool = False


JOTTO = in_play("grand", "moist", "clear", "drain")
PAPER = in_play("stead", "chunk", "climb", "night", preset="classic")
MASTERMIND = in_play("gbyr", "rroo", "ygbw", "bwyg", preset="mastermind")
ONE_STEP = in_play("stead", "chunk", "climb", "night", "think", preset="classic")
SUPPOSING = in_play("8032", "6378", "3751", "0839", preset="bulls")
WON = in_play("gbyr", "rroo", "ygbw", "gbyr", preset="mastermind")
SCENES = {
    "home": Scene(nothing, is_main=True),
    "rules": Scene(nothing, f"{TO_MASTERMIND}<enter>", is_main=True),
    "calendar": Scene(history, "<ctrl+n><right><home><down><down><enter>", is_main=True),
    "secret": Scene(nothing, f"{TO_FRIEND}<enter>ra"),
    "code": Scene(nothing, f"{TO_CODE}108EC"),
    "jotto2020": Scene(JOTTO, "br", is_main=True),
    "becker": Scene(in_play("grand", "moist", "clear", preset="becker"), "br", is_main=True),
    "paper": Scene(PAPER, "st", is_main=True),
    "mastermind": Scene(MASTERMIND, "gb", is_main=True),
    "bulls": Scene(in_play("4271", "0123", "4567", preset="bulls"), "42", is_main=True),
    "duel": Scene(duel, is_main=True),
    "notepad": Scene(in_play("grand", "moist", "clear", preset="becker"), "<ctrl+t>mrr "),
    "notes-grid": Scene(MASTERMIND, "<ctrl+t> <right><down>  "),
    "why": Scene(ONE_STEP, "<tab><enter><enter><enter>", is_main=True),
    "suppose": Scene(SUPPOSING, "<tab><enter><enter><enter>"),
    "puzzle": Scene(puzzle, "rrrr<enter>", is_main=True),
    "solution": Scene(partial(puzzle, solved=True), "<ctrl+r><enter>"),
    "hints": Scene(JOTTO, "<tab><down><down><enter>", is_main=True),
    "nudge": Scene(JOTTO, "<tab><down><enter>"),
    "coach": Scene(MASTERMIND, "<tab><end><enter>"),
    "result": Scene(in_play("grand", "moist", "grand"), is_main=True),
    "share": Scene(WON, "<ctrl+y>"),
    "challenge": Scene(WON, "<ctrl+y>c"),
    "review": Scene(WON, "<ctrl+r><down>", is_main=True),
    "solver": Scene(nothing, f"{TO_SOLVER}rroo<enter>11<enter>", is_main=True),
    "stats": Scene(history, "<ctrl+s>", is_main=True),
    "stats-calendar": Scene(history, "<ctrl+s><tab>"),
    "stats-habits": Scene(habits, "<ctrl+s><tab><tab>"),
    "log": Scene(nothing, "lcrane moist"),
    "saves": Scene(history, "<ctrl+o>", is_main=True),
    "finished": Scene(history, "<ctrl+o>gb"),
    "merge": Scene(history, "<ctrl+p>merge<enter>"),
    "delete": Scene(history, "<ctrl+o><delete>"),
    "lists": Scene(word_file, "<enter><ctrl+p>word lists<enter>"),
    "words": Scene(word_file, "<enter><ctrl+p>word lists<enter><end><up><up><enter><enter>"),
    "import": Scene(word_file, "<enter><ctrl+p>word lists<enter>i{data}/pets.csv<enter>"),
    "settings": Scene(nothing, "<ctrl+p>settings<enter>"),
    "help": Scene(JOTTO, "?"),
    "menu": Scene(JOTTO, "<escape>"),
    "palette": Scene(JOTTO, "<ctrl+p>theme"),
    "plugin-log": Scene(plugin_output, "<f3>"),
}
VIEWS = {
    "80x24": ((80, 24), "dark"),
    "40x22": ((40, 22), "dark"),
    "160x50": ((160, 50), "dark"),
    "light": ((80, 24), "light"),
}
CASES = [
    (name, view)
    for name, scene in SCENES.items()
    for view in (VIEWS if scene.is_main else ["80x24"])
]


@pytest.fixture(autouse=True)
def same_moment_and_colors(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")  # Windows has no COLORTERM.
    LOG.clear()
    with time_machine.travel(NOON, tick=False):
        yield
    LOG.clear()


@pytest.mark.parametrize(("name", "view"), CASES)
async def test_screen(name, view, snapshot):
    scene, (size, theme) = SCENES[name], VIEWS[view]
    games, game_id = lobby(), scene.prepare()
    start = games.open(game_id) if game_id else None
    async with playing(start, size, games, f'animations = false\ntheme = "{theme}"') as player:
        await player.type(scene.keys.format(data=paths.data()))
        await player.settle(patient=True)
        assert picture(player.strips) == snapshot(extension_class=ScreenFile)
