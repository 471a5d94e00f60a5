"""Letting a short word list (the borrower) accept guesses from a longer list (the lender)."""

from collections import Counter
from contextlib import suppress

from jotto_tui.base.errors import JottoError
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.list_format import NewList

SHORT_LIST = 500


def borrow(borrower: NewList, lender: BaseWordList) -> None:
    """Add `lender`'s words to `borrower` as guesses. Skip any word length that `borrower` lacks."""
    for length in set(map(len, borrower.section_of)):
        lexicon = lender.of_length(length)
        borrower.screened |= lexicon.screened
        for word, section in lexicon.as_guesses().items():
            played = borrower.orthography.read(word)
            if len(played) == length:
                borrower.section_of.setdefault(played, section)


def lender_named(name: str, borrower_name: str) -> BaseWordList | None:
    """Find the word list called `name`, to lend its words to the list called `borrower_name`.

    An imported list normally hides a built-in list of the same name. But if "french" borrows from
    "french", use the built-in one. Otherwise a reimported list would borrow from its old self.
    """
    if name.lower() == borrower_name and borrower_name in lists.BUILT_IN_NAMES:
        return lists.built_in(borrower_name)
    return lists.find(name)


def is_short(word_list: NewList) -> bool:
    return max(Counter(map(len, word_list.section_of)).values()) < SHORT_LIST


def lenders_for(borrower: NewList, borrower_name: str) -> list[str]:
    """Name the longer word lists that seem to be in the same language as `borrower`, best first."""
    shares = {}
    for name in lists.names():
        if name == borrower_name and name not in lists.BUILT_IN_NAMES:
            continue
        with suppress(JottoError):  # Skip a word list that is damaged.
            lender = lender_named(name, borrower_name)
            if lender and lender.accepted_count > len(borrower.section_of):
                shares[name] = _likeness(borrower, lender)
    alike = [name for name in shares if shares[name] >= 0.5]
    if not alike and not borrower.orthography.language and "".join(borrower.section_of).isascii():
        return [ENGLISH]
    return sorted(alike, key=lambda name: shares[name], reverse=True)


def _likeness(borrower: NewList, lender: BaseWordList) -> float:
    """Rate how likely two word lists are to be in the same language, from 0 to 1.

    If either language is unknown, return the fraction of the borrower's words found in the lender.
    """
    languages = {borrower.orthography.language, lender.orthography.language}
    if lender.name == ENGLISH:
        languages = {borrower.orthography.language, "en"}
    if "" not in languages:
        return 1 if len(languages) == 1 else 0
    words = [lender.orthography.read(word) for word in borrower.section_of]
    known = tried = 0
    for length, count in Counter(map(len, words)).most_common(3):
        lexicon = lender.of_length(length)
        known += sum(word in lexicon for word in words if len(word) == length)
        tried += count
    return known / tried
