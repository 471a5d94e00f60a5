"""Remakes the pictures in this folder by playing the real program in a pty: `make pictures`.

It needs the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""

import os
import random
import sys
import tempfile
from datetime import timedelta
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from jotto_tui.base import clock
from jotto_tui.game.modes import Daily
from jotto_tui.game.record import Record
from jotto_tui.storage.games import saves
from tests.support import board, position, run, stored
from tests.terminal.console import JOTTO, Console

WIDTH, HEIGHT, MARGIN = 12, 24, 10
DOWN = "\x1b[B"
# Left, top, right and bottom, as shares of the cell. A font would leave seams between these.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    **{block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇", 1)},
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}


def draw(console):
    """Draw what the terminal shows now."""
    cells, columns, rows = console.screen.buffer, console.screen.columns, console.screen.lines
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    size = (columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, f"#{cells[0][0].bg}")
    pen = ImageDraw.Draw(image)

    def box(x, y, left, top, right, bottom):
        return x + left * WIDTH, y + top * HEIGHT, x + right * WIDTH - 1, y + bottom * HEIGHT - 1

    placed = [
        (MARGIN + column * WIDTH, MARGIN + row * HEIGHT, cells[row][column])
        for row in range(rows)
        for column in range(columns)
    ]
    for x, y, cell in placed:
        pen.rectangle(box(x, y, *BLOCKS["█"]), f"#{cell.fg if cell.reverse else cell.bg}")
    for x, y, cell in placed:
        if cell.reverse:  # A scrollbar's thumb.
            continue
        if cell.data in BLOCKS:
            pen.rectangle(box(x, y, *BLOCKS[cell.data]), f"#{cell.fg}")
        elif cell.data.strip():
            pen.text((x, y), cell.data, f"#{cell.fg}", fonts[cell.bold])
    return image


def photograph(name, keys, ready, size=(80, 24)):
    with Console(JOTTO, size) as console:
        console.expect("Esc")
        console.type(keys)
        console.expect(ready)
        console.settle(4)
        draw(console).save(Path(__file__).with_name(f"{name}.png"), optimize=True)


def film(name, scenes):
    """Make an animation. Each scene is some keys, the text that they lead to, and milliseconds."""
    frames = []
    with Console(JOTTO) as console:
        for keys, ready, _ in scenes:
            console.type(keys)
            console.expect(ready)
            console.settle(2 if "Skill" in ready else 0.4)
            frames.append(draw(console).quantize(128, Image.Quantize.FASTOCTREE))
    path = Path(__file__).with_name(f"{name}.gif")
    durations = [milliseconds for *_, milliseconds in scenes]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    if path.stat().st_size >= 1_000_000:
        sys.exit(f"{path} must be under 1 MB.")


def guessing(word):
    return [*((letter, "", 130) for letter in word), ("\r", "", 900)]


def play_a_month():
    """A player who opens with ADIEU, and then guesses any word that fits."""
    rng, start = random.Random(4), position(board("radar"))
    for days_ago in range(30):
        played = board(rng.choice(start.lexicon.secrets("medium")), "adieu")
        while played.status == "playing":
            played = played.after(rng.choice(start.with_clues(played.clues).possible()))
        moment = clock.now() - timedelta(days=days_ago + 1)
        saves.write(f"day-{days_ago}", Record(played, Daily(moment.date()), moment, moment))
    run("stats", "--habits")


def main():
    stored("tour", "stead", preset="classic", minute=-1)
    film(
        "tour",
        [
            ("", "possible", 1000),
            *guessing("chunk"),
            *guessing("climb"),
            *guessing("think"),
            ("\t", "Tab Board", 600),
            ("\r", "Look at", 1500),
            ("\r", "", 1800),
            ("\r", "T is in", 2800),
            ("\r\t", "Tab Hints", 700),
            *guessing("start"),
            *guessing("stead")[:-1],
            ("\r", "Skill", 2500),
            ("\x12", "Skill .* You took", 2000),
            (DOWN, "Turn 2", 2000),
            (DOWN, "Turn 3", 3500),
        ],
    )
    saves.remove("tour")
    play_a_month()
    photograph("home", "", "Mastermind")
    photograph("stats", "\x13", "average")
    photograph("habits", "\x13\t\t", "a game")
    photograph("elsewhere", "lcrane\rxyxxg\r", "Likeliest")
    stored("game", "grand", "moist", "clear", "drain")
    photograph("game", "br", "possible", (116, 38))
    photograph("review", f"\x15grand\r\x12{DOWN}", "Turn 2")
    notes = dict.fromkeys("chunklimb", "out")
    stored("paper", "stead", "chunk", "climb", "night", "think", preset="classic", notes=notes)
    photograph("why", "\t\r\r\r", "T is in")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        main()
