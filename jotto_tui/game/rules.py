"""The rules of a game, and preset rules such as Jotto 2020 and Mastermind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import count_of, join_words, printable
from jotto_tui.game.feedback import STYLES, TILES, Clue, FeedbackStyle, StyleName
from jotto_tui.game.hosts import Adversary, Host
from jotto_tui.game.scoring import STANDARD, Evaluator
from jotto_tui.game.symbols import COLOR_COUNTS, ENGLISH, Colors, Digits, Letters, Symbols
from jotto_tui.game.words.lexicon import DIFFICULTIES, Difficulty
from jotto_tui.game.words.orthography import Orthography

Level = Literal["easy", "medium", "hard"]
"""The difficulty of a logic puzzle, or the strength of the computer in a duel."""
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
GUESS_LIMITS = range(1, 100)
UNLIMITED = "unlimited"
ALLOW_REPEATS = "To allow that, turn Repeats on, or add --repeats."
COMMON_RULES = (
    "length",
    "guesses",
    "feedback",
    "hard_mode",
    "keep_hints",
    "repeats",
    "evaluator",
    "host",
)
"""The fields of `Rules` that apply to every game.

`Symbols.extra_rules` names the fields that apply only to letters, or only to colors.
"""


class Preset(NamedTuple):
    name: str
    title: str
    summary: str
    feedback: StyleName
    guesses: Callable[[int], int | None]
    """Takes the secret's length. Returns the default guess limit, or None for no limit."""
    length: int = 5
    repeats: bool = True
    symbols: Callable[["Rules"], Symbols] = lambda rules: Letters(
        rules.word_list, rules.orthography
    )
    editions: Mapping[str, Mapping[str, int]] = {}
    """The rules of well-known variants, by name. Mastermind's "super" has 5 pegs and 8 colors."""


