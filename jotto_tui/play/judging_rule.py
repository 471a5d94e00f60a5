"""Choosing the hard mode, if any, that the coach assumes for games played outside this program.

A player can log such a game by entering its guesses. Most players never say that they played in
hard mode, but their guesses show it.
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
"""Assume Wordle's hard mode if at least this share of the player's logged games obey it.

The share is below 1 because a typo in a logged game can make the game seem to break the rule.
"""
STRICT_SHARE = 0.95
"""Assume strict hard mode, where each guess must fit every clue, if this share of games obey it.

Only the games that obey Wordle's milder hard mode are counted. If 100 games obey that mode, at
least 95 of them must obey the strict one too.
"""


class JudgingRule(NamedTuple):
    name: str = "off"
    """The hard mode to judge by: `off`, `keep_hints` (Wordle's), or the stricter `hard_mode`."""
    keeping: int = 0
    """How many of the `total` games obey this hard mode."""
    total: int = 0
    """How many of the player's logged games were examined."""
    is_set: bool = False
    """Whether the hard mode comes from the player's settings, instead of from their guesses."""

    @classmethod
    def of(cls, games: Sequence[GameSummary]) -> "JudgingRule":
        """Use the hard mode in the settings, or infer one from `games` (sorted newest first)."""
        logged = [game for game in games if game.kept_rule][:GAMES_LOOKED_AT]
        setting = settings.load()[0].hard_mode_elsewhere
        name = RULE_OF_SETTING.get(setting) or _inferred_rule(logged)
        keeping = sum(_keeps(game, name) for game in logged)
        return cls(name, keeping, len(logged), is_set=setting in RULE_OF_SETTING)

    def imposed_on(self, game: GameSummary) -> str:
        """Name the hard mode to add to a logged game's rules when judging it, or "" to add none.

        Return "" if the game's rules already include a hard mode. Also return "" if a guess breaks
        even Wordle's hard mode, which is the mildest.
        """
        if self.name == "off" or game.hard_rule or not _keeps(game, "keep_hints"):
            return ""
        # If this game breaks strict hard mode, fall back to Wordle's, which it obeys.
        return self.name if _keeps(game, self.name) else "keep_hints"

    @property
    def sentence(self) -> str:
        """A sentence on which hard mode the coach assumes in logged games. It may be empty."""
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
    """Infer which hard mode the player uses elsewhere, or return "off".

    If the player logged most games with the same hard mode switched on, return that mode. Otherwise
    return the strictest mode that the guesses obey in nearly all games.
    """
    for name in ("keep_hints", "hard_mode"):
        if 2 * sum(game.hard_rule == name for game in logged) > len(logged):
            return name
    keeping_hints = sum(_keeps(game, "keep_hints") for game in logged)
    if len(logged) < FEWEST_GAMES or keeping_hints < KEPT_SHARE * len(logged):
        return "off"
    fitting_every_clue = sum(_keeps(game, "hard_mode") for game in logged)
    return "hard_mode" if fitting_every_clue >= STRICT_SHARE * keeping_hints else "keep_hints"
