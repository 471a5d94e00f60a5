"""The guess grid, as large as its room allows."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from textual.geometry import Size
from textual.reactive import var
from textual.timer import Timer

from jotto_tui.game.feedback import Clue
from jotto_tui.game.rules import Rules
from jotto_tui.ui.lines import Line, Span, gap
from jotto_tui.ui.views import BoardView
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.canvas import Canvas
from jotto_tui.ui.widgets.tiles import Face, Scale

TALLIES = ((True, True), (True, False), (False, False))
"""Whether the pegs are spaced and their numbers worded, from the roomiest."""
MOST_ROWS = 12
"""Tiles shrink to show this many rows. Longer games scroll."""
SPACED_ROWS = 9
GUTTER = 3
REVEAL_SECONDS = 0.2


class Plan(NamedTuple):
    scale: Scale
    gutter: int
    tally: tuple[bool, bool] | None
    width: int


def rows_wanted(rules: Rules) -> int:
    if rules.guesses and rules.guesses <= MOST_ROWS:
        return rules.guesses
    # It scrolls anyway, so colored rows may as well keep the line between them.
    return SPACED_ROWS if rules.uses("colors") or rules.feedback == "tiles" else MOST_ROWS


@lru_cache(maxsize=64)
def plan_for(rules: Rules, width: int, height: int) -> Plan | None:
    """The largest tiles that fit whole, or else the largest that fit across."""
    counted = rules.feedback != "tiles"
    gutter = GUTTER if counted or (rules.guesses or 99) > 6 else 0
    plans = [
        Plan(scale, margin, tally, margin + scale.span(rules.length) + tally_room)
        for scale in tiles.SCALES
        if counted or scale.width >= 3  # Narrower tiles have no room for their brackets.
        for margin in (gutter, 0)
        if margin == gutter or not scale.gap
        for tally in (TALLIES if counted else [None])
        for tally_room in [tiles.tally_width(rules, *tally) + min(2, scale.width) if tally else 0]
    ]
    across = [plan for plan in plans if plan.width <= width]
    whole = [plan for plan in across if plan.scale.depth(rows_wanted(rules)) <= height]
    # Pegs that can be counted are worth more than larger tiles.
    countable = [plan for plan in whole if plan.scale.width >= 3 and plan.tally != TALLIES[-1]]
    scrolling = [plan for plan in across if plan.scale.crowded]
    return next(iter(countable or whole or scrolling), None)


def measure(rules: Rules, room: Size) -> Size:
    """How much of the room the grid will take. Nothing, if it cannot fit across."""
    plan = plan_for(rules, *room)
    if plan is None:
        return Size(0, 0)
    rows = min(rules.guesses or 99, plan.scale.rows_in(room.height))
    return Size(plan.width, plan.scale.depth(rows))


class GuessGrid(Canvas):
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, on_letter: Callable[[str], None] | None = None) -> None:
        """`on_letter` is told of a click on a letter of an earlier guess."""
        super().__init__()
        self._on_letter = on_letter
        self._back = 0
        """How many rows the player has scrolled back."""
        self._frame: int | None = None
        self._timer: Timer | None = None
        self._settled: dict[object, list[Line]] = {}
        """The rows that typing does not change, so that a key redraws only its own."""

    def watch_board(self, before: BoardView | None, board: BoardView | None) -> None:
        if not (before and board and (before.clues, before.typed) == (board.clues, board.typed)):
            self._back = 0
        if not (before and board and replace(before, typed=board.typed) == board):
            self._settled.clear()
        if before and board and board.clues != before.clues:
            self._stop()
            played = board.clues[:-1] == before.clues and before.typed is not None
            if played and board.clues and self.look.settings.animations:
                self._frame = 1
                self._timer = self.set_interval(REVEAL_SECONDS / board.rules.length, self._advance)
        self.redraw()

    def watch_look(self) -> None:
        self._settled.clear()
        super().watch_look()

    def turn_wheel(self, step: int) -> None:
        upward = self.board is not None and self.board.rules.uses("colors")
        self._back = max(0, self._back + (step if upward else -step))
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        board = self.board
        if board is None or (plan := plan_for(board.rules, width, height)) is None:
            return []
        scale, upward = plan.scale, board.rules.uses("colors")
        room = scale.rows_in(height)
        used = len(board.clues) + (board.typed is not None)
        total = max(board.rules.guesses or room, used)
        self._back = min(self._back, max(0, used - room))
        first = max(0, used - room) - self._back
        shown = range(first, min(total, first + room))
        lines: list[Line] = []
        for row in reversed(shown) if upward else shown:
            number = self._number(row, shown, used, upward)
            key = (row, plan, number.text)
            if key not in self._settled or row == len(board.clues):
                self._settled[key] = self._row(board, row, plan, number)
            lines += [[]] * (scale.leading if lines else 0) + self._settled[key]
        return [[gap((width - plan.width) // 2), *line] for line in lines]

    def _number(self, row: int, shown: range, used: int, upward: bool) -> Span:
        """A row's number, or an arrow where more rows are out of sight."""
        earlier, later = row == shown[0] and row > 0, row == shown[-1] and row < used - 1
        if earlier or later:
            step = -1 if earlier != upward else 1
            return Span(f" {'▲' if step < 0 else '▼'} ", "accent", partial(self.turn_wheel, step))
        return Span(f"{row + 1:>2} "[-GUTTER:], "dim" if row < used else "faint")

    def _row(self, board: BoardView, row: int, plan: Plan, number: Span) -> list[Line]:
        rules, tail = board.rules, []
        if row < len(board.clues):
            faces = tiles.lightened(self._played(board, row), plan.scale)
            if plan.tally and not self._revealing(board, row):
                tail = tiles.tally(board.clues[row].feedback, rules, *plan.tally)
        elif row == len(board.clues) and board.typed and board.entering is not None:
            faces = tiles.faces_of(Clue(board.typed, board.entering), rules, self.look)
            tail = [Span(f"{board.entering}▁", "accent bold")] if plan.tally else []
        elif row == len(board.clues) and board.typed is not None:
            faces = _typed(board.typed, rules)
            if len(board.typed) == rules.length:
                number = number._replace(style="full bold")
                tail = [Span("Enter", "full bold", "enter")] if plan.tally else []
        else:
            faces = [Face("·", style="faint")] * rules.length
        lines = tiles.tile_row(faces, plan.scale, self.look)
        middle = len(lines) // 2
        lines[middle] += [gap(min(2, plan.scale.width)), *tail]
        if not plan.gutter:
            return lines
        return [[number if y == middle else gap(GUTTER), *line] for y, line in enumerate(lines)]

    def _played(self, board: BoardView, row: int) -> list[Face]:
        frame = self._frame if row == len(board.clues) - 1 else None
        faces = []
        for place, face in enumerate(tiles.faces_of(board.clues[row], board.rules, self.look)):
            letter = face.letter
            if board.won and row == len(board.clues) - 1:
                green = tiles.marked(letter, "exact", board.rules, self.look)
                face = face if board.rules.uses("colors") else green
            else:
                face = tiles.noted(face, board, self.look)
            if frame is not None and place >= frame:
                face = Face(letter, "key")
            elif frame is not None and 0 <= (frame - board.rules.length) // 2 - place < 2:
                face = face._replace(signs="✦✦") if board.won else face
            faces.append(face._replace(click=self._on_letter and partial(self._on_letter, letter)))
        return faces

    def _revealing(self, board: BoardView, row: int) -> bool:
        return row == len(board.clues) - 1 and (self._frame or 99) < board.rules.length

    def _advance(self) -> None:
        if self.board and self._frame is not None:
            self._frame += 1
            length = self.board.rules.length
            if self._frame >= (length * 3 + 4 if self.board.won else length):
                self._stop()
            self._settled.clear()
            self.redraw()

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._frame = self._timer = None


def _typed(typed: str, rules: Rules) -> list[Face]:
    full = len(typed) == rules.length
    if rules.uses("colors"):
        faces = [tiles.unmarked(peg, rules) for peg in typed]
    else:
        style = "full bold" if full else "bold"
        faces = [Face(a, "plain", style, outline="full" if full else "dim") for a in typed]
    cursor = [Face("▁", "plain", "accent", outline="accent")]
    return [*faces, *cursor, *[Face(" ", "plain", outline="faint")] * rules.length][: rules.length]
