"""A game being set up, and the options that apply to it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, NamedTuple

from jotto_tui.game.errors import JottoError
from jotto_tui.game.feedback import STANDARD, STYLES
from jotto_tui.game.record import LEVELS, Level, Mode
from jotto_tui.game.rules import COLOR_COUNTS, DIFFICULTIES, ENGLISH, GUESS_LIMITS, PRESETS, Rules
from jotto_tui.play.parts import Parts
from jotto_tui.storage import choices

Way = Mode | Literal["solver"]
FEEDBACK_HELP = {
    "tiles": "Each place is marked exact, partial or absent.",
    "pegs": "Only how many are exact, and how many partial.",
    "jots": "Only how many are in common with the secret.",
}
DIFFICULTY_HELP = {
    "easy": "Secrets that everyone knows.",
    "medium": "Easy and everyday secrets.",
    "hard": "Only the rarer secrets.",
    "any": "Every secret on the list.",
}
LEVEL_HELP = {
    "easy": "The computer makes human mistakes.",
    "medium": "The computer always makes a guess that fits.",
    "hard": "The computer plays as the coach would.",
}


class Option(NamedTuple):
    name: str
    label: str
    value: Any
    values: Sequence[Any]
    about: str


@dataclass(frozen=True)
class Setup:
    rules: Rules
    way: Way = "solo"
    level: Level = "medium"
    day: date | None = None

    def changed(self, name: str, value: Any, parts: Parts) -> "Setup":
        if name in ("level", "day"):
            return replace(self, **{name: value})
        value = parts.evaluator(value) if name == "evaluator" else value
        rules = _changed(self.rules, name, value)
        return replace(self, rules=fitted(rules, parts) if name == "word_list" else rules)

    def options(self, parts: Parts) -> list[Option]:
        """The settings that apply, the most wanted first."""
        rules, way = self.rules, self.way
        options: list[Option] = []

        def offer(name: str, label: str, about: str, values: Sequence[Any] = (False, True)) -> None:
            options.append(Option(name, label, getattr(rules, name), values, about))

        if way == "duel":
            options.append(Option("level", "Computer", self.level, LEVELS, LEVEL_HELP[self.level]))
        if not rules.codes and way != "solver":
            offer("strict", "Real words", "A guess must be a real word. Off, any letters will do.")
        offer("length", "Length", f"How many {rules.unit}s the secret has.", _lengths(rules, parts))
        if rules.codes:
            offer("colors", "Colors", "How many colors are in play.", COLOR_COUNTS)
        elif way in ("solo", "duel"):
            offer("difficulty", "Difficulty", DIFFICULTY_HELP[rules.difficulty], DIFFICULTIES)
        offer("guesses", "Guesses", "How many tries you get.", (*GUESS_LIMITS, None))
        offer("feedback", "Feedback", FEEDBACK_HELP[rules.feedback], STYLES)
        offer("hard_mode", "Hard mode", "When on, each guess must fit every clue so far.")
        offer("repeats", "Repeats", f"When on, the secret may repeat a {rules.symbol}.")
        if not rules.codes:
            about = "Import your own under Word lists, in the menu."
            offer("word_list", "Word list", about, parts.list_names())
        if len(parts.evaluators) > 1:
            name, about = rules.evaluator.name, rules.evaluator.description
            options.append(Option("evaluator", "Scoring", name, list(parts.evaluators), about))
        return options


def remembered_setup(
    parts: Parts, own_rules: Mapping[str, Any], preset: str | None = None
) -> Setup:
    """The last choices for a preset, or for the last preset. Parts that are gone are left out."""
    last = choices.load()
    preset = preset or last.preset
    rules = last.rules.get(preset) or Rules.of(preset)
    rules = replace(
        rules,
        evaluator=parts.evaluators.get(rules.evaluator.name, STANDARD),
        word_list=rules.word_list if rules.word_list in parts.list_names() else ENGLISH,
    )
    return Setup(fitted(replace(rules, **own_rules), parts), level=last.level)


def remember(setup: Setup) -> None:
    last, preset = choices.load(), setup.rules.preset
    latest = choices.Choices(preset, setup.level, {**last.rules, preset: setup.rules})
    if latest != last:
        choices.store(latest)


def fitted(rules: Rules, parts: Parts) -> Rules:
    """The rules, at the nearest length and a difficulty for which their list has secrets."""
    nearest = min(_lengths(rules, parts), key=lambda length: abs(length - rules.length))
    rules = _changed(rules, "length", nearest)
    with suppress(JottoError):
        if rules.word_list != ENGLISH and not parts.lexicon(rules).secrets(rules.difficulty):
            return replace(rules, difficulty="any")
    return rules


def _changed(rules: Rules, name: str, value: Any) -> Rules:
    """The guess limit follows the length until the player sets one of their own."""
    usual = PRESETS[rules.preset].guesses
    if name == "length" and rules.guesses == usual(rules.length):
        rules = replace(rules, guesses=usual(value))
    return replace(rules, **{name: value})


def _lengths(rules: Rules, parts: Parts) -> Sequence[int]:
    if not rules.codes:
        with suppress(JottoError):  # The wizard's summary tells of a damaged list.
            return list(parts.word_list(rules.word_list).secret_counts) or rules.lengths
    return rules.lengths
