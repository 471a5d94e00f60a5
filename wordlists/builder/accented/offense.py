"""Finds the words that the game must never say, and those that it must not volunteer."""

import json
from collections.abc import Iterable

from wordlists.builder.accented.corrections import Corrections
from wordlists.builder.accented.lexicon import Lexicon
from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.cuss import read_cuss
from wordlists.builder.sources import Sources


def read_profanity(recipe: Recipe, sources: Sources) -> set[str]:
    """Read the words of two published profanity lists. Both hold many innocent words too."""
    naughty = json.loads(sources.read_npm("naughty-words", "1.2.0", f"{recipe.code}.json"))
    spellings = set(read_cuss(sources, recipe.code)).union(naughty)
    return {recipe.fold(spelling.lower()) for spelling in spellings}


def choose_withheld(
    recipe: Recipe, lexicon: Lexicon, profanity: set[str], corrections: Corrections
) -> dict[str, str]:
    """Return each guarded or unspoken word with its section."""

    def inflected(words: Iterable[str]) -> set[str]:
        return {form for word in words for form in lexicon.inflections(word)}

    def with_plurals(words: set[str]) -> set[str]:
        """Add inflections, and plurals that the dictionary files elsewhere, such as "chattes"."""
        return inflected(words) | {f"{word}s" for word in words}

    def family(words: Iterable[str]) -> set[str]:
        relatives = {relative for word in words for relative in recipe.relatives(word)}
        return inflected(relatives & lexicon.words)

    def matches_a_pattern(word: str) -> bool:
        return any(pattern.fullmatch(word) for pattern in corrections.unspoken_patterns)

    # Each ruling overrules those above it.
    rulings = [
        (inflected(profanity - corrections.harmless), "guarded"),
        (family(corrections.guarded), "guarded"),
        (family(corrections.unspoken), "unspoken"),
        (set(filter(matches_a_pattern, lexicon.words)), "unspoken"),
        (inflected(corrections.harmless), "harmless"),
        (with_plurals(corrections.guarded), "guarded"),
        (with_plurals(corrections.unspoken), "unspoken"),
        (corrections.guarded, "guarded"),
        (corrections.harmless, "harmless"),
    ]
    ratings: dict[str, str] = {}
    for words, rating in rulings:
        for word in words & lexicon.words:
            ratings[word] = rating
    return {word: rating for word, rating in ratings.items() if rating != "harmless"}
