"""A guess with its feedback: as colored tiles, or with pegs or jots beside it."""

from typing import NamedTuple

from textual.content import Content

from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import Clue, jots_of, pegs_of
from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.symbols import SymbolRenderer
from jotto_tui.ui.board.tiles import TileFace, TileSize, tile_row


class CountFormat(NamedTuple):
    """How roomily pegs or jots are written."""

    spaced: bool
    worded: bool

    def width(self, rules: Rules) -> int:
        if rules.feedback == "pegs":
            numbers = len(self._pegs_in_text(2, 2, rules))
        else:
            numbers = len("2 jots" if self.worded else "2")
        if rules.length > 9:
            numbers += 1
        return rules.length * (2 if self.spaced else 1) + 1 + numbers

    def draw(self, feedback: str, renderer: SymbolRenderer) -> Content:
        """Round pegs, which do not touch those of the next row."""
        rules = renderer.rules
        if rules.feedback == "pegs":
            exact, partial = pegs_of(feedback)
            exact_color, partial_color = renderer.peg_colors
            pegs = [("●", exact_color)] * exact + [("○", f"{partial_color} bold")] * partial
            text = self._pegs_in_text(exact, partial, rules)
        else:
            pegs = [("●", "$accent")] * jots_of(feedback)
            text = count_of(len(pegs), "jot") if self.worded else feedback
        pegs += [("·", "$faint")] * (rules.length - len(pegs))
        if self.spaced:
            pegs = [(f"{peg} ", color) for peg, color in pegs]
        return Content.assemble(*pegs, " ", (text, "$muted"))

    def _pegs_in_text(self, exact: int, partial: int, rules: Rules) -> str:
        if not self.worded:
            return rules.symbols.brief_pegs(exact, partial)
        in_place, elsewhere = rules.symbols.describe_pegs(exact, partial)
        widest, _ = rules.symbols.describe_pegs(2, 2)
        return f"{in_place:<{len(widest)}}  {elsewhere}"


WORDED = CountFormat(spaced=True, worded=True)
SPACED = CountFormat(spaced=True, worded=False)
TIGHT = CountFormat(spaced=False, worded=False)


def faces_of(clue: Clue, renderer: SymbolRenderer) -> list[TileFace]:
    """With pegs and jots, every letter looks alike, so that nothing tells which earned what."""
    marks = clue.feedback if renderer.rules.feedback == "tiles" else ""
    faces = [renderer.marked(symbol, mark) for symbol, mark in zip(clue.guess, marks, strict=False)]
    return faces + [renderer.plain(symbol) for symbol in clue.guess[len(faces) :]]


def scored_line(
    clue: Clue, renderer: SymbolRenderer, counts: CountFormat = SPACED, rows_touch: bool = False
) -> Content:
    faces = faces_of(clue, renderer)
    if rows_touch:
        faces = [renderer.without_fill(face) for face in faces]
    [line] = tile_row(faces, TileSize(3, gap=0), renderer.appearance)
    if renderer.rules.feedback == "tiles":
        return line
    return Content.assemble(line, " ", counts.draw(clue.feedback, renderer))


def scored_block(clue: Clue, renderer: SymbolRenderer, width: int) -> Content:
    """As large as fits."""
    rules = renderer.rules
    counts = Content()
    if rules.feedback != "tiles":
        counts = SPACED.draw(clue.feedback, renderer).pad_left(2)
    for tile_size in (TileSize(5, 3), TileSize(3, 3), TileSize(3, gap=0)):
        lines = tile_row(faces_of(clue, renderer), tile_size, renderer.appearance)
        if tile_size.row_width(rules.length) + counts.cell_length <= width:
            lines[len(lines) // 2] += counts
            return Content("\n").join(lines)
    return Content("\n").join([*lines, counts])
