"""The two boards of a duel, each under its player's name."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from jotto_tui.base.text import count_of
from jotto_tui.game.modes import Duel
from jotto_tui.ui.board.grid import GuessGrid, fits_across
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.view import BoardView, GameView
from jotto_tui.ui.widgets.drawing import ThemedWidget

NARROW = 50


class BoardName(Widget):
    """The label above a duel's board. It shows the first of `wordings` that fits its width."""

    wordings: var[tuple[Content, ...]] = var((Content(),), init=False)

    def watch_wordings(self) -> None:
        self.refresh()

    def render(self) -> Content:
        fitting = (each for each in self.wordings if each.cell_length <= self.size.width)
        return next(fitting, self.wordings[-1])


class DuelBoards(Horizontal, ThemedWidget):
    DEFAULT_CSS = """
    DuelBoards {
        Vertical { width: 1fr; }
        BoardName { height: 1; text-align: center; }
    }
    """

    view: var[GameView] = var(None, init=False)  # type: ignore[arg-type]
    is_turned: var[bool] = var(False, init=False)
    """Whether to show the computer's board instead of the player's, when only one fits."""

    def __init__(self, view: GameView, grid: GuessGrid) -> None:
        """Put the computer's board beside `grid`, which is the player's own."""
        super().__init__()
        self.set_reactive(DuelBoards.view, view)
        self.shows_both = True
        self._their_grid = GuessGrid()
        self._my_name, self._their_name = BoardName(), BoardName()
        self._mine = Vertical(self._my_name, grid)
        self._theirs = Vertical(self._their_name, self._their_grid)

    def compose(self) -> ComposeResult:
        yield self._mine
        yield self._theirs

    def on_resize(self) -> None:
        rules = self.view.record.board.rules
        half = self.size.width // 2
        self.shows_both = fits_across(rules, half - 1)
        # In a narrow window, add margins, or the two boards would touch and look like one.
        inset = 1 if self.size.width < NARROW and fits_across(rules, half - 3) else 0
        for side in (self._mine, self._theirs):
            # Give both boards the same width. Otherwise the wider one might get larger tiles.
            side.styles.max_width = half if self.shows_both else None
            side.query_one(GuessGrid).styles.margin = (0, inset)
        self.redraw()
        self.screen.refresh_bindings()

    def watch_view(self) -> None:
        self.redraw()

    def watch_is_turned(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        opponent = self.view.record.opponent
        assert opponent is not None
        self._mine.display = self.shows_both or not self.is_turned
        self._theirs.display = self.shows_both or self.is_turned
        mine = self.view.record.board
        self._their_grid.rows_beside = len(mine.guesses) + (
            mine.status == "playing" and not self.view.record.over
        )
        self._their_grid.board = BoardView.of(opponent.board)

        facts = self._facts(opponent)
        you = Content.styled("You", "$accent bold")
        computer = Content.styled("Computer", "$accent bold")
        self._their_name.wordings = (
            *(Content.assemble(computer, (" seeks ", "$muted"), each) for each in facts),
            Content.assemble(computer, " ", facts[-1]),
        )
        self._my_name.wordings = (you,)
        if not self.shows_both:
            seeks = Content.assemble(you, (" · the computer seeks ", "$muted"))
            self._my_name.wordings = (seeks + facts[-1], you)

    def _facts(self, opponent: Duel) -> list[Content]:
        """List ways to show the computer's target and how many words are left, longest first.

        For example: "CRANE · 12 words left", "CRANE · 12 left" and "CRANE".
        """
        rules, count = opponent.board.rules, self.view.opponent_count
        target = renderer_for(rules, self.app.appearance).word(opponent.target)
        if count is None or not self.app.appearance.settings.show_count:
            return [target]
        counts = (f" · {count_of(count, rules.symbols.noun)} left", f" · {count:,} left", "")
        return [target + Content.styled(each, "$muted") for each in counts]
