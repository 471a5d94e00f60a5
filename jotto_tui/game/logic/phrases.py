"""The English phrases for facts and clues, from which every explanation is built."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from jotto_tui.base.text import join_words, ordinal, upper
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, lowest
from jotto_tui.game.notes import MOST_WORDS

LONG_LIST = 6
"""If more symbols than this are ruled out at once, we may say "every letter but A is out"."""
NEXT_COPY = {1: "second", 2: "third", 3: "fourth"}
NOTHING = {"exact": "none in the right place", "place": "none for it", "symbol": "no place for it"}
"""For each kind of constraint, how to say that nothing is left to satisfy it."""


class Phrases(NamedTuple):
    """Puts facts into English phrases, which have no opening capital and no final period."""

    claims: Claims
    clues: Sequence[Clue]
    told: Grid = Grid()
    """The facts that the player has seen: known before this step, or stated in an earlier line."""
    grid: Grid = Grid()
    """`told` plus the facts that it implies. An implied fact must be explained when it is used."""

    def given(self, more: Grid) -> "Phrases":
        """Return a copy that treats the facts in `more` as already told to the player."""
        told, grid = Grid.union([self.told, more]), self.claims.add(self.grid, more)
        return self._replace(told=told, grid=grid)

    def guesses(self, rows: Iterable[int]) -> str:
        return join_words(self.claims.symbols.show(self.clues[row].guess) for row in rows)

    def units(self, amount: int) -> str:
        """Spell out an amount, as in "two digits", since "2" could be read as part of a code."""
        return f"{number(amount)} {self.claims.symbols.unit}{'' if amount == 1 else 's'}"

    def pegs(self, amount: int, is_exact: bool) -> str:
        """Write a count of well-placed or misplaced symbols: "one bull" or "two partial pegs"."""
        _, name = self.claims.symbols.describe_pegs(amount, amount)[0 if is_exact else 1].split()
        if name in ("exact", "partial"):
            return self.units(amount).replace(" ", f" {name} ")
        return f"{number(amount)} {name}"

    def scored(self, count: Count) -> str:
        """Write what a clue or a rule says, as in "CRANE scored 2" or "1234 has one bull"."""
        if count.kind == "length":
            return f"the secret has {self.units(count.total)}"
        if count.kind == "place":
            place = self.claims.places.index(count.claims)
            return f"{ordinal(place)} place needs a {self.claims.symbols.symbol}"
        guess = self.guesses([count.row])
        if count.kind == "exact":
            return f"{guess} has {self.pegs(count.total, is_exact=True)}"
        if self.claims.rules.style.tells_exact:
            return f"{guess} shares {self.units(count.total)} with the secret"
        return f"{guess} scored {count.total}"

    def lost(self, count: Count) -> int:
        """Return the parts of a guess that are ruled out, and that an explanation must mention."""
        needless = self.claims.later_copies if count.total == 1 else self.claims.start.false
        return count.claims & self.grid.false & ~needless

    def premises(self, count: Count, lost: int = 0) -> str:
        """Give a clue with what is known of it, as in "CRANE scored 2. A is in. E is out"."""
        known = self.statement(Grid(count.claims & self.grid.true))
        return ". ".join(filter(None, [self.scored(count), known, self.ruled_out(lost, count)]))

    def needs(self, count: Count) -> str:
        """Say what must make up the rest of a score, as in "the secret has one of C, N and R"."""
        needed, choices = count.needed(self.grid), self.grid.open(count.claims)
        has = "also has" if needed < count.total else "has"
        text = f"{self.premises(count, self.lost(count))}. So the secret {has}"
        if choices & self.claims.all_copies:
            return f"{text} just {number(needed)} of {self.things(choices)}"
        amount = "either" if needed == 1 else f"{number(needed)} of these:"
        return f"{text} {amount} {self.things(choices, 'or')}"

    def only_left(self, count: Count) -> str:
        """Say what is left to make up a score, as in "B and C are out. That leaves only A"."""
        left, why = count.claims & ~self.grid.false, self.ruled_out(self.lost(count), count)
        leaves = f"{why}. That leaves" if why else "that leaves"
        if not left:
            return f"{'but ' if count.total else ''}{leaves} {NOTHING.get(count.kind, 'nothing')}"
        names, amount = self.things(left), left.bit_count()
        if count.kind == "symbol":
            names = f"{_places(n for n, at in enumerate(self.claims.places) if left & at)} place"
        if amount < count.total:
            return f"but {leaves} only {names}{self.makes(count, left)}, not {number(count.total)}"
        repeats = (left | self.grid.true & left << 1) & self.claims.later_copies
        if repeats and count.rows:
            names = f"{self.things(left, counted=True)} from {self.guesses(count.rows)}"
        enough = "just enough:" if count.total > 1 else "only"
        return f"{leaves} {enough} {names}" if why else f"that can only be {names}"

    def makes(self, count: Count, some: int) -> str:
        """Say what the claims in `some` add to a score, as in ", which makes two"."""
        claims, amount = self.claims, number(some.bit_count())
        is_short = claims.is_small and some.bit_count() < count.total
        possible = ~self.grid.false if is_short else self.grid.true
        beyond = possible & claims.later_copies & ~count.claims & some << 1
        if count.kind != "matches" or not (beyond or some & claims.later_copies):
            return f", which makes {amount}"
        has = ("just " if some.bit_count() == 1 else "") + self.things(some, counted=True)
        return f". {self.guesses(count.rows)} has {has} to match, which makes {amount}"

    def added_up(self, group: Sequence[Count]) -> str:
        """Write the lines of an "add up" step, which keep a running total of the symbols."""
        have = self.grid.true & self.claims.all_copies
        total, text = have.bit_count(), "let's count what must be in the secret"
        text += f". {self.statement(Grid(have))}, so we start at {number(total)}" if have else ""
        for count in group:
            total += count.needed(self.grid)
            text += f".\n{self.needs(count)}. Our count is now {number(total)}"
        return text

    def unmatched(self, count: Count) -> str:
        """Explain that a guess lacks some known symbols, which take up room in the secret."""
        claims, guess, clue = self.claims, self.guesses(count.rows), self.scored(count)
        extra = self.grid.true & claims.all_copies & ~count.claims
        held = self.grid.true & claims.all_copies & sum(map(claims.about, claims.symbols_in(extra)))
        matched, most = held & count.claims, claims.length - extra.bit_count()
        lacking = list(claims.symbols_in(extra & claims.first_copies))
        has = [f"no {self.names(lacking, 'or')}"] if lacking else []
        has += [f"just {self.things(matched, counted=True)}"] if matched else []
        text = f"{self.statement(Grid(held))}, but {guess} has {', and '.join(has)}"
        if most >= count.total:
            others = self.things(extra, counted=bool(matched))
            others = f"{others} on top of those" if matched else f"also the {others}"
            text = f"{clue}. {text}.\nSo the secret has {self.units(count.total)} from {guess}, "
            return f"{text}and {others}. That makes {self.units(count.total + extra.bit_count())}"
        if held.bit_count() == claims.length:
            text += f". The secret is just {self.things(held)}, so"
        else:
            others = self.units(claims.length - held.bit_count()).replace(" ", " other ")
            text += f". Besides the {self.things(held)}, the secret has at most {others}.\nSo"
        limit = f"at most {self.units(most)}" if most else "nothing"
        return f"{text} {guess} could match {limit}. But {clue}"

    def ruled_out(self, lost: int, count: Count | None = None) -> str:
        """Explain why the claims in bit set `lost` are false: "B is not 2nd, since R is there"."""
        subjects = defaultdict(list)
        for symbol in self._in_order(lost):
            for said in self._why_not(symbol, lost, is_scored=bool(count and count.rows)):
                subjects[said].append(symbol)
        return ". ".join(self._clauses(subjects))

    def _why_not(self, symbol: str, lost: int, is_scored: bool) -> list[str]:
        """List phrases that rule a symbol out, such as "out" or "not 2nd, since R is there"."""
        claims, grid = self.claims, self.grid
        if self.told.false & claims.copy(symbol, 1) or not lost & claims.cells[symbol]:
            if not (left := claims.copies[symbol] & ~grid.false):
                return ["out"]
            limit, most = _times(left.bit_count()), self.things(left, counted=True)
            effect = f", so only {most} can count" if is_scored else ""
            return [f"used at most {limit}{effect}"]
        own, by_reason = claims.places_of(symbol, grid.true), defaultdict(list)
        at_stake = sum(claims.places[place] for place in claims.places_of(symbol, lost))
        holders = self._in_order(at_stake & grid.true & ~claims.cells[symbol])
        for place in claims.places_of(symbol, lost):
            reason = ""
            if claims.places[place] & grid.true & ~claims.cells[symbol]:
                reason = f", since {self._clauses({'there': holders})[0]}"
            elif not self.told.false & claims.cell(symbol, place) and own:
                held = self.things(grid.true & claims.copies[symbol] & ~grid.false, counted=True)
                only = f"there can be only {held}, and {'those are' if own[1:] else 'that is'}"
                reason = f", since {only if claims.rules.repeats else 'it is'} {_places(own)}"
            by_reason[reason].append(place)
        return [f"not {_places(some, 'or')}{why}" for why, some in by_reason.items()]

    def places_left(self, symbol: str) -> str:
        """Say where a symbol can go, as in "R is in. R is not 1st or 2nd. That leaves only..."."""
        held = self.claims.copies[symbol] & self.grid.true
        places = Count("symbol", self.claims.cells[symbol], held.bit_count())
        return f"{self.statement(Grid(held))}. {self.only_left(places)}"

    def names(self, symbols: Iterable[str], last: str = "and") -> str:
        return join_words([self.claims.symbols.spoken(symbol) for symbol in symbols], last)

    def things(self, some: int, last: str = "and", counted: bool = False) -> str:
        """Describe a bit set of claims, as in "two greens and one blue" or "R in 1st place"."""
        claims, names, counted = self.claims, [], counted or bool(some & self.claims.later_copies)
        for place, cells in enumerate(claims.places):
            for symbol in claims.symbols_in(some & cells):
                names.append(f"{self.names(symbol)} in {ordinal(place)}")
        for symbol in claims.symbols_in(some & claims.all_copies):
            amount, name = (some & claims.copies[symbol]).bit_count(), self.names(symbol)
            plural = "" if amount == 1 else "s" if name[1:] else "'s"
            names.append(f"{number(amount)} {name}{plural}" if counted else name)
        return join_words(names, last) + (" place" if some & claims.all_cells else "")

    def some_of(self, lost: int) -> str:
        """Name up to four pegs or letters that the false claims in `lost` rule out."""
        after, names = self.claims.add(self.grid, Grid(false=lost)), []
        for symbol in islice(self.claims.symbols_in(lost), 4):
            name, (_, most) = self.names(symbol), self.claims.bounds(after, symbol)
            names.append(f"a {NEXT_COPY.get(most, 'further')} {name}" if most else name)
        return join_words(sorted(names, key=lambda name: " " in name), "or")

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
        is_long = len(subjects.get("out", ())) > max(LONG_LIST, len(others))
        if is_long and others and len(subjects) == 1:
            return f"every {self.claims.symbols.symbol} but {self.names(others)} is out"
        clauses = self._clauses(dict(sorted(subjects.items())) if by_place_left else subjects)
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if clauses[1:] else "".join(clauses)

    def _in_order(self, some: int) -> list[str]:
        """List the symbols that a bit set of claims mentions, in left-to-right order of place."""
        return sorted(self.claims.symbols_in(some), key=lambda a: self.claims.places_of(a, some))

    def _clauses(self, subjects: Mapping[str, Sequence[str]]) -> list[str]:
        """Write a clause for each entry: {"out": ["A", "B"]} gives "A and B are out"."""
        clauses = []
        for said, symbols in subjects.items():
            verb = "is" if len(symbols) == 1 else "are each" if said.startswith("used") else "are"
            clauses.append(f"{self.names(symbols)} {verb} {said}")
        return clauses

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
            at_least = "at least " if claims.copy(symbol, fewest + 1) & ~self.told.false else ""
            said.append("in" if fewest == 1 else f"used {at_least}{_times(fewest)}")
        if certain := claims.places_of(symbol, new.true):
            before = claims.places_of(symbol, self.grid.true if new.true & ~self.grid.true else 0)
            said.append(_places(certain) + (f" as well as {_places(before)}" if before else ""))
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
        parts = re.split(r"(?<=\.) (?!That cannot be)", line)
        sentences = [upper(each[:1]) + each[1:] for each in parts]
        while sentences:
            taken = len(sentences)
            while taken > 1 and len(" ".join(sentences[:taken]).split()) > MOST_WORDS:
                taken -= 1
            yield " ".join(sentences[:taken])
            del sentences[:taken]


def _times(amount: int) -> str:
    return {1: "once", 2: "twice"}.get(amount, f"{number(amount)} times")
