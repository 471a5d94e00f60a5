"""Deciding by which hard mode, if any, the coach judges the games that were played elsewhere.

Most players never say that they play Wordle in hard mode, but their guesses show it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from jotto_tui.game.history.summary import GameSummary
from jotto_tui.storage import settings

STRICTNESS = ("off", "keep_hints", "hard_mode")
RULE_OF_SETTING = {"off": "off", "keep hints": "keep_hints", "on": "hard_mode"}
NAMES = {"keep_hints": "Wordle's hard mode", "hard_mode": "strict hard mode"}
GAMES_LOOKED_AT = 300
FEWEST_GAMES = 10
KEPT_SHARE = 0.85
"""The share of games that must obey a hard mode for it to be assumed. The rest may be typos."""
STRICT_SHARE = 0.95
"""Of the games that keep hints, the share that must also fit every clue for the stricter mode."""


class JudgingRule(NamedTuple):
    name: str = "off"
    """One of `STRICTNESS`."""
    keeping: int = 0
    total: int = 0
    """How many of the latest logged games were looked at. `keeping` of them obey the rule."""
    is_set: bool = False
    """Whether the player chose the rule in the settings, so that it was not inferred."""

    @classmethod
    def of(cls, games: Sequence[GameSummary]) -> "JudgingRule":
        """Find the rule for a player's whole history, which is newest first."""
        logged = [game for game in games if game.kept_rule][:GAMES_LOOKED_AT]
        setting = settings.load()[0].hard_mode_elsewhere
        name = RULE_OF_SETTING.get(setting) or _inferred_rule(logged)
        keeping = sum(_keeps(game, name) for game in logged)
        return cls(name, keeping, len(logged), is_set=setting in RULE_OF_SETTING)

    def imposed_on(self, game: GameSummary) -> str:
        """Name the hard mode to judge a game by, beyond its own rules, or return "" for none."""
        if self.name == "off" or game.hard_rule or not _keeps(game, self.name):
            return ""
        return self.name

    @property
    def sentence(self) -> str:
        """A sentence on how the player's games are judged, or "" if there is nothing to tell."""
        if not self.total or (self.name == "off" and not self.is_set):
            return ""
        if self.name == "off":
            return "Judged without a hard mode, as you have set."
        if self.is_set:
            return f"Judged in {NAMES[self.name]}, as you have set."
        share = f"{self.keeping} of your last {self.total} games"
        if self.total == 1:
            return f"Judged in {NAMES[self.name]}."
        return f"Judged in {NAMES[self.name]}, which {share} keep."


def _keeps(game: GameSummary, name: str) -> bool:
    return game.kept_rule in STRICTNESS[STRICTNESS.index(name) :]


def _inferred_rule(logged: Sequence[GameSummary]) -> str:
    """Name the rule that most games were logged with, or else the one that nearly all keep."""
    for name in ("keep_hints", "hard_mode"):
        if 2 * sum(game.hard_rule == name for game in logged) > len(logged):
            return name
    keeping_hints = sum(_keeps(game, "keep_hints") for game in logged)
    if len(logged) < FEWEST_GAMES or keeping_hints < KEPT_SHARE * len(logged):
        return "off"
    fitting_every_clue = sum(_keeps(game, "hard_mode") for game in logged)
    return "hard_mode" if fitting_every_clue >= STRICT_SHARE * keeping_hints else "keep_hints"
