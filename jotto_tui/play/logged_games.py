"""Keeping games that were played elsewhere, from a typed line or a file of such lines."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from hashlib import sha256
from statistics import multimode

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import join_words, printable
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR
from jotto_tui.game.modes import Elsewhere
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.play.review import Review
from jotto_tui.storage.files import ReadError, locked
from jotto_tui.storage.games import saves

EARLIEST = date(1900, 1, 1)
LEADING_DATE = re.compile(
    r"""
    ^ \s* (?P<date>
        \d+ [-/.] \d+ ([-/.] \d+)?                   # 2026-03-14, 14/3/26, or 3/14 with no year
      | \d{1,2} [-\s]+ [a-z]{3,9} [-,\s]+ \d{2,4}    # 14 March 2026
      | [a-z]{3,9} \s+ \d{1,2} [,\s]+ \d{4}          # March 14, 2026
    )
    ([T\s] \d{1,2} : [\d:]+)?                        # A spreadsheet may add a time.
    ([\s,;:]+ | $)
    """,
    re.VERBOSE | re.IGNORECASE,
)
DATE_FORMS = (
    *("%Y %m %d", "%d %m %Y", "%m %d %Y", "%y %m %d", "%d %m %y", "%m %d %y"),
    *("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"),
)


def read_date(typed: str) -> date:
    """In any usual form, as long as it can mean only one day."""
    spaced = " ".join(re.split(r"[-/.,\s]+", typed.strip()))
    readings = set()
    for form in DATE_FORMS:
        with suppress(ValueError):
            readings.add(datetime.strptime(spaced, form).date())
    shown, remedy = printable(typed, 30), "Write it as YYYY-MM-DD."
    if len(readings) > 1:
        days = join_words((f"{day:%B} {day.day}, {day.year}" for day in sorted(readings)), "or")
        raise RulesError(f"The date {shown} is ambiguous: it could be {days}. {remedy}")
    if not readings or min(readings) < EARLIEST:
        raise RulesError(f"'{shown}' is not a date. {remedy}")
    if min(readings) > clock.today():
        raise RulesError(f"The date {shown} is in the future. Today is {clock.today()}.")
    return min(readings)


def read_game(line: str, rules: Rules, lexicon: Lexicon, day: date | None = None) -> Record:
    """From an optional date, the guesses, and `= SECRET` after a loss."""
    line = line.replace('"', " ").strip()
    if match := LEADING_DATE.match(line):
        day, line = read_date(match["date"]), line[match.end() :]
    guesses, equals, secret = line.partition("=")
    review = Review.of_typed(rules, lexicon, guesses, secret.strip(" \t,;") if equals else None)
    return _played_on(day, review.record)


def read_games(text: str, rules: Rules, lexicon: Lexicon, day: date | None = None) -> list[Record]:
    """A game a line. `day` is for the lines with no date."""
    games = []
    for number, line in enumerate(text.split("\n"), 1):
        if re.search(r"\w", line) and not line.lstrip().startswith("#"):
            try:
                games.append(read_game(line, rules, lexicon, day))
            except RulesError as error:
                raise JottoError(f"Line {number}: {error} Nothing was added.") from None
    if not games:
        raise JottoError("There is no game in that file.")
    return games


def unknown_words(games: Sequence[Record], lexicon: Lexicon) -> str:
    """A sentence that names the words which the list lacks, since they may be typos."""
    typed = (word for game in games for word in (*game.board.guesses, game.board.host.secret))
    unknown = dict.fromkeys(word.upper() for word in typed if word not in lexicon)
    return f"Not on the word list: {printable(', '.join(unknown), 80)}." if unknown else ""


def with_usual_length(rules: Rules, text: str) -> Rules:
    """The rules at the length of most of the guesses, so that a typo cannot set it."""
    lines = [LEADING_DATE.sub("", line) for line in text.replace('"', " ").split("\n")]
    guesses = split_guesses("\n".join(lines).replace("=", ","), rules.symbols)
    lengths = (len(rules.symbols.read(guess)) for guess in guesses)
    usual = multimode(length for length in lengths if length in rules.symbols.lengths)
    return rules.changed(length=usual[0]) if usual and rules.length not in usual else rules


def _played_on(day: date | None, record: Record) -> Record:
    """The game dated, today by default, with a token that is the same on every machine."""
    moment = clock.now()
    if day and day != moment.date():
        moment = clock.in_local_zone(datetime.combine(day, time(hour=12)))
    board, rules = record.board, record.board.rules
    game = [rules.preset, rules.feedback, rules.hard_rule, rules.word_list, rules.evaluator.name]
    game += [str(rules.colors), *board.guesses, board.host.secret]
    digest = sha256(" ".join(game).encode()).hexdigest()[:12]
    token = f"{moment:%Y%m%d}-{Elsewhere.name}-{digest}"
    return replace(record, started=moment, updated=moment, token=token)


def can_keep(record: Record) -> bool:
    """Whether it was typed in just now, and is not a game of the history."""
    return isinstance(record.mode, Elsewhere) and Elsewhere.name not in record.token


def keep_all(games: Sequence[Record], progress: Progress = no_progress) -> int:
    """Save those that are new, and give their number. They come from `read_game`."""
    archived = {each.rpartition(ARCHIVE_SEPARATOR)[2]: each for each in saves.archived_ids()}
    added = 0
    for done, game in enumerate(games):
        progress(done, len(games))
        with locked():
            if _saved_game(game.token):
                continue
            if game.token in archived:  # A later copy would stay hidden behind the archive's.
                game = _saved_game(archived[game.token]) or game
            saves.write(saves.new_id(game.token) if saves.exists(game.token) else game.token, game)
        added += 1
    return added


def keep(record: Record) -> str:
    """Save one game, as played today if it has no date yet. Gives a sentence for the player."""
    game = _played_on(None, record) if can_keep(record) else record
    board = game.board
    outcome = f"in {len(board.guesses)}" if board.status == "won" else "not found"
    about = f"{board.rules.symbols.show(board.host.secret)} {outcome}, on {game.updated.date()}"
    return f"Kept: {about}." if keep_all([game]) else f"Already kept: {about}."


def _saved_game(game_id: str) -> Record | None:
    with suppress(ReadError):
        return saves.read(game_id)
    return None
