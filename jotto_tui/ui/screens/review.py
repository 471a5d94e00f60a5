"""The coach's review of a finished game, a turn at a time as it is worked out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jotto_tui.game.text import upper
from jotto_tui.play.charts import review_chart
from jotto_tui.solver.review import LUCK_MEANS, SKILL_MEANS, Turn
from jotto_tui.ui.lines import Line, Span, fitted, gap, progress_line, prose
from jotto_tui.ui.screens.article import Article

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class ReviewScreen(Article):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        assert jotto.model is not None
        session = jotto.model.session
        self._record = session.record
        self._turns: list[Turn] = []
        self._problem = "" if self._record.board.guesses else "There is no guess to review."
        jotto.jobs.start(
            self, "review", lambda job: session.review(job.pause), self._add, self._fail
        )

    def heading(self) -> Sequence[str]:
        return ["Review", *self._record.describe()]

    def status(self) -> Span:
        return Span(self._record.verdict if self.jotto.size.width >= 70 else "", "bold")

    def write(self, width: int) -> list[Line]:
        if self._problem:
            return prose(self._problem, width, "warn")
        word = max(self._record.board.rules.length, 5) + 2
        columns = f"   {'Guess':<{word}}Skill Luck  "
        wide = width >= 70
        lines = [[Span(columns + (f"{'Coach':<{word}}Possible" if wide else ""), "dim")]]
        for number, turn in enumerate(self._turns, 1):
            lines += self._turn(number, turn, word, width, wide)
        done, total = len(self._turns), len(self._record.board.guesses)
        if done < total:
            lines.append(progress_line("Reviewing", done, total, width))
        lines += [
            *prose("The bars show what each guess left (█) and ruled out (░).", width, "dim"),
        ]
        if any(turn.sampled for turn in self._turns):
            lines += prose("A choice marked ~ is estimated from a sample.", width, "dim")
        return [*lines, *prose(SKILL_MEANS, width, "dim"), *prose(LUCK_MEANS, width, "dim")]

    def _turn(self, number: int, turn: Turn, word: int, width: int, wide: bool) -> list[Line]:
        skill = "good bold" if turn.skill >= 90 else "warn" if turn.skill < 50 else ""
        line = [
            Span(f"{number:>2} ", "dim"),
            Span(f"{upper(turn.guess):<{word}}", "bold"),
            Span(f"{turn.skill:>5}", skill),
            Span(f"{turn.luck:>5}  "),
        ]
        best = Span(upper(turn.best or "-") + "~" * turn.sampled, "accent")
        counts = Span(f" {turn.before:,} → {turn.after:,}")
        room = max(4, min(20, width - 19 - (15 + 2 * word if wide else 3)))
        chart = review_chart(turn.before, turn.after, self._turns[0].before, room)
        bar = [Span(chart.rstrip("░ "), "accent"), Span(chart.lstrip("█"), "faint"), counts]
        if wide:
            lines = [[*line, *fitted([best], word), *bar]]
        else:
            lines = [line, [gap(3), *bar], [Span("   Coach: ", "dim"), best]]
        remark = prose(turn.remark or "", width - 3, "near")
        return [*lines, *([gap(3), *row] for row in remark), []]

    def _add(self, turn: Turn) -> None:
        self._turns.append(turn)
        self.reader.rewrite()

    def _fail(self, why: str) -> None:
        self._problem = why
        self.reader.rewrite()
