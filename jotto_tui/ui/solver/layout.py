"""All that the solver shows between its bars, bound to its view."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from jotto_tui.base.text import count_of, printable
from jotto_tui.game.draft import Draft
from jotto_tui.play.clue_analysis import Finding, say_chance
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import Table, side_beside
from jotto_tui.ui.board.symbols import art_for
from jotto_tui.ui.board.view import BoardView, Remark
from jotto_tui.ui.solver.model import SolverView

PROMPTS = {
    "tiles": "Mark each one: G exact, Y partial or X absent. Or paste its squares.",
    "pegs": "Type how many were {} and how many {}, as in 1/2. Then press Enter.",
    "jots": "Type how many jots it scored, then press Enter.",
}
FEWEST_BOARD_LINES = 4


class SolverTable(Table):
    DEFAULT_CSS = """
    SolverTable {
        #coach { height: auto; overflow: hidden auto; }
        AdviceList { height: auto; }
        AdviceList > .option-list--option-highlighted {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $option-cursor-text-style;
        }
        #candidates { margin-top: 1; }
    }
    """

    view: var[SolverView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: SolverView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(SolverTable.view, view)
        self.set_reactive(SolverTable.draft, draft)
        self.advice = AdviceList(view.position.rules)
        self.advice.can_focus = False  # The row keeps the keys, and ↑ and ↓ choose.
        self._grid = GuessGrid(self._board_view())
        self._grid.takes_clicks = True
        self._keyboard = Keyboard(self._board_view())
        self._caption = Caption()
        self._notes = Static()
        self._candidates = Static(id="candidates")
        self._coach = Vertical(
            self._notes, self.advice, self._candidates, id="coach", classes="card"
        )
        self._side = VerticalGroup(id="side")

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="play"):
            yield self._grid.data_bind(SolverTable.board, SolverTable.draft)
            yield self._caption
        with self._side:
            yield self._coach
            yield self._keyboard.data_bind(SolverTable.board)
        self.redraw()

    def watch_view(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.board = self._board_view()
        self._arrange()
        self._caption.remarks = (caption.written(self._remark()),)
        self._write_coach()

    def _board_view(self) -> BoardView:
        view, position = self.view, self.view.position
        return BoardView(
            position.rules,
            position.lexicon.alphabet,
            position.clues,
            takes_guess=view.telling or not view.found,
            entering=view.feedback if view.guess else None,
        )

    def _arrange(self) -> None:
        room = self.room
        side = side_beside(room, boards=1)
        self._keyboard.most_lines = side.key_lines if side else 3
        key_lines = self._keyboard.height_in(side.width if side else room.width)
        spare = self.fit_side(self._side, side, key_lines)
        if side:
            self._coach.styles.height = min(spare, 18)
            self._grid.most_lines = room.height - caption.LINES
        else:
            coach = min(13, spare - caption.LINES - FEWEST_BOARD_LINES - 1)
            self._coach.styles.height = coach
            self._grid.most_lines = spare - caption.LINES - coach

    def _remark(self) -> Remark:
        view, rules = self.view, self.view.position.rules
        if view.complaint:
            return Remark(view.complaint)
        if view.guess:
            return Remark(PROMPTS[rules.feedback].format(*rules.symbols.peg_names), "$accent")
        if view.telling:
            return Remark("Type the true secret, to check the clues against it.", "$accent")
        if view.found:
            secret = rules.symbols.show(view.position.clues[-1].guess)
            return Remark(f"The secret is {secret}.", "$good bold")
        if view.pasted:
            rows = count_of(len(view.pasted), "pasted row")
            return Remark(f"{rows} to go. Type the guess that earned the next.", "$accent")
        return Remark(view.finding.prompt if view.finding else "", "$muted")

    def _write_coach(self) -> None:
        view, finding = self.view, self.view.finding
        self.advice.advice = view.advice
        self.advice.display = bool(view.advice and view.advice.suggestions)
        title, notes = "Coach", ["Thinking…"]
        if view.found:
            notes = ["Solved. ^R reviews the game, and ^N starts over."]
        elif finding and finding.fitting:
            title, notes = finding.lines[0].rstrip("."), list(finding.lines[1:])
        elif finding:
            notes = list(finding.lines)
        self._coach.border_title = Content(title)
        self._notes.display = bool(notes)
        self._notes.update(Content("\n".join(map(printable, notes))))
        self._candidates.update(self._likeliest(finding) if finding else "")

    def _likeliest(self, finding: Finding) -> Content:
        art = art_for(self.view.position.rules, self.app.look)
        entries = [
            art.word(each.word) + Content.styled(f" {say_chance(each.chance)}", "$muted")
            for each in finding.shown
        ]
        if not entries:
            return Content()
        width = max(entry.cell_length for entry in entries) + 2
        across = max(1, ((self._coach.size.width or 30) + 1) // width)
        rows = [Content.styled("Likeliest", "$accent bold")]
        for start in range(0, len(entries), across):
            cells = [entry.truncate(width, pad=True) for entry in entries[start : start + across]]
            rows.append(Content().join(cells).rstrip())
        return Content("\n").join(rows)
