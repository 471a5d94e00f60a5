"""A calendar of daily puzzles, on which any day up to today can be chosen."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip

from jotto_tui.base import clock
from jotto_tui.play.charts import DAY_MARKS
from jotto_tui.ui.widgets.drawing import ThemedWidget

DAY_WIDTH = 4
MONTH_WIDTH = 7 * DAY_WIDTH
MONTH_GAP = 3
HEADER_LINES = 2
EARLIEST = date(1971, 1, 1)
MARK_COLORS = {"won": "$good", "late": "$caution", "lost": "$warn"}
KEY = Content.assemble(
    ("●", "$good"), " won on the day  ", ("○", "$caution"), " late  ", ("×", "$warn"), " lost"
)


class Calendar(ThemedWidget, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Calendar { height: 8; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Play"),
        Binding("right", "move_days(1)", "Day", key_display="←→"),
        Binding("left", "move_days(-1)", "Day", show=False),
        Binding("up", "move_days(-7)", "Week", show=False),
        Binding("down", "move_days(7)", "Week", show=False),
        Binding("pageup", "move_months(-1)", "Month", key_display="PgUp"),
        Binding("pagedown", "move_months(1)", "Month", show=False),
        Binding("home,end", "today", "Today", show=False),
    ]

    day: reactive[date] = reactive(clock.today, init=False)
    outcomes: reactive[Mapping[date, str]] = reactive(dict)
    hovered: reactive[date | None] = reactive(None)

    @dataclass
    class Highlighted(Message):
        day: date

    @dataclass
    class Chosen(Message):
        day: date

    def validate_day(self, day: date) -> date:
        return min(max(day, EARLIEST), clock.today())

    def watch_day(self, day: date) -> None:
        self.post_message(self.Highlighted(day))

    def action_move_days(self, days: int) -> None:
        self.day += timedelta(days=days)

    def action_move_months(self, months: int) -> None:
        month = _months_on(self.day, months)
        last_day = calendar.monthrange(month.year, month.month)[1]
        self.day = month.replace(day=min(self.day.day, last_day))

    def action_today(self) -> None:
        self.day = clock.today()

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.day))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._day_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if event.y == 0:
            step = len(self._months())
            self.action_move_months(-step if event.x < self.size.width // 2 else step)
        elif day := self._day_at(event.offset):
            self.day = day
            self.action_choose()

    def render_line(self, y: int) -> Strip:
        months = self._months()
        line = Content(" " * MONTH_GAP).join(self._month_line(month, y) for month in months)
        if y == 0:
            later = "›" if _months_on(months[-1], 1) <= clock.today() else " "
            line = Content.assemble((" ‹", "$accent bold"), line[2:-2], (later, "$accent bold"))
        return self.make_strip(line, self._indent())

    def _months(self) -> list[date]:
        """As many as fit, a page at a time back from this one."""
        count = max(1, min(3, (self.size.width + MONTH_GAP) // (MONTH_WIDTH + MONTH_GAP)))
        today = clock.today()
        months_back = (today.year - self.day.year) * 12 + today.month - self.day.month
        last = _months_on(today, -(months_back // count * count))
        return [_months_on(last, -back) for back in reversed(range(count))]

    def _indent(self) -> int:
        months = len(self._months())
        return (self.size.width - months * (MONTH_WIDTH + MONTH_GAP) + MONTH_GAP) // 2

    def _month_line(self, month: date, y: int) -> Content:
        if y == 0:
            return Content.styled(f"{month:%B %Y}".center(MONTH_WIDTH), "bold")
        if y == 1:
            return Content.styled(" Mo  Tu  We  Th  Fr  Sa  Su ", "$muted")
        return Content().join(self._cell(_day_in(month, y, weekday)) for weekday in range(7))

    def _cell(self, day: date | None) -> Content:
        if day is None:
            return Content(" " * DAY_WIDTH)
        if day > clock.today():
            return Content.styled(f"{day.day:>3} ", "$faint")
        outcome, appearance = self.outcomes.get(day, ""), self.app.appearance
        cell = Content.assemble(
            f"{day.day:>3}", (DAY_MARKS.get(outcome, " "), MARK_COLORS.get(outcome, ""))
        )
        if day == self.day:
            return cell.stylize_before(appearance.style("selected", "bold"))
        if day == self.hovered:
            return cell.stylize_before(appearance.style("plain", "underline"))
        return cell

    def _day_at(self, offset: Offset) -> date | None:
        months = self._months()
        number, x = divmod(offset.x - self._indent(), MONTH_WIDTH + MONTH_GAP)
        if not 0 <= number < len(months) or x >= MONTH_WIDTH:
            return None
        day = _day_in(months[number], offset.y, x // DAY_WIDTH)
        return day if day and day <= clock.today() else None


def _months_on(day: date, months: int) -> date:
    """The first day of the month that is so many months later."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _day_in(month: date, y: int, weekday: int) -> date | None:
    day = month + timedelta(days=7 * (y - HEADER_LINES) + weekday - month.weekday())
    return day if y >= HEADER_LINES and day.month == month.month else None
