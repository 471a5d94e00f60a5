"""Lending a short list the words of a longer one, as guesses."""

from collections import Counter
from contextlib import suppress

from jotto_tui.base.errors import JottoError
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.list_format import NewList

SHORT_LIST = 500


def borrow(borrower: NewList, lender: BaseWordList) -> None:
    """Add the lender's words to the borrower as guesses, at the lengths that the borrower has."""
    for length in set(map(len, borrower.section_of)):
        lexicon = lender.of_length(length)
        borrower.screened |= lexicon.screened
        for word, section in lexicon.as_guesses().items():
            played = borrower.orthography.read(word)
            if len(played) == length:
                borrower.section_of.setdefault(played, section)


def lender_named(name: str, borrower_name: str) -> BaseWordList | None:
    """Find the list to borrow from.

    A list named like a built-in one borrows from the built-in, not from its own earlier import.
    """
    if name.lower() == borrower_name and borrower_name in lists.BUILT_IN_NAMES:
        return lists.built_in(borrower_name)
    return lists.find(name)


def is_short(word_list: NewList) -> bool:
    return max(Counter(map(len, word_list.section_of)).values()) < SHORT_LIST


def lenders_for(borrower: NewList, borrower_name: str) -> list[str]:
    """Name the longer lists that seem to be in the borrower's language, the likeliest first."""
    shares = {}
    for name in lists.names():
        if name == borrower_name and name not in lists.BUILT_IN_NAMES:
            continue
        with suppress(JottoError):  # A damaged list has nothing to lend.
            lender = lender_named(name, borrower_name)
            if lender and lender.accepted_count > len(borrower.section_of):
                shares[name] = _likeness(borrower, lender)
    alike = [name for name in shares if shares[name] >= 0.5]
    if not alike and not borrower.orthography.language and "".join(borrower.section_of).isascii():
        return [ENGLISH]
    return sorted(alike, key=lambda name: shares[name], reverse=True)


def _likeness(borrower: NewList, lender: BaseWordList) -> float:
    """Rate two lists from 0 to 1: by their languages if known, or else by their shared words."""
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
