"""The two boards of a duel, each under its player's name."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from jotto_tui.base.text import count_of
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.symbols import SymbolRenderer
from jotto_tui.ui.board.view import BoardView, GameView

LONGEST_NAME = "Computer  · 10,000 left"


class DuelBoards(HorizontalGroup):
    DEFAULT_CSS = """
    DuelBoards {
        VerticalGroup { width: 1fr; padding: 0 1; }
        Static { width: 100%; text-align: center; }
    }
    """

    def __init__(self, grid: GuessGrid) -> None:
        """`grid` is the player's own."""
        super().__init__()
        self._grid, self._their_grid = grid, GuessGrid()
        self._name_label, self._their_name_label = Static(), Static()
        self._mine = VerticalGroup(self._name_label, grid)
        self._theirs = VerticalGroup(self._their_name_label, self._their_grid)

    @property
    def shows_theirs(self) -> bool:
        return self._theirs.display

    def compose(self) -> ComposeResult:
        yield self._mine
        yield self._theirs

    def name_lines(self, renderer: SymbolRenderer, width: int) -> int:
        secret = renderer.word(renderer.rules.symbols.example(renderer.rules.length)[0])
        return 1 if len(LONGEST_NAME) + secret.cell_length <= _half_of(width) else 2

    def arrange_boards(self, boards: int, is_turned: bool) -> None:
        """With room for only one, `is_turned` shows the computer's."""
        self._mine.display = boards == 2 or not is_turned
        self._theirs.display = boards == 2 or is_turned
        self._their_grid.max_lines = self._grid.max_lines

    def show(self, view: GameView, renderer: SymbolRenderer, width: int) -> None:
        opponent = view.record.opponent
        assert opponent is not None
        self._their_grid.board = BoardView.of(opponent.board)
        facts = renderer.word(opponent.target)
        if (
            view.opponent_count is not None
            and renderer.appearance.settings.show_count
            and not view.record.over
        ):
            room = _half_of(width) - facts.cell_length
            if not self.shows_theirs:
                room += _half_of(width) - len("It seeks ")
            if self.name_lines(renderer, width) == 1:
                room -= len("Computer seeks ")
            left = _how_many_left(view.opponent_count, renderer.rules.symbols.noun, room)
            facts += Content.styled(left, "$muted")

        you = Content.styled("You", "$accent bold")
        computer = Content.styled("Computer", "$accent bold")
        seeking = Content.assemble(computer, (" seeks ", "$muted"), facts)
        lines = self.name_lines(renderer, width)
        if lines == 2:
            seeking = Content.assemble(computer, (" seeks\n", "$muted"), facts)
        elif seeking.cell_length > _half_of(width):
            seeking = Content.assemble(computer, " ", facts)
        if not self.shows_theirs:
            you += Content.assemble("\n" if lines == 2 else " · ", ("It seeks ", "$muted"), facts)
        for label, name in ((self._name_label, you), (self._their_name_label, seeking)):
            label.styles.height = lines
            label.update(name, layout=False)


def _how_many_left(count: int, noun: str, room: int) -> str:
    """As fully as there is room for."""
    for phrase in (f" · {count_of(count, noun)} left", f" · {count:,} left"):
        if len(phrase) <= room:
            return phrase
    return f" {count:,} left"


def _half_of(width: int) -> int:
    return width // 2 - 2
