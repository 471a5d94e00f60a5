"""Remakes the pictures in this folder by playing the real program in a pty: `make pictures`.

It needs the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""

import os
import random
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
# Left, top, right and bottom, as shares of the cell. A font would leave seams between these.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    **{block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇", 1)},
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}


def photograph(name, keys, ready, columns=80, rows=24):
    with Console(JOTTO, (columns, rows)) as console:
        console.expect("Esc")
        console.type(keys)
        console.expect(ready)
        console.settle(4)
        cells = console.screen.buffer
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
    image.save(Path(__file__).with_name(f"{name}.png"), optimize=True)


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
    play_a_month()
    photograph("home", "", "Mastermind")
    photograph("stats", "\x13", "costliest turns")
    stored("game", "grand", "moist", "clear", "drain")
    photograph("game", "br", "possible", 116, 38)
    photograph("review", "\x15grand\r\x12\x1b[B", "Turn 2")
    notes = dict.fromkeys("chunklimb", "out")
    stored("paper", "stead", "chunk", "climb", "night", "think", preset="classic", notes=notes)
    photograph("why", "\t\r\r\r", "T is in")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        main()
