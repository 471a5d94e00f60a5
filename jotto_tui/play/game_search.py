"""Finding finished games by their secret, their date or how they were played."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property

from jotto_tui.base import clock
from jotto_tui.base.text import normalize
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Practice
from jotto_tui.play import charts, wording


class GameSearch:
    """Searches the finished games, and lists them with the latest date first."""

    def __init__(self, games: Sequence[GameSummary]) -> None:
        finished = [game for game in games if game.finished]
        self._games = sorted(finished, key=lambda game: game.date, reverse=True)
        self.usual = [game for game in self._games if game.mode != Practice.name]
        """The games to list while the search is empty: all but drills and practice games."""

    def find(self, query: str) -> list[GameSummary]:
        """Return the games that match every word of the query.

        Secrets that start with the query's first word come first, then secrets that contain it.
        """
        terms = normalize(query).replace("/", "-").replace(",", " ").split()
        if not terms:
            return self.usual
        for name, days_ago in (("today", 0), ("yesterday", 1)):
            if terms == [name]:
                terms = [str(clock.today() - timedelta(days=days_ago))]
        # A search term can match the start of any word that describes a game, so "dec" finds
        # December. But a number of one or two digits must match in full, or the 2 in "dec 2" would
        # match 2026.
        word_starts = [
            f" {term} " if len(term) < 3 and term.isdecimal() else f" {term}" for term in terms
        ]
        wants_practice = any(
            len(term) > 2 and ("practice".startswith(term) or "drill".startswith(term))
            for term in terms
        )
        found = [
            (not secret.startswith(terms[0]), terms[0] not in secret, game)
            for game, secret, words in self._index
            if all(
                term in secret or start in words
                for term, start in zip(terms, word_starts, strict=True)
            )
            and (wants_practice or game.mode != Practice.name)
        ]
        return [game for *_, game in sorted(found, key=lambda match: match[:2])]

    @cached_property
    def _index(self) -> list[tuple[GameSummary, str, str]]:
        """List each game with its secret and a string of its other searchable words.

        A space precedes every word of the string, so that " mar" matches the start of "march".
        """
        return [(game, game.secret, _words_for(game)) for game in self._games]


def _words_for(game: GameSummary) -> str:
    when = "undated"
    if game.date:
        day = date.fromisoformat(game.date)
        when = f"{game.date} {game.date[5:]} {calendar.month_name[day.month]} {day.day}"
        when += f" {day:%d-%m-%Y} {day.day}-{day.month}-{day.year} {day.month}-{day.day}-{day.year}"
    title = charts.game_title(game.preset, game.word_list)
    outcome = "won" if game.status == "won" else "lost"
    return f" {when} {wording.kind_of(game)} {title} {outcome} {game.guesses} ".lower()
