"""Estimates how often the forms occur that the subtitle counts lack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from wordlists.builder.accented.recipe import Recipe, open_ligatures
from wordlists.builder.frequency import FILLER_COUNT

# Above this, a count is mostly that of a function word: "para" is seldom a noun.
_MOST_FOR_A_NOUN = 250_000
# A noun that is spelled like a common form of a verb owes most of its count to the verb.
_LIKE_A_VERB = 0.05
_DIMINUTIVE = 0.001
# Endings say little about irregular forms, and those that the corrections list are all common.
_LEAST_FOR_AN_IRREGULAR_FORM = 0.05
# Lower estimates would change no advice, and take room.
_LEAST_ESTIMATE = 20


@dataclass(frozen=True)
class Paradigm:
    """A base form with its forms, all with their accents."""

    base: str
    forms: frozenset[str]
    is_verb: bool = False
    is_diminutive: bool = False
    is_irregular: bool = False


def estimate_counts(
    paradigms: Iterable[Paradigm], counts: Mapping[str, int], recipe: Recipe
) -> dict[str, float]:
    """Estimate each uncounted spelling as a share of its base form's count, by its ending."""
    estimates: dict[str, float] = defaultdict(float)
    as_verb: dict[str, float] = defaultdict(float)
    for paradigm in sorted(paradigms, key=lambda paradigm: not paradigm.is_verb):
        count: float = counts.get(open_ligatures(paradigm.base), 0)
        if not count:
            continue
        if not paradigm.is_verb:
            is_like_a_verb = 3 * as_verb[paradigm.base] > count
            count = min(count, _MOST_FOR_A_NOUN) * (_LIKE_A_VERB if is_like_a_verb else 1)
        if paradigm.is_diminutive:
            count *= _DIMINUTIVE
        for form in paradigm.forms:
            estimate = count
            if form != paradigm.base:
                estimate *= recipe.form_share(paradigm.base, form, paradigm.is_verb)
            if paradigm.is_irregular:
                estimate = max(estimate, count * _LEAST_FOR_AN_IRREGULAR_FORM)
            estimates[form] = max(estimates[form], estimate)
            if paradigm.is_verb:
                as_verb[form] = estimates[form]

    most = FILLER_COUNT if recipe.counts_cover_forms else float("inf")
    return {
        form: min(estimate, most)
        for form, estimate in estimates.items()
        if estimate >= _LEAST_ESTIMATE and open_ligatures(form) not in counts
    }
