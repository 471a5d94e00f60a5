"""The options offered by the wizard, the form in which the player sets up a new game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import STYLES, StyleName
from jotto_tui.game.modes import Duel, Setup, Solo, daily_rules
from jotto_tui.game.rules import GUESS_LIMITS, PRESETS, Rules
from jotto_tui.game.scoring import STANDARD
from jotto_tui.game.symbols import COLOR_COUNTS, ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.rule_choices import (
    lengths_for,
    nearest_playable_rules,
    why_no_tiles,
    with_choices,
)
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import remembered

DIFFICULTY_HELP = {
    "easy": "Secrets that everyone knows.",
    "medium": "Easy and everyday secrets.",
    "hard": "Only the rarer secrets.",
    "any": "Every secret on the list.",
}
OFF_ON = (False, True)
KEEP_HINTS = "keep hints"
DAYS_OFFERED = 360


def value_label(value: Any) -> str:
    if value is None:
        return "unlimited"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


class FormOption(NamedTuple):
    """One option of a form, with its current value and the values that it can take."""

    name: str
    label: str
    value: Any
    values: Sequence[Any]
    about: str = ""
    show: Callable[[Any], str] = value_label
    wraps: bool = True
    """Whether stepping past the last value goes around to the first."""


def main_options(setup: Setup, plugins: PluginRegistry) -> list[FormOption]:
    """List the options that most players want to set."""
    rules = setup.rules
    unit = rules.symbols.unit
    offered = [
        ("length", "Length", lengths_for(rules, plugins), f"How many {unit}s the secret has."),
        ("colors", "Colors", COLOR_COUNTS, "How many colors are in play."),
        ("strict", "Real words", OFF_ON, "A guess must be a real word. Off, any letters will do."),
        ("difficulty", "Difficulty", DIFFICULTIES, DIFFICULTY_HELP[rules.difficulty]),
        (
            "word_list",
            "Word list",
            plugins.list_names(),
            "To add your own, press ^P and choose Import a list.",
        ),
    ]
    options = _edition_options(rules) + _applicable_options(offered, setup)
    if levels := setup.mode.levels_for(rules):
        label = "Computer" if setup.mode is Duel else "Level"
        level = setup.level if setup.level in levels else list(levels)[-1]
        options.insert(0, FormOption("level", label, level, list(levels), levels[level]))
    return options


def more_options(setup: Setup, plugins: PluginRegistry) -> list[FormOption]:
    rules = setup.rules
    symbol = rules.symbols.symbol
    offered = [
        ("guesses", "Guesses", (*GUESS_LIMITS, None), "How many tries you get."),
        ("feedback", "Feedback", feedback_styles(rules), _about_feedback(rules)),
        ("repeats", "Repeats", OFF_ON, f"When on, the secret may repeat a {symbol}."),
    ]
    options = _applicable_options(offered, setup)
    options.insert(2, hard_mode_option(rules))
    if len(plugins.evaluators) > 1:
        chosen = rules.evaluator
        names = list(plugins.evaluators)
        options.append(FormOption("evaluator", "Scoring", chosen.name, names, chosen.description))
    return options


def hard_mode_option(rules: Rules) -> FormOption:
    """Return the hard mode option: off or on. Games with tiles add a milder mode, "keep hints".

    "Keep hints" is Wordle's rule: a guess must reuse the green and yellow letters. Strict hard mode
    includes that rule, so the two modes share one option.
    """
    about = "When on, each guess must fit every clue so far."
    if not rules.style.has_tiles:
        return FormOption("hard_mode", "Hard mode", rules.hard_mode, OFF_ON, about)
    value: bool | str = rules.hard_mode
    if rules.keep_hints and not rules.hard_mode:
        value = KEEP_HINTS
        about = "Milder: keep exact tiles in place, and use partial ones."
    return FormOption("hard_mode", "Hard mode", value, (*OFF_ON, KEEP_HINTS), about)


def feedback_styles(rules: Rules) -> Sequence[StyleName]:
    has_tiles = why_no_tiles(rules) is None
    return tuple(name for name, style in STYLES.items() if has_tiles or not style.has_tiles)


def _about_feedback(rules: Rules) -> str:
    about = rules.symbols.format_sentence(rules.style.summary)
    if reason := why_no_tiles(rules):
        return f"{reason} {about}"
    return about


def with_choice(setup: Setup, name: str, value: Any, plugins: PluginRegistry) -> Setup:
    """Return the setup with one of its options changed."""
    if name == "level":
        return replace(setup, level=value)
    choices = {name: value}
    if name == "edition":
        choices = _editions_of(setup.rules)[value]
    elif name == "hard_mode":
        choices = {"hard_mode": value is True, "keep_hints": value == KEEP_HINTS}
    rules = with_choices(setup.rules, choices, plugins)
    if name == "word_list":
        rules = nearest_playable_rules(rules, plugins)
    return replace(setup, rules=rules)


def remembered_setup(
    plugins: PluginRegistry,
    program_rules: Mapping[str, Any],
    preset: str | None = None,
    language: str = ENGLISH,
    *,
    elsewhere: bool = False,
) -> Setup:
    """Return the setup that the player last chose for `preset` (default: the last preset played).

    A scoring plug-in or a word list that no longer exists is replaced by the standard one.
    """
    last = remembered.last_choices(elsewhere=elsewhere)
    preset = preset or last.preset
    rules = last.rules.get(preset) or replace(daily_rules(preset, language), built_in_list=False)
    rules = replace(
        rules,
        evaluator=plugins.evaluators.get(rules.evaluator.name, STANDARD),
        word_list=rules.word_list if rules.word_list in plugins.list_names() else ENGLISH,
    )
    rules = nearest_playable_rules(replace(rules, **program_rules), plugins)
    return Setup(rules, Solo, last.level)


def remembered_elsewhere(lobby: Lobby) -> Rules:
    """Return the initial rules for the screen where the player enters a game played elsewhere.

    If the player left a game half entered, use its rules. Otherwise use the rules last chosen on
    that screen. If there are none, use the defaults, with a hard mode inferred from logged games.
    """
    plugins = lobby.plugins
    with suppress(JottoError):  # If the saved clues fail to load, the screen reports it later.
        if kept := remembered.last_clues():
            rules = plugins.bind(kept.rules)
            plugins.lexicon(rules)
            return rules
    rules = remembered_setup(plugins, {}, elsewhere=True).rules
    if remembered.last_choices(elsewhere=True).rules:
        return rules
    return rules.with_hard_rule(JudgingRule.of(lobby.known_games()).name)


def elsewhere_options(rules: Rules, day: date, plugins: PluginRegistry) -> list[FormOption]:
    """List the options that describe a game played elsewhere, such as its length and its day.

    Each label is empty, since a value such as "5 letters" or "today" explains itself.
    """

    def name_day(day: date) -> str:
        return {0: "today", 1: "yesterday"}.get((clock.today() - day).days, f"{day:%b} {day.day}")

    def name_length(length: int) -> str:
        return count_of(length, rules.symbols.unit)

    days = [clock.today() - timedelta(days=back) for back in reversed(range(DAYS_OFFERED))]
    hard_modes: dict[bool | str, str] = {False: "ordinary", True: "hard mode"}
    if rules.style.has_tiles:
        hard_modes = {False: "ordinary", KEEP_HINTS: "Wordle hard", True: "strict hard"}
    offered = [
        FormOption(
            "preset", "", rules.preset, list(PRESETS), show=lambda name: PRESETS[name].title
        ),
        FormOption("length", "", rules.length, lengths_for(rules, plugins), show=name_length),
        FormOption("word_list", "", rules.word_list, plugins.list_names(), show=str.capitalize),
        FormOption("colors", "", rules.colors, COLOR_COUNTS, show="{} colors".format),
        hard_mode_option(rules)._replace(
            label="", values=list(hard_modes), show=hard_modes.__getitem__
        ),
        FormOption("day", "", day, days, show=name_day, wraps=False),
    ]
    return [each for each in offered if each.name in ("preset", "day") or rules.uses(each.name)]


def _edition_options(rules: Rules) -> list[FormOption]:
    """Return a list of just the "Edition" option, or an empty list if the game has no editions."""
    editions = _editions_of(rules)
    if not editions:
        return []
    chosen = "your own"
    summaries = []
    for name, edition in editions.items():
        if all(getattr(rules, rule) == value for rule, value in edition.items()):
            chosen = name
        phrases = Rules.of(rules.preset, **edition).details()
        if "guesses" in edition:
            phrases.append(f"{edition['guesses']} guesses")
        summaries.append(f"{name.capitalize()}: {', '.join(phrases)}.")
    return [FormOption("edition", "Edition", chosen, list(editions), " ".join(summaries))]


def _editions_of(rules: Rules) -> dict[str, dict[str, Any]]:
    """Map each of the game's editions, such as Mastermind's "super", to the rules that it sets.

    In adversary mode, where the secret keeps changing, there is no guess limit by default. So in
    that mode the editions do not set one.
    """
    editions = {name: dict(edition) for name, edition in PRESETS[rules.preset].editions.items()}
    if not rules.host_class.limits_guesses:
        for edition in editions.values():
            del edition["guesses"]
    return editions


def _applicable_options(
    offered: Sequence[tuple[str, str, Sequence[Any], str]], setup: Setup
) -> list[FormOption]:
    return [
        FormOption(name, label, getattr(setup.rules, name), values, about)
        for name, label, values, about in offered
        if setup.rules.uses(name) and name not in setup.mode.unused_rules
    ]
