"""Spanish word forms: how common each is, the diminutives, and the relatives of a word."""

import re

# How often a form is used beside its infinitive, by ending. Model-written estimates.
_VERB_ENDINGS = {
    0.3: "a e ado ido",
    0.2: "o ó ando endo oy",
    0.1: "as es an en amos emos imos ada ida",
    0.06: "é í ste ron aba ía",
    0.04: "ados idos adas idas ré rá ría rme rte rse rlo rla rle",
    0.015: "abas aban ías ían rás rán remos rías rían ara era rnos rlos rlas rles",
    0.005: "ábamos íamos aras aran eras eran me te se nos lo la le los las les",
    0.002: "is ís ad ed id os ase ese ases eses asen esen ramos semos",
    0.0001: "are ere ares eres aren eren áremos éremos",
}
_VERB_SHARES = {
    ending: share for share, endings in _VERB_ENDINGS.items() for ending in endings.split()
}
_OTHER_VERB_FORM = 0.05
_SUBJUNCTIVE = 0.25
_PLURAL = 0.2
_FEMININE = 0.3

_PLAIN_VOWELS = str.maketrans("áéíóú", "aeiou")
# Nouns whose ending misleads about their gender.
_MASCULINES = "avion bastion camion embrion gorrion guion"
_FEMININES = """
    ave calle carne clase cruz fiebre flor foto frase frente fuente gente hambre imagen leche liebre
    llave luz madre mano miel moto mujer nave nieve noche nube nuez pared parte piel red sal sangre
    serpiente suerte tarde torre voz
"""
# Long, learned and abstract words, and short ones such as the names of letters.
_NO_DIMINUTIVE = re.compile(
    ".{10,}|.{3,}(ble|dad|tud|ismo|ista|ncia|cion|sion|iv[oa]|eza|ez)|.{5,}ic[oa]|.?.[aeiou]|.."
)
_GENDER_AND_NUMBER = ("o", "a", "os", "as")
_RELATED_STEMS = "it cit ecit ill cill ic ot az uch uel isim on er ad ud esc"
_RELATED_ENDINGS = "es ote otes on ones in ines ez eria ismo amente ear eo"


def form_share(base: str, form: str, is_verb: bool) -> float:
    if is_verb:
        return _verb_share(base, form)
    share = 1.0
    if form.endswith("s"):
        share *= _PLURAL
    if form.endswith(("a", "as")) and not base.endswith("a"):
        share *= _FEMININE
    return share


def _verb_share(infinitive: str, form: str) -> float:
    stem_length = len(infinitive) - 2
    # A stem may grow by a letter: volar, vuelo.
    if any(pair in form[: stem_length + 1] and pair not in infinitive for pair in ("ie", "ue")):
        stem_length += 1
    ending = form[stem_length:]
    while ending and ending not in _VERB_SHARES:
        ending = ending[1:]
    share = _VERB_SHARES.get(ending, _OTHER_VERB_FORM)
    subjunctive_vowel = "e" if infinitive.endswith("ar") else "a"
    if re.fullmatch(f"{subjunctive_vowel}(s|n|mos)?", ending):
        share *= _SUBJUNCTIVE
    return share


def diminutives(spelling: str, is_adjective: bool) -> set[str]:
    """Return the diminutives of a singular. An adjective gets its superlative in -ísimo too."""
    word = spelling.translate(_PLAIN_VOWELS)
    singulars: set[str] = set()
    if _NO_DIMINUTIVE.fullmatch(word) is None:
        ending = "ita" if _is_feminine(word) else "ito"
        endings = {ending, "ita"} if is_adjective else {ending}
        singulars = {stem + ending for stem in _diminutive_stems(word) for ending in endings}
    if is_adjective and not re.search("(ble|[nr]|[ei][oa])$", word):
        singulars |= {f"{_stem(word)}ísim{ending}" for ending in "oa"}
    return singulars | {f"{singular}s" for singular in singulars}


def _is_feminine(word: str) -> bool:
    if word.endswith(("a", "ion", "riz")):
        return word not in _MASCULINES.split()
    return word in _FEMININES.split()


def _diminutive_stems(word: str) -> set[str]:
    syllables = len(re.findall("[aeiou]+", word))
    soft = re.sub("z$", "c", word)
    if word[-1] not in "aeiou" and syllables == 1:
        return {f"{soft}ec", f"{word.removesuffix('z')}c"}  # florecita, pancito
    if word.endswith(("n", "r")):
        return {f"{word}c"}  # camioncito
    if word.endswith("e") and syllables == 2:
        return {_stem(word), f"{word}c"}  # dientito, dientecito
    if word[-1] in "ao" and syllables == 2 and re.search("ie|ue|i[ao]$", word):
        return {_stem(word), re.sub("z$", "c", word[:-1]) + "ec"}  # pueblito, pueblecito
    return {_stem(word)}


def _stem(word: str) -> str:
    """Drop the last vowel, and respell the rest to keep its sound before an i: poco, poqu-."""
    stem = re.sub("(?<=[^aeiou])i[ao]$|[aeo]$", "", word)
    if word.endswith("e"):
        return stem
    for hard, soft in (("c", "qu"), ("g", "gu"), ("z", "c")):
        if stem.endswith(hard) and not word.endswith(("io", "ia")):
            return stem[:-1] + soft
    return stem


def relatives(word: str) -> set[str]:
    """Return the word in other genders, numbers and sizes, and its usual derivatives."""
    root = re.sub("(ar|er|ir|[aeo]s?)$", "", word)
    endings = [*_GENDER_AND_NUMBER, *_RELATED_ENDINGS.split()]
    endings += [stem + ending for stem in _RELATED_STEMS.split() for ending in _GENDER_AND_NUMBER]
    soft_root = _stem(f"{root}o")
    return {(soft_root if ending[0] in "ei" else root) + ending for ending in endings}
