"""The patterns of reasoning that people use, each with a sentence of its own."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from math import comb
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import count_of, join_words
from jotto_tui.game.feedback import ABSENT, EXACT, MARK_NAMES, PARTIAL, Clue
from jotto_tui.game.logic.grid import Claims, Count, Grid, each_claim, tile_facts
from jotto_tui.game.logic.phrases import Phrases, capitalized, ordinal

MOST_CLUES_COMBINED = 12
MOST_WAYS = 4


class Finding(NamedTuple):
    pattern: str
    new: Grid
    rows: tuple[int, ...]
    reason: str


Findings = Iterator[Finding]
Pattern = Callable[[Grid], Findings]


class Patterns:
    def __init__(self, claims: Claims, clues: Sequence[Clue], pause: Pause) -> None:
        self.claims, self.clues, self.pause = claims, clues, pause
        self.say = Phrases(claims, clues)
        self.symbols = claims.rules.symbols
        self.counts = [n for row, clue in enumerate(clues) for n in claims.counts(clue, row)]
        self.worth_a_step = claims.first_copies
        """Not every claim is: few players care that there is no fourth Q."""
        for count in self.counts:
            self.worth_a_step |= count.claims
        if claims.is_small:
            self.worth_a_step |= claims.all_cells
        # Each list has the easiest first.
        self.with_one_clue: list[Pattern] = [
            self._tiles,
            self._nothing_scored,
            self._one_count,
            self._one_left,
            self._no_other_partial,
            lambda grid: self._adding_up(grid, sizes=(0, 1)),
            self._one_count_with_repeats,
        ]
        self.by_comparing: list[Pattern] = [
            self._two_guesses,
            lambda grid: self._adding_up(grid, sizes=(2, 3)),
            self._either_way,
        ]

    def _tiles(self, grid: Grid) -> Findings:
        meanings = {
            EXACT: "in the right place",
            PARTIAL: f"in the {self.symbols.noun}, but somewhere else",
            ABSENT: f"not in the {self.symbols.noun}, or a copy too many",
        }
        for row, (guess, feedback) in enumerate(self.clues):
            marks = dict(enumerate(self.claims.rules.style.marks(feedback)))
            for mark, meaning in meanings.items():
                places = [place for place in marks if marks[place] == mark]
                said = self.claims.stated(tile_facts(guess, marks, places))
                if mark == EXACT:
                    said = said.only(self.claims.all_cells)
                if not grid.covers(said):
                    names = join_words(self.symbols.spoken(guess[place]) for place in places)
                    shown = f"{self.say.guesses([row])} shows {names} as {MARK_NAMES[mark]}"
                    yield Finding("tiles", said, (row,), f"{shown}: {meaning}.")

    def _open_counts(self, grid: Grid) -> list[Count]:
        return [n for n in self.counts if n.kind != "tiles" and grid.open(n.claims)]

    def _nothing_scored(self, grid: Grid) -> Findings:
        for kind, where in (("matches", f"the {self.symbols.noun}"), ("exact", "the right place")):
            for count in self._open_counts(grid):
                if count.kind == kind and not count.total:
                    none = f"none of its {self.symbols.symbol}s is in {where}"
                    reason = f"{self.say.scored(count)}, so {none}."
                    yield Finding(f"no {kind}", Grid(false=count.claims), (count.row,), reason)

    def _one_count(self, grid: Grid) -> Findings:
        say = self.say
        for count in self._open_counts(grid):
            still_open, needed = grid.open(count.claims), count.needed(grid)
            if count.total and not needed:
                known = say.things(count.claims & grid.true)
                reason = f"{say.scored(count)}, and that is used up by {known}."
                yield Finding("used up", Grid(false=still_open), (count.row,), reason)
            elif needed == still_open.bit_count():
                reason = f"{say.scored(count)}, so every one of its {self.symbols.unit}s counts."
                if count.claims & grid.false:
                    left = say.things(count.claims & ~grid.false)
                    reason = f"{say.scored(count)}. Only {left} can score: the rest is ruled out."
                yield Finding("all that is left", Grid(true=still_open), (count.row,), reason)

    def _one_count_with_repeats(self, grid: Grid) -> Findings:
        say = self.say
        for count in self._open_counts(grid):
            still_open, needed = grid.open(count.claims), count.needed(grid)
            true, false = self._forced(grid, still_open, needed, needed)
            if true:
                left = say.things(count.claims & ~grid.false)
                reason = f"{say.scored(count)}. Only {left} can score, and it takes {count.total}."
                yield Finding("too few without", Grid(true=true), (count.row,), reason)
            if false:
                known = count.claims & grid.true
                counting = f", counting {say.things(known)}" if known else ""
                reason = f"{say.scored(count)}{counting}. With more, it would score too much."
                yield Finding("too many with", Grid(false=false), (count.row,), reason)

    def _one_left(self, grid: Grid) -> Findings:
        claims = self.claims
        for symbol in claims.symbols_in(grid.true):
            fewest, _ = claims.bounds(grid, symbol)
            cells = claims.cells[symbol] & ~grid.false
            if grid.open(cells) and cells.bit_count() == fewest:
                held = self.say.things(claims.copies[symbol] & grid.true)
                reason = f"The {self.symbols.noun} has {held}, and no other place is left."
                yield Finding("one place left", Grid(true=cells), (), reason)
        for place, cells in enumerate(claims.places):
            if grid.open(cells).bit_count() == 1:
                reason = f"Every other {self.symbols.symbol} is ruled out for {ordinal(place)} place."
                yield Finding("one symbol left", Grid(true=grid.open(cells)), (), reason)

    def _no_other_partial(self, grid: Grid) -> Findings:
        """Once a clue's partial matches are known, its other symbols are exact or out."""
        claims, say = self.claims, self.say
        for count in self.counts:
            if count.kind != "exact":
                continue
            guess, feedback = self.clues[count.row]
            _, partials = claims.rules.style.counts(feedback)
            true = false = 0
            misplaced = []
            for symbol in claims.symbols_in(count.claims):
                fewest, most = claims.bounds(grid, symbol)
                tried, cells = guess.count(symbol), count.claims & claims.cells[symbol]
                could_be_exact = (cells & ~grid.false).bit_count()
                surplus = min(fewest, tried) - could_be_exact
                misplaced += [self.symbols.spoken(symbol)] * surplus
                if surplus >= 0:
                    true |= grid.open(cells)
                if (most_matched := could_be_exact + max(surplus, 0)) < tried:
                    false |= claims.copy(symbol, most_matched + 1)
                if surplus <= 0 and most <= tried and could_be_exact:
                    false |= claims.cells[symbol] & ~cells
            if len(misplaced) == partials and grid.open(true | false):
                score = self.symbols.describe_pegs(0, partials)[1]
                reason = f"{say.guesses([count.row])} scored {score}, so its"
                if misplaced:
                    reason = f"{say.guesses([count.row])} scored {score}, and that must be "
                    reason += f"{join_words(misplaced)}. Its other"
                reason += f" {self.symbols.unit}s can score only where they stand."
                new = Grid(true=true) if true else Grid(false=false)
                yield Finding("no other partial", new, (count.row,), reason)

    def _two_guesses(self, grid: Grid) -> Findings:
        """What two guesses share scores the same in both, so the rest makes the difference."""
        say = self.say
        for one, other in permutations(self._open_counts(grid), 2):
            lead = one.needed(grid) - other.needed(grid)
            if one.kind != other.kind or not grid.open(one.claims & other.claims):
                continue
            self.pause()
            own = grid.open(one.claims & ~other.claims)
            theirs = grid.open(other.claims & ~one.claims)
            spare = own.bit_count() - lead
            true = self._forced(grid, own, lead, own.bit_count()).true
            false = self._forced(grid, theirs, 0, spare).false
            if not true | false:
                continue
            first, second = say.guesses([one.row]), say.guesses([other.row])
            reason = f"{say.scored(one)} and {second} {other.total}. "
            if known := (one.claims ^ other.claims) & grid.true:
                reason += f"Without {say.things(known)}, that is "
                reason += f"{one.total - (known & one.claims).bit_count()} and "
                reason += f"{other.total - (known & other.claims).bit_count()}. "
            if own:
                reason += f"Only {say.things(own)} can score for {first} and not for {second}."
            else:
                left = f"just {spare}" if spare else "nothing"
                reason += f"What scores for {first} is in {second} too, and leaves {left} over."
            rows = tuple(sorted((one.row, other.row)))
            yield Finding("two guesses", Grid(true, false), rows, reason)

    def _adding_up(self, grid: Grid, sizes: Sequence[int]) -> Findings:
        """Some guesses account for part of the length, and other symbols must make up the rest."""
        claims = self.claims
        for kind, whole in (("matches", claims.all_copies), ("exact", claims.all_cells)):
            counts = [count for count in self._open_counts(grid) if count.kind == kind]
            for size in sizes:
                for group in combinations(counts[-MOST_CLUES_COMBINED:], size):
                    if group or kind == "matches":
                        self.pause()
                        yield from self._the_rest(grid, group, whole)

    def _the_rest(self, grid: Grid, group: Sequence[Count], whole: int) -> Findings:
        say, length = self.say, self.claims.length
        tried = overlap = scored = 0
        for count in group:
            overlap += grid.open(tried & count.claims).bit_count()
            tried |= count.claims
            scored += count.needed(grid)
        rest, known = grid.open(whole & ~tried), whole & ~tried & grid.true
        needed = length - (whole & grid.true).bit_count() - scored
        true, false = self._forced(grid, rest, needed, needed + overlap)
        if not true | false:
            return
        left = needed if true else needed + overlap
        rows = tuple(count.row for count in group)
        size = count_of(length, self.symbols.unit)
        taken = length - left - known.bit_count()
        if group:
            limit = "" if not overlap else "at most " if true else "at least "
            scores = join_words(say.scored(count) for count in group)
            reason = f"{scores}. That accounts for {limit}{taken} of the {size}"
            reason += f", and {say.things(known)} for {known.bit_count()} more." if known else "."
        elif known:
            reason = f"of the {size}, we know {say.things(known)}."
        else:
            reason = f"there are {size}."
        if true:
            reason += f" Only {say.things(rest)} can fill the other {left}."
        else:
            reason += f" That leaves {f'only {left}' if left else 'no room'} for anything else."
        new = Grid(true=true) if true else Grid(false=false)
        yield Finding("adding up", new, rows, capitalized(reason))

    def _either_way(self, grid: Grid) -> Findings:
        """A count can be met in only a few ways, and they all agree on something."""
        for count in self._open_counts(grid):
            choices, needed = list(each_claim(grid.open(count.claims))), count.needed(grid)
            if not 0 < comb(len(choices), needed) <= MOST_WAYS:
                continue
            agreed = self.claims.all_cells
            for way in combinations(choices, needed):
                agreed &= self.claims.add(grid, Grid(true=sum(way))).false
            if grid.open(agreed):
                reason = f"{self.say.scored(count)}, and needs {needed} of "
                reason += f"{self.say.things(sum(choices))}. Any choice rules that out."
                yield Finding("either way", Grid(false=agreed), (count.row,), reason)

    def _forced(self, grid: Grid, still_open: int, least: int, most: int) -> Grid:
        """What follows if from `least` to `most` of these open claims are true."""
        claims, spare = self.claims, still_open.bit_count() - least
        if most == 0:
            return Grid(false=still_open)
        if spare == 0:
            return Grid(true=still_open)
        true = false = 0
        if claims.rules.repeats and most > 0 and spare > 0:
            for symbol in claims.symbols_in(still_open & self.worth_a_step):
                # A later copy cannot be in without the earlier ones.
                copies = list(each_claim(still_open & claims.copies[symbol]))
                true |= sum(copies[:-spare])
                false |= sum(copies[most : most + 1])
                cells = (still_open & claims.cells[symbol]).bit_count()
                if cells > spare:
                    placed = (grid.true & claims.cells[symbol]).bit_count()
                    true |= claims.copy(symbol, placed + cells - spare)
        return Grid(grid.open(true), false & self.worth_a_step)
