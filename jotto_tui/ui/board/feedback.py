"""A guess with its feedback: as colored tiles, or with pegs or jots beside it."""

from typing import NamedTuple

from textual.content import Content

from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import Clue, jots_of, pegs_of
from jotto_tui.game.rules import Rules
from jotto_tui.ui.board.symbols import Art
from jotto_tui.ui.board.tiles import Face, Scale, tile_row


class Tally(NamedTuple):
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

    def draw(self, feedback: str, art: Art) -> Content:
        """Round pegs, which do not touch those of the next row."""
        rules = art.rules
        if rules.feedback == "pegs":
            exact, partial = pegs_of(feedback)
            exact_ink, partial_ink = art.peg_inks
            pegs = [("●", exact_ink)] * exact + [("○", f"{partial_ink} bold")] * partial
            text = self._pegs_in_text(exact, partial, rules)
        else:
            pegs = [("●", "$accent")] * jots_of(feedback)
            text = count_of(len(pegs), "jot") if self.worded else feedback
        pegs += [("·", "$faint")] * (rules.length - len(pegs))
        if self.spaced:
            pegs = [(f"{peg} ", ink) for peg, ink in pegs]
        return Content.assemble(*pegs, " ", (text, "$muted"))

    def _pegs_in_text(self, exact: int, partial: int, rules: Rules) -> str:
        if not self.worded:
            return rules.symbols.brief_pegs(exact, partial)
        in_place, elsewhere = rules.symbols.say_pegs(exact, partial)
        widest, _ = rules.symbols.say_pegs(2, 2)
        return f"{in_place:<{len(widest)}}  {elsewhere}"


WORDED = Tally(spaced=True, worded=True)
SPACED = Tally(spaced=True, worded=False)
TIGHT = Tally(spaced=False, worded=False)


def faces_of(clue: Clue, art: Art) -> list[Face]:
    """With pegs and jots, every letter looks alike, so that nothing tells which earned what."""
    marks = clue.feedback if art.rules.feedback == "tiles" else ""
    faces = [art.marked(symbol, mark) for symbol, mark in zip(clue.guess, marks, strict=False)]
    return faces + [art.plain(symbol) for symbol in clue.guess[len(faces) :]]


def scored_line(clue: Clue, art: Art, tally: Tally = SPACED, crowded: bool = False) -> Content:
    faces = faces_of(clue, art)
    if crowded:
        faces = [art.crowded(face) for face in faces]
    [line] = tile_row(faces, Scale(3, gap=0), art.look)
    if art.rules.feedback == "tiles":
        return line
    return Content.assemble(line, " ", tally.draw(clue.feedback, art))


def scored_block(clue: Clue, art: Art, width: int) -> Content:
    """As large as fits."""
    rules = art.rules
    tally = Content()
    if rules.feedback != "tiles":
        tally = SPACED.draw(clue.feedback, art).pad_left(2)
    for scale in (Scale(5, 3), Scale(3, 3), Scale(3, gap=0)):
        lines = tile_row(faces_of(clue, art), scale, art.look)
        if scale.span(rules.length) + tally.cell_length <= width:
            lines[len(lines) // 2] += tally
            return Content("\n").join(lines)
    return Content("\n").join([*lines, tally])
