"""The choices that the wizard offers for a game, and remembering them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, Style
from jotto_tui.game.modes.base import Option, Setup
from jotto_tui.game.modes.solo import Solo
from jotto_tui.game.rules import GUESS_LIMITS, HOSTS, PRESETS, Rules
from jotto_tui.game.symbols.colors import COLOR_COUNTS
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.plugins.registry import Parts
from jotto_tui.storage import wizard_choices

FEEDBACK_HELP = {
    "tiles": "Each place is marked exact, partial or absent.",
    "pegs": "Only how many are {exact}, and how many {partial}.",
    "jots": "Only how many are in common with the secret.",
}
DIFFICULTY_HELP = {
    "easy": "Secrets that everyone knows.",
    "medium": "Easy and everyday secrets.",
    "hard": "Only the rarer secrets.",
    "any": "Every secret on the list.",
}
OFF_ON = (False, True)
KEEP_HINTS = "keep hints"


def main_options(setup: Setup, parts: Parts) -> list[Option]:
    """What most players want to set."""
    rules = setup.rules
    unit = rules.symbols.unit
    offered = [
        ("length", "Length", _lengths(rules, parts), f"How many {unit}s the secret has."),
        ("colors", "Colors", COLOR_COUNTS, "How many colors are in play."),
        ("strict", "Real words", OFF_ON, "A guess must be a real word. Off, any letters will do."),
        ("difficulty", "Difficulty", DIFFICULTIES, DIFFICULTY_HELP[rules.difficulty]),
        ("word_list", "Word list", parts.list_names(), "Import your own under Word lists."),
    ]
    return setup.mode.options(setup) + _edition_options(rules) + _that_apply(offered, setup)


def more_options(setup: Setup, parts: Parts) -> list[Option]:
    rules = setup.rules
    symbol = rules.symbols.symbol
    offered = [
        ("guesses", "Guesses", (*GUESS_LIMITS, None), "How many tries you get."),
        ("feedback", "Feedback", feedback_styles(rules), _about_feedback(rules)),
        ("repeats", "Repeats", OFF_ON, f"When on, the secret may repeat a {symbol}."),
    ]
    if setup.mode.offers_hosts:
        offered.append(("host", "Host", list(HOSTS), rules.host_kind.about))
    options = _that_apply(offered, setup)
    options.insert(2, _hard_mode_option(rules))
    if len(parts.evaluators) > 1:
        chosen = rules.evaluator
        names = list(parts.evaluators)
        options.append(Option("evaluator", "Scoring", chosen.name, names, chosen.description))
    return options


def _hard_mode_option(rules: Rules) -> Option:
    """Both hard modes in one option, since the one includes the other."""
    about = "When on, each guess must fit every clue so far."
    if rules.feedback != "tiles":
        return Option("hard_mode", "Hard mode", rules.hard_mode, OFF_ON, about)
    value: bool | str = rules.hard_mode
    if rules.keep_hints and not rules.hard_mode:
        value = KEEP_HINTS
        about = "Milder: keep exact tiles in place, and use partial ones."
    return Option("hard_mode", "Hard mode", value, (*OFF_ON, KEEP_HINTS), about)


def why_no_tiles(rules: Rules) -> str | None:
    if rules.standard:
        return None
    secret, guess = rules.symbols.example(rules.length)
    if rules.evaluator.gives_counts(secret, guess):
        return rules.evaluator.why_no_tiles
    return None


def feedback_styles(rules: Rules) -> Sequence[Style]:
    if why_no_tiles(rules):
        return ("pegs", "jots")
    return STYLES


def feedback_fitted(rules: Rules, was_asked_for: bool = False) -> Rules:
    """Pegs in place of tiles that the evaluator cannot give. Tiles asked for are refused."""
    if rules.feedback != "tiles":
        return rules
    reason = why_no_tiles(rules)
    if reason is None:
        return rules
    if was_asked_for:
        raise RulesError(f"{reason} Choose pegs or jots.")
    return rules.changed(feedback="pegs")


def _about_feedback(rules: Rules) -> str:
    exact, partial = rules.symbols.peg_names
    about = FEEDBACK_HELP[rules.feedback].format(exact=exact, partial=partial)
    if reason := why_no_tiles(rules):
        return f"{reason} {about}"
    return about


def with_choice(setup: Setup, name: str, value: Any, parts: Parts) -> Setup:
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
        value = parts.evaluator(value)
    rules = setup.rules.changed(**{name: value})
    if name == "word_list":
        rules = fitted(rules, parts)
    return replace(setup, rules=feedback_fitted(rules))


def remembered_setup(
    parts: Parts, own_rules: Mapping[str, Any], preset: str | None = None
) -> Setup:
    """The last choices for a preset, or for the last preset. Parts that are gone are left out."""
    last = wizard_choices.load()
    preset = preset or last.preset
    rules = last.rules.get(preset) or Rules.of(preset)
    rules = replace(
        rules,
        evaluator=parts.evaluators.get(rules.evaluator.name, STANDARD),
        word_list=rules.word_list if rules.word_list in parts.list_names() else ENGLISH,
    )
    return Setup(fitted(replace(rules, **own_rules), parts), Solo, last.level)


def remember(setup: Setup) -> None:
    last = wizard_choices.load()
    preset = setup.rules.preset
    latest = wizard_choices.Choices(preset, setup.level, {**last.rules, preset: setup.rules})
    if latest != last:
        wizard_choices.store(latest)


def fitted(rules: Rules, parts: Parts) -> Rules:
    """The nearest rules for which the list has secrets, and the evaluator has feedback."""
    if rules.uses("word_list"):
        with suppress(JottoError):
            rules = rules.written_in(parts.word_list(rules.word_list).orthography)
    nearest = min(_lengths(rules, parts), key=lambda length: abs(length - rules.length))
    rules = feedback_fitted(rules.changed(length=nearest))
    with suppress(JottoError):
        if rules.word_list != ENGLISH and not parts.lexicon(rules).secrets(rules.difficulty):
            return replace(rules, difficulty="any")
    return rules


def _edition_options(rules: Rules) -> list[Option]:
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
    return [Option("edition", "Edition", chosen, list(editions), " ".join(summaries))]


def _that_apply(
    offered: Sequence[tuple[str, str, Sequence[Any], str]], setup: Setup
) -> list[Option]:
    return [
        Option(name, label, getattr(setup.rules, name), values, about)
        for name, label, values, about in offered
        if setup.rules.uses(name) and name not in setup.mode.unused_rules
    ]


def _lengths(rules: Rules, parts: Parts) -> Sequence[int]:
    lengths: Sequence[int] = ()
    if rules.uses("word_list"):
        with suppress(JottoError):  # The wizard's summary tells of a damaged list.
            lengths = list(parts.word_list(rules.word_list).secret_counts)
    return lengths or rules.symbols.lengths
