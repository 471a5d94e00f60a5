"""Where the board, the panel and the keyboard go, for any size of terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from jotto_tui.game.rules import Rules
from jotto_tui.ui.screens.page import middle
from jotto_tui.ui.widgets import grid, keyboard

WIDE = 76
"""From this width, the panel and the keyboard stand beside the board."""
MESSAGE = 3
MESSAGE_WIDTH = 40
PANEL = 20


class Layout(NamedTuple):
    board: Region | None
    message: Region
    keyboard: Region
    panel: Region | None = None
    rival: Region | None = None


def beside(room: Region, rules: Rules, keys: Sequence[str], panel: bool) -> Layout:
    """The board on the left, and the panel over the keyboard on the right."""
    roomy = room.width >= 140 and room.height >= 38
    side = 61 if roomy else 45 if room.width >= 110 else 33
    left_room = room.width - side - 3
    board = grid.measure(rules, Size(left_room, room.height - MESSAGE - 1))
    left = max(board.width, MESSAGE_WIDTH)
    space = min(8, max(1, (room.width - left - side) // 3))
    key_lines = keyboard.measure(keys, Size(side, 12 if roomy else 6))
    body = room.shrink((1, 0, 0, 0))
    height = max(board.height + MESSAGE, key_lines + 2 + (PANEL if roomy else 14))
    block = middle(body, left + space + side, height)
    top = block.y + (block.height - board.height - MESSAGE) // 2
    x = block.right - side
    # The side keeps a line between panel and keyboard, and another above the footer.
    panel_lines = min(block.height - key_lines - 2, PANEL) if panel else -1
    y = block.y + (block.height - panel_lines - key_lines - 2) // 2
    return Layout(
        Region(block.x, top, left, board.height),
        Region(block.x, top + board.height, left, MESSAGE),
        Region(x, y + panel_lines + 1, side, key_lines),
        Region(x, y, side, panel_lines) if panel else None,
    )


def stacked(
    room: Region, rules: Rules, keys: Sequence[str], panel: bool, duel: bool, over: bool
) -> Layout:
    """The keyboard under the board. The panel takes the computer's place, or else the board's."""
    key_lines = keyboard.measure(keys, Size(room.width, _key_room(room, rules, duel)))
    key_lines = max(key_lines, 4) if over else key_lines  # The result takes the keyboard's place.
    # A duel's boards have a line of names over them.
    above = room.height - key_lines - MESSAGE - duel
    half = grid.measure(rules, Size(_half(room), above))
    paired = duel and half.width > 0 and (room.width >= WIDE or not panel)
    board = half if paired else grid.measure(rules, Size(room.width, above))
    lines = min(above, max(board.height, 10 if paired else 14 * panel))
    height = duel + lines + MESSAGE + key_lines
    block = middle(room.shrink((int(height < room.height), 0, 0, 0)), room.width, height)
    top = Region(room.x, block.y + duel, room.width, lines)
    message = middle(Region(room.x, top.bottom, room.width, MESSAGE), 76, MESSAGE)
    keys_at = Region(room.x, message.bottom, room.width, key_lines)
    if not paired:
        shown = middle(top, 48, lines) if panel else None
        return Layout(None if panel else top, message, keys_at, shown)
    width = min(room.width // 2, max(board.width + 8, 38))
    pair = middle(top, 2 * width, lines)
    left, right = pair.split_vertical(width)
    indent = (width - board.width) // 2
    mine, theirs = (Region(side.x + indent, side.y, *board) for side in (left, right))
    if not panel:
        return Layout(mine, message, keys_at, rival=theirs)
    message = Region(left.x, message.y, width, MESSAGE)
    return Layout(mine, message, keys_at, Region(right.x, block.y, width, lines + MESSAGE + 1))


def _half(room: Region) -> int:
    """The width for one board of a duel, leaving a gutter between the two."""
    return room.width // 2 - 3


def _key_room(room: Region, rules: Rules, duel: bool) -> int:
    """The most lines for the keyboard that cost the board nothing of its look."""
    spare = room.height - MESSAGE - duel
    best = grid.plan_for(rules, _half(room) if duel else room.width, spare - 3)
    needed = best.scale.depth(grid.rows_wanted(rules)) if best else spare
    return max(3, min(9, spare - needed - 1))
