"""Chooses the one definition that is shown for a secret."""

import re
from collections import Counter

from wordlists.builder.english.correction_files import Corrections
from wordlists.builder.english.glosses import definition
from wordlists.builder.english.wordnet import Sense, WordNet
from wordlists.builder.errors import BuildError
from wordlists.builder.language import Meaning

# WordNet marks only some of the senses that a family game should pass over.
_UNSUITABLE = re.compile(
    r"\b((?<!either )sex(?!t)\w*|\w+sexual\w*|erotic\w*|intercourse|copulat\w*|genital\w*|penis"
    r"|vagina\w*|testic\w*|castrat\w*|prostitut\w*|obscen\w*|porn\w*|promiscu\w*|orgasm\w*"
    r"|lust(ful)?|rape|venereal|virgin|derogatory|disparaging terms?|offensive (term|name)s?|slur"
    r"|pejorative|uncomplimentary|vulgar slang|negro\w*|eskimo|gypsy|gypsies|gay|an ass|retarded"
    r"|subnormal|street names?|heroin|cocaine|marijuana|suicide|feces|fecal)\b",
    re.IGNORECASE,
)
# WordNet often lists these ahead of the thing itself: an otter's fur, a mug's contents.
_SECONDARY = re.compile(
    r"(the )?([\w-]+,? ){0,4}(flesh|fur|pelt|wood|wool|meat) of (a|an|any|the|various)\b"
    r"|flesh of|the quantity (that|contained|an? \w+ will)|as much as a"
    r"|informal (or slang )?terms? for|\((baseball|American football)\)"
)


def choose_meaning(word: str, wordnet: WordNet, corrections: Corrections) -> Meaning:
    if word in corrections.meanings:
        return corrections.meanings[word]
    senses = [
        sense
        for sense in wordnet.common_senses(word)
        if not sense.offensive and not _UNSUITABLE.search(definition(sense.gloss))
    ]
    if word in corrections.senses:
        return _named_sense(word, senses, *corrections.senses[word])
    if not senses:
        raise BuildError(f"WordNet has no suitable sense of {word!r}. Add it to meanings.txt.")
    best = _commonest(senses)
    return best.part, definition(best.gloss)


def _named_sense(word: str, senses: list[Sense], part: str, opening: str) -> Meaning:
    for sense in senses:
        if sense.part == part and definition(sense.gloss).startswith(opening):
            return part, definition(sense.gloss)
    raise BuildError(f"senses.txt: no suitable {part} sense of {word!r} starts with {opening!r}.")


def _commonest(senses: list[Sense]) -> Sense:
    senses = [sense for sense in senses if not _SECONDARY.match(sense.gloss)] or senses
    uses: Counter[str] = Counter()
    for sense in senses:
        uses[sense.part] += sense.count
        # An untagged sense counts too, except for verbs, which WordNet splits very finely.
        if sense.part != "verb":
            uses[sense.part] += 1
    # max() keeps the first of equals, which is WordNet's own first sense.
    return max(senses, key=lambda sense: uses[sense.part])