# Add new presets at the end, because a challenge code stores a preset's index.
PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "jotto2020",
            "Jotto 2020",
            "Like Wordle, with 2 to 12 letters.",
            "tiles",
            lambda length: 6 if length <= 6 else 5,
        ),
        Preset(
            "becker",
            "Becker's Jotto",
            "Learn how many fit, but not which.",
            "pegs",
            lambda length: 12,
        ),
        Preset(
            "classic",
            "Paper Jotto",
            "Just count the letters in common.",
            "jots",
            lambda length: None,
            repeats=False,
        ),
        Preset(
            "mastermind",
            "Mastermind",
            "Break a code of colored pegs.",
            "pegs",
            lambda length: 9,
            length=4,
            symbols=lambda rules: Colors(rules.colors),
            editions={
                "usual": {"length": 4, "colors": 6, "guesses": 9},
                "super": {"length": 5, "colors": 8, "guesses": 12},
            },
        ),
        Preset(
            "bulls",
            "Bulls and Cows",
            "Find a number from bulls and cows.",
            "pegs",
            lambda length: None,
            length=4,
            repeats=False,
            symbols=lambda rules: Digits(rules.repeats),
        ),
    )
}
DEFAULT_PRESET = "jotto2020"
HOSTS: dict[str, type[Host]] = {host.name: host for host in (Host, Adversary)}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one game. Create them with `Rules.of`."""

    preset: str
    length: int
    feedback: StyleName
    guesses: int | None
    """The guess limit, or None for no limit."""
    repeats: bool
    colors: int = 6
    strict: bool = True
    """Whether guesses must be real words, which means words on the list."""
    hard_mode: bool = False
    keep_hints: bool = False
    """Whether each guess must keep the green letters in place and reuse the yellow ones.

    This is Wordle's hard mode. It is milder than `hard_mode`, where a guess must fit every clue.
    """
    difficulty: Difficulty = "medium"
    word_list: str = ENGLISH
    built_in_list: bool = False
    """Whether to use the built-in list even if the player has their own list with the same name."""
    language: str = ""
    """The word list's language code, such as `es`. Stored here in case the list is deleted."""
    fold_accents: bool = False
    """Whether accents are ignored, so that É plays as E. Copied from the word list."""
    evaluator: Evaluator = STANDARD
    host: str = Host.name

    @classmethod
    def of(cls, preset: str = DEFAULT_PRESET, **changes: Any) -> "Rules":
        """Return a preset's rules with `changes` applied, as in `Rules.of("bulls", length=5)`."""
        _check_choice("game", preset, tuple(PRESETS))
        base = PRESETS[preset]
        length = changes.pop("length", base.length)
        if changes.get("guesses") == UNLIMITED:
            changes["guesses"] = None
        rules = cls(
            preset=preset,
            length=length,
            feedback=base.feedback,
            guesses=base.guesses(length),
            repeats=base.repeats,
        )
        rules = rules.changed(host=changes.pop("host", Host.name))
        return replace(rules, **changes)

    def changed(self, **changes: Any) -> "Rules":
        """Return these rules with some fields changed, and adjust the fields that depend on them.

        A guess limit that was the default becomes the default for the new rules. `keep_hints` is
        turned off if the feedback has no tiles, since the player cannot see which letters to keep.
        """
        if changes.get("feedback", self.feedback) != TILES.name:
            changes.setdefault("keep_hints", False)
        rules = replace(self, **changes)
        if "guesses" in changes or self.guesses != self._usual_limit:
            return rules
        return replace(rules, guesses=rules._usual_limit)

    def __post_init__(self) -> None:
        _check_choice("game", self.preset, tuple(PRESETS))
        _check_choice("feedback", self.feedback, tuple(STYLES))
        _check_choice("host", self.host, tuple(HOSTS))
        _check_choice("difficulty", self.difficulty, DIFFICULTIES)
        _check_range(f"The number of {self.symbols.unit}s", self.length, self.symbols.lengths)
        _check_range("The number of colors", self.colors, COLOR_COUNTS)
        if self.guesses is not None:
            _check_range("The guess limit", self.guesses, GUESS_LIMITS)
        if self.keep_hints and not self.style.has_tiles:
            raise RulesError(f"Keeping hints needs tiles for feedback, not {self.feedback}.")

    @cached_property
    def symbols(self) -> Symbols:
        """What the secret is made of: letters, colors or digits."""
        return PRESETS[self.preset].symbols(self)

    @property
    def style(self) -> FeedbackStyle:
        """The style of feedback: tiles (a color per letter), pegs (2 counts) or jots (1 count)."""
        return STYLES[self.feedback]

    @property
    def host_class(self) -> type[Host]:
        return HOSTS[self.host]

    @property
    def _usual_limit(self) -> int | None:
        if not self.host_class.limits_guesses:
            return None
        return PRESETS[self.preset].guesses(self.length)

    @property
    def orthography(self) -> Orthography:
        return Orthography(self.language, self.fold_accents)

    def with_orthography(self, orthography: Orthography) -> "Rules":
        """Return these rules with `language` and `fold_accents` copied from `orthography`."""
        return replace(self, language=orthography.language, fold_accents=orthography.fold_accents)

    @property
    def title(self) -> str:
        return PRESETS[self.preset].title

    @property
    def has_standard_scoring(self) -> bool:
        """Whether the game uses standard scoring. If not, the usual deductions may be invalid."""
        return self.evaluator == STANDARD

    @property
    def restricts_guesses(self) -> bool:
        """Whether `hard_mode` or `keep_hints` is on. Neither bans a guess that fits every clue."""
        return self.hard_mode or self.keep_hints

    @property
    def hard_rule(self) -> str:
        """The name of the hard mode that is on: `hard_mode`, `keep_hints`, or "" for none."""
        if self.hard_mode:
            return "hard_mode"
        return "keep_hints" if self.keep_hints else ""

    def with_hard_rule(self, name: str) -> "Rules":
        """Return a copy with only the named hard mode turned on. Pass "" to turn both off."""
        return replace(self, hard_mode=name == "hard_mode", keep_hints=name == "keep_hints")

    def score(self, secret: str, guess: str) -> str:
        return self.evaluator.score(secret, guess, self.feedback)

    def describe_feedback(self, clue: Clue) -> str:
        return self.style.describe(clue, self.symbols)

    def uses(self, rule: str) -> bool:
        """Tell whether a rule applies to this game. For example, "colors" applies to Mastermind."""
        if rule in self.host_class.unused_rules:
            return False
        return rule in COMMON_RULES or rule in self.symbols.extra_rules

    def describe(self) -> list[str]:
        """Return short phrases that describe these rules, the most important first."""
        return [self.title, *self.details()]

    def details(self) -> list[str]:
        """Describe the secret's size and any unusual rules, as in ["5 letters", "hard mode"]."""
        preset = PRESETS[self.preset]
        phrases = [count_of(self.length, self.symbols.unit), *self.symbols.describe()]
        if self.host != Host.name:
            phrases.insert(0, self.host)
        if self.feedback != preset.feedback:
            phrases.append(self.feedback)
        if self.hard_mode:
            phrases.append("hard mode")
        elif self.keep_hints:
            phrases.append("keep hints")
        if self.repeats != preset.repeats:
            phrases.append("repeats" if self.repeats else "no repeats")
        if not self.has_standard_scoring:
            phrases.append(printable(self.evaluator.name))
        return phrases


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        shown = printable(str(value), 30)
        raise RulesError(f"The {name} must be {join_words(choices, 'or')}, not '{shown}'.")


def _check_range(name: str, value: int, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise RulesError(f"{name} must be from {allowed[0]} to {allowed[-1]}.")
