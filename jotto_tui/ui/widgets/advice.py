"""The coach's suggestions, as the hint panel and the solver screen show them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from jotto_tui.game.text import upper
from jotto_tui.ui.lines import Line, Span, spread
from jotto_tui.ui.widgets.menu import choice_line

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice


def advice_lines(
    advice: "Advice", width: int, selected: int | None, take: Callable[[int], None]
) -> list[Line]:
    lines: list[Line] = []
    for index, each in enumerate(advice.suggestions):
        left = each.expected_remaining
        figures = f"leaves ~{left:,.{int(left < 100)}f}, worst {each.worst_case:,}"
        figures = figures if each.worst_case else "the only one left"
        chance = "" if each.win_chance is None else f"{each.win_chance:.0%} in time"
        if each.could_be_secret:
            tag = f"fits, {chance}" if chance else "could be it"
        else:
            tag = chance or "cannot be it"
        word = spread([Span(upper(each.guess), "bold")], [Span(tag)], width - 2)
        if len(each.guess) + len(tag) >= width - 2:
            word = [Span(upper(each.guess), "bold"), Span(f" {tag.removesuffix(' in time')}")]
        click = partial(take, index)
        lines.append(choice_line(word, width, index == selected, click))
        lines.append([Span(f"  {figures}", "dim", click)])
    notes = ["From a sample."] * advice.sampled + ["Refining…"] * (not advice.final)
    return [*lines, [Span(" ".join(notes), "dim italic")]] if notes else lines
