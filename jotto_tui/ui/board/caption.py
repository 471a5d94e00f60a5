"""The caption under the board, and the messages that it shows."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region
from textual.reactive import reactive
from textual.strip import Strip

from jotto_tui.base.text import first_invalid, join_words, ordinal, printable
from jotto_tui.game.draft import Draft
from jotto_tui.play import wording
from jotto_tui.ui.board.symbols import SymbolRenderer
from jotto_tui.ui.board.view import BoardView, GameView, StatusMessage
from jotto_tui.ui.widgets.drawing import ThemedWidget, first_lines

LINES = 3


class Caption(ThemedWidget):
    """The lines under the board. They show `messages` in order, as many as fit."""

    DEFAULT_CSS = f"""
    Caption {{ height: {LINES}; padding: 0 1; }}
    """

    messages: reactive[tuple[Content, ...]] = reactive(())
    _lines: Sequence[Content] = ()

    def render_lines(self, crop: Region) -> list[Strip]:
        width = max(1, self.size.width)
        lines = [line for message in self.messages for line in message.wrap(width)]
        if len(lines) < LINES:
            lines.insert(0, Content())
        self._lines = first_lines(lines, LINES, width).split()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else Content()
        return self.make_strip(line, (self.size.width - line.cell_length) // 2)


def written(message: StatusMessage) -> Content:
    return Content.styled(printable(message.text, 1000), message.style)


def drawn(message: StatusMessage, renderer: SymbolRenderer) -> Content:
    """Render a message. If the secret is made of colors, draw a guess like RGBY as colored pegs."""
    return renderer.prose(printable(message.text, 1000)).stylize_before(message.style)


def news(
    view: GameView, draft: Draft, renderer: SymbolRenderer, is_marking: bool
) -> list[StatusMessage]:
    """List the caption's messages: what has just happened, or what is wrong with the guess."""
    record = view.record
    if view.message:
        return [view.message]
    if invalid := first_invalid(draft.cells.replace(" ", ""), record.board.alphabet):
        return [StatusMessage(renderer.rules.symbols.why_invalid(invalid))]
    if draft.is_full and not view.is_word(draft.cells):
        return [StatusMessage(f"{renderer.show(draft.cells)} is not in the word list.")]
    messages = []
    surprise = wording.explain_last_clue(record)
    if surprise and not (is_marking or draft.is_full):
        messages.append(StatusMessage(surprise, ""))
    if view.contradiction:
        messages.append(StatusMessage(view.contradiction))
    if view.warning:
        messages.append(StatusMessage(view.warning))
    return messages


def what_to_do(view: GameView, draft: Draft, renderer: SymbolRenderer) -> StatusMessage | None:
    record, rules, terms = view.record, renderer.rules, wording.terms_of(view.record)
    if record.opponent_to_move:
        return StatusMessage("The computer is thinking…", "$muted")
    if draft.is_full:
        return StatusMessage(f"Press Enter to {terms.move}.", "$ready")
    if terms.task:
        return StatusMessage(terms.task, "$muted")
    if view.missing_list_warning:
        return StatusMessage(view.missing_list_warning, "$muted")
    if not record.board.guesses:
        return StatusMessage(
            f"{renderer.verb} {rules.length} {rules.symbols.unit}s, then press Enter.", "$muted"
        )
    return None


def wants_legend(view: GameView) -> bool:
    """Tell whether to show the line that explains the feedback. It is shown early in a game."""
    board = view.record.board
    is_new = len(board.guesses) < 2 or not (board.own_guesses or view.message)
    return is_new and board.rules.has_standard_scoring


def how_to_mark(board: BoardView) -> StatusMessage:
    kind = board.rules.symbols.symbol
    advice = f"Press a {kind}: out, then in, then clear."
    if board.cursor_cell and board.cursor_cell.place == board.rules.length:
        advice = "How many copies? Space raises the fewest, and - lowers the most."
    elif board.cursor_cell:
        advice = f"Space rules a cell out, then makes it certain. Press a {kind}: out, then in."
    elif board.cursor_tile and board.is_marking_places:
        place = board.cursor_tile.place
        advice = f"Press a {kind}: not here, then here, then clear."
        ruled_out = [a for a in board.symbols_marked(place, False) if board.notes.get(a) != "out"]
        if ruled_out and not board.symbols_marked(place, True):
            names = join_words(map(board.rules.symbols.show, ruled_out), "or")
            advice = f"Not {ordinal(place)}: {names}. {advice}"
    elif board.cursor_tile:
        advice += " Space marks one tile, and - rules out the row's places."
    return StatusMessage(advice, "$accent")


def count_line(view: GameView, width: int) -> Content:
    """Draw how many secrets are possible, as in "2,315 → 87 → 4 words possible".

    The counts from earlier turns are included as far as they fit in `width`.
    """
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
    if view.marks_count is not None:
        verb = "fits" if view.marks_count == 1 else "fit"
        line += Content.assemble(
            "\n", (f"{view.marks_count:,}", "$accent bold"), f" {verb} my marks"
        )
    return line
