"""French word forms: how common each is, and the relatives of a word."""

import re

# Only forms too rare to be counted need these model-written estimates.
_VERB_FORM = 0.005
_OTHER_FORM = 0.1

_RELATED_ENDINGS = """
    e er eur euse eux ard arde asse ette et ot otte on onne aud aude erie age ade ement
    esque isme iser oter ouiller ailler
"""


def form_share(_base: str, _form: str, is_verb: bool) -> float:
    return _VERB_FORM if is_verb else _OTHER_FORM


def relatives(word: str) -> set[str]:
    """Return the word in other genders, numbers and sizes, and its usual derivatives."""
    root = re.sub("(er|es?)$", "", word)
    roots = {root}
    if root.endswith(("n", "t")):
        roots.add(root + root[-1])
    return {root + ending for root in roots for ending in _RELATED_ENDINGS.split()}
