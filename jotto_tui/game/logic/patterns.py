"""The patterns of reasoning that people use, each with a sentence of its own."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import count_of, join_words, ordinal
from jotto_tui.game.feedback import ABSENT, EXACT, MARK_NAMES, PARTIAL, Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim, tile_facts
from jotto_tui.game.logic.phrases import Phrases, capitalized

MOST_CLUES_COMBINED = 12
MOST_PARTIAL_LETTERS = 4
"""The most that one step lists, to keep its sentence short."""


class Finding(NamedTuple):
    pattern: str
    new: Grid
    rows: tuple[int, ...]
    reason: str
    source: str = ""
    """The reason in a few words, for when it is part of a longer argument."""


Findings = Iterator[Finding]
Pattern = Callable[[Grid], Findings]


class Patterns:
    def __init__(
        self, claims: Claims, clues: Sequence[Clue], pause: Pause, is_thorough: bool = False
    ) -> None:
        self.claims, self.clues, self.pause = claims, clues, pause
        self.say = Phrases(claims, clues)
        self.symbols = claims.rules.symbols
        self.counts = [n for row, clue in enumerate(clues) for n in claims.counts(clue, row)]
        self.worth_a_step = claims.first_copies
        """The claims that get a step of their own. Few players care that there is no fourth Q."""
        for count in self.counts:
            self.worth_a_step |= count.claims
        if claims.is_small:
            self.worth_a_step |= claims.all_cells
        if is_thorough:
            self.worth_a_step |= claims.all_copies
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
            self._in_common,
            self._one_against_two,
            self._three_high_scores,
        ]

    def findings(self, patterns: Sequence[Pattern], grid: Grid) -> Findings:
        """Each with only what the grid lacks."""
        self.pause()
        for pattern in patterns:
            for finding in pattern(grid):
                true, false = finding.new
                yield finding._replace(new=Grid(true & ~grid.true, false & ~grid.false))

    def open_counts(self, grid: Grid) -> list[Count]:
        return [n for n in self.counts if n.kind != "tiles" and grid.open(n.claims)]

    def _from_count(self, pattern: str, new: Grid, count: Count, and_so: str) -> Finding:
        """`and_so` goes on from "CRANE scored 2"."""
        scored = self.say.scored(count)
        return Finding(pattern, new, count.rows, scored + and_so, f"as {scored}")

    def _tiles(self, grid: Grid) -> Findings:
        noun = self.symbols.noun
        meanings = {
            EXACT: "in the right place",
            PARTIAL: f"in the {noun}, but somewhere else",
            ABSENT: f"not in the {noun}",
        }
        for row, (guess, feedback) in enumerate(self.clues):
            marks = dict(enumerate(self.claims.rules.style.marks(feedback)))
            for mark, letters in _letters_by_mark(guess, marks):
                places = [at for at in marks if marks[at] == mark and guess[at] in letters]
                said = self.claims.stated(tile_facts(guess, marks, places))
                if mark == EXACT:
                    said = said.only(self.claims.all_cells)
                if grid.covers(said):
                    continue
                is_surplus = mark == ABSENT and said.true
                shown = self.say.guesses([row])
                names = join_words(map(self.symbols.spoken, letters))
                reason = f"{shown} shows {names} as {MARK_NAMES[mark]}: {meanings[mark]}"
                reason += ", or a copy more than it has." if is_surplus else "."
                yield Finding("tiles", said, (row,), reason, f"by the tiles of {shown}")

    def _nothing_scored(self, grid: Grid) -> Findings:
        for kind, where in (("matches", f"the {self.symbols.noun}"), ("exact", "the right place")):
            for count in self.open_counts(grid):
                if count.kind == kind and not count.total:
                    and_so = f", so none of its {self.symbols.symbol}s is in {where}."
                    yield self._from_count(f"no {kind}", Grid(false=count.claims), count, and_so)

    def _one_count(self, grid: Grid) -> Findings:
        for count in self.open_counts(grid):
            still_open, needed = grid.open(count.claims), count.needed(grid)
            if count.total and not needed:
                and_so = f", and that is used up by {self.say.things(count.claims & grid.true)}."
                yield self._from_count("used up", Grid(false=still_open), count, and_so)
            elif needed == still_open.bit_count():
                and_so = f", so every one of its {self.symbols.unit}s counts."
                if count.claims & grid.false:
                    left = self.say.things(count.claims & ~grid.false)
                    and_so = f". Only {left} can score, as the rest is ruled out."
                yield self._from_count("all that is left", Grid(true=still_open), count, and_so)

    def _one_count_with_repeats(self, grid: Grid) -> Findings:
        say = self.say
        for count in self.open_counts(grid):
            still_open, needed = grid.open(count.claims), count.needed(grid)
            true, false = self._forced(grid, still_open, needed, needed)
            if true:
                left = say.things(count.claims & ~grid.false)
                and_so = f", and only {left} can score. "
                and_so += f"Without {say.things(true, 'or')}, it could not reach {count.total}."
                yield self._from_count("too few without", Grid(true=true), count, and_so)
            if false:
                known = count.claims & grid.true
                partly = f", partly by {say.things(known)}" if known else ""
                and_so = f"{partly}. With {say.things(false, 'or')}, it would score more."
                yield self._from_count("too many with", Grid(false=false), count, and_so)

    def _one_left(self, grid: Grid) -> Findings:
        claims, kind = self.claims, self.symbols.symbol
        for symbol in claims.symbols_in(grid.true):
            fewest, _ = claims.bounds(grid, symbol)
            cells = claims.cells[symbol] & ~grid.false
            if grid.open(cells) and cells.bit_count() == fewest:
                held = self.say.things(claims.copies[symbol] & grid.true)
                reason = f"The {self.symbols.noun} has {held}, and no other place is left."
                yield Finding("one place left", Grid(cells), (), reason, "with no other place left")
        for place, cells in enumerate(claims.places):
            left = grid.open(cells)
            if left.bit_count() == 1:
                reason = f"Every other {kind} is ruled out for {ordinal(place)} place."
                yield Finding(
                    "one symbol left", Grid(left), (), reason, f"with no other {kind} left"
                )

    def _no_other_partial(self, grid: Grid) -> Findings:
        """Once a clue's partial matches are known, its other symbols are exact or out."""
        claims = self.claims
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
            if len(misplaced) != partials or not grid.open(true | false):
                continue
            shown, (_, score) = (
                self.say.guesses([count.row]),
                self.symbols.describe_pegs(0, partials),
            )
            reason = f"{shown} scored {score}, so its"
            if misplaced:
                reason = f"{shown} scored {score}, which must be {join_words(misplaced)}. Its other"
            reason += f" {self.symbols.unit}s are either right where they stand, or not in at all."
            new = Grid(true=true) if true else Grid(false=false)
            lost = sum(claims.cells[a] for a in claims.symbols_in(grid.open(new.false)))
            if misfits := lost & count.claims & grid.false:
                reason += f" We have ruled out {self.say.things(misfits)}."
            yield Finding(
                "no other partial", new, (count.row,), reason, f"as {shown} scored {score}"
            )

    def _two_guesses(self, grid: Grid) -> Findings:
        """What two guesses share scores the same in both, so the rest makes the difference."""
        say = self.say
        for one, other in permutations(self.open_counts(grid), 2):
            if not grid.open(one.claims & other.claims):
                continue
            self.pause()
            lead = one.needed(grid) - other.needed(grid)
            own = grid.open(one.claims & ~other.claims)
            theirs = grid.open(other.claims & ~one.claims)
            spare = own.bit_count() - lead
            true = self._forced(grid, own, lead, own.bit_count()).true
            false = self._forced(grid, theirs, 0, spare).false
            if not true | false:
                continue
            first, second = say.guesses([one.row]), say.guesses([other.row])
            reason = self._both_scores(one, other, (one.claims ^ other.claims) & grid.true)
            reason += f" Apart from what they share, {first} has {say.things(own)}"
            reason += f" left and {second} has {say.things(theirs)}, and with those"
            if lead:
                reason += f" {first if lead > 0 else second} must score just {abs(lead)} more."
            else:
                reason += " they must score the same."
            yield Finding("two guesses", Grid(true, false), (one.row, other.row), reason)

    def _in_common(self, grid: Grid) -> Findings:
        """Two scores are too high together, unless something counts for both."""
        claims, say = self.claims, self.say
        for one, other in combinations(self.open_counts(grid), 2):
            shared = grid.open(one.claims & other.claims)
            both = one.needed(grid) + other.needed(grid)
            if one.kind == "exact":
                differing = grid.open(one.claims ^ other.claims)
                room = sum(bool(differing & place) for place in claims.places)
                least = (both - room + 1) // 2
                known = (one.claims | other.claims) & grid.true
                limit = f"The places where they differ can give only {room} of those {both}"
            else:
                known = claims.all_copies & grid.true
                room = claims.length - known.bit_count()
                least = both - room
                limit = f"That is {both}, with room for only {room}"
            if true := self._forced(grid, shared, least, shared.bit_count()).true:
                reason = f"{self._both_scores(one, other, known)} {limit}, so {least} must count"
                reason += f" for both, and only {say.things(shared)} can."
                yield Finding("in common", Grid(true), (one.row, other.row), reason)

    def _one_against_two(self, grid: Grid) -> Findings:
        """What a guess shares with two others can score no more than those two did."""
        say, counts = self.say, self.open_counts(grid)[-MOST_CLUES_COMBINED:]
        for count in counts:
            self.pause()
            related = [n for n in counts if n != count and grid.open(n.claims & count.claims)]
            for one, other in combinations(related, 2):
                theirs = one.claims | other.claims
                own = grid.open(count.claims & ~theirs)
                spare = one.needed(grid) + other.needed(grid) + own.bit_count() - count.needed(grid)
                wasted = grid.open(theirs & ~count.claims)
                if spare == 0:
                    new = Grid(own, wasted | grid.open(one.claims & other.claims))
                else:
                    new = Grid(false=wasted & one.claims & other.claims)
                if spare not in (0, 1) or not any(new):
                    continue
                guess, pair = say.guesses([count.row]), [one.row, other.row]
                extra = count.claims & ~theirs & ~grid.false
                reason = self._both_scores(one, other, theirs & grid.true)
                reason += f" {say.scored(count)}, and whatever can score for it"
                reason += f", except {say.things(extra)}," if extra else ""
                reason += " also scores for one of those two."
                if spare:
                    reason += f" With {say.things(new.false, 'or')}, both would spend a point on"
                    reason += (
                        f" something that {guess} lacks, and it could not reach {count.total}."
                    )
                else:
                    also = f"{say.things(own)} and " if own else ""
                    reason += f" To reach {count.total}, it needs {also}every point of"
                    reason += f" {say.guesses(pair)}."
                yield Finding("one against two", new, (*pair, count.row), reason)

    def _three_high_scores(self, grid: Grid) -> Findings:
        """Three scores are too high together, unless some symbol scores in several of them."""
        claims, say = self.claims, self.say
        counts = [count for count in self.open_counts(grid) if count.kind == "matches"]
        known = claims.all_copies & grid.true
        for group in combinations(counts[-MOST_CLUES_COMBINED:], 3):
            self.pause()
            points = Counter(claim for n in group for claim in each_claim(grid.open(n.claims)))
            room, needed = claims.length - known.bit_count(), sum(n.needed(grid) for n in group)
            for claim, worth in points.most_common(1):
                best = sum(each for _, each in points.most_common(room + 1)) - worth
                if best < needed:
                    total = sum(count.total for count in group)
                    rows = tuple(count.row for count in group)
                    reason = (
                        f"{say.guesses(rows)} scored {total} together, and a {self.symbols.symbol}"
                        f" scores once in each guess that has it. Without {say.things(claim)},"
                        f" no {claims.length} of them could make more than {total - needed + best}."
                    )
                    yield Finding("three high scores", Grid(true=claim), rows, reason)

    def _both_scores(self, one: Count, other: Count, left_out: int) -> str:
        scores = f"{self.say.scored(one)} and {self.say.scored(other)}"
        if left_out:
            first, second = (count.needed(Grid(left_out)) for count in (one, other))
            scores += f", or {first} and {second} without {self.say.things(left_out)}"
        return f"{scores}."

    def _adding_up(self, grid: Grid, sizes: Sequence[int]) -> Findings:
        """Some guesses account for part of the length, and other symbols must make up the rest."""
        claims = self.claims
        for kind, whole in (("matches", claims.all_copies), ("exact", claims.all_cells)):
            counts = [count for count in self.open_counts(grid) if count.kind == kind]
            for size in sizes:
                for group in combinations(counts[-MOST_CLUES_COMBINED:], size):
                    if group or kind == "matches":
                        self.pause()
                        yield from self._the_rest(grid, group, whole)

    def _the_rest(self, grid: Grid, group: Sequence[Count], whole: int) -> Findings:
        say, length = self.say, self.claims.length
        tried = shared = overlap = scored = 0
        for count in group:
            overlap += grid.open(tried & count.claims).bit_count()
            shared |= tried & count.claims & ~grid.false
            tried |= count.claims
            scored += count.needed(grid)
        rest, known = grid.open(whole & ~tried), whole & ~tried & grid.true
        needed = length - (whole & grid.true).bit_count() - scored
        true, false = self._forced(grid, rest, needed, needed + overlap)
        if not true | false:
            return
        left = needed if true else needed + overlap
        size = count_of(length, self.symbols.unit)
        reason = f"the {self.symbols.noun} has {size}"
        source = f"as there are {size}"
        if group:
            reason = join_words(say.scored(count) for count in group)
            source = f"as {reason} and there are only {size}"
            if shared:
                reason += f", with only {say.things(shared)} in common to count twice"
            elif len(group) > 1:
                reason += ", with nothing in common"
            reason += ", which accounts for "
            if overlap:
                reason += "at most " if true else "at least "
            reason += f"{length - left - known.bit_count()} of the {size}"
        if known:
            reason += f", and we {'also ' if group else ''}know {say.things(known)}"
        if true:
            reason += f". Only {say.things(rest)} can fill the other {left}."
            scores = f"{join_words(map(say.scored, group))} and " if group else ""
            source = f"as {scores}only {say.things(rest)} can fill the rest"
        else:
            reason += f". That leaves {f'only {left}' if left else 'no room'} for anything else."
        new = Grid(true=true) if true else Grid(false=false)
        yield Finding("adding up", new, tuple(n.row for n in group), capitalized(reason), source)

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


def _letters_by_mark(guess: str, marks: dict[int, str]) -> Iterator[tuple[str, list[str]]]:
    for mark in (EXACT, PARTIAL, ABSENT):
        letters = list(dict.fromkeys(guess[place] for place in marks if marks[place] == mark))
        most = MOST_PARTIAL_LETTERS if mark == PARTIAL else len(guess)
        for start in range(0, len(letters), most):
            yield mark, letters[start : start + most]
