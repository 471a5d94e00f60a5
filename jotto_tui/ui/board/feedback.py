"""How each style of feedback is drawn. `FEEDBACK_RENDERERS` pairs it with its `FeedbackStyle`."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from textual.content import Content

from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import EXACT, JOTS, PARTIAL, PEGS, TILES, Clue, FeedbackStyle
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.digits import DIGITS
from jotto_tui.ui.board.symbols import SymbolRenderer
from jotto_tui.ui.board.tiles import Piece, TileFace, TileSize, tile_row


class CountFormat(NamedTuple):
    """How much room pegs or jots take."""

    spaced: bool
    worded: bool


WORDED = CountFormat(spaced=True, worded=True)
SPACED = CountFormat(spaced=True, worded=False)
TIGHT = CountFormat(spaced=False, worded=False)


class FeedbackRenderer(ABC):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def entry_keys(self) -> dict[str, str]:
        """The on-screen keys for entering it, each with its role in the palette."""

    def counts_width(self, form: CountFormat) -> int:
        return 0

    def counts(self, feedback: str, form: CountFormat, renderer: SymbolRenderer) -> Content:
        """What stands beside the guess."""
        return Content()

    def faces(self, clue: Clue, renderer: SymbolRenderer) -> list[TileFace]:
        """The tiles of a guess. Its feedback may be only partly entered."""
        marks = self.rules.style.marks(clue.feedback)
        faces = list(map(renderer.marked, clue.guess, marks))
        return faces + [renderer.plain(symbol) for symbol in clue.guess[len(faces) :]]


class TilesRenderer(FeedbackRenderer):
    def entry_keys(self) -> dict[str, str]:
        return {"G": "exact", "Y": "partial", "X": "absent"}


class CountRenderer(FeedbackRenderer):
    """Draws round pegs, which do not touch those of the next row, and then their number."""

    def entry_keys(self) -> dict[str, str]:
        return dict.fromkeys(DIGITS[: self.rules.length + 1], "key")

    @abstractmethod
    def pegs(self, feedback: str, renderer: SymbolRenderer) -> list[Piece]: ...

    @abstractmethod
    def label(self, feedback: str, form: CountFormat) -> str: ...

    def counts_width(self, form: CountFormat) -> int:
        length = self.rules.length
        sample = self.rules.style.from_tiles(2 * EXACT + 2 * PARTIAL)
        label = len(self.label(sample, form)) + (1 if length > 9 else 0)
        return length * (2 if form.spaced else 1) + 1 + label

    def counts(self, feedback: str, form: CountFormat, renderer: SymbolRenderer) -> Content:
        pegs = self.pegs(feedback, renderer)
        pegs += [("·", "$faint")] * (self.rules.length - len(pegs))
        if form.spaced:
            pegs = [(f"{peg} ", color) for peg, color in pegs]
        return Content.assemble(*pegs, " ", (self.label(feedback, form), "$muted"))


class PegsRenderer(CountRenderer):
    def entry_keys(self) -> dict[str, str]:
        return {**super().entry_keys(), "/": "key"}

    def pegs(self, feedback: str, renderer: SymbolRenderer) -> list[Piece]:
        exact, partial = self.rules.style.counts(feedback)
        exact_color, partial_color = renderer.peg_colors
        return [("●", exact_color)] * exact + [("○", f"{partial_color} bold")] * partial

    def label(self, feedback: str, form: CountFormat) -> str:
        symbols, counts = self.rules.symbols, self.rules.style.counts(feedback)
        if not form.worded:
            return symbols.brief_pegs(*counts)
        exact, partial = symbols.describe_pegs(*counts)
        widest, _ = symbols.describe_pegs(2, 2)
        return f"{exact:<{len(widest)}}  {partial}"


class JotsRenderer(CountRenderer):
    def pegs(self, feedback: str, renderer: SymbolRenderer) -> list[Piece]:
        return [("●", "$accent")] * int(feedback)

    def label(self, feedback: str, form: CountFormat) -> str:
        return count_of(int(feedback), "jot") if form.worded else feedback


FEEDBACK_RENDERERS: dict[FeedbackStyle, type[FeedbackRenderer]] = {
    TILES: TilesRenderer,
    PEGS: PegsRenderer,
    JOTS: JotsRenderer,
}


def feedback_renderer(rules: Rules) -> FeedbackRenderer:
    return FEEDBACK_RENDERERS[rules.style](rules)


def scored_line(
    clue: Clue, renderer: SymbolRenderer, form: CountFormat = SPACED, rows_touch: bool = False
) -> Content:
    """A guess and its feedback on one line."""
    feedback = feedback_renderer(renderer.rules)
    faces = feedback.faces(clue, renderer)
    if rows_touch:
        faces = [renderer.without_fill(face) for face in faces]
    [line] = tile_row(faces, TileSize(3, gap=0), renderer.appearance)
    counts = feedback.counts(clue.feedback, form, renderer)
    return line + counts.pad_left(1) if counts else line


def scored_block(clue: Clue, renderer: SymbolRenderer, width: int) -> Content:
    """A guess and its feedback, as large as fits."""
    feedback = feedback_renderer(renderer.rules)
    counts = feedback.counts(clue.feedback, SPACED, renderer)
    if counts:
        counts = counts.pad_left(2)
    for tile_size in (TileSize(5, 3), TileSize(3, 3), TileSize(3, gap=0)):
        lines = tile_row(feedback.faces(clue, renderer), tile_size, renderer.appearance)
        if tile_size.row_width(len(clue.guess)) + counts.cell_length <= width:
            lines[len(lines) // 2] += counts
            return Content("\n").join(lines)
    return Content("\n").join([*lines, counts])
