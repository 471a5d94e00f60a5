"""The choices that the wizard offers for a game, and remembering them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game.evaluator import STANDARD
from jotto_tui.game.feedback import STYLES, StyleName
from jotto_tui.game.modes.base import LEVELS, FormOption, Level, Setup
from jotto_tui.game.modes.daily import daily_rules
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.rules import DEFAULT_PRESET, GUESS_LIMITS, PRESETS, Rules
from jotto_tui.game.symbols.colors import COLOR_COUNTS
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import paths
from jotto_tui.storage.files import locked, read_text, write_atomically
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader

DIFFICULTY_HELP = {
    "easy": "Secrets that everyone knows.",
    "medium": "Easy and everyday secrets.",
    "hard": "Only the rarer secrets.",
    "any": "Every secret on the list.",
}
OFF_ON = (False, True)
KEEP_HINTS = "keep hints"


class WizardChoices(NamedTuple):
    preset: str = DEFAULT_PRESET
    level: Level = "medium"
    rules: Mapping[str, Rules] = {}
    """For each preset that has been set up."""


def main_options(setup: Setup, plugins: PluginRegistry) -> list[FormOption]:
    """What most players want to set."""
    rules = setup.rules
    unit = rules.symbols.unit
    offered = [
        ("length", "Length", _lengths(rules, plugins), f"How many {unit}s the secret has."),
        ("colors", "Colors", COLOR_COUNTS, "How many colors are in play."),
        ("strict", "Real words", OFF_ON, "A guess must be a real word. Off, any letters will do."),
        ("difficulty", "Difficulty", DIFFICULTIES, DIFFICULTY_HELP[rules.difficulty]),
        ("word_list", "Word list", plugins.list_names(), "Import your own under Word lists."),
    ]
    return setup.mode.options(setup) + _edition_options(rules) + _that_apply(offered, setup)


def more_options(setup: Setup, plugins: PluginRegistry) -> list[FormOption]:
    rules = setup.rules
    symbol = rules.symbols.symbol
    offered = [
        ("guesses", "Guesses", (*GUESS_LIMITS, None), "How many tries you get."),
        ("feedback", "Feedback", feedback_styles(rules), _about_feedback(rules)),
        ("repeats", "Repeats", OFF_ON, f"When on, the secret may repeat a {symbol}."),
    ]
    options = _that_apply(offered, setup)
    options.insert(2, hard_mode_option(rules))
    if len(plugins.evaluators) > 1:
        chosen = rules.evaluator
        names = list(plugins.evaluators)
        options.append(FormOption("evaluator", "Scoring", chosen.name, names, chosen.description))
    return options


def hard_mode_option(rules: Rules) -> FormOption:
    """Both hard modes in one option, since the one includes the other."""
    about = "When on, each guess must fit every clue so far."
    if not rules.style.marks_places:
        return FormOption("hard_mode", "Hard mode", rules.hard_mode, OFF_ON, about)
    value: bool | str = rules.hard_mode
    if rules.keep_hints and not rules.hard_mode:
        value = KEEP_HINTS
        about = "Milder: keep exact tiles in place, and use partial ones."
    return FormOption("hard_mode", "Hard mode", value, (*OFF_ON, KEEP_HINTS), about)


def why_no_tiles(rules: Rules) -> str | None:
    if rules.has_standard_scoring:
        return None
    secret, guess = rules.symbols.example(rules.length)
    if rules.evaluator.gives_counts(secret, guess):
        return rules.evaluator.why_no_tiles
    return None


def feedback_styles(rules: Rules) -> Sequence[StyleName]:
    has_tiles = why_no_tiles(rules) is None
    return tuple(name for name, style in STYLES.items() if has_tiles or not style.marks_places)


def with_supported_feedback(rules: Rules, was_asked_for: bool = False) -> Rules:
    """Pegs in place of tiles that the evaluator cannot give. Tiles asked for are refused."""
    if not rules.style.marks_places:
        return rules
    reason = why_no_tiles(rules)
    if reason is None:
        return rules
    if was_asked_for:
        raise RulesError(f"{reason} Choose pegs or jots.")
    return rules.changed(feedback="pegs")


def _about_feedback(rules: Rules) -> str:
    about = rules.symbols.format_sentence(rules.style.summary)
    if reason := why_no_tiles(rules):
        return f"{reason} {about}"
    return about


def with_choice(setup: Setup, name: str, value: Any, plugins: PluginRegistry) -> Setup:
    """The setup after one of its options is changed."""
    if any(option.name == name for option in setup.mode.options(setup)):
        return replace(setup, **{name: value})
    if name == "edition":
        edition: Mapping[str, Any] = PRESETS[setup.rules.preset].editions[value]
        return replace(setup, rules=replace(setup.rules, **edition))
    if name == "hard_mode":
        rules = replace(setup.rules, hard_mode=value is True, keep_hints=value == KEEP_HINTS)
        return replace(setup, rules=rules)
    if name == "evaluator":
        value = plugins.evaluator(value)
    rules = setup.rules.changed(**{name: value})
    if name == "word_list":
        rules = nearest_playable_rules(rules, plugins)
    return replace(setup, rules=with_supported_feedback(rules))


def remembered_setup(
    plugins: PluginRegistry,
    program_rules: Mapping[str, Any],
    preset: str | None = None,
    language: str = ENGLISH,
) -> Setup:
    """The last choices for a game, or for the last game. Plug-ins that are gone are left out."""
    last = last_choices()
    preset = preset or last.preset
    rules = last.rules.get(preset) or replace(daily_rules(preset, language), built_in_list=False)
    rules = replace(
        rules,
        evaluator=plugins.evaluators.get(rules.evaluator.name, STANDARD),
        word_list=rules.word_list if rules.word_list in plugins.list_names() else ENGLISH,
    )
    return Setup(nearest_playable_rules(replace(rules, **program_rules), plugins), Solo, last.level)


def last_choices() -> WizardChoices:
    """Losing them costs little, so errors with their file are ignored."""
    try:
        document = TomlReader.parse(read_text(paths.wizard()), "the wizard's file")
        by_preset = document.table("rules")
        remembered = [read_rules(by_preset.table(name)) for name in by_preset.values]
        return WizardChoices(
            document.choice("preset", tuple(PRESETS)),
            document.choice("level", LEVELS),
            {rules.preset: rules for rules in remembered},
        )
    except JottoError:
        return WizardChoices()


def remember(setup: Setup) -> None:
    last, preset = last_choices(), setup.rules.preset
    by_preset = {**last.rules, preset: setup.rules}
    if WizardChoices(preset, setup.level, by_preset) == last:
        return
    tables = {name: rules_table(rules) for name, rules in by_preset.items()}
    document = {"format": FORMAT, "preset": preset, "level": setup.level, "rules": tables}
    with suppress(JottoError), locked():
        write_atomically(paths.wizard(), lazy.tomli_w.dumps(document).encode())


def nearest_playable_rules(rules: Rules, plugins: PluginRegistry) -> Rules:
    """The nearest rules for which the list has secrets, and the evaluator has feedback."""
    if rules.uses("word_list"):
        with suppress(JottoError):
            rules = rules.with_orthography(plugins.word_list(rules.word_list).orthography)
    nearest = min(_lengths(rules, plugins), key=lambda length: abs(length - rules.length))
    rules = with_supported_feedback(rules.changed(length=nearest))
    with suppress(JottoError):
        if rules.word_list != ENGLISH and not plugins.lexicon(rules).secrets(rules.difficulty):
            return replace(rules, difficulty="any")
    return rules


def _edition_options(rules: Rules) -> list[FormOption]:
    """One option for a game that has editions, and otherwise none."""
    editions = PRESETS[rules.preset].editions
    if not editions:
        return []
    chosen = "your own"
    summaries = []
    for name, edition in editions.items():
        if all(getattr(rules, rule) == value for rule, value in edition.items()):
            chosen = name
        shape = ", ".join(Rules.of(rules.preset, **edition).details())
        summaries.append(f"{name.capitalize()}: {shape}, {edition['guesses']} guesses.")
    return [FormOption("edition", "Edition", chosen, list(editions), " ".join(summaries))]


def _that_apply(
    offered: Sequence[tuple[str, str, Sequence[Any], str]], setup: Setup
) -> list[FormOption]:
    return [
        FormOption(name, label, getattr(setup.rules, name), values, about)
        for name, label, values, about in offered
        if setup.rules.uses(name) and name not in setup.mode.unused_rules
    ]


def _lengths(rules: Rules, plugins: PluginRegistry) -> Sequence[int]:
    lengths: Sequence[int] = ()
    if rules.uses("word_list"):
        with suppress(JottoError):  # The wizard's summary tells of a damaged list.
            lengths = list(plugins.word_list(rules.word_list).secret_counts)
    return lengths or rules.symbols.lengths
