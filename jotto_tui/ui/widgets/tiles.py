"""One letter as a tile, and feedback as pegs, at any size and in any look."""

from collections.abc import Sequence
from typing import NamedTuple

from jotto_tui.game.feedback import MARK_NAMES, Clue, jots_of, pegs_of
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import count_of, upper
from jotto_tui.ui.lines import Click, Line, Span, gap, width_of
from jotto_tui.ui.look import Look
from jotto_tui.ui.views import BoardView

BRACKETS = {"exact": "[]", "partial": "()", "absent": "--", "spent": "--"}
# A role, a text style and two signs, for the player's own marks and for those that logic proves.
OWN_NOTES = {"in": ("noted", "underline", "++"), "out": ("struck", "strike", "××")}
PROVEN_NOTES = {"in": ("proved", "italic", "=="), "out": ("struck", "italic", "··")}


class Scale(NamedTuple):
    width: int
    height: int = 1
    gap: int = 1
    """Columns between tiles."""
    leading: int = 0
    """Lines between rows."""

    def span(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def depth(self, rows: int) -> int:
        return rows * (self.height + self.leading) - self.leading

    @property
    def crowded(self) -> bool:
        """Whether rows touch, so that a fill on every tile would run into stripes."""
        return self.depth(2) == 2

    def rows_in(self, lines: int) -> int:
        return max(1, (lines + self.leading) // (self.height + self.leading))


SCALES = (
    Scale(9, 5),
    Scale(7, 5),
    Scale(5, 3),
    Scale(3, 3),
    Scale(3, leading=1),
    Scale(3, gap=0, leading=1),
    Scale(3),
    Scale(3, gap=0),
    Scale(1),
    Scale(1, gap=0),
)
"""From the largest."""


class Face(NamedTuple):
    letter: str
    role: str = ""
    """The fill. Without one, the letter stands alone on the page."""
    style: str = "bold"
    signs: str = "  "
    outline: str = ""
    """The style of a border to draw in place of the fill, where the tile is large enough."""
    click: Click = None
    right_click: Click = None


def marked(letter: str, role: str, rules: Rules, look: Look) -> Face:
    """A peg keeps its own color, so its brackets alone tell the mark."""
    if rules.uses("colors") and role != "spent":
        return Face(letter, f"peg-{letter}", signs=BRACKETS[role])
    return Face(letter, role, signs=BRACKETS[role] if look.symbols else "  ")


def unmarked(letter: str, rules: Rules) -> Face:
    return Face(letter, f"peg-{letter}" if rules.uses("colors") else "plain")


def noted(face: Face, board: BoardView, look: Look) -> Face:
    """A face tinted by the notepad. A color that means something else is kept, and gets signs."""
    own, proven = board.notes.get(face.letter), board.proven.get(face.letter)
    scored = board.rules.feedback == "tiles" and (face.role in BRACKETS or face.signs != "  ")
    if own:
        role, style, signs = OWN_NOTES[own]
    elif proven and not scored and face.role != "spent":
        role, style, signs = PROVEN_NOTES[proven]
    else:
        return face
    if scored:
        return face._replace(style=f"bold {style}", signs=face.signs.strip() or signs)
    keeps_color = face.role.startswith("peg-") and role != "struck"
    signed = look.symbols or keeps_color or not own
    return Face(face.letter, face.role if keeps_color else role, style, signs if signed else "  ")


def faces_of(clue: Clue, rules: Rules, look: Look) -> list[Face]:
    """With pegs and jots, every letter looks alike, so that nothing tells which earned what."""
    marks = zip(clue.guess, clue.feedback if rules.feedback == "tiles" else "", strict=False)
    faces = [marked(letter, MARK_NAMES[tile], rules, look) for letter, tile in marks]
    return faces + [unmarked(letter, rules) for letter in clue.guess[len(faces) :]]


def lightened(faces: Sequence[Face], scale: Scale) -> list[Face]:
    """Without the fills that mean nothing, where they would crowd."""
    neutral = ("plain", "key") if scale.crowded else ()
    return [face._replace(role="") if face.role in neutral else face for face in faces]


def tile_row(faces: Sequence[Face], scale: Scale, look: Look) -> list[Line]:
    lines: list[Line] = [[] for _ in range(scale.height)]
    for place, face in enumerate(faces):
        for line, spans in zip(lines, _tile(face, scale, look), strict=True):
            if place and scale.gap:
                line.append(gap(scale.gap))
            line += (Span(text, style, face.click, face.right_click) for text, style in spans)
    return lines


def tally(feedback: str, rules: Rules, spaced: bool, worded: bool) -> Line:
    """Pegs or jots, with their numbers beside them. Always the same width for the same rules."""
    step = 2 if spaced else 1
    exact_style, partial_style = ("", "") if rules.uses("colors") else ("good", "near")
    if rules.feedback == "pegs":
        exact, partial = pegs_of(feedback)
        pegs = [("█", exact_style)] * exact + [("▒", partial_style)] * partial
        numbers = f"{exact} exact  {partial} partial" if worded else feedback
    else:
        pegs = [("●", "accent")] * jots_of(feedback)
        numbers = count_of(len(pegs), "jot") if worded else feedback
    pegs += [("·", "faint")] * (rules.length - len(pegs))
    return [*(Span(peg.ljust(step), style) for peg, style in pegs), gap(1), Span(numbers, "dim")]


def tally_width(rules: Rules, spaced: bool, worded: bool) -> int:
    numbers = {"pegs": (3, 18), "jots": (1, 6)}[rules.feedback][worded] + (rules.length > 9)
    return rules.length * (2 if spaced else 1) + 1 + numbers


def scored_line(clue: Clue, rules: Rules, look: Look) -> Line:
    """A guess and its feedback on one line."""
    [line] = tile_row(faces_of(clue, rules, look), Scale(3, gap=0), look)
    if rules.feedback == "tiles":
        return line
    return [*line, gap(1), *tally(clue.feedback, rules, spaced=True, worded=False)]


def example(clue: Clue, rules: Rules, look: Look, width: int) -> list[Line]:
    """A guess and its feedback, as large as fits."""
    tail = [] if rules.feedback == "tiles" else [gap(2), *tally(clue.feedback, rules, True, False)]
    sizes = (Scale(5, 3), Scale(3, 3), Scale(3, gap=0))
    fits = (size for size in sizes if size.span(rules.length) + width_of(tail) <= width)
    lines = tile_row(faces_of(clue, rules, look), next(fits, sizes[-1]), look)
    if width_of(lines[0]) + width_of(tail) > width:
        return [*lines, tail]
    lines[len(lines) // 2] += tail
    return lines


def _tile(face: Face, scale: Scale, look: Look) -> list[list[tuple[str, str]]]:
    width, height = scale.width, scale.height
    letter, ink = upper(face.letter), f"{face.role} {face.style}"
    text = face.signs[0] + letter + face.signs[1] if width >= 3 else letter
    solid = bool(face.role) and look.can_fill(face.role)
    edge = f"edge:{face.role}"
    if height == 1:
        if width == 3 and not scale.gap and solid and face.signs == "  ":
            return [[("▐", edge), (letter, ink), ("▌", edge)]]  # Half blocks leave a seam.
        return [[(text.center(width), ink)]]
    if face.outline or (face.role and not solid):
        wall, inner = face.outline or "dim", width - 2
        ink = face.style if face.outline else ink
        top, bottom = [(f"╭{'─' * inner}╮", wall)], [(f"╰{'─' * inner}╯", wall)]
        middle = [("│", wall), (text.center(inner), ink), ("│", wall)]
        blank = [("│", wall), (" " * inner, "" if face.outline else face.role), ("│", wall)]
        if inner < 3:
            middle = (
                [(text, ink)] if face.signs.strip() else [("│", wall), (letter, ink), ("│", wall)]
            )
    else:
        blank, middle = [(" " * width, face.role)], [(text.center(width), ink)]
        top, bottom = ([(block * width, edge)] if solid else blank for block in "▄▀")
    padding = [blank] * ((height - 3) // 2)
    return [top, *padding, middle, *padding, bottom]
