"""Drawing each style of feedback: colored tiles, pegs, or a count of shared letters (jots).

`FEEDBACK_RENDERERS` maps each `FeedbackStyle` to the class that draws it.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from textual.content import Content

from jotto_tui.base.text import LATIN
from jotto_tui.game.feedback import ABSENT, EXACT, JOTS, PARTIAL, PEGS, TILES, Clue, FeedbackStyle
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import DIGITS
from jotto_tui.ui.board.symbols import SymbolRenderer
from jotto_tui.ui.board.tiles import LARGE_LETTERS, Piece, TileFace, TileSize, tile_row


class CountFormat(NamedTuple):
    """How to lay out the score beside a guess. A score is pegs, or a count of shared letters."""

    spaced: bool
    worded: bool
    stacked: bool = False
    """Whether the counts are written under the pegs instead of beside them. For tall tiles."""
    large: bool = False


WORDED = CountFormat(spaced=True, worded=True)
SPACED = CountFormat(spaced=True, worded=False)
TIGHT = CountFormat(spaced=False, worded=False)
LARGE_PEGS = {"●": ("▄██▄", "▀██▀"), "○": ("▄▀▀▄", "▀▄▄▀"), "·": ("    ", " ▀▀ ")}
LARGE_PEG_PITCH = 5
LARGE_DIGIT_PITCH = 6


class FeedbackRenderer(ABC):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def entry_keys(self) -> dict[str, str]:
        """Map each on-screen key that enters feedback to its role, such as "exact" for G."""

    def counts_width(self, form: CountFormat) -> int:
        return 0

    def counts(self, feedback: str, form: CountFormat, renderer: SymbolRenderer) -> Content:
        """Draw the score that goes beside a guess: its pegs, or its count of shared letters."""
        return Content()

    @abstractmethod
    def legend(self, renderer: SymbolRenderer) -> Content:
        """Explain what the feedback means, in one line."""

    def faces(self, clue: Clue, renderer: SymbolRenderer) -> list[TileFace]:
        """Return what each tile of a guess shows: its symbol, with its feedback if it has any."""
        results = self.rules.style.tiles(clue.feedback)
        faces = list(map(renderer.with_result, clue.guess, results))
        return faces + [renderer.plain(symbol) for symbol in clue.guess[len(faces) :]]


class TilesRenderer(FeedbackRenderer):
    def entry_keys(self) -> dict[str, str]:
        return {"G": "exact", "Y": "partial", "X": "absent"}

    def legend(self, renderer: SymbolRenderer) -> Content:
        symbols = self.rules.symbols.alphabet(LATIN)
        meanings = {EXACT: "right place", PARTIAL: "elsewhere", ABSENT: "out"}
        entries = []
        for symbol, (result, meaning) in zip(symbols, meanings.items(), strict=False):
            face = renderer.with_result(symbol, result)
            [tile] = tile_row([face], TileSize(3), renderer.appearance)
            entries.append(tile + Content.styled(f" {meaning}", "$muted"))
        return Content(" ").join(entries)


class PegsRenderer(FeedbackRenderer):
    def entry_keys(self) -> dict[str, str]:
        return dict.fromkeys(DIGITS[: self.rules.length + 1] + "/", "key")

    def counts_width(self, form: CountFormat) -> int:
        length = self.rules.length
        label = len(self._label(2, 2, form)) + (1 if length > 9 else 0)
        pegs = 2 * length - 1 if form.spaced else length
        if form.large:
            pegs = LARGE_PEG_PITCH * length - 1
        return max(pegs, label) if form.stacked else pegs + len(self._gap(form)) + label

    def counts(self, feedback: str, form: CountFormat, renderer: SymbolRenderer) -> Content:
        exact, partial = self.rules.style.counts(feedback)
        exact_peg, partial_peg = self._pegs(renderer)
        holes = [("·", "$faint")] * (self.rules.length - exact - partial)
        pegs = [exact_peg] * exact + [partial_peg] * partial + holes
        lines = [pegs]
        if form.large:
            lines = [[(LARGE_PEGS[peg][half], color) for peg, color in pegs] for half in (0, 1)]
        between = Content(" " if form.spaced else "")
        drawn = Content("\n").join(
            between.join(Content.styled(*peg) for peg in line) for line in lines
        )
        return Content.assemble(
            drawn, self._gap(form), (self._label(exact, partial, form), "$muted")
        )

    def legend(self, renderer: SymbolRenderer) -> Content:
        exact_peg, partial_peg = self._pegs(renderer)
        symbol = self.rules.symbols.symbol
        return Content.assemble(
            exact_peg,
            (f" a {symbol} in place  ", "$muted"),
            partial_peg,
            (" one elsewhere", "$muted"),
        )

    def _pegs(self, renderer: SymbolRenderer) -> tuple[Piece, Piece]:
        exact_color, partial_color = renderer.peg_colors
        return ("●", exact_color), ("○", f"{partial_color} bold")

    def _gap(self, form: CountFormat) -> str:
        if form.stacked:
            return "\n"
        return "  " if form.spaced else " "

    def _label(self, exact: int, partial: int, form: CountFormat) -> str:
        symbols = self.rules.symbols
        if not form.worded:
            return symbols.brief_pegs(exact, partial)
        exact_words, partial_words = symbols.describe_pegs(exact, partial)
        widest, _ = symbols.describe_pegs(2, 2)
        return f"{exact_words:<{len(widest)}} {partial_words}"


class JotsRenderer(FeedbackRenderer):
    def entry_keys(self) -> dict[str, str]:
        return dict.fromkeys(DIGITS[: self.rules.length + 1], "key")

    def counts_width(self, form: CountFormat) -> int:
        length = self.rules.length
        if form.large:
            return LARGE_DIGIT_PITCH * len(str(length)) + 2
        return len(str(length)) + 1 + (2 * length - 1 if form.worded else length)

    def counts(self, feedback: str, form: CountFormat, renderer: SymbolRenderer) -> Content:
        jots = int(feedback)
        if form.large:
            lines = map(" ".join, zip(*(LARGE_LETTERS[digit] for digit in feedback), strict=True))
            return Content.styled(
                "\n".join(f"   {line}" for line in lines), "$accent" if jots else "$faint"
            )
        number = f"{jots:>{len(str(self.rules.length))}} "
        dots = (" " if form.worded else "").join("●" * jots)
        return Content.assemble((number, "bold" if jots else "$muted"), (dots, "$accent"))

    def legend(self, renderer: SymbolRenderer) -> Content:
        words = f" a {self.rules.symbols.symbol} in common, in any place"
        return Content.assemble(("●", "$accent"), (words, "$muted"))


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
    """Draw a guess and its feedback on one line."""
    feedback = feedback_renderer(renderer.rules)
    faces = feedback.faces(clue, renderer)
    if rows_touch:
        faces = [renderer.without_fill(face) for face in faces]
    [line] = tile_row(faces, TileSize(3, gap=0), renderer.appearance)
    counts = feedback.counts(clue.feedback, form, renderer)
    return line + counts.pad_left(1) if counts else line


def scored_block(clue: Clue, renderer: SymbolRenderer, width: int) -> Content:
    """Draw a guess and its feedback, with the largest tiles that fit in `width`."""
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
