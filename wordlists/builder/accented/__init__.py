"""Builds a language that is played without accents, from a Hunspell dictionary and subtitles."""

from wordlists.builder.accented.corrections import read_corrections
from wordlists.builder.accented.lexicon import Lexicon
from wordlists.builder.accented.offense import choose_withheld, read_profanity
from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.accented.sections import choose_sections
from wordlists.builder.frequency import shares
from wordlists.builder.language import VOLUNTEERED, Language
from wordlists.builder.sources import Sources

__all__ = ["Recipe", "build_from_recipe"]


def build_from_recipe(recipe: Recipe, sources: Sources) -> Language:
    corrections = read_corrections(recipe)
    profanity = read_profanity(recipe, sources)
    lexicon = Lexicon(recipe, sources)
    withheld = choose_withheld(lexicon, profanity, corrections)
    sections = choose_sections(recipe, lexicon, withheld, corrections)
    volunteered = [word for word, section in sections.items() if section in VOLUNTEERED]
    return Language(
        alphabet=recipe.alphabet,
        sections=sections,
        frequencies=shares(lexicon.counts),
        spellings={word: lexicon.spelling(word) for word in volunteered},
        code=recipe.code,
        fold_accents=True,
    )
