"""English inflection by rule. The rules overproduce, so check results against a word list."""

from wordlists.builder.english.wordnet import WordNet

VOWELS = "aeiou"


def s_forms(word: str) -> set[str]:
    forms = {word + "s"}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(word + "es")
    if word.endswith("y"):
        forms.add(word[:-1] + "ies")
    if word.endswith("man"):
        forms.add(word[:-3] + "men")
    return forms


def suffixed(word: str, *suffixes: str) -> set[str]:
    """Add suffixes that start with a vowel: bake -> baked, hop -> hopped, dry -> dried."""
    forms = set()
    for suffix in suffixes:
        if word.endswith("e"):
            forms.add(word[:-1] + suffix)
            if suffix == "ing":
                forms.add(word + suffix)
        elif word.endswith("y") and word[-2] not in VOWELS and suffix != "ing":
            forms.add(word[:-1] + "i" + suffix)
        else:
            closed = word[-1] not in VOWELS + "wxy" and word[-2] in VOWELS
            if closed:
                forms.add(word + word[-1] + suffix)
            # One short syllable always doubles: "hoped" is not a form of "hop".
            if not closed or sum(letter in VOWELS for letter in word) > 1:
                forms.add(word + suffix)
    return forms


def derivatives(word: str) -> set[str]:
    """Return the adverbs, nouns, adjectives and verbs made from a word, with their forms."""
    # The shortest words only seem to have them: "assize" is no form of "ass".
    if len(word) <= 3:
        return set()
    stem = word[:-1] + "i" if word.endswith("y") else word
    nouns = {stem + "ness", word + "dom", word + "hood"} | suffixed(word, "ism")
    verbs = suffixed(word, "ize", "ise")
    forms = {stem + "ly", word + "like"} | suffixed(word, "ish") | nouns | verbs
    if word.endswith("ic"):
        forms |= {word + "al", word + "ally"}
    for noun in nouns:
        forms |= s_forms(noun)
    for verb in verbs:
        forms |= s_forms(verb) | suffixed(verb, "ed", "ing")
    return forms


def inflections(word: str, parts: set[str], wordnet: WordNet) -> set[str]:
    """Return the forms that `word` takes as any of these parts of speech."""
    forms = set(wordnet.irregular.get(word, ()))
    if parts & {"noun", "verb"}:
        forms |= s_forms(word)
    if "verb" in parts:
        forms |= suffixed(word, "ed", "ing")
    if "adjective" in parts:
        forms |= suffixed(word, "er", "est")
    return forms
