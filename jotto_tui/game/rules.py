"""The settings of a game, and the presets that name sets of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, Evaluator, Style
from jotto_tui.game.text import count_of, listing, normalize, printable, run_together

Difficulty = Literal["easy", "medium", "hard", "any"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "any")
COLORS = {
    "r": "red",
    "o": "orange",
    "y": "yellow",
    "g": "green",
    "b": "blue",
    "w": "white",
    "p": "purple",
    "c": "cyan",
}
WORD_LENGTHS = range(2, 13)
CODE_LENGTHS = range(2, 7)
COLOR_COUNTS = range(2, len(COLORS) + 1)
GUESS_LIMITS = range(1, 100)
ENGLISH = "english"
UNLIMITED = "unlimited"


@dataclass(frozen=True)
class Preset:
    name: str
    title: str
    summary: str
    feedback: Style
    guesses: Callable[[int], int | None]
    """The guess limit for a length."""
    length: int = 5
    repeats: bool = True
    codes: bool = False


# Challenge codes number the presets in this order, so add new ones at the end.
PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "jotto2020",
            "Jotto 2020",
            "Letters turn green, yellow or red.",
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
            codes=True,
        ),
    )
}
DEFAULT_PRESET = "jotto2020"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How one game is played. Make them with `Rules.of`."""

    preset: str
    length: int
    feedback: Style
    guesses: int | None
    """None is unlimited."""
    repeats: bool
    colors: int = 6
    strict: bool = True
    hard_mode: bool = False
    difficulty: Difficulty = "medium"
    word_list: str = ENGLISH
    evaluator: Evaluator = STANDARD

    @classmethod
    def of(cls, preset: str = DEFAULT_PRESET, **changes: Any) -> "Rules":
        """A preset's rules, with any of the fields changed."""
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
        return replace(rules, **changes)

    def __post_init__(self) -> None:
        _check_choice("game", self.preset, tuple(PRESETS))
        _check_choice("feedback", self.feedback, STYLES)
        _check_choice("difficulty", self.difficulty, DIFFICULTIES)
        _check_range(f"The number of {self.unit}s", self.length, self.lengths)
        _check_range("The number of colors", self.colors, COLOR_COUNTS)
        if self.guesses is not None:
            _check_range("The guess limit", self.guesses, GUESS_LIMITS)

    @property
    def codes(self) -> bool:
        """Whether the secret is colored pegs rather than a word."""
        return PRESETS[self.preset].codes

    @property
    def lengths(self) -> range:
        return CODE_LENGTHS if self.codes else WORD_LENGTHS

    @property
    def title(self) -> str:
        return PRESETS[self.preset].title

    @property
    def unit(self) -> str:
        return "peg" if self.codes else "letter"

    @property
    def symbol(self) -> str:
        """What fills a place."""
        return "color" if self.codes else "letter"

    @property
    def noun(self) -> str:
        return "code" if self.codes else "word"

    @property
    def standard(self) -> bool:
        """Whether guesses are scored the usual way, so that the usual logic holds."""
        return self.evaluator == STANDARD

    def score(self, secret: str, guess: str) -> str:
        return self.evaluator.score(secret, guess, self.feedback)

    def clean(self, typed: str) -> str:
        """A guess or secret without its case, or the spaces and commas between pegs."""
        return run_together(typed) if self.codes else normalize(typed)

    def describe(self) -> list[str]:
        """Short phrases for these rules, the most telling first."""
        preset = PRESETS[self.preset]
        phrases = [preset.title, count_of(self.length, self.unit)]
        if self.codes:
            phrases.append(f"{self.colors} colors")
        unusual = [
            (self.feedback != preset.feedback, self.feedback),
            (self.hard_mode, "hard mode"),
            (self.repeats != preset.repeats, "repeats" if self.repeats else "no repeats"),
            (not self.codes and self.word_list != ENGLISH, printable(self.word_list)),
            (not self.standard, printable(self.evaluator.name)),
        ]
        return phrases + [phrase for applies, phrase in unusual if applies]


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        shown = printable(str(value), 30)
        raise RulesError(f"The {name} must be {listing(choices, 'or')}, not '{shown}'.")


def _check_range(name: str, value: int, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise RulesError(f"{name} must be from {allowed[0]} to {allowed[-1]}.")
