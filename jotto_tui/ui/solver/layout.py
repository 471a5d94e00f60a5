"""All that the solver shows between its bars, bound to its view."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from jotto_tui.base.text import count_of, printable
from jotto_tui.game.draft import Draft
from jotto_tui.play.clue_analysis import ClueAnalysis, format_chance
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import BoardLayout
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView, StatusMessage
from jotto_tui.ui.solver.model import SolverView


class SolverLayout(BoardLayout):
    view: var[SolverView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: SolverView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(SolverLayout.view, view)
        self.set_reactive(SolverLayout.draft, draft)
        self.advice = AdviceList(view.position.rules)
        self.advice.can_focus = False  # The row keeps the keys, and ↑ and ↓ choose.
        self._grid = GuessGrid(self._board_view())
        self._grid.accepts_clicks = True
        self._keyboard = Keyboard(self._board_view())
        self._caption = Caption()
        self._notes = Static()
        self._candidates = Static(id="candidates")
        self._coach = Vertical(
            self._notes, self.advice, self._candidates, id="coach", classes="card panel"
        )

    def compose(self) -> ComposeResult:
        with Vertical(id="play"):
            yield self._grid.data_bind(SolverLayout.board, SolverLayout.draft)
            yield self._caption
        yield self._coach
        yield self._keyboard.data_bind(SolverLayout.board)
        self.redraw()

    def watch_view(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.board = self._board_view()
        self.choose_arrangement(self.view.position.rules)
        self._caption.messages = (caption.written(self._message()),)
        self._write_coach()

    def _board_view(self) -> BoardView:
        view, position = self.view, self.view.position
        return BoardView(
            position.rules,
            position.lexicon.alphabet,
            position.clues,
            accepts_guess=view.entering_secret or not view.found,
            entering=view.feedback if view.guess else None,
        )

    def _message(self) -> StatusMessage:
        view, rules = self.view, self.view.position.rules
        if view.error_message:
            return StatusMessage(view.error_message)
        if view.guess:
            return StatusMessage(rules.symbols.format_sentence(rules.style.prompt), "$accent")
        if view.entering_secret:
            return StatusMessage("Type the true secret, to check the clues against it.", "$accent")
        if view.found:
            secret = rules.symbols.show(view.position.clues[-1].guess)
            return StatusMessage(f"The secret is {secret}.", "$good bold")
        if view.pasted:
            rows = count_of(len(view.pasted), "pasted row")
            return StatusMessage(f"{rows} still without a guess. Type the next one.", "$accent")
        return StatusMessage(view.analysis.prompt if view.analysis else "", "$muted")

    def _write_coach(self) -> None:
        view, analysis = self.view, self.view.analysis
        self.advice.advice = view.advice
        self.advice.display = bool(view.advice and view.advice.suggestions)
        title, notes = "Coach", ["Thinking…"]
        if view.found:
            notes = ["Solved. ^K keeps the game, ^R reviews it, and ^N starts over."]
        elif analysis and analysis.fitting:
            title, notes = analysis.lines[0].rstrip("."), list(analysis.lines[1:])
        elif analysis:
            notes = list(analysis.lines)
        self._coach.border_title = Content(title)
        self._notes.display = bool(notes)
        self._notes.update(Content("\n".join(map(printable, notes))))
        self._candidates.update(self._likeliest(analysis) if analysis else "")

    def _likeliest(self, analysis: ClueAnalysis) -> Content:
        renderer = renderer_for(self.view.position.rules, self.app.appearance)
        entries = [
            renderer.word(each.word) + Content.styled(f" {format_chance(each.chance)}", "$muted")
            for each in analysis.shown
        ]
        if not entries:
            return Content()
        width = max(entry.cell_length for entry in entries) + 2
        across = max(1, ((self._coach.size.width or 30) + 1) // width)
        rows = [Content.styled("Likeliest", "$accent bold")]
        for start in range(0, len(entries), across):
            cells = [entry.truncate(width, pad=True) for entry in entries[start : start + across]]
            rows.append(Content().join(cells).rstrip())
        if analysis.unshown:
            rows.append(Content.styled(analysis.unshown, "$muted"))
        return Content("\n").join(rows)
