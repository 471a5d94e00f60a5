"""What the review says of one turn."""

from textual.content import Content
from textual.reactive import reactive

from jotto_tui.base.text import count_of
from jotto_tui.game.rules import Rules
from jotto_tui.solver.judging import GuessStats
from jotto_tui.solver.review import Comparison, Turn
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.widgets.drawing import ThemedWidget

HEADINGS = " groups largest  to go"


class TurnReport(ThemedWidget):
    DEFAULT_CSS = """
    TurnReport { height: auto; }
    """

    turn: reactive[Turn | None] = reactive(None, layout=True)
    trial: reactive[Comparison | str | None] = reactive(None, layout=True)
    """How a word that the player tried would have done, or why it could not be tried."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def on_resize(self) -> None:
        self.redraw()

    def render(self) -> Content:
        turn = self.turn
        if turn is None:
            return Content.styled("Thinking…", "$muted")
        renderer, comparison = renderer_for(self._rules, self.app.appearance), turn.comparison
        color = "$caution" if comparison.is_costly else ""
        lines = [
            *self._body(turn, renderer),
            renderer.prose(comparison.sentence).stylize_before(color),
        ]
        if comparison.is_costly and turn.remark:
            lines.append(renderer.prose(turn.remark).stylize_before(color))
        if isinstance(self.trial, str):
            lines.insert(0, Content.styled(self.trial, "$warn"))
        elif self.trial:
            lines[-1:] = [renderer.prose(self.trial.sentence).stylize_before("$accent")]
        if turn.sampled:
            lines.append(Content.styled("The coach chose from a sample.", "$muted"))
        return Content("\n").join([*lines, Content(), *self._left(turn, renderer)])

    def _body(self, turn: Turn, renderer: SymbolRenderer) -> list[Content]:
        comparison = turn.comparison
        if comparison.yours is None or comparison.coach is None:
            return []
        rows = [("You", comparison.yours), ("Coach", comparison.coach)]
        if isinstance(self.trial, Comparison) and self.trial.yours:
            rows.append(("Tried", self.trial.yours))
        words = [Content.styled(f"{who:<6}", "$muted") + renderer.word(f.guess) for who, f in rows]
        indent = words[0].cell_length
        if indent + len(HEADINGS) <= (self.size.width or 38):
            lines = [Content.styled(" " * indent + HEADINGS, "$muted")]
            lines += [word + _figures(f) for word, (_, f) in zip(words, rows, strict=True)]
        else:  # A long guess takes a line to itself.
            lines = [Content.styled(" " * 6 + HEADINGS, "$muted")]
            for word, (_, figures) in zip(words, rows, strict=True):
                lines += [word, _figures(figures).pad_left(6)]
        return [*lines, Content()]

    def _left(self, turn: Turn, renderer: SymbolRenderer) -> list[Content]:
        luck = Content()
        if turn.luck is not None:
            luck = Content.styled(f" · luck {turn.luck}", "$muted")
        left = count_of(turn.after, self._rules.symbols.noun)
        lines = [Content.styled(f"It left {left}", "$accent bold") + luck]
        words = [renderer.word(candidate.word) for candidate in turn.left.shown]
        if words:
            across = max(1, ((self.size.width or 38) + 2) // (words[0].cell_length + 2))
            rows = [words[start : start + across] for start in range(0, len(words), across)]
            lines += [Content("  ").join(row) for row in rows]
        if turn.left.withheld:
            lines.append(Content.styled(turn.left.withheld, "$muted"))
        elif len(words) < turn.after:
            lines.append(Content.styled(f"and {turn.after - len(words):,} more", "$muted"))
        return lines


def _figures(figures: GuessStats) -> Content:
    return Content(f"{figures.groups:>7,}{figures.largest:>8,}{figures.to_go:>7.2f}")
