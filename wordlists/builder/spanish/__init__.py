"""Spanish. Accents are ignored in play, and ñ is a letter of its own."""

from pathlib import Path

from wordlists.builder.accented import Recipe, build_from_recipe
from wordlists.builder.language import Language
from wordlists.builder.sources import Sources
from wordlists.builder.spanish import forms

RECIPE = Recipe(
    code="es",
    alphabet="abcdefghijklmnñopqrstuvwxyz",
    dictionary=("dictionary-es", "4.0.0"),
    form_list=("an-array-of-spanish-words", "2.0.0"),
    corrections=Path(__file__).parent / "corrections",
    least_counts={"easy": 20_000, "medium": 5_000, "hard": 2_400},
    # Plurals, feminines, diminutives, conjugations and participles.
    regular_flags=frozenset("SGNURED"),
    form_share=forms.form_share,
    relatives=forms.relatives,
    diminutives=forms.diminutives,
    # Such as -ción, -miento and -ble.
    deriving_flags=frozenset("ABCFHJKLMNOPQTU"),
)


def build(sources: Sources) -> Language:
    return build_from_recipe(RECIPE, sources)
