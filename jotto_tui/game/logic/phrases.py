"""The English for claims and counts, from which every reason is built."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from jotto_tui.base.text import join_words, ordinal, upper
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim, lowest

LONG_LIST = 6
"""A list of more symbols than this is written without commas."""
LONG_LINE = 32
"""A line of more words than this is broken between its sentences."""
MOST_PLACES_NAMED = 4


class Phrases:
    """Words the facts of one game. A phrase has no capital and no period, so that it can nest."""

    def __init__(self, claims: Claims, clues: Sequence[Clue]) -> None:
        self._claims, self._clues = claims, clues
        self._symbols = claims.rules.symbols

    def guesses(self, rows: Iterable[int]) -> str:
        return join_words(self._symbols.show(self._clues[row].guess) for row in rows)

    def units(self, amount: int) -> str:
        """Word an amount, as in "two digits". A numeral could be taken for a digit of the game."""
        return f"{number(amount)} {self._symbols.unit}{'' if amount == 1 else 's'}"

    def pegs(self, amount: int, is_exact: bool) -> str:
        """Word a part of a score, as in "one bull" or "two partial pegs"."""
        _, name = self._symbols.describe_pegs(amount, amount)[0 if is_exact else 1].split()
        if name in ("exact", "partial"):
            return self.units(amount).replace(" ", f" {name} ")
        return f"{number(amount)} {name}"

    def scored(self, count: Count) -> str:
        """Word what a clue says, as in "CRANE scored 2" or "1234 has one bull"."""
        guess = self.guesses([count.row])
        if count.kind == "exact":
            return f"{guess} has {self.pegs(count.total, is_exact=True)}"
        if self._claims.rules.style.tells_exact:
            return f"{guess} shares {self.units(count.total)} with the secret"
        return f"{guess} scored {count.total}"

    def needs(self, count: Count, grid: Grid) -> str:
        """Word what a clue still needs, as in "CRANE scored 2: A, and one of C, N and E"."""
        needed, names = count.needed(grid), map(self.things, each_claim(grid.open(count.claims)))
        choices = join_words(names, "or" if needed == 1 else "and").replace(" place", "")
        choices = choices if needed == 1 else f"{number(needed)} of {choices}"
        if known := count.claims & grid.true:
            choices = f"{self.things(known)}, plus {'either ' if needed == 1 else ''}{choices}"
        if lost := count.claims & grid.false & self._claims.first_copies:
            return f"{self.scored(count)}. {self.ruled_out(lost, grid)}, so that is {choices}"
        return f"{self.scored(count)}: {choices}"

    def ruled_out(self, lost: int, grid: Grid) -> str:
        """Word why some false claims cannot score, as in "5 is out, and 2 is not 4th"."""
        claims = self._claims
        for symbol in claims.symbols_in(lost):
            if grid.false & claims.copy(symbol, 1):
                lost = lost & ~claims.cells[symbol] | claims.copy(symbol, 1)
        if (lost & claims.all_cells).bit_count() > MOST_PLACES_NAMED:
            return f"most of its {self._symbols.unit}s are ruled out where they stand"
        return self.statement(Grid(false=lost), Grid())

    def places_barred(self, symbol: str, grid: Grid) -> str:
        """Word where a symbol that is in cannot go, in whole sentences."""
        claims = self._claims
        barred = claims.places_of(symbol, grid.false & ~grid.true)
        taken = [place for place in barred if claims.places[place] & grid.true]
        text = self.statement(Grid(claims.copies[symbol] & grid.true), Grid())
        if others := [place for place in barred if place not in taken]:
            text += f", and cannot be {_places(others, 'or')}"
        if taken:
            text += f". {_places(taken)} {'places are' if taken[1:] else 'place is'} taken"
        return f"{text}." if barred else "that takes every place."

    def names(self, symbols: Iterable[str], last: str = "and") -> str:
        return _listed([self._symbols.spoken(symbol) for symbol in symbols], last)

    def things(self, some: int, last: str = "and") -> str:
        """Name claims, as in "red, two greens and a 2nd blue" or "R in 1st and E in 3rd place"."""
        claims, names = self._claims, []
        for symbol in claims.symbols_in(some):
            name = self._symbols.spoken(symbol)
            names += [f"{name} in {ordinal(place)}" for place in claims.places_of(symbol, some)]
            copies = [n for n in range(claims.length) if some & claims.copy(symbol, n + 1)]
            if copies and copies[0]:
                names.append(f"a {_places(copies)} {name}")
            elif copies:
                names.append(f"{number(len(copies))} {name}s" if copies[1:] else name)
        return _listed(names, last) + (" place" if some & claims.all_cells else "")

    def statement(self, new: Grid, before: Grid) -> str:
        """State new facts, as in "R and G are in, and B is not 2nd"."""
        claims, after = self._claims, Grid.union([before, new])
        subjects = defaultdict(list)
        decided = new.true | new.false
        # In the order of their places, which is how a player reads a guess.
        for a in sorted(claims.symbols_in(decided), key=lambda a: claims.places_of(a, decided)):
            subjects[self._predicate(a, new, after)].append(self._symbols.spoken(a))
        others = list(claims.symbols_in(claims.first_copies & ~after.false))
        if others and len(subjects.get("out", ())) > max(LONG_LIST, len(others)):
            subjects["out"] = [f"every {self._symbols.symbol} but {self.names(others)}"]
        *clauses, last = [
            f"{_listed(names)} {'are' if names[1:] else 'is'} {said}"
            for said, names in subjects.items()
        ]
        return f"{', '.join(clauses)}, and {last}" if clauses else last

    def _predicate(self, symbol: str, new: Grid, after: Grid) -> str:
        """Word what is new about one symbol, to follow "is"."""
        claims, copies = self._claims, self._claims.copies[symbol]
        gained, lost = new.only(copies)
        fewest = (copies & (1 << (after.true & copies).bit_length()) - 1).bit_count()
        if lost & claims.copy(symbol, 1):
            return "out"
        said = []
        if lost:
            most = (copies & (lowest(lost) - 1)).bit_count()
            said.append(f"used {'just' if fewest == most else 'at most'} {_times(most)}")
        elif gained:
            at_least = "at least " if fewest < claims.length else ""
            said.append("in" if fewest == 1 else f"used {at_least}{_times(fewest)}")
        if certain := claims.places_of(symbol, new.true):
            said.append(_places(certain))
        if barred := claims.places_of(symbol, new.false):
            left = claims.places_of(symbol, ~after.false)
            if len(barred) > 2 and len(left) == 1 and not fewest:
                said.append(f"either {_places(left)} or out")
            else:
                said.append(f"not {_places(barred, 'or')}")
        return join_words(said).replace("in and not", "in but not")


def number(amount: int) -> str:
    return NUMBERS[amount] if amount < len(NUMBERS) else str(amount)


def _places(indexes: Iterable[int], last: str = "and") -> str:
    return join_words(map(ordinal, indexes), last)


def as_lines(text: str, most_words: int = LONG_LINE) -> Iterator[str]:
    """Capitalize each sentence of a reason, and break it into lines that are short enough."""
    for line in text.splitlines():
        sentences = [upper(each[:1]) + each[1:] for each in re.split(r"(?<=\.) ", line)]
        while sentences:
            taken = len(sentences)
            while taken > 1 and len(" ".join(sentences[:taken]).split()) > most_words:
                taken -= 1
            yield " ".join(sentences[:taken])
            del sentences[:taken]


def _times(amount: int) -> str:
    return {1: "once", 2: "twice"}.get(amount, f"{number(amount)} times")


def _listed(names: Sequence[str], last: str = "and") -> str:
    if len(names) > LONG_LIST and all(len(name) == 1 for name in names) and last == "and":
        return " ".join(names)
    return join_words(names, last)
