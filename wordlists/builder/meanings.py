"""Chooses the one definition that is shown for a secret."""

import re
from collections import Counter

from wordlists.builder.correction_files import Corrections, Meaning
from wordlists.builder.glosses import definition
from wordlists.builder.wordnet import WordNet

# WordNet marks only some of the senses that a family game should pass over.
_UNSUITABLE = re.compile(
    r"\b(sex(?!t)\w*|\w+sexual\w*|erotic\w*|intercourse|copulat\w*|genital\w*|penis|vagina\w*"
    r"|testic\w*|castrat\w*|prostitut\w*|obscen\w*|porn\w*|promiscu\w*|orgasm\w*|lust\w*|rape\w*"
    r"|derogatory|disparaging term|offensive (term|name)s?|slur|pejorative|vulgar slang|negro\w*"
    r"|retarded|subnormal|street names?|heroin|cocaine|marijuana|suicide|feces|fecal)\b",
    re.IGNORECASE,
)


def choose_meaning(word: str, wordnet: WordNet, corrections: Corrections) -> Meaning | None:
    if word in corrections.meanings:
        return corrections.meanings[word]
    senses = [
        sense
        for sense in wordnet.common_senses(word)
        if not sense.offensive and not _UNSUITABLE.search(definition(sense.gloss))
    ]
    if not senses:
        return None
    uses: Counter[str] = Counter()
    for sense in senses:
        # A sense that the tagged texts lack still says something about the word's usual part.
        uses[sense.part] += sense.count + (sense.part != "verb")
    # max() keeps the first of equals, which is WordNet's own first sense.
    best = max(senses, key=lambda sense: uses[sense.part])
    return best.part, definition(best.gloss)
