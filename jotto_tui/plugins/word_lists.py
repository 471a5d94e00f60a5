"""Word lists defined in a plug-in's Python code, either as data or as a class."""

import reprlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, Protocol, TypeVar

from jotto_tui.base.errors import JottoError, PluginError, RulesError
from jotto_tui.base.text import normalize, printable
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words import word_list
from jotto_tui.game.words.lexicon import FAMILIAR_SECTIONS, GRADES, WORD_LENGTHS, WordLexicon
from jotto_tui.guard import (
    FailureCause,
    Guard,
    PluginFailure,
    location_of,
    location_of_function,
    log_scope,
    message_of,
)
from jotto_tui.storage.words import lists

T = TypeVar("T")


class ListClass(Protocol):
    """A word list written as a class. It may also have `difficulty(word)` and `accepted()`."""

    @property
    def name(self) -> str: ...

    def words(self) -> Iterable[str]: ...


class EnglishList:
    """The built-in English list, with the same methods as a word list class in a plug-in."""

    name = ENGLISH

    def words(self) -> list[str]:
        return [word for length in WORD_LENGTHS for word in _english(length).secrets()]

    def difficulty(self, word: str) -> str | None:
        return _english(len(word)).difficulty(word)

    def accepted(self) -> str:
        return ENGLISH


@lru_cache(maxsize=len(WORD_LENGTHS))
def _english(length: int) -> WordLexicon:
    return lists.english().of_length(length)


ENGLISH_LIST = EnglishList()


class WordList(word_list.BaseWordList):
    """A word list: the possible secrets, and further words that are accepted only as guesses.

    `words` gives the secrets: a list of words, a list of (word, difficulty) pairs, or a mapping
    from word to difficulty. A difficulty is "easy", "medium", "hard", or None for every level.
    `accepted` gives the further guesses: a list of words, or "english" for the built-in list.
    """

    _accepts_english = False

    def __init__(
        self,
        name: str = "",
        words: Mapping[str, str | None] | Iterable[str | tuple[str, str | None]] | None = None,
        accepted: Iterable[str] | EnglishList = (),
    ) -> None:
        # If a subclass defines `words()`, set only the name. `as_word_list` reads the words later.
        if words is None and has_words_method(self):
            self.name = name or getattr(self, "name", "")
        elif isinstance(accepted, EnglishList | str) and accepted in (ENGLISH_LIST, ENGLISH):
            super().__init__(name, _graded(words))
            self._accept_english()
        else:
            super().__init__(name, _graded(words), _further_guesses(accepted))

    def of_length(self, length: int) -> WordLexicon:
        own = super().of_length(length)
        if not self._accepts_english:
            return own
        sections = {section: list(words) for section, words in own.sections.items()}
        # English words may be guessed, but are never secrets. So put the common ones, English's
        # secrets among them, in the section "familiar", from which no secret is drawn. Rare and
        # offensive ones stay in their own sections, so that hints hide them.
        for section, words in lists.english().of_length(length).sections.items():
            if section in FAMILIAR_SECTIONS:
                section = "familiar"
            sections.setdefault(section, []).extend(word for word in words if word not in own)
        return WordLexicon(self.alphabet, sections, screened=True)

    def _accept_english(self) -> None:
        english = lists.english()
        self.accepted_count = english.accepted_count
        for length in self.secret_counts:
            own_words = set(self.of_length(length).secrets())
            self.accepted_count += len(own_words.difference(english.of_length(length).accepted))
        self.alphabet = word_list.alphabet_of([self.alphabet, english.alphabet])
        self._accepts_english = True


def _graded(words: Any) -> dict[str, str | None]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise RulesError(f"The words must be a list, as in ['cat', 'dog'], not {_shown(words)}.")
    if isinstance(words, Mapping):
        words = words.items()
    difficulty_of: dict[str, str | None] = {}
    for entry in words:
        match entry:
            case str():
                difficulty_of.setdefault(entry, None)
            case [str(word), None | "easy" | "medium" | "hard" | "any" as difficulty]:
                difficulty_of.setdefault(word, difficulty)
            case [str(word), difficulty]:
                raise RulesError(
                    f"'{printable(word, 30)}' must be easy, medium, hard or None, "
                    f"not {_shown(difficulty)}."
                )
            case _:
                raise RulesError(f"{_shown(entry)} is not a word, or a (word, difficulty) pair.")
    return difficulty_of


def _further_guesses(accepted: Any) -> list[str]:
    if isinstance(accepted, Iterable) and not (isinstance(accepted, str) and accepted):
        words = list(accepted)
        if all(isinstance(word, str) for word in words):
            return words
    raise RulesError(f"`accepted` must be a list of words, or 'english', not {_shown(accepted)}.")


def _shown(value: object) -> str:
    return printable(reprlib.repr(value), 60)


def has_words_method(value: object) -> bool:
    """Whether the object's class defines `words()`, the only method that a word list needs."""
    return callable(getattr(type(value), "words", None))


def as_word_list(source: Any) -> word_list.BaseWordList:
    """Copy a plug-in's words into a `BaseWordList`, to avoid calling the plug-in mid-game."""
    if source is ENGLISH_LIST:
        return lists.english()
    if isinstance(source, word_list.BaseWordList) and hasattr(source, "secret_counts"):
        return source
    name = getattr(source, "name", None)
    if not isinstance(name, str) or not name:
        raise PluginError(f'The class {type(source).__name__} needs a name, as in name = "zoo".')
    reader = ListReader(source)
    with log_scope("as it was read"):
        return Guard(reader.part, is_loading=True).call(reader.read)


class ListReader:
    """Reads the words from a plug-in's word list class. Errors name the method at fault."""

    def __init__(self, source: Any) -> None:
        self._source = source
        self.part = f"word list '{printable(source.name, 40)}'"

    def read(self) -> WordList:
        source = self._source
        difficulty_of = self._checked(source.words, _secrets)
        if hasattr(source, "difficulty"):
            for word in difficulty_of:
                difficulty_of[word] = self._difficulty(word)
        if not hasattr(source, "accepted"):
            return WordList(source.name, difficulty_of)
        return self._checked(source.accepted, partial(WordList, source.name, difficulty_of))

    def _difficulty(self, word: str) -> str | None:
        ask = partial(
            Guard(self.part, _describe_word, is_loading=True).call, self._source.difficulty
        )
        difficulty: str | None = ask(word)
        if difficulty is None or difficulty in GRADES:
            return difficulty
        what = (
            f"returned {_shown(difficulty)} from difficulty('{normalize(word)}'), "
            "but must give 'easy', 'medium', 'hard' or None"
        )
        raise PluginFailure(
            self.part, FailureCause(what, what, location_of_function(self._source.difficulty))
        )

    def _checked(self, method: Callable[[], object], read: Callable[[Any], T]) -> T:
        if not callable(method):
            raise PluginError(f"The {self.part} must have words() and accepted() as methods.")
        try:
            return read(method())
        except JottoError as error:
            what = f"has a fault in {method.__name__}(): {message_of(error)}"
            location = location_of(error) or location_of_function(method)
            raise PluginFailure(self.part, FailureCause(what, what, location)) from error


def _secrets(words: object) -> dict[str, str | None]:
    difficulty_of = _graded(words)
    if not difficulty_of:
        raise RulesError("It gave no words.")
    word_list.BaseWordList("", difficulty_of)  # This raises if an entry is not a word.
    return difficulty_of


def _describe_word(word: str) -> str:
    return f"the word '{printable(word, 30)}'"
