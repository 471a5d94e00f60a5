"""French. Accents are ignored in play: ç is c, œ is oe and æ is ae."""

from pathlib import Path

from wordlists.builder.accented import Recipe, build_from_recipe
from wordlists.builder.french import forms
from wordlists.builder.language import Language
from wordlists.builder.sources import Sources

RECIPE = Recipe(
    code="fr",
    alphabet="abcdefghijklmnopqrstuvwxyz",
    dictionary=("dictionary-fr", "3.0.0"),
    form_list=("an-array-of-french-words", "2.0.0"),
    corrections=Path(__file__).parent / "corrections",
    least_counts={"easy": 10_000, "medium": 2_500, "hard": 900},
    # Plurals, feminines, verbs in -er and their participles.
    regular_flags=frozenset({"S.", "X.", "F.", "Fs", "F+", "W.", "a0", "p+"}),
    form_share=forms.form_share,
    relatives=forms.relatives,
    counts_cover_forms=True,
    # Words that keep their case, and units that take a metric prefix.
    symbol_flags=frozenset({"||", "U."}),
)


def build(sources: Sources) -> Language:
    return build_from_recipe(RECIPE, sources)
