"""Parsing a player's log of games, written as one game per line, one guess per line, or a table."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from dateutil import parser

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import join_words, normalize, printable
from jotto_tui.game.entered_feedback import SIGNS, split_guesses
from jotto_tui.game.symbols import Symbols

EARLIEST = date(1900, 1, 1)
FIRST_WORDLE = date(2021, 6, 19)
"""The date of Wordle's puzzle 0."""

MONTH = "|".join(name for names in parser.parserinfo.MONTHS for name in names)
WEEKDAY = "|".join(name for names in parser.parserinfo.WEEKDAYS for name in names)
# This pattern only finds the date in a line. dateutil then parses the date.
DATE = re.compile(
    rf"""
    (\b({WEEKDAY})[.,\s]+)?
    \b(?P<date>
        \d{{1,4}} [-/.] \d{{1,2}} ([-/.] \d{{1,4}})?
      | \d{{1,2}} (st|nd|rd|th)? [-.\s]+ ({MONTH})\b ([-.,\s]+ \d{{2,4}})?
      | ({MONTH}) [.\s]+ \d{{1,2}} (st|nd|rd|th)? \b ([,\s]+ \d{{4}})?
    )
    ((T|,?\s+) \d{{1,2}} : \d\d [\d:.]* (\s?[ap]m\b)? (Z\b|[-+]\d\d:?\d\d)?)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
DAY_OR_MONTH_FIRST = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d+")
PUZZLE_NUMBER = re.compile(r"(?:\bwordle\s*#?|^#)(\d{1,3}[,.\u00a0\u202f]\d{3}|\d{1,5})\b", re.I)
SCORE = re.compile(r"(?<![\w/])([1-6x])/6(?![\w/])", re.IGNORECASE)
ANSWER_SIGN = re.compile(r"=|\b(?:answer|secret|solution)\s*:", re.IGNORECASE)
ANSWER_FIRST = re.compile(r"\W*([^\W\d_]+)\s*:(?=.*\w)")
SQUARES = re.compile(f"[{''.join(SIGNS)}]{{2,}}")
NUMBERING = re.compile(r"^\s*\d{1,4}[.)]\s")
DECORATION = re.compile(rf"""[-–—>→*•:|#"“”()\[\]\ufe0f{"".join(SIGNS)}]""")
TITLE_WORD = re.compile(r"\b(wordle|jotto|mastermind|history|guesses|results|games)\b", re.I)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
HEADINGS = {
    "date": r"date|day|played|date played|timestamp",
    "number": r"(wordle|puzzle)( ?(#|no\.?|number))?",
    "ignored": r"#|no\.?|notes?|comments?",
    "answer": r"answer|secret|solution|target|word",
    "score": r"score|tries|result|attempts|outcome|(won|win|solved)\??",
    "guesses": r"guess(es)?|words|opener|starter|(guess|try|word|attempt|g)? ?#?\d\d?"
    rf"|(\d(st|nd|rd|th)|{'|'.join(ORDINALS)})( guess| word| try)?",
}
"""For each kind of column in a table of games, a regular expression for its usual headings."""
WON, LOST, UNTOLD = "won", "x", "untold"
OUTCOMES = {
    **dict.fromkeys(("won", "win", "w", "yes", "y", "true", "solved"), WON),
    **dict.fromkeys(("lost", "loss", "l", "no", "n", "false", "fail", "failed"), LOST),
}
"""The words with which a table may say how a game ended."""
WORDLE_GUESSES = 6
NO_GUESSES = "A game is kept and reviewed by its guesses, so"


@dataclass
class Entry:
    """One game as the log gives it, before it is checked against any rules."""

    place: str = ""
    """Where the game begins in the log, such as `Line 4`."""
    when: str = ""
    """The game's date as text, or "" if it has none."""
    guesses: list[str] = field(default_factory=list)
    secret: str | None = None
    score: str = ""
    """What the log says of the outcome: a number of tries, `WON`, `LOST`, or "" for nothing.

    It is `UNTOLD` if the log names the answer but does not say whether the player found it.
    """
    has_unsolved_row: bool = False
    """Whether the log's last row of emoji squares shows a miss, that is, it is not all green."""


def entry_of(line: str, symbols: Symbols) -> Entry:
    """Parse one line of a log, such as "2026-03-14 crane moist spoon".

    The date is optional, and a puzzle number such as "Wordle 1234" may stand in for it. The line
    for a lost game ends with the answer, as in "crane moist = spoon".
    """
    entry = Entry()
    line = NUMBERING.sub("", line)
    if number := PUZZLE_NUMBER.search(line):
        entry.when, line = _date_of_puzzle(number[1]), _without(number, line)
    score = SCORE.search(line)
    # "3/6" could be a date. Read it as a score only if the line also has a date or puzzle number.
    if score and (number or DATE.search(_without(score, line))):
        entry.score, line = score[1].lower(), _without(score, line)
    if written := DATE.search(line):
        entry.when, line = written["date"], _without(written, line)
    if rows := SQUARES.findall(line.replace("\ufe0f", "")):
        entry.has_unsolved_row = set(rows[-1]) not in ({"🟩"}, {"🟧"})
    guesses, *answer = ANSWER_SIGN.split(line, maxsplit=1)
    if not answer and (first := ANSWER_FIRST.match(guesses)):
        guesses, answer = guesses[first.end() :], [first[1]]
        entry.score = entry.score or UNTOLD
    entry.guesses = split_guesses(DECORATION.sub(" ", guesses).strip(" \t,;."), symbols)
    if answer:
        entry.secret = DECORATION.sub(" ", answer[0]).strip(" \t,;.=")
    return entry


def entries_in(text: str, rows: Sequence[list[str]], symbols: Symbols) -> list[Entry]:
    """Parse the games in a log file: from `rows` if they form a table, or else from `text`."""
    entries = _entries_of_table(rows, symbols)
    if entries is None:
        entries = _entries_of_lines(text, symbols)
    if not entries:
        raise JottoError("There is no game in that file.")
    if not any(entry.guesses for entry in entries):
        raise JottoError(f"That file has no guesses. {NO_GUESSES} nothing was added.")
    wins_in_one = sum(len(entry.guesses) == 1 for entry in entries)
    if wins_in_one > max(1, len(entries) / 2):
        raise JottoError(f"That looks like a list of answers. {NO_GUESSES} nothing was added.")
    return entries


def day_comes_first(entries: Sequence[Entry]) -> bool | None:
    """Tell whether the log puts the day first, as in 14/3/2026, or the month, as in 3/14/2026.

    Return None if no date settles the question, or if two dates disagree.
    """
    orders = set()
    for entry in entries:
        if DAY_OR_MONTH_FIRST.fullmatch(entry.when):
            first, second, _ = map(int, re.split("[-/.]", entry.when))
            if max(first, second) > 12:
                orders.add(first > 12)
    return orders.pop() if len(orders) == 1 else None


def read_date(typed: str, day_first: bool | None = None) -> date:
    """Parse a date in any usual form. Raise `RulesError` if it is ambiguous or in the future."""
    if (name := typed.strip().lower()) in ("today", "yesterday"):
        return clock.today() - timedelta(days=name == "yesterday")
    written = DATE.fullmatch(typed.strip())
    text = written["date"] if written else ""
    readings = set()
    # Require a day, a month and a year, since dateutil would fill in a missing year. Use `dayfirst`
    # only for dates like 3/4/2026, because with it dateutil would read 2026-03-04 as April 3.
    if len(re.findall(r"[^-/.,\s]+", text)) == 3:
        orders = [False]
        if DAY_OR_MONTH_FIRST.fullmatch(text):
            orders = [False, True] if day_first is None else [day_first]
        with suppress(ValueError, OverflowError):
            readings = {parser.parse(text, dayfirst=order).date() for order in orders}
            if re.fullmatch(r"\d\d-\d\d-\d\d", text):  # 26-03-14 could also be year first.
                readings.add(parser.parse(text, yearfirst=True).date())
    shown, remedy = printable(typed, 30), "Write it as YYYY-MM-DD."
    if len(readings) > 1:
        days = join_words((f"{day:%B} {day.day}, {day.year}" for day in sorted(readings)), "or")
        raise RulesError(f"The date {shown} is ambiguous: it could be {days}. {remedy}")
    if not readings or min(readings) < EARLIEST:
        raise RulesError(f"'{shown}' is not a date. {remedy}")
    if min(readings) > clock.today():
        raise RulesError(f"The date {shown} is in the future. Today is {clock.today()}.")
    return min(readings)


def checked_guesses(entry: Entry) -> list[str]:
    """Return an entry's guesses. Raise `RulesError` if they do not match its score and answer."""
    guesses, score, secret = entry.guesses, entry.score, entry.secret
    if not guesses:
        return guesses
    if secret is None and (score == LOST or entry.has_unsolved_row):
        raise RulesError(
            "That game was lost, so it needs its answer. End it with = and the answer."
        )
    if score.isdecimal() and int(score) == len(guesses):
        return guesses
    lacks_answer = secret is not None and normalize(secret) != normalize(guesses[-1])
    if secret and lacks_answer and len(guesses) < WORDLE_GUESSES:
        if score in (WON, str(len(guesses) + 1)):
            return [*guesses, secret]  # The log left out the winning guess, so add it.
        if score == UNTOLD:
            raise RulesError("Its guesses stop before the answer. Add the winning one, or a score.")
    # A score must equal the number of guesses, except that a log may score a loss as 0, or as the
    # number of guesses plus one (7 for six wrong guesses).
    if score.isdecimal() and not (lacks_answer and int(score) in (0, len(guesses) + 1)):
        raise RulesError(f"Its score is {score}, but the guesses given are {len(guesses)}.")
    return guesses


def _entries_of_lines(text: str, symbols: Symbols) -> list[Entry]:
    """Parse a log that has one game per line, or one guess per line.

    With one guess per line, a blank line or a date separates the games.
    """
    lines = list(_read_lines(text, symbols))
    counts = [len(line.guesses) for line in lines if line and line.guesses]
    has_blocks = counts.count(1) > len(counts) / 2
    entries: list[Entry] = []
    is_open = False  # Whether the next line may continue the game in `entries[-1]`.
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line is None:
            is_open = is_open and not entries[-1].guesses
            continue
        ends_block = is_open and entries[-1].guesses and following is None and not line.guesses
        if ends_block and line.when and not entries[-1].when:
            entries[-1].when = line.when  # This date is for the guesses above it.
        elif is_open and line.when and not (entries[-1].guesses or entries[-1].score):
            # The previous entry is only a date: a heading, or a day with no game. This line has
            # its own date, so it replaces that entry.
            entries[-1] = line
        elif is_open and not line.when and (len(line.guesses) < 2 or not entries[-1].guesses):
            entries[-1].guesses += line.guesses
            entries[-1].secret = line.secret or entries[-1].secret
            entries[-1].has_unsolved_row = line.has_unsolved_row
        else:
            entries.append(line)
        is_open = not line.guesses or (has_blocks and len(line.guesses) == 1)
        is_open = is_open and line.secret is None
    return entries


def _read_lines(text: str, symbols: Symbols) -> Iterator[Entry | None]:
    """Parse each line as its own `Entry`, skipping comments and a title.

    Yield None for a blank line, or a divider such as "-----".
    """
    may_be_title = True
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if not re.search(r"[^\W_]", line):
            yield None
            continue
        # Turn "# 1234 crane spoon" into "#1234 ...", so it reads as a game and not a comment.
        line = re.sub(r"^# (?=[\d,]{3,5}( +[^\W\d_]{5}\b){2})", "#", line)
        if line.startswith("#") and not PUZZLE_NUMBER.match(line):
            # Skip a comment. But if it starts with a date or a Wordle number, keep that part.
            heading = line.lstrip("# ")
            dating = DATE.match(heading) or PUZZLE_NUMBER.match(heading)
            if dating is None:
                continue
            line = dating[0]
        if not (may_be_title and _is_title(line)):
            yield _entry_at(f"Line {number}", line, symbols)
        may_be_title = False


def _is_title(line: str) -> bool:
    if DATE.search(line) or PUZZLE_NUMBER.search(line) or not TITLE_WORD.search(line):
        return False
    lengths = {len(word) for word in re.findall(r"\w+", line)}
    return len(lengths) > 1 or line.endswith(":") or line.lower() == "wordle"


def _entries_of_table(rows: Sequence[list[str]], symbols: Symbols) -> list[Entry] | None:
    """Parse a table with one game per row. Return None if neither row 1 nor 2 is a header."""
    for start, heading in enumerate(rows[:2], 1):
        kinds = [_kind_of_column(cell) for cell in heading]
        has_names = any(
            kind and not cell.isdecimal() for kind, cell in zip(kinds, heading, strict=True)
        )
        known = len(list(filter(None, kinds)))
        if has_names and known > 1 and 2 * known >= len(list(filter(None, heading))):
            order = sorted(range(len(heading)), key=lambda column: _turn_of(heading[column]))
            entries = []
            for number, row in enumerate(rows[start:], start + 1):
                cells = [(kinds[column], row[column]) for column in order if column < len(row)]
                # A row may have more cells than headings, if its guesses were separated by commas
                # and not quoted. Treat the extra cells as part of the last column.
                cells += [(kinds[-1], cell) for cell in row[len(heading) :]]
                entries.append(_entry_of_row(f"Row {number}", cells, symbols))
            # Drop rows with no game, since a spreadsheet may list dates not yet played.
            return [entry for entry in entries if entry.guesses or entry.secret or entry.score]
    return None


def _kind_of_column(heading: str) -> str:
    name = heading.lower().replace("_", " ").strip(" :")
    return next((kind for kind, form in HEADINGS.items() if re.fullmatch(form, name)), "")


def _turn_of(heading: str) -> int:
    """Return the turn number in a heading such as "Guess 2" or "Second", or 0 if there is none."""
    if number := re.search(r"\d\d?", heading):
        return int(number[0])
    return next((turn for turn, name in enumerate(ORDINALS, 1) if name in heading.lower()), 0)


def _entry_of_row(place: str, cells: list[tuple[str, str]], symbols: Symbols) -> Entry:
    """Parse one row of a table. Each of `cells` is a pair such as ("answer", "crane")."""
    entry = Entry(place)
    are_filled = [bool(cell) for kind, cell in cells if kind == "guesses"]
    if are_filled != sorted(are_filled, reverse=True):
        raise JottoError(f"{place}: One of its guesses is missing. Nothing was added.")
    for kind, cell in cells:
        tries = re.fullmatch(r"([0-9]|x)(/6\*?)?", cell.lower())
        if not cell:
            continue
        if kind == "date":
            entry.when = cell
        elif (
            kind == "number"
            and not entry.when
            and (found := PUZZLE_NUMBER.match(f"#{cell.lstrip('#')}"))
        ):
            entry.when = _date_of_puzzle(found[1])
        elif kind == "answer":
            entry.secret = cell
        elif kind in ("score", "guesses") and tries:
            entry.score = tries[1]
        elif kind == "score" and not entry.score:
            entry.score = OUTCOMES.get(cell.lower(), "")
        elif kind == "guesses":
            entry.guesses += _entry_at(place, cell, symbols).guesses
    if entry.secret and entry.guesses:
        entry.score = entry.score or UNTOLD
    return entry


def _entry_at(place: str, line: str, symbols: Symbols) -> Entry:
    try:
        entry = entry_of(line, symbols)
    except RulesError as error:
        raise JottoError(f"{place}: {error} Nothing was added.") from None
    entry.place = place
    return entry


def _date_of_puzzle(number: str) -> str:
    return str(FIRST_WORDLE + timedelta(days=int(re.sub(r"\D", "", number))))


def _without(match: re.Match[str], line: str) -> str:
    return f"{line[: match.start()]} {line[match.end() :]}"
