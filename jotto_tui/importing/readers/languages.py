"""What importing needs to know of a language."""

from typing import NamedTuple

WESTERN = ("cp1252", "mac-roman", "cp850")
CENTRAL = ("cp1250", "iso8859-2")
BALTIC = ("cp1257",)
CYRILLIC = ("cp1251", "koi8-u", "cp866")
RUSSIAN_LETTERS = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


class Language(NamedTuple):
    names: str = ""
    """As a column may be headed."""
    encodings: tuple[str, ...] = ()
    """Those from before Unicode, the usual one first."""
    letters: str = ""
    """Those beyond ASCII."""
    articles: str = ""
    """What a vocabulary sheet puts before a word."""
    has_capital_nouns: bool = False


LANGUAGES = {
    "bg": Language("bulgarian български", CYRILLIC, RUSSIAN_LETTERS),
    "ca": Language("catalan català", WESTERN, "àçèéíïòóúü", "el la l' els les un una"),
    "cs": Language("czech čeština česky", CENTRAL, "áčďéěíňóřšťúůýž"),
    "da": Language("danish dansk", WESTERN, "åæéø", "en et at"),
    "de": Language("german deutsch", WESTERN, "äéöüß", "der die das ein eine sich", True),
    "el": Language("greek ελληνικά", ("cp1253",), "αβγδεζηθικλμνξοπρςστυφχψωάέήίϊΐόύϋΰώ", "ο η το"),
    "en": Language("english englisch inglés anglais", WESTERN, "é", "a an the to"),
    "es": Language("spanish español", WESTERN, "áéíñóúü", "el la los las un una"),
    "et": Language("estonian eesti", BALTIC, "äõöšüž"),
    "fi": Language("finnish suomi", WESTERN, "åäöšž"),
    "fr": Language("french français", WESTERN, "àâæçèéêëîïôœùûüÿ", "le la l' les un une des se s'"),
    "hr": Language("croatian hrvatski", CENTRAL, "čćđšž"),
    "hu": Language("hungarian magyar", CENTRAL, "áéíóöőúüű", "a az"),
    "is": Language("icelandic íslenska", WESTERN, "áæðéíóöúýþ"),
    "it": Language("italian italiano", WESTERN, "àèéìòù", "il lo la l' i gli le un uno una un'"),
    "la": Language("latin", WESTERN),
    "lt": Language("lithuanian lietuvių", BALTIC, "ąčęėįšųūž"),
    "lv": Language("latvian latviešu", BALTIC, "āčēģīķļņšūž"),
    "nb": Language("bokmål", WESTERN, "åæéø", "en ei et å"),
    "nl": Language("dutch nederlands", WESTERN, "éèëïöü", "de het een"),
    "no": Language("norwegian norsk", WESTERN, "åæéø", "en ei et å"),
    "pl": Language("polish polski", CENTRAL, "ąćęłńóśźż"),
    "pt": Language("portuguese português", WESTERN, "àáâãçéêíóôõú", "o a os as um uma"),
    "ro": Language("romanian română", CENTRAL, "ăâîşţ"),
    "ru": Language("russian русский", CYRILLIC, RUSSIAN_LETTERS),
    "sk": Language("slovak slovenčina", CENTRAL, "áäčďéíĺľňóôŕšťúýž"),
    "sl": Language("slovenian slovenščina", CENTRAL, "čšž"),
    "sv": Language("swedish svenska", WESTERN, "åäéö", "en ett att"),
    "tr": Language("turkish türkçe", ("cp1254",), "âçğıİîöşûü"),
    "uk": Language("ukrainian українська", CYRILLIC, RUSSIAN_LETTERS + "ґєії"),
}
CODE_OF = {name: code for code, language in LANGUAGES.items() for name in language.names.split()}


def language_of(code: str) -> Language:
    return LANGUAGES.get(code, Language())


def language_code(typed: str) -> str:
    """From a code, a locale such as pt_BR, or a name."""
    typed = typed.strip().lower()
    return CODE_OF.get(typed) or typed.replace("_", "-").partition("-")[0]


def without_article(entry: str, language: Language) -> str:
    first, _, rest = entry.replace("’", "'").replace("'", "' ", 1).partition(" ")
    if rest and first.lower() in language.articles.split():
        return rest.strip()
    return entry
