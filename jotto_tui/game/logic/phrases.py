"""The English phrases for facts and clues, from which every explanation is built."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from jotto_tui.base.text import join_words, ordinal, upper
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim, lowest
from jotto_tui.game.symbols import Symbols

LONG_LIST = 6
"""A list of more than this many symbols is separated by spaces instead of commas."""
LONG_LINE = 40
"""The most words in a line of an explanation. A longer line is broken between sentences."""
FEW_CHOICES = 3
"""The most symbols that are listed in a sentence such as "3rd can only be 1 or 3"."""
LATER_COPIES = {1: "a second", 2: "a third", 3: "a fourth"}


class Phrases(NamedTuple):
    """Puts facts about the secret into English, given what an explanation has said so far.

    A phrase has no opening capital and no final period, so that it can go inside another.
    """

    claims: Claims
    clues: Sequence[Clue]
    told: Grid = Grid()
    """The facts that the player has seen: known before this step, or stated in an earlier line."""
    grid: Grid = Grid()
    """`told` plus the facts that it implies. An implied fact must be explained when it is used."""
    to_recall: int = 0
    """Facts from earlier steps that this explanation has not yet restated, as a bit set."""

    @property
    def _symbols(self) -> Symbols:
        return self.claims.rules.symbols

    def given(self, more: Grid, named: int = 0) -> "Phrases":
        """Return a copy that treats the facts in `more` as already told to the player.

        `named` is a bit set of older facts that have just been restated, and so need no reminder.
        """
        told, grid = Grid.union([self.told, more]), self.claims.add(self.grid, more)
        return self._replace(told=told, grid=grid, to_recall=self.to_recall & ~named)

    def guesses(self, rows: Iterable[int]) -> str:
        return join_words(self._symbols.show(self.clues[row].guess) for row in rows)

    def units(self, amount: int) -> str:
        """Spell out an amount, as in "two digits", since "2" could be read as part of a code."""
        return f"{number(amount)} {self._symbols.unit}{'' if amount == 1 else 's'}"

    def pegs(self, amount: int, is_exact: bool) -> str:
        """Write a count of well-placed or misplaced symbols: "one bull" or "two partial pegs"."""
        _, name = self._symbols.describe_pegs(amount, amount)[0 if is_exact else 1].split()
        if name in ("exact", "partial"):
            return self.units(amount).replace(" ", f" {name} ")
        return f"{number(amount)} {name}"

    def scored(self, count: Count) -> str:
        """Write what a clue says, as in "CRANE scored 2" or "1234 has one bull"."""
        guess = self.guesses([count.row])
        if count.kind == "exact":
            return f"{guess} has {self.pegs(count.total, is_exact=True)}"
        if self.claims.rules.style.tells_exact:
            return f"{guess} shares {self.units(count.total)} with the secret"
        return f"{guess} scored {count.total}"

    def would_score(self, secret: str, count: Count) -> str:
        """Say what score a clue's guess would get if `secret` were right, and the real score."""
        amount = (self.claims.of_word(secret) & count.claims).bit_count()
        score = f"share {self.units(amount)} with"
        if count.kind == "exact":
            score = f"score {self.pegs(amount, is_exact=True)} against"
        truth = number(count.total) if count.total else "none"
        guess = self.guesses(count.rows)
        return f"{self._symbols.show(secret)} would {score} {guess}, but the clue says {truth}"

    def needs(self, count: Count) -> str:
        """Say which symbols could explain a score: "CRANE scored 2: A, plus either C, N or E"."""
        needed, (known, lost) = count.needed(self.grid), self.grid.only(count.claims)
        names = map(self.things, each_claim(self.grid.open(count.claims)))
        choices = join_words(names, "or" if needed == 1 else "and").replace(" place", "")
        choices = choices if needed == 1 else f"{number(needed)} of {choices}"
        if known:
            choices = f"{self.things(known)}, plus {'either ' if needed == 1 else ''}{choices}"
        if lost:
            return f"{self.scored(count)}. {self.ruled_out(lost)}. That leaves {choices}"
        return f"{self.scored(count)}: {choices}"

    def outside(self, group: Sequence[Count], amount: int) -> str:
        """Explain that the guesses in `group` together missed `amount` of the secret's symbols."""
        size = self.units(self.claims.length)
        if not group:
            return f"the secret has {size}"
        text, guesses = f"{self.scored(group[0])}. ", self.guesses(group[0].rows)
        if group[1:]:
            text, guesses = "".join(f"{self.needs(count)}.\n" for count in group), "these guesses"
        if amount < 0:
            return (
                f"{text}That makes {number(self.claims.length - amount)}, but the secret has {size}"
            )
        if not amount:
            return f"{text}That makes all {size}, with no room for anything else"
        if group[1:]:
            text += f"That makes {number(self.claims.length - amount)} of the {size}. "
        return f"{text}So the secret has just {self.units(amount)} that {guesses} did not find"

    def recalled(self, used: int) -> str:
        """Remind the player of the facts in the bit set `used`: "we already know that R is in".

        Leave out any symbol for which this explanation has already stated one of those facts.
        """
        fresh = sum(map(self.claims.about, self.claims.symbols_in(used & ~self.to_recall)))
        noted = used & ~fresh
        return f"we already know that {self.statement(Grid(noted))}. " if noted else ""

    def ruled_out(self, lost: int) -> str:
        """Explain why the claims in bit set `lost` are false: "B is not 2nd, since R is there"."""
        subjects = defaultdict(list)
        for symbol in self._in_order(lost):
            for said in self._why_not(symbol, lost):
                subjects[said].append(symbol)
        clauses = []
        for said, symbols in subjects.items():
            plural = said.replace(" it ", " each ")
            clauses.append(self._clauses({plural if symbols[1:] else said: symbols}))
        return ". ".join(clauses)

    def _why_not(self, symbol: str, lost: int) -> list[str]:
        """List phrases that rule a symbol out, such as "out" or "not 2nd, since R is there"."""
        claims, grid = self.claims, self.grid
        if self.told.false & claims.copy(symbol, 1):
            return ["out"]
        if not lost & claims.cells[symbol]:
            _, most = claims.bounds(grid, symbol)
            left = claims.places_of(symbol, ~grid.false)
            if most:
                reason = f", since it can only be {_places(left)}" if len(left) == most else ""
                return [f"used at most {_times(most)}{reason}"]
            if left := claims.places_of(symbol, ~self.told.false):
                taken = f"{_places(left, 'or')}, which {'are' if left[1:] else 'is'} taken"
                return [f"out, since it could only be {taken}"]
            return ["out, since it is now ruled out for every place"]
        own, by_reason = claims.places_of(symbol, grid.true), defaultdict(list)
        for place in claims.places_of(symbol, lost):
            reason = ""
            if holders := list(claims.symbols_in(claims.places[place] & grid.true)):
                reason = f", since {self.names(holders)} is there"
            elif own and not self.told.false & claims.cell(symbol, place):
                only = "the only ones are" if own[1:] else f"the only {self.names(symbol)} is"
                reason = f", since {only if claims.rules.repeats else 'it is'} {_places(own)}"
            by_reason[reason].append(place)
        return [f"not {_places(some, 'or')}{why}" for why, some in by_reason.items()]

    def places_barred(self, symbol: str) -> str:
        """Say where a symbol cannot go, as in "R is in, and cannot be 1st. 3rd place is taken"."""
        claims, grid = self.claims, self.grid
        held = claims.copies[symbol] & grid.true
        barred = claims.places_of(symbol, grid.false & ~grid.true)
        taken = [place for place in barred if claims.places[place] & grid.true]
        text = self.statement(Grid(held))
        if others := [place for place in barred if place not in taken]:
            text += f", and cannot be {_places(others, 'or')}"
        if taken:
            text += f". {_places(taken)} {'places are' if taken[1:] else 'place is'} taken"
        if not (left := claims.places_of(symbol, grid.true | ~grid.false)):
            return f"{text}. That leaves no place for it"
        return f"{text}. That leaves only {_places(left)}" if held.bit_count() > 1 else text

    def choices(self, limits: int) -> str:
        """Sum up what is known of a code: "the secret looks like 97_5. 3rd can only be 1 or 3"."""
        claims, grid, sentences = self.claims, self.grid, []
        shape = "".join(next(claims.symbols_in(grid.true & n), "_") for n in claims.places)
        if "_" not in shape:
            return ""
        if shape.strip("_"):
            sentences.append(f"the secret looks like {self._symbols.show(shape)}")
        placed = claims.add(claims.start, Grid(grid.true & claims.all_cells))
        if unplaced := grid.true & ~placed.true:
            sentences.append(self.statement(Grid(unplaced)))
        for place, cells in enumerate(claims.places):
            if 0 < grid.open(cells).bit_count() <= FEW_CHOICES:
                names = self.names(claims.symbols_in(grid.open(cells)), "or")
                sentences.append(f"{ordinal(place)} can only be {names}")
        if limits:
            sentences.append(self.ruled_out(limits))
        return "".join(f"{sentence}. " for sentence in sentences)

    def names(self, symbols: Iterable[str], last: str = "and") -> str:
        return _listed([self._symbols.spoken(symbol) for symbol in symbols], last)

    def things(self, some: int) -> str:
        """Describe a bit set of claims, as in "two greens and a blue" or "R in 1st place"."""
        claims, names = self.claims, []
        for place, cells in enumerate(claims.places):
            names += [
                f"{self.names(a)} in {ordinal(place)}" for a in claims.symbols_in(some & cells)
            ]
        for symbol in claims.symbols_in(some & claims.all_copies):
            name = self._symbols.spoken(symbol)
            copies = [n for n in range(claims.length) if some & claims.copy(symbol, n + 1)]
            if copies[0] and copies[-1] in LATER_COPIES:
                name = f"{join_words(LATER_COPIES[n] for n in copies)} {name}"
            elif copies[1:]:
                plural = f"{name}s" if name[1:] else f"{name}'s"
                name = f"{number(len(copies))} {'more ' if copies[0] else ''}{plural}"
            elif copies[0]:
                name = f"another {name}"
            names.append(name)
        return _listed(names) + (" place" if some & claims.all_cells else "")

    def statement(self, new: Grid, by_place_left: bool = False) -> str:
        """State new facts, as in "R is in, and B is not 2nd", or "B is either 1st or out"."""
        claims, after = self.claims, Grid.union([self.grid, new])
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

    def _in_order(self, some: int) -> list[str]:
        """List the symbols that a bit set of claims mentions, in left-to-right order of place."""
        return sorted(self.claims.symbols_in(some), key=lambda a: self.claims.places_of(a, some))

    def _clauses(self, subjects: Mapping[str, Sequence[str]]) -> str:
        *clauses, last = [
            f"{self.names(symbols)} {'are' if symbols[1:] else 'is'} {said}"
            for said, symbols in subjects.items()
        ]
        return f"{', '.join(clauses)}, and {last}" if clauses else last

    def _predicate(self, symbol: str, new: Grid, after: Grid) -> str:
        """Finish "<symbol> is ..." with the facts in `new`, as in "in but not 2nd"."""
        claims, copies = self.claims, self.claims.copies[symbol]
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
            is_another = self.grid.true & claims.cells[symbol] & ~new.true
            said.append(_places(certain) + (" too" if is_another else ""))
        if barred := claims.places_of(symbol, new.false):
            said.append(f"not {_places(barred, 'or')}")
        return join_words(said).replace("in and not", "in but not")


def number(amount: int) -> str:
    return NUMBERS[amount] if amount < len(NUMBERS) else str(amount)


def _places(indexes: Iterable[int], last: str = "and") -> str:
    return join_words(map(ordinal, indexes), last)


def as_lines(text: str) -> Iterator[str]:
    """Capitalize each sentence of `text`, and break any long line between sentences."""
    for line in text.splitlines():
        sentences = [upper(each[:1]) + each[1:] for each in re.split(r"(?<=\.) ", line)]
        while sentences:
            taken = len(sentences)
            while taken > 1 and len(" ".join(sentences[:taken]).split()) > LONG_LINE:
                taken -= 1
            yield " ".join(sentences[:taken])
            del sentences[:taken]


def _times(amount: int) -> str:
    return {1: "once", 2: "twice"}.get(amount, f"{number(amount)} times")


def _listed(names: Sequence[str], last: str = "and") -> str:
    if len(names) > LONG_LIST and all(len(name) == 1 for name in names) and last == "and":
        return " ".join(names)
    return join_words(names, last)
