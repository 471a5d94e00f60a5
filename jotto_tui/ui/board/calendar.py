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
from jotto_tui.ui.board.symbols import BRACKETS
from jotto_tui.ui.board.tiles import NO_MARKERS, TileFace, TileSize, tile_row
from jotto_tui.ui.widgets.drawing import ThemedWidget

SMALL_DAYS, LARGE_DAYS = TileSize(4, gap=0), TileSize(6, 3)
MONTH_GAP = 4
HEADER_LINES = 2
WEEKS = 6
EARLIEST = date(1971, 1, 1)
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
ROLES = {"won": "exact", "late": "partial", "lost": "absent"}
"""Maps each outcome of a daily puzzle to the role that colors its day.

"late" means that the puzzle was won, but not on its own day.
"""


class Calendar(ThemedWidget, can_focus=True):
    ALLOW_SELECT = False
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Calendar { height: 9; }
    .-tall.-wide Calendar { height: 21; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Open"),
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
        if y == self.size.height - 1:
            key = self._key()
            return self.make_strip(key, (self.size.width - key.cell_length) // 2)
        months = self._months()
        line = Content(" " * MONTH_GAP).join(self._month_line(month, y) for month in months)
        if y == 0:
            later = "›" if _months_on(months[-1], 1) <= clock.today() else " "
            line = Content.assemble((" ‹", "$accent bold"), line[2:-2], (later, "$accent bold"))
        return self.make_strip(line, self._indent())

    @property
    def _day_size(self) -> TileSize:
        has_room = self.size.height > HEADER_LINES + LARGE_DAYS.height_of(WEEKS)
        return LARGE_DAYS if has_room else SMALL_DAYS

    @property
    def _month_pitch(self) -> int:
        return self._day_size.row_width(7) + MONTH_GAP

    def _key(self) -> Content:
        entries = []
        key = {"won": " won", "lost": " lost"}
        if "late" in self.outcomes.values():
            key = {"won": " won on the day", "late": " late", "lost": " lost"}
        for outcome, words in key.items():
            [tile] = tile_row([self._outcome_face(" ", outcome)], TileSize(3), self.app.appearance)
            entries.append(tile + Content.styled(words, "$muted"))
        return Content(" ").join(entries)

    def _months(self) -> list[date]:
        """List the months to show, each as the date of its first day.

        The calendar is split into pages of up to three months, counting back from the current
        month. The page shown is the one that contains the selected day.
        """
        count = max(1, min(3, (self.size.width + MONTH_GAP) // self._month_pitch))
        today = clock.today()
        months_back = (today.year - self.day.year) * 12 + today.month - self.day.month
        last = _months_on(today, -(months_back // count * count))
        return [_months_on(last, -back) for back in reversed(range(count))]

    def _indent(self) -> int:
        months = len(self._months())
        return (self.size.width - months * self._month_pitch + MONTH_GAP) // 2

    def _month_line(self, month: date, y: int) -> Content:
        size = self._day_size
        if y == 0:
            return Content.styled(f"{month:%B %Y}".center(size.row_width(7)), "bold")
        if y == 1:
            names = (" " * size.gap).join(name.center(size.width) for name in WEEKDAYS)
            return Content.styled(names, "$muted")
        week, line = divmod(y - HEADER_LINES, size.height)
        faces = [self._face(_day_in(month, week, weekday)) for weekday in range(7)]
        return tile_row(faces, size, self.app.appearance)[line]

    def _face(self, day: date | None) -> TileFace:
        if day is None:
            return TileFace("  ")
        number = f"{day.day:>2}"
        if day > clock.today():
            return TileFace(number, style="$faint")
        face = TileFace(number, style="")
        if day in self.outcomes:
            face = self._outcome_face(number, self.outcomes[day])
        elif day == self.day:
            face = TileFace(number, "selected")
        elif self._day_size is LARGE_DAYS and self.app.appearance.can_fill("quiet"):
            face = TileFace(number, "quiet", "$foreground")
        if day == self.day:
            return face._replace(markers="›‹")
        return face._replace(style="bold underline") if day == self.hovered else face

    def _outcome_face(self, text: str, outcome: str) -> TileFace:
        role, appearance = ROLES[outcome], self.app.appearance
        return TileFace(text, role, markers=BRACKETS[role] if appearance.symbols else NO_MARKERS)

    def _day_at(self, offset: Offset) -> date | None:
        months, size = self._months(), self._day_size
        number, x = divmod(offset.x - self._indent(), self._month_pitch)
        weekday = size.place_at(x, 7)
        if not 0 <= number < len(months) or weekday is None:
            return None
        day = _day_in(months[number], (offset.y - HEADER_LINES) // size.height, weekday)
        return day if day and day <= clock.today() else None


def _months_on(day: date, months: int) -> date:
    """Add `months` to `day`, and return the 1st of that month. May 20 plus 2 months is July 1."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _day_in(month: date, week: int, weekday: int) -> date | None:
    day = month + timedelta(days=7 * week + weekday - month.weekday())
    return day if day.month == month.month else None
