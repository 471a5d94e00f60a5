"""Puts each word in its section."""

from wordlists.builder.accented.corrections import Corrections
from wordlists.builder.accented.lexicon import Lexicon
from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.errors import BuildError
from wordlists.builder.language import VOLUNTEERED

# There are few short words, so rarer ones are let in as hard secrets.
_SHORT_WORD_LENGTH = 5
_SHORT_WORD_ALLOWANCE = 3


def choose_sections(
    recipe: Recipe, lexicon: Lexicon, withheld: dict[str, str], corrections: Corrections
) -> dict[str, str]:
    words = lexicon.words - corrections.refused
    for word, section in corrections.sections.items():
        if word not in words:
            raise BuildError(f"{word!r} is corrected to [{section}], but it is not accepted.")
        if word in withheld and section in VOLUNTEERED:
            raise BuildError(f"{word!r} is corrected to [{section}], but it is {withheld[word]}.")

    sections = {}
    for word in words:
        if word in withheld:
            sections[word] = withheld[word]
        elif word in corrections.sections:
            sections[word] = corrections.sections[word]
        else:
            sections[word] = _section_by_count(word, recipe, lexicon)
    return sections


def _section_by_count(word: str, recipe: Recipe, lexicon: Lexicon) -> str:
    count = lexicon.counts[word]
    if count == 0 or not lexicon.is_base_form(word):
        return "accepted"
    for tier, least_count in recipe.least_counts.items():
        if count >= least_count:
            return tier
    least_short_count = recipe.least_counts["hard"] // _SHORT_WORD_ALLOWANCE
    if len(word) <= _SHORT_WORD_LENGTH and count >= least_short_count:
        return "hard"
    return "accepted"
