"""Building rules from a player's choices in the new-game form, the command line or the API."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game.hosts import Host
from jotto_tui.game.rules import UNLIMITED, Rules
from jotto_tui.game.symbols import ENGLISH, Symbols
from jotto_tui.plugins.registry import PluginRegistry


def build_rules(
    preset: str,
    choices: Mapping[str, Any],
    plugins: PluginRegistry,
    secret: str | None = None,
) -> Rules:
    """Build the rules of a preset game, such as Mastermind, changed by the player's `choices`.

    A choice that is None is ignored. If no length was chosen, the length of `secret` is used.
    """
    choices = {rule: value for rule, value in choices.items() if value is not None}
    usual = Rules.of(preset, host=choices.get("host", Host.name))
    if secret is not None and "length" not in choices:
        in_language = {"word_list": choices["word_list"]} if "word_list" in choices else {}
        choices["length"] = _length_of(secret, with_choices(usual, in_language, plugins).symbols)
    return with_choices(usual, choices, plugins)


def with_choices(rules: Rules, choices: Mapping[str, Any], plugins: PluginRegistry) -> Rules:
    """Return `rules` changed by `choices`, which may give a word list or an evaluator by name."""
    changes = dict(choices)
    if changes.get("guesses") == UNLIMITED:
        changes["guesses"] = None
    if isinstance(changes.get("evaluator"), str):
        changes["evaluator"] = plugins.evaluator(changes["evaluator"])
    if "word_list" in changes:
        word_list = plugins.word_list(changes["word_list"])
        changes["word_list"] = word_list.name
        rules = rules.with_orthography(word_list.orthography)
    wants_tiles = "feedback" in changes or changes.get("keep_hints", False)
    return _with_supported_feedback(rules.changed(**changes), wants_tiles)


def nearest_playable_rules(
    rules: Rules, plugins: PluginRegistry, fixed: Collection[str] = ()
) -> Rules:
    """Adjust the length and the difficulty so that the word list has a secret that fits them.

    A rule whose name is in `fixed` is left as it is.
    """
    if rules.uses("word_list"):
        with suppress(JottoError):
            rules = rules.with_orthography(plugins.word_list(rules.word_list).orthography)
    if "length" not in fixed:
        nearest = min(lengths_for(rules, plugins), key=lambda length: abs(length - rules.length))
        limit = {"guesses": rules.guesses} if "guesses" in fixed else {}
        rules = rules.changed(length=nearest, **limit)
    rules = _with_supported_feedback(rules)
    if "difficulty" not in fixed and rules.word_list != ENGLISH:
        with suppress(JottoError):
            if not plugins.lexicon(rules).secrets(rules.difficulty):
                return replace(rules, difficulty="any")
    return rules


def lengths_for(rules: Rules, plugins: PluginRegistry) -> Sequence[int]:
    """Return the lengths that a secret can have with the word list or the symbols of `rules`."""
    lengths: Sequence[int] = ()
    if rules.uses("word_list"):
        with suppress(JottoError):  # Ignore a damaged list. The setup screen reports it.
            lengths = list(plugins.word_list(rules.word_list).secret_counts)
    return lengths or rules.symbols.lengths


def why_no_tiles(rules: Rules) -> str | None:
    """Say why the scoring plug-in cannot score letter by letter, or return None if it can."""
    if rules.has_standard_scoring:
        return None
    secret, guess = rules.symbols.example(rules.length)
    if rules.evaluator.gives_counts(secret, guess):
        return rules.evaluator.why_no_tiles
    return None


def _with_supported_feedback(rules: Rules, wants_tiles: bool = False) -> Rules:
    """Switch to feedback that gives only counts (pegs) if the scoring plug-in cannot color tiles.

    If the player asked for tiles (`wants_tiles`), raise `RulesError` instead of switching.
    """
    reason = why_no_tiles(rules) if rules.style.has_tiles else None
    if reason is None:
        return rules
    if wants_tiles:
        raise RulesError(f"{reason} Choose pegs or jots.")
    return rules.changed(feedback="pegs")


def _length_of(secret: str, symbols: Symbols) -> int:
    if why := symbols.why_unreadable(secret):
        raise RulesError(why)
    length = len(symbols.read(secret))
    if length not in symbols.lengths:
        span = f"{symbols.lengths[0]} to {symbols.lengths[-1]}"
        raise RulesError(f"A {symbols.noun} must have {span} {symbols.unit}s.")
    return length
