"""The words under the board."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from jotto_tui.base.text import first_stray, printable
from jotto_tui.game.draft import Draft
from jotto_tui.play import wording
from jotto_tui.ui.board.symbols import Art
from jotto_tui.ui.board.view import GameView, Remark

LINES = 3


class Caption(Widget):
    """A few remarks, the most pressing first, for as long as there is room."""

    DEFAULT_CSS = f"""
    Caption {{ height: {LINES}; padding: 0 1; text-align: center; }}
    """

    remarks: reactive[tuple[Content, ...]] = reactive(())

    def render(self) -> Content:
        width = max(1, self.size.width)
        lines = [line for remark in self.remarks for line in remark.wrap(width)]
        if len(lines) < LINES:
            lines.insert(0, Content())
        if len(lines) > LINES:
            lines[LINES - 1] = lines[LINES - 1].rstrip().truncate(width - 1) + "…"
        return Content("\n").join(line.rstrip() for line in lines[:LINES])


def written(remark: Remark) -> Content:
    return Content.styled(printable(remark.text, 1000), remark.style)


def drawn(remark: Remark, art: Art) -> Content:
    """For a remark that may name a guess."""
    return art.prose(printable(remark.text, 1000)).stylize_before(remark.style)


def news(view: GameView, draft: Draft, art: Art, is_marking: bool) -> list[Remark]:
    """What has just happened, or is wrong."""
    record = view.record
    if view.remark:
        return [view.remark]
    if stray := first_stray(draft.cells.replace(" ", ""), record.board.alphabet):
        return [Remark(art.rules.symbols.why_stray(stray))]
    remarks = []
    surprise = wording.last_remark(record)
    if surprise and not (is_marking or draft.is_full):
        remarks.append(Remark(surprise, ""))
    if view.contradiction:
        remarks.append(Remark(view.contradiction))
    if view.warning:
        remarks.append(Remark(view.warning))
    return remarks


def what_to_do(view: GameView, draft: Draft, art: Art) -> Remark | None:
    record, rules = view.record, art.rules
    if record.rival_to_move:
        return Remark("The computer is thinking…", "$muted")
    if draft.is_full:
        return Remark("Press Enter to guess.", "$ready")
    if view.lacks:
        return Remark(view.lacks, "$muted")
    if not record.board.guesses:
        return Remark(
            f"{art.verb} {rules.length} {rules.symbols.unit}s, then press Enter.", "$muted"
        )
    return None


def how_to_mark(view: GameView) -> Remark:
    board = view.record.board
    advice = f"Press a {board.rules.symbols.symbol}: out, then in, then clear."
    if board.guesses and board.rules.feedback != "tiles":
        advice += " Arrows and Space mark one tile."
    return Remark(advice, "$accent")


def count_line(view: GameView, width: int) -> Content:
    """How the possible secrets have dwindled, as far back as fits."""
    noun = view.record.board.rules.symbols.noun
    if not view.counts:
        return Content.styled("Counting…", "$muted")
    *earlier, now = dict.fromkeys(view.counts)
    if not now:
        return Content.styled(f"No known {noun} fits.", "$muted")
    plural = "s" if now > 1 else ""
    line = Content.assemble((f"{now:,}", "$accent bold"), f" {noun}{plural} possible")
    for count in reversed(earlier):
        longer = Content.styled(f"{count:,} → ", "$muted") + line
        if longer.cell_length > width:
            break
        line = longer
    return line
