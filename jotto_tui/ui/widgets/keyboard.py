"""The clickable keyboard, or Mastermind's palette. A click is the same as the key."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from textual.geometry import Size
from textual.reactive import var

from jotto_tui.game.deduction import TRIED, told
from jotto_tui.game.feedback import ABSENT, MARK_NAMES
from jotto_tui.game.text import LATIN
from jotto_tui.ui.lines import Line, centered
from jotto_tui.ui.look import Look
from jotto_tui.ui.views import BoardView
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.canvas import Canvas
from jotto_tui.ui.widgets.tiles import Face, Scale

LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
    "alphabetical": ("abcdefghi", "jklmnopqrs", "tuvwxyz"),
}
ENTER, BACKSPACE = "⏎", "⌫"
SCALES = [scale for scale in tiles.SCALES if 3 <= scale.width <= 5]
ROW = 11


@lru_cache(maxsize=16)
def key_rows(alphabet: str, layout: str, palette: bool = False) -> tuple[str, ...]:
    """The list's own letters: in the chosen layout where they are Latin, and then in order."""
    if palette:
        return (alphabet, ENTER + BACKSPACE)
    rows = list(LAYOUTS[layout]) if set(LATIN) <= set(alphabet) else []
    ordered = sorted(alphabet, key=partial(unicodedata.normalize, "NFD"))  # Ё follows Е.
    others = "".join(letter for letter in ordered if not rows or letter not in LATIN)
    # Enter and Backspace flank the third row, or the last where there is no Latin layout.
    if rows:
        rows[-1] = ENTER + rows[-1] + BACKSPACE
    else:
        others += "  "
    count = -(-len(others) // ROW)
    size = -(-len(others) // max(count, 1))
    rows += [others[start : start + size] for start in range(0, len(others), size or 1)]
    if others.endswith(" "):
        rows[-1] = ENTER + rows[-1].strip() + BACKSPACE
    return tuple(rows)


def scale_for(rows: Sequence[str], room: Size) -> Scale:
    across = [scale for scale in SCALES if scale.span(max(map(len, rows))) <= room.width]
    return next((s for s in across if s.depth(len(rows)) <= room.height), SCALES[-1])


def measure(rows: Sequence[str], room: Size) -> int:
    """The lines that these rows take. A large alphabet may have more than it was offered."""
    return min(scale_for(rows, room).depth(len(rows)), max(room.height, 7))


def draw_keys(
    rows: Sequence[str], room: Size, look: Look, face: Callable[[str], Face]
) -> list[Line]:
    scale, lines = scale_for(rows, room), list[Line]()
    special = {
        ENTER: Face(ENTER, "button", click="enter"),
        BACKSPACE: Face(BACKSPACE, "key", click="backspace"),
    }
    for row in rows:
        faces = tiles.lightened([special.get(key) or face(key) for key in row], scale)
        lines += [[]] * (scale.leading if lines else 0)
        lines += (centered(line, room.width) for line in tiles.tile_row(faces, scale, look))
    return lines


class Keyboard(Canvas):
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, on_mark: Callable[[str], None] | None = None) -> None:
        """`on_mark` is told of a right click on a letter."""
        super().__init__()
        self._on_mark = on_mark

    @property
    def rows(self) -> tuple[str, ...]:
        board = self.board
        assert board is not None
        return key_rows(board.alphabet, self.look.settings.keyboard, board.rules.uses("colors"))

    def watch_board(self, before: BoardView | None, board: BoardView) -> None:
        if before is None or before.typed == board.typed or before.clues != board.clues:
            self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if (board := self.board) is None:
            return []
        known = told(board.clues, board.rules)

        def face(letter: str) -> Face:
            mark = known.get(letter)
            if mark is not None and mark != TRIED:
                role = "spent" if mark == ABSENT else MARK_NAMES[mark]
                plain = tiles.marked(letter, role, board.rules, self.look)
            elif board.rules.uses("colors"):
                plain = tiles.unmarked(letter, board.rules)
            else:
                plain = Face(letter, "plain", "dim") if mark else Face(letter, "key")
            return tiles.noted(plain, board, self.look)._replace(
                click=letter, right_click=self._on_mark and partial(self._on_mark, letter)
            )

        return draw_keys(self.rows, Size(width, height), self.look, face)
