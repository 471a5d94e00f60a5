"""What is known of a secret, held as yes-or-no "claims" that are true, false or open (unknown).

A "cell" is a claim such as "R is 2nd". A "copy" is a claim such as "there are at least two R's".
A set of claims is an int with a bit for each. A "grid" is the claims known to be true or false.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import comb
from typing import Literal, NamedTuple

from jotto_tui.game.feedback import ABSENT, EXACT, Clue
from jotto_tui.game.notes import CopyFact, Fact, Note, PlaceFact
from jotto_tui.game.rules import Rules

SMALL_GAME = 50_000
"""A game is "small" if alphabet size ** length is at most this. We explain small games in full."""


class Grid(NamedTuple):
    """What is known of the secret: bit sets of the true and false claims, such as "R is 2nd"."""

    true: int = 0
    false: int = 0

    @classmethod
    def union(cls, grids: Iterable["Grid"]) -> "Grid":
        true = false = 0
        for grid in grids:
            true, false = true | grid.true, false | grid.false
        return cls(true, false)

    @property
    def opposite(self) -> "Grid":
        return Grid(self.false, self.true)

    @property
    def contradictions(self) -> int:
        return self.true & self.false

    def open(self, claims: int) -> int:
        return claims & ~(self.true | self.false)

    def covers(self, other: "Grid") -> bool:
        return not (other.true & ~self.true or other.false & ~self.false)

    def only(self, claims: int) -> "Grid":
        return Grid(self.true & claims, self.false & claims)


class Count(NamedTuple):
    """A constraint. It says that exactly `total` of the claims in the bit set `claims` are true."""

    kind: Literal["matches", "exact", "tiles", "length", "place", "symbol"]
    claims: int
    total: int
    row: int = -1
    """The index of the clue that gives this constraint, or -1 if a rule of the game gives it."""

    @property
    def rows(self) -> tuple[int, ...]:
        return (self.row,) if self.row >= 0 else ()

    def needed(self, grid: Grid) -> int:
        """Count how many more of `claims` must be true to reach `total`, given `grid`."""
        return self.total - (self.claims & grid.true).bit_count()

    def ways(self, grid: Grid) -> int:
        """Count the ways to reach `total` true claims by choosing among those still unknown."""
        needed = self.needed(grid)
        return comb(grid.open(self.claims).bit_count(), needed) if needed >= 0 else 0


class Claims:
    """Gives each claim a bit. A symbol has one bit for each place, then one for each copy."""

    def __init__(self, rules: Rules, alphabet: str) -> None:
        self.rules, self.symbols = rules, rules.symbols
        self.alphabet, self.length = alphabet, rules.length
        self._first_bit = {a: 2 * rules.length * index for index, a in enumerate(alphabet)}
        self.cells = {a: (2**rules.length - 1) << self._first_bit[a] for a in alphabet}
        self.copies = {a: self.cells[a] << rules.length for a in alphabet}
        self.all_cells, self.all_copies = sum(self.cells.values()), sum(self.copies.values())
        self.is_small = len(alphabet) ** rules.length <= SMALL_GAME
        self.first_copies = sum(self.copy(a, 1) for a in alphabet)
        self.later_copies = self.all_copies ^ self.first_copies
        self.places = [sum(self.cell(a, n) for a in alphabet) for n in range(rules.length)]
        self.place_counts = [Count("place", place, 1) for place in self.places]
        self.rule_counts = [*self.place_counts, Count("length", self.all_copies, rules.length)]
        self.start = Grid(false=0 if rules.repeats else self.later_copies)

    def cell(self, symbol: str, place: int) -> int:
        return 1 << (self._first_bit[symbol] + place)

    def copy(self, symbol: str, number: int) -> int:
        """Return the bit for "`symbol` occurs at least `number` times", or 0 if out of range."""
        return self.cell(symbol, self.length + number - 1) if 0 < number <= self.length else 0

    def about(self, symbol: str) -> int:
        return int(self.cells[symbol] | self.copies[symbol])

    def symbols_in(self, claims: int) -> Iterator[str]:
        while claims:
            symbol = self.alphabet[(lowest(claims).bit_length() - 1) // (2 * self.length)]
            yield symbol
            claims &= ~self.about(symbol)

    def places_of(self, symbol: str, claims: int) -> list[int]:
        return [place for place in range(self.length) if claims & self.cell(symbol, place)]

    def bounds(self, grid: Grid, symbol: str) -> tuple[int, int]:
        """Return the fewest and the most times that `symbol` can be in the secret, given `grid`."""
        copies = self.copies[symbol]
        return (copies & grid.true).bit_count(), (copies & ~grid.false).bit_count()

    def add(self, grid: Grid, more: Grid) -> Grid:
        """Merge two sets of known facts, and add what follows: if R is 2nd, E is not 2nd."""
        true, false = grid.true | more.true, grid.false | more.false
        if more.true & self.all_cells:
            for place in self.places:
                if more.true & place:
                    false |= place & ~lowest(true & place)
        run = 4**self.length - 1
        for symbol in self.symbols_in((true ^ grid.true) | (false ^ grid.false)):
            shift = self._first_bit[symbol]
            implied = _implied(true >> shift & run, false >> shift & run, self.length)
            true |= implied.true << shift
            false |= implied.false << shift
        return Grid(true, false)

    def by_importance(self, facts: Grid) -> Iterator[Grid]:
        """Split `facts` into single facts, the most useful to a player first."""
        for kind in (self.all_cells, self.all_copies):
            for claim in each_claim(facts.true & kind):
                yield Grid(true=claim)
        for kind in (self.first_copies, self.all_cells, self.later_copies):
            for claim in each_claim(facts.false & kind):
                yield Grid(false=claim)

    def essential(self, facts: Grid, known: Grid) -> Grid:
        """Drop the redundant `facts`: those implied by `known`, or by facts already kept."""
        kept = []
        for fact in self.by_importance(facts):
            if not known.covers(fact):
                kept.append(fact)
                known = self.add(known, fact)
        return Grid.union(kept)

    def grid_of(self, facts: Iterable[Fact]) -> Grid:
        return self.add(self.start, self.stated(facts))

    def notes(self, grid: Grid) -> dict[str, Note]:
        """Map each symbol that is known to be in or out of the secret to "in" or "out"."""
        true, false = map(self.symbols_in, grid.only(self.first_copies))
        return {**dict.fromkeys(true, "in"), **dict.fromkeys(false, "out")}

    def stated(self, facts: Iterable[Fact]) -> Grid:
        """Convert `Fact` objects to bit sets, without adding anything that follows from them."""
        true = false = 0
        for fact in facts:
            if isinstance(fact, CopyFact):
                true |= self.copy(fact.symbol, fact.fewest)
                false |= self.copy(fact.symbol, fact.most + 1)
            elif fact.is_there:
                true |= self.cell(fact.symbol, fact.place)
            else:
                false |= self.cell(fact.symbol, fact.place)
        return Grid(true, false)

    def facts(self, new: Grid, after: Grid) -> Iterator[Fact]:
        """Convert `new` to `Fact` objects. A `CopyFact` gets its bounds from the grid `after`."""
        decided = new.true | new.false
        for symbol in self.symbols_in(decided):
            if decided & self.copies[symbol]:
                yield CopyFact(symbol, *self.bounds(after, symbol))
            for place in self.places_of(symbol, decided):
                yield PlaceFact(symbol, place, bool(new.true & self.cell(symbol, place)))

    def all_facts(self, grid: Grid) -> tuple[Fact, ...]:
        """Convert `grid` to `Fact` objects, omitting any that the rules or other facts imply."""
        return tuple(self.facts(self.essential(grid, self.start), grid))

    def of_word(self, word: str) -> int:
        """Return the bit set of claims, such as "R is 2nd", that hold for the secret `word`."""
        return sum(
            self.cell(symbol, place) | self.copy(symbol, word.count(symbol, 0, place + 1))
            for place, symbol in enumerate(word)
        )

    def word_of(self, grid: Grid) -> str:
        """Join the symbols whose positions are known into a string, from left to right."""
        return "".join(a for place in self.places for a in self.symbols_in(place & grid.true))

    def counts(self, clue: Clue, row: int) -> list[Count]:
        """Restate a clue as constraints of the form "exactly n of these statements are true"."""
        style, tried = self.rules.style, self.of_word(clue.guess)
        if results := style.tiles(clue.feedback):
            facts = tile_facts(clue.guess, dict(enumerate(results)), range(self.length))
            true, false = self.stated(facts)
            return [Count("tiles", true, true.bit_count(), row), Count("tiles", false, 0, row)]
        counts = [Count("matches", tried & self.all_copies, style.matches(clue.feedback), row)]
        if style.tells_exact:
            exact, _ = style.counts(clue.feedback)
            counts.append(Count("exact", tried & self.all_cells, exact, row))
        return counts


claims_of = lru_cache(maxsize=4)(Claims)


def tile_facts(guess: str, results: Mapping[int, str], places: Iterable[int]) -> Iterator[Fact]:
    """Yield the facts proved by the tiles at `places`. `results` maps a place to its tile color."""
    for place in places:
        symbol = guess[place]
        alike = [result for other, result in results.items() if guess[other] == symbol]
        surplus = alike.count(ABSENT)
        most = guess.count(symbol) - surplus if results[place] == ABSENT else len(guess)
        yield PlaceFact(symbol, place, results[place] == EXACT)
        yield CopyFact(symbol, len(alike) - surplus, most)


def lowest(claims: int) -> int:
    return claims & -claims


def each_claim(claims: int) -> Iterator[int]:
    while claims:
        yield lowest(claims)
        claims ^= lowest(claims)


@lru_cache(maxsize=4096)
def _implied(true: int, false: int, length: int) -> Grid:
    """Return what follows from the facts about one symbol: if R is 1st and 3rd, there are two R's.

    In `true` and `false`, the low `length` bits mean "the symbol is 1st, 2nd, ...". The bits above
    them mean "the symbol occurs at least 1, 2, ... times".
    """
    cells = 2**length - 1
    placed = (true & cells).bit_count()
    fewest = max(placed, (true >> length).bit_length())
    most = (cells & ~false).bit_count()
    if false >> length:
        most = min(most, lowest(false >> length).bit_length() - 1)
    ruled_out = cells & ~true if placed >= most else 0
    return Grid((2**fewest - 1) << length, (cells >> most << most) << length | ruled_out)
