"""Converting `Rules` to and from a TOML table, to store games and the player's last-used rules."""

from typing import Any

from jotto_tui.game.rules import UNLIMITED, Rules
from jotto_tui.game.scoring import evaluator_named
from jotto_tui.storage.toml_reader import TomlReader

PLAIN_RULES: dict[str, type] = {
    "preset": str,
    "length": int,
    "colors": int,
    "feedback": str,
    "strict": bool,
    "hard_mode": bool,
    "repeats": bool,
    "difficulty": str,
}
OPTIONAL_RULES: dict[str, Any] = {
    "language": "",
    "fold_accents": False,
    "host": "fair",
    "keep_hints": False,
    "built_in_list": False,
}
"""The optional rules and their defaults. A rule at its default is left out of the file."""


def rules_table(rules: Rules) -> dict[str, Any]:
    table = {name: getattr(rules, name) for name in PLAIN_RULES}
    table["guesses"] = rules.guesses or UNLIMITED
    table["list"] = rules.word_list
    table["evaluator"] = rules.evaluator.name
    for name, default in OPTIONAL_RULES.items():
        if getattr(rules, name) != default:
            table[name] = getattr(rules, name)
    return table


def read_rules(table: TomlReader) -> Rules:
    fields: dict[str, Any] = {name: table.field(name, kind) for name, kind in PLAIN_RULES.items()}
    for name, default in OPTIONAL_RULES.items():
        fields[name] = table.optional(name, default)
    is_unlimited = table.values.get("guesses") == UNLIMITED
    return Rules(
        **fields,
        guesses=None if is_unlimited else table.field("guesses", int),
        word_list=table.field("list", str),
        evaluator=evaluator_named(table.field("evaluator", str)),
    )
