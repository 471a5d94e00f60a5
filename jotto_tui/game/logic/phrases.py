"""The English for claims and counts, from which every reason is built."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from jotto_tui.base.text import join_words, ordinal, upper
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim, lowest

LONG_LIST = 6
"""A list of more symbols than this is written without commas."""
LONG_LINE = 35
"""A line of more words than this is broken between its sentences."""
LATER_COPIES = {1: "a second", 2: "a third", 3: "a fourth"}


class Phrases:
    """Words the facts of one game. A phrase has no capital and no period, so that it can nest.

    `told` holds the claims that are in the notes or were said in an earlier line. Any other claim
    of the grid is only implied, so a phrase that uses it says why it holds.
    """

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

    def needs(self, count: Count, grid: Grid, told: Grid) -> str:
        """Word what a clue still needs, as in "CRANE scored 2: A, plus either C, N or E"."""
        needed, names = count.needed(grid), map(self.things, each_claim(grid.open(count.claims)))
        choices = join_words(names, "or" if needed == 1 else "and").replace(" place", "")
        choices = choices if needed == 1 else f"{number(needed)} of {choices}"
        if known := count.claims & grid.true:
            choices = f"{self.things(known)}, plus {'either ' if needed == 1 else ''}{choices}"
        if lost := count.claims & grid.false:
            return f"{self.scored(count)}. {self.ruled_out(lost, grid, told)}. So that is {choices}"
        return f"{self.scored(count)}: {choices}"

    def ruled_out(self, lost: int, grid: Grid, told: Grid) -> str:
        """Word why false claims cannot score, as in "5 is out, and 2 is not 4th (7 is there)"."""
        claims, subjects, sentences = self._claims, defaultdict(list), []
        for symbol in self._in_order(lost):
            _, most = claims.bounds(grid, symbol)
            if told.false & claims.copy(symbol, 1):
                subjects["out"].append(symbol)
            elif places := claims.places_of(symbol, lost):
                subjects[self._not_at(symbol, places, grid, told)].append(symbol)
            elif most:
                left = claims.places_of(symbol, ~grid.false)
                reason = f" (it can only be {_places(left)})" if len(left) == most else ""
                sentences.append(f"{self.names(symbol)} is used at most {_times(most)}{reason}")
            elif left := claims.places_of(symbol, ~told.false):
                only = f"{self.names(symbol)} could only be {_places(left, 'or')}"
                sentences.append(f"{only}, which {'are' if left[1:] else 'is'} taken, so it is out")
            else:
                sentences.append(
                    f"{self.names(symbol)} is now barred from every place, so it is out"
                )
        clauses = [self._clauses({said: symbols}) for said, symbols in subjects.items()]
        if clauses and len(" ".join(clauses).split()) < LONG_LINE:
            clauses = [self._clauses(subjects)]
        return ". ".join(clauses + sentences)

    def _not_at(self, symbol: str, places: Sequence[int], grid: Grid, told: Grid) -> str:
        """Word some places that a symbol cannot have, and why."""
        claims, by_reason = self._claims, defaultdict(list)
        own = claims.places_of(symbol, grid.true)
        for place in places:
            reason = ""
            if holders := list(claims.symbols_in(claims.places[place] & grid.true)):
                reason = f" ({self.names(holders)} is there)"
            elif own and not told.false & claims.cell(symbol, place):
                only = "the only ones are" if own[1:] else f"the only {self.names(symbol)} is"
                reason = f" ({only if claims.rules.repeats else 'it is'} {_places(own)})"
            by_reason[reason].append(place)
        return " and ".join(f"not {_places(some, 'or')}{why}" for why, some in by_reason.items())

    def places_barred(self, symbol: str, grid: Grid) -> str:
        """Word where a symbol that is in cannot go, and what is left, in whole sentences."""
        claims, held = self._claims, self._claims.copies[symbol] & grid.true
        barred = claims.places_of(symbol, grid.false & ~grid.true)
        taken = [place for place in barred if claims.places[place] & grid.true]
        text = self.statement(Grid(held), Grid())
        if others := [place for place in barred if place not in taken]:
            text += f", and cannot be {_places(others, 'or')}"
        if taken:
            text += f". {_places(taken)} {'places are' if taken[1:] else 'place is'} taken"
        if not (left := claims.places_of(symbol, grid.true | ~grid.false)):
            return f"{text}. That leaves no place for it."
        return f"{text}. That leaves only {_places(left)}." if held.bit_count() > 1 else f"{text}."

    def names(self, symbols: Iterable[str], last: str = "and") -> str:
        return _listed([self._symbols.spoken(symbol) for symbol in symbols], last)

    def things(self, some: int, last: str = "and") -> str:
        """Name claims, as in "two greens and a second blue" or "R in 1st and E in 3rd place"."""
        claims, names = self._claims, []
        for place, cells in enumerate(claims.places):
            names += [
                f"{self.names(a)} in {ordinal(place)}" for a in claims.symbols_in(some & cells)
            ]
        for symbol in claims.symbols_in(some & claims.all_copies):
            name = self._symbols.spoken(symbol)
            copies = [n for n in range(claims.length) if some & claims.copy(symbol, n + 1)]
            if copies[1:]:
                plural = f"{name}s" if name[1:] else f"{name}'s"
                name = f"{number(len(copies))} {'more ' if copies[0] else ''}{plural}"
            elif copies[0]:
                name = f"{LATER_COPIES.get(copies[0], 'another')} {name}"
            names.append(name)
        return _listed(names, last) + (" place" if some & claims.all_cells else "")

    def statement(self, new: Grid, before: Grid, by_place_left: bool = False) -> str:
        """State new facts, as in "R is in, and B is not 2nd", or "B is either 1st or out"."""
        claims, after = self._claims, Grid.union([before, new])
        subjects = defaultdict(list)
        for symbol in self._in_order(new.true | new.false):
            said, left = self._predicate(symbol, new, after), claims.places_of(symbol, ~after.false)
            if by_place_left and len(left) == 1 and said.startswith("not"):
                said = f"either {_places(left)} or out"
            subjects[said].append(symbol)
        others = list(claims.symbols_in(claims.first_copies & ~after.false))
        if (
            others
            and list(subjects) == ["out"]
            and len(subjects["out"]) > max(LONG_LIST, len(others))
        ):
            return f"every {self._symbols.symbol} but {self.names(others)} is out"
        return self._clauses(dict(sorted(subjects.items())) if by_place_left else subjects)

    def one_more(self, lost: int) -> str:
        """Name the first copy of each symbol that is ruled out, as in "red or a second blue"."""
        claims = self._claims
        return self.things(
            sum(lowest(lost & claims.copies[a]) for a in claims.symbols_in(lost)), "or"
        )

    def _in_order(self, some: int) -> list[str]:
        """List the symbols of some claims by their places, which is how a player reads a guess."""
        return sorted(self._claims.symbols_in(some), key=lambda a: self._claims.places_of(a, some))

    def _clauses(self, subjects: Mapping[str, Sequence[str]]) -> str:
        *clauses, last = [
            f"{self.names(symbols)} {'are' if symbols[1:] else 'is'} {said}"
            for said, symbols in subjects.items()
        ]
        return f"{', '.join(clauses)}, and {last}" if clauses else last

    def _predicate(self, symbol: str, new: Grid, after: Grid) -> str:
        """Word what is new about one symbol, to follow "is"."""
        claims, copies = self._claims, self._claims.copies[symbol]
        gained, lost = new.only(copies)
        if lost & claims.copy(symbol, 1):
            return "out"
        said = []
        if lost:
            most = (copies & (lowest(lost) - 1)).bit_count()
            is_exact = after.true & claims.copy(symbol, most)
            said.append(f"used {'just' if is_exact else 'at most'} {_times(most)}")
        elif gained:
            fewest = (copies & (1 << gained.bit_length()) - 1).bit_count()
            at_least = "at least " if fewest < claims.length else ""
            said.append("in" if fewest == 1 else f"used {at_least}{_times(fewest)}")
        if certain := claims.places_of(symbol, new.true):
            said.append(_places(certain))
        if barred := claims.places_of(symbol, new.false):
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
