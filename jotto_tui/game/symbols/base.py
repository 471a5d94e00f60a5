"""What every kind of symbol can tell, so that no caller need ask which kind it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from jotto_tui.base.text import upper
from jotto_tui.game.words.lexicon import Lexicon

ListOpener = Callable[[str, int], Lexicon]
"""Gives the words of one length from the list of that name."""


class Symbols(ABC):
    unit: ClassVar[str]
    """What a secret's length is counted in, as in "4 pegs"."""
    symbol: ClassVar[str]
    """What fills a place, as in "no color is repeated"."""
    noun: ClassVar[str]
    """What a whole guess is, as in "22 codes possible"."""
    lengths: ClassVar[range]
    extra_rules: ClassVar[tuple[str, ...]] = ()
    """The fields of `Rules` that mean something for this kind, and not for every kind."""
    peg_names: ClassVar[tuple[str, str]] = ("exact", "partial")
    """What several of each are called, as in "how many are exact"."""

    @abstractmethod
    def lexicon(self, length: int, open_list: ListOpener) -> Lexicon:
        """Every secret and guess of this length."""

    @abstractmethod
    def alphabet(self, recorded: str) -> str:
        """The symbols in play, given those that a save or a challenge code records."""

    @abstractmethod
    def read(self, typed: str) -> str:
        """Typed text as symbols. What is not one is kept, so that a refusal can name it."""

    @abstractmethod
    def can_type(self, symbol: str) -> bool:
        """Whether the row takes this character."""

    @abstractmethod
    def why_invalid(self, character: str) -> str:
        """The refusal for a character that is not in the alphabet."""

    @abstractmethod
    def why_no_secret(self, lexicon: Lexicon, length: int, repeats: bool, difficulty: str) -> str:
        """The refusal for rules under which nothing can be drawn."""

    @abstractmethod
    def example(self, length: int, lexicon: Lexicon | None = None) -> tuple[str, str]:
        """A secret, and a guess that partly matches it."""

    @abstractmethod
    def allowed(self) -> str:
        """The symbols in a phrase, to follow "may only use"."""

    def why_unreadable(self, typed: str) -> str | None:
        """The refusal for a name that `read` would take apart into its letters."""
        return None

    def why_no_guess(self, word: str) -> str | None:
        """The refusal for symbols that may not stand together, whatever the clues."""
        return None

    def read_feedback(self, typed: str) -> str:
        """Feedback in this game's own notation, if it has one, put into the usual one."""
        return typed

    def read_each(self, typed: str) -> str:
        """Symbols that a person lists, each once, without the spaces and commas between them."""
        pieces = typed.replace(",", " ").split()
        return "".join(dict.fromkeys("".join(map(self.read, pieces))))

    def show(self, word: str) -> str:
        """As tiles and messages write it, one character to a place."""
        return upper(word)

    def spoken(self, word: str) -> str:
        """As a screen reader should say it."""
        return self.show(word)

    def describe_pegs(self, exact: int, partial: int) -> tuple[str, str]:
        return f"{exact} exact", f"{partial} partial"

    def brief_pegs(self, exact: int, partial: int) -> str:
        """For a board that has no room for words."""
        return f"{exact}/{partial}"

    def format_sentence(self, template: str) -> str:
        """A sentence of a `FeedbackStyle`, in the words of this kind of symbol."""
        exact, partial = self.peg_names
        return template.format(symbol=self.symbol, exact=exact, partial=partial)

    def describe(self) -> list[str]:
        """Short phrases for a title."""
        return []

    def repeat_rule(self, repeats: bool) -> str:
        """A sentence that follows one about the secret."""
        if repeats:
            return f"It may repeat a {self.symbol}."
        return f"It does not repeat a {self.symbol}."

    def legend(self) -> str | None:
        """A sentence on how the symbols are typed, where that is not obvious."""
        return None
