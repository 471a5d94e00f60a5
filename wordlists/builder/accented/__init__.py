"""Builds a language that is played without accents, from a Hunspell dictionary and subtitles."""

from wordlists.builder.accented.corrections import read_corrections
from wordlists.builder.accented.lexicon import Lexicon
from wordlists.builder.accented.offense import choose_withheld, read_profanity
from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.accented.sections import choose_sections, least_familiar_count
from wordlists.builder.language import TIERS, Language
from wordlists.builder.sources import Sources

__all__ = ["Recipe", "build_from_recipe"]


def build_from_recipe(recipe: Recipe, sources: Sources) -> Language:
    corrections = read_corrections(recipe)
    profanity = read_profanity(recipe, sources)
    lexicon = Lexicon(recipe, sources, corrections)
    withheld = choose_withheld(recipe, lexicon, profanity, corrections)
    sections = choose_sections(recipe, lexicon, withheld, corrections)

    uses = dict(lexicon.uses)
    spellings = {}
    for word, section in sections.items():
        if section in TIERS:
            spellings[word] = lexicon.spelling(word)
        elif section != "unspoken":
            spellings[word] = lexicon.likeliest_spelling(word)
        # A correction vouches for a word that the counts lack.
        if section == "familiar" and not lexicon.counts[word]:
            uses[word] = max(uses.get(word, 0), least_familiar_count(word, recipe))
    total = lexicon.counts.total()
    return Language(
        alphabet=recipe.alphabet,
        sections=sections,
        frequencies={word: count / total for word, count in uses.items()},
        spellings=spellings,
        code=recipe.code,
        fold_accents=True,
    )
