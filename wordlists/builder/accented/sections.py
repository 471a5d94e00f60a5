"""Puts each word in its section."""

from wordlists.builder.accented.corrections import Corrections
from wordlists.builder.accented.lexicon import Lexicon
from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.errors import BuildError
from wordlists.builder.language import VOLUNTEERED

# There are few short words, so rarer ones are let in as hard secrets.
_SHORT_WORD_LENGTH = 5
_SHORT_WORD_ALLOWANCE = 3
_SHORT_FORM_ALLOWANCE = 8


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

    for word in _familiar_forms(sections, recipe, lexicon) - corrections.sections.keys():
        sections[word] = "familiar"
    return sections


def least_familiar_count(word: str, recipe: Recipe) -> int:
    if len(word) <= _SHORT_WORD_LENGTH:
        return recipe.least_counts["hard"] // _SHORT_FORM_ALLOWANCE
    return recipe.least_counts["hard"]


def _familiar_forms(sections: dict[str, str], recipe: Recipe, lexicon: Lexicon) -> set[str]:
    """Return the common forms of the words that the game may show unasked."""
    return {
        form
        for word, section in sections.items()
        if section in VOLUNTEERED
        for form in lexicon.forms(word)
        if sections.get(form) == "accepted"
        and lexicon.uses[form] >= least_familiar_count(form, recipe)
    }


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
