"""The daily puzzle: the same secret for everyone on a date, with one attempt."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from jotto_tui import lazy
from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import BoardFactory, eligible_secrets
from jotto_tui.game.modes.base import Mode, NewGame, SaveSection, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.letters import ENGLISH

FIRST_NUMBERED = date(2020, 1, 1)
"""Puzzle #1. Shared results carry the number, so this must never change."""


@dataclass(frozen=True)
class Daily(Mode):
    """The puzzle of one date."""

    name = "daily"
    label = "Daily"
    summary = "Today's puzzle, the same for everyone."
    questions = ("day",)
    unused_rules = ("difficulty",)

    day: date

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        today = clock.today()
        day = setup.day or today
        if day > today:
            raise JottoError(f"The puzzle of {day} is not out yet. Today is {today}.")
        rules = daily_rules(setup.rules.preset, setup.rules.word_list, setup.rules.hard_rule)
        lexicon = factory.lexicon(rules)
        rules = rules.with_orthography(lexicon.orthography)
        pool = factory.daily_pool(rules) or eligible_secrets(rules, lexicon)
        secret = daily_secret(rules.preset, day, pool)
        return NewGame(Board.with_secret(rules, secret, lexicon.alphabet), cls(day))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Daily":
        return cls(save.field("day", date))

    def store(self, table_of: Callable[[Board], dict[str, Any]]) -> dict[str, Any]:
        return {"day": self.day}

    def fixed_id(self, rules: Rules) -> str:
        digits = self.day.isoformat().replace("-", "")
        language = "" if rules.word_list == ENGLISH else f"-{rules.word_list}"
        return f"{digits}-daily-{rules.preset}{language}"

    def describe(self) -> list[str]:
        return [puzzle_name(self.day), str(self.day)]

    def summarize(self, board: Board) -> dict[str, Any]:
        return {"day": self.day.isoformat()}


def daily_rules(preset: str, word_list: str = ENGLISH, hard_rule: str = "") -> Rules:
    """A game's usual rules, in a language if it has words, and perhaps in a hard mode."""
    rules = Rules.of(
        preset, hard_mode=hard_rule == "hard_mode", keep_hints=hard_rule == "keep_hints"
    )
    if word_list == ENGLISH or not rules.uses("word_list"):
        return rules
    # A daily is the same for everyone, so no list of the player's may stand in.
    return replace(rules, word_list=word_list, built_in_list=True)


def puzzle_name(day: date) -> str:
    if day < FIRST_NUMBERED:
        return "daily"
    return f"daily #{(day - FIRST_NUMBERED).days + 1}"


def daily_secret(preset: str, day: date, pool: Iterable[str]) -> str:
    """Walks round a fixed shuffle of the pool, so no secret returns before all have come.

    The shuffle is by hash because `random` does not promise the same order in every Python.
    """
    sha256 = lazy.hashlib.sha256
    shuffled = sorted(pool, key=lambda secret: sha256(f"{preset}:{secret}".encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)]
