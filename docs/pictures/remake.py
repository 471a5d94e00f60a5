"""Remakes the pictures in this folder by playing the real program in a pty: `make pictures`.

It needs the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""

import os
import random
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from jotto_tui.storage.words.lists import english
from tests.support import stored
from tests.terminal.console import JOTTO, Console

WIDTH, HEIGHT, MARGIN = 12, 24, 10
# Left, top, right and bottom, as shares of the cell. A font would leave seams between these.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 1),
    "▆": (0, 0.25, 1, 1),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}


def photograph(name, keys, ready):
    with Console(JOTTO) as console:
        console.expect("Esc")
        console.type(keys)
        console.expect(ready)
        console.settle(4)
        cells = console.screen.buffer
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    size = (80 * WIDTH + 2 * MARGIN, 24 * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, f"#{cells[0][0].bg}")
    pen = ImageDraw.Draw(image)

    def box(x, y, left, top, right, bottom):
        return x + left * WIDTH, y + top * HEIGHT, x + right * WIDTH - 1, y + bottom * HEIGHT - 1

    placed = [
        (MARGIN + column * WIDTH, MARGIN + row * HEIGHT, cells[row][column])
        for row in range(24)
        for column in range(80)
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


def main():
    photograph("home", "", "Mastermind")
    stored("game", "grand", "moist", "clear", "drain")
    photograph("game", "br", "possible")
    photograph("review", "\x15grand\r\x12\x1b[B", "Turn 2")
    stored("mastermind", "gbyr", "rroo", "ygbw", "bwyg", preset="mastermind")
    photograph("mastermind", "\t\x1b[F\r", "could be it")
    rng, words = random.Random(4), english().of_length(5).secrets("easy")
    for minute in range(40):
        secret, *misses = rng.sample(words, rng.choice([2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7]))
        stored(f"old-{minute}", secret, *[*misses, secret][:6], minute=minute)
    photograph("stats", "\x13", "Trend")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        main()
