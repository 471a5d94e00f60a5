"""The names, articles and old encodings of the languages that the importer knows."""

import re
import unicodedata
from typing import NamedTuple

from jotto_tui.base.decoding import USUAL_ENCODINGS

WESTERN = ("cp1252", "mac-roman", "cp850")
CENTRAL = ("cp1250", "iso8859-2")
BALTIC = ("cp1257",)
CYRILLIC = ("cp1251", "koi8-u", "cp866")
NO_LANGUAGE = "none"


class Language(NamedTuple):
    names: str = ""
    """The language's names, separated by spaces, with the English name first."""
    encodings: tuple[str, ...] = USUAL_ENCODINGS
    """The pre-Unicode encodings that were used for this language."""
    articles: str = ""
    """The articles and similar words that may start an entry, such as "the" or "to" in English."""
    has_capital_nouns: bool = False

    @property
    def name(self) -> str:
        return self.names.partition(" ")[0].title()


LANGUAGES = {
    "bg": Language("bulgarian български", CYRILLIC),
    "ca": Language("catalan català", WESTERN, "el la l' els les un una"),
    "cs": Language("czech čeština česky", CENTRAL),
    "da": Language("danish dansk", WESTERN, "en et at"),
    "de": Language(
        "german deutsch alemán allemand", WESTERN, "der die das r e s ein eine sich", True
    ),
    "el": Language("greek ελληνικά", ("cp1253",), "ο η το"),
    "en": Language("english englisch inglés anglais", WESTERN, "a an the to"),
    "es": Language("spanish español espagnol spanisch", WESTERN, "el la los las un una unos unas"),
    "et": Language("estonian eesti", BALTIC),
    "fi": Language("finnish suomi", WESTERN),
    "fr": Language("french français francés französisch", WESTERN, "le la l' les un une des se s'"),
    "hr": Language("croatian hrvatski", CENTRAL),
    "hu": Language("hungarian magyar", CENTRAL, "a az"),
    "is": Language("icelandic íslenska", WESTERN),
    "it": Language("italian italiano", WESTERN, "il lo la l' i gli le un uno una un'"),
    "la": Language("latin", WESTERN),
    "lt": Language("lithuanian lietuvių", BALTIC),
    "lv": Language("latvian latviešu", BALTIC),
    "nb": Language("bokmål", WESTERN, "en ei et å"),
    "nl": Language("dutch nederlands", WESTERN, "de het een"),
    "no": Language("norwegian norsk", WESTERN, "en ei et å"),
    "pl": Language("polish polski", CENTRAL),
    "pt": Language("portuguese português", WESTERN, "o a os as um uma"),
    "ro": Language("romanian română", CENTRAL),
    "ru": Language("russian русский", CYRILLIC),
    "sk": Language("slovak slovenčina", CENTRAL),
    "sl": Language("slovenian slovenščina", CENTRAL),
    "sv": Language("swedish svenska", WESTERN, "en ett att"),
    "tr": Language("turkish türkçe", ("cp1254",)),
    "uk": Language("ukrainian українська", CYRILLIC),
}


def as_name(text: str) -> str:
    """Normalize a heading or a name for comparison: lower case, no accents, single spaces."""
    letters = unicodedata.normalize("NFKD", text[:200].lower().replace("_", " "))
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


CODE_OF = {name: code for code, each in LANGUAGES.items() for name in as_name(each.names).split()}
ARTICLES = {article for language in LANGUAGES.values() for article in language.articles.split()}


def language_of(code: str) -> Language:
    return LANGUAGES.get(code, Language())


def language_code(typed: str) -> str:
    """Return the language code for what the player typed: "pt" for pt, pt_BR or Portuguese."""
    typed = typed.strip().lower()
    if typed == NO_LANGUAGE:
        return ""
    return CODE_OF.get(as_name(typed)) or typed.replace("_", "-").partition("-")[0]


def language_named_in(heading: str) -> str:
    """Return the code of the language in a heading ("Word in French" gives "fr"), or else ""."""
    codes = [CODE_OF[word] for word in re.findall(r"\w+", as_name(heading)) if word in CODE_OF]
    return codes[0] if len(codes) == 1 else ""


def has_article(entry: str) -> bool:
    """Whether an entry is an article plus one word, such as "el perro", in any known language."""
    article, _, word = entry.partition(" ")
    return article.lower().partition("/")[0] in ARTICLES and word[:1].isalpha() and " " not in word


def without_article(entry: str, language: Language) -> str:
    """Remove an entry's leading article. For example, "el/la estudiante" becomes "estudiante"."""
    first, _, rest = entry.replace("’", "'").replace("'", "' ", 1).partition(" ")
    articles = first.lower().split("/")
    if rest and set(articles) <= set(language.articles.split()):
        return rest.strip()
    return entry
