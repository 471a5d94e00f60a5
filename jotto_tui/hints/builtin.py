"""The hints that every game has. Add one here and it appears in the panel and the shell."""

from types import MappingProxyType

from jotto_tui.hints.hint import Hint

BUILT_IN = (
    Hint("consistent", "Words that fit my guesses", lambda word, query: True, fitting_only=True),
    Hint(
        "contains",
        "Words with a letter",
        lambda word, query: query.letters in word,
        "letter",
        marks="in",
    ),
    Hint(
        "without",
        "Words without a letter",
        lambda word, query: set(query.letters).isdisjoint(word),
        "letters",
        marks="out",
    ),
    Hint(
        "all",
        "Words with all of …",
        lambda word, query: set(query.letters).issubset(word),
        "letters",
        marks="in",
    ),
    Hint(
        "some",
        "Words with some of …",
        lambda word, query: len(set(query.letters).intersection(word)) >= query.number,
        "letters and a number",
        marks="in",
    ),
)
HINTS = MappingProxyType({hint.name: hint for hint in BUILT_IN})
