"""The simple deductions ("patterns") that a person sees in one go, each with its explanation."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import join_words, ordinal
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid
from jotto_tui.game.logic.phrases import Phrases, number
from jotto_tui.game.logic.search import ProofSearch
from jotto_tui.game.notes import Technique

MOST_CLUES_ADDED = 10
"""When summing scores, use only this many recent clues, since trying every triple is slow."""
MOST_LISTED = 4
"""The most codes that an explanation may list and then rule out one by one."""
BLANK_EFFORT = 8
"""A penalty, in words, for each unknown place of the secret that a proof's reader must fill in."""


class Finding(NamedTuple):
    """The result of one deduction: the facts in `new`, or a contradiction if `new` is empty."""

    technique: Technique
    new: Grid
    rows: tuple[int, ...]
    reason: Callable[[Phrases, Grid], str]
    """Builds the explanation of the given facts on demand, since most findings are never shown."""
    uses: int = 0
    """The bit set of the already known facts that the explanation mentions."""
    cases: Sequence[int] = ()
    """The secrets that the explanation rules out, one per line. Each is a bit set of its facts."""
    effort: int = 0
    """A penalty for steps left to the reader. An explanation's cost is its word count plus this."""


Pattern = Callable[[Grid], Finding | None]
"""A function that tries one deduction on the known facts. It returns None if nothing follows."""


class Patterns:
    def __init__(
        self, claims: Claims, clues: Sequence[Clue], pause: Pause, is_thorough: bool = False
    ) -> None:
        self.claims, self.clues, self.pause = claims, clues, pause
        self.say = Phrases(claims, clues)
        self.symbols = claims.rules.symbols
        self.counts = [n for row, clue in enumerate(clues) for n in claims.counts(clue, row)]
        self.worth_a_step = claims.all_copies if is_thorough else claims.first_copies
        """A bit set of the facts worth explaining. It omits trivia like "no fourth Q"."""
        for count in self.counts:
            self.worth_a_step |= count.claims
        if claims.is_small:
            self.worth_a_step |= claims.all_cells

    def open_counts(self, grid: Grid) -> list[Count]:
        return [n for n in self.counts if n.kind != "tiles" and grid.open(n.claims)]

    def with_one_clue(self, grid: Grid) -> list[Pattern]:
        """List the deductions that need at most one clue, the easiest first."""
        counts = self.open_counts(grid)
        return [
            *(partial(self._one_count, count) for count in self.counts),
            *(partial(self._only_place, symbol) for symbol in self.claims.alphabet),
            *(partial(self._only_choice, place) for place in range(self.claims.length)),
            partial(self._add_up, ()),
            *(partial(self._exact_or_out, n) for n in self.counts if n.kind == "exact"),
            *(partial(self._add_up, (count,)) for count in counts if count.kind == "matches"),
        ]

    def with_more_clues(self, grid: Grid) -> list[Pattern]:
        """List the deductions that put two or three clues together, the easiest first."""
        counts = self.open_counts(grid)
        pairs = [(a, b) for a, b in permutations(counts, 2) if grid.open(a.claims & b.claims)]
        pairs.sort(key=lambda pair: (pair[0].claims ^ pair[1].claims).bit_count())
        return [*(partial(self._compare, *pair) for pair in pairs), *self.with_sums(grid)]

    def with_sums(self, grid: Grid) -> list[Pattern]:
        added = [n for n in self.open_counts(grid) if n.kind == "matches"][-MOST_CLUES_ADDED:]
        return [partial(self._add_up, group) for n in (2, 3) for group in combinations(added, n)]

    def with_lists(self, most_blanks: int) -> list[Pattern]:
        """List the deductions that try each remaining secret against the clues (`_try_each`)."""
        # The explanation lists every string of symbols that is left. Skip word games, where such a
        # string could be offensive. Also skip games with colored tiles, whose clues have no numeric
        # score to test a string against.
        if self.claims.rules.uses("word_list") or self.claims.rules.style.has_tiles:
            return []
        rows = [None, *range(len(self.clues))]
        return [partial(self._try_each, row, most_blanks) for row in rows]

    def no_room(self, grid: Grid) -> Finding:
        """Explain the contradiction when `grid` has some statement as both true and false."""
        claims, symbol = self.claims, next(self.claims.symbols_in(grid.contradictions))
        held = claims.copies[symbol] & grid.true

        def reason(say: Phrases, _: Grid) -> str:
            for place, cells in enumerate(claims.places):
                if (cells & grid.true).bit_count() > 1:
                    return f"but two {self.symbols.symbol}s cannot both be {ordinal(place)}"
            if (claims.cells[symbol] & (grid.true | ~grid.false)).bit_count() < held.bit_count():
                return f"but {say.places_barred(symbol)}"
            return f"but the secret cannot have {say.things(held)}"

        return Finding("only place left", Grid(), (), reason)

    def _one_count(
        self, count: Count, grid: Grid, opening: Callable[[Phrases], str] | None = None
    ) -> Finding | None:
        """Check if a clue's score forces the guess's undecided symbols to be all in or all out.

        If the score cannot be met at all, report a contradiction.
        """
        still_open, needed = grid.open(count.claims), count.needed(grid)
        if 0 < needed < still_open.bit_count() or not (needed or still_open):
            return None
        known, lost = grid.only(count.claims)

        def reason(say: Phrases, new: Grid) -> str:
            if count.kind == "tiles":
                shown = Grid(true=lost) if count.total else Grid(false=known)
                tiles = f"the tiles of {say.guesses(count.rows)} show"
                return f"{tiles} this" if any(new) else f"but {tiles} that {say.statement(shown)}"
            text = opening(say) if opening else say.scored(count)
            if count.total < 0 or not (count.total or known):
                return text
            if not count.total:
                return f"{text}. But {say.statement(Grid(known))}"
            if needed < 0:
                too_many = f"{say.things(known)} would make it {number(known.bit_count())}"
                return f"{say.recalled(known)}{text}. But {too_many}"
            if not needed:
                text += f", and {'those are' if count.total > 1 else 'that is'} {say.things(known)}"
                if spare := new.false & self.claims.later_copies & known << 1:
                    more = say.things(spare) if spare.bit_count() == 1 else "any more of them"
                    text += f". {more} would make it {number(count.total + 1)}"
                return say.recalled(known) + text
            if lost:
                text += f". {'' if any(new) else 'But '}{say.ruled_out(lost)}"
            left = known | still_open
            if not any(new):
                rest = f"only {say.things(left)}, which is too few" if left else "none"
                return f"{text}. That leaves {rest}"
            if not lost or (known and count.kind != "exact"):
                text += f". That {'leaves' if lost else 'can only be'} {say.things(left)}"
            return f"{text}. We have {say.things(known)} already" if known else text

        if not needed:
            return Finding("score used up", Grid(false=still_open), count.rows, reason, known)
        new = Grid(true=still_open) if needed == still_open.bit_count() else Grid()
        return Finding("only ones left", new, count.rows, reason, known)

    def _only_place(self, symbol: str, grid: Grid) -> Finding | None:
        """Find where a symbol of the secret goes, if every other place is ruled out for it."""
        claims = self.claims
        held, cells = claims.copies[symbol] & grid.true, claims.cells[symbol] & ~grid.false
        if not grid.open(cells) or cells.bit_count() != held.bit_count():
            return None
        of_tiles = (n for n in self.counts if n.kind == "tiles" and n.claims & claims.cells[symbol])
        rows, new = tuple({count.row for count in of_tiles}), Grid(grid.open(cells))
        return Finding("only place left", new, rows, lambda say, _: say.places_barred(symbol))

    def _only_choice(self, place: int, grid: Grid) -> Finding | None:
        """Fill a place if only one symbol can go there, or report a contradiction if none can."""
        opening = f"{ordinal(place)} place needs a {self.symbols.symbol}"
        found = self._one_count(self.claims.place_counts[place], grid, lambda _: opening)
        return found and found._replace(technique="only choice left")

    def _exact_or_out(self, count: Count, grid: Grid) -> Finding | None:
        """Use a clue with no misplaced symbols: each guessed symbol is in place, or is absent."""
        claims = self.claims
        if claims.rules.style.matches(self.clues[count.row].feedback) > count.total:
            return None
        decided, elsewhere = [], []
        for symbol in claims.symbols_in(count.claims):
            (fewest, most), cells = claims.bounds(grid, symbol), count.claims & claims.cells[symbol]
            if most and not cells & ~grid.false:
                decided.append(Grid(false=claims.copy(symbol, 1)))
            elif fewest and cells.bit_count() == 1 and grid.open(cells):
                decided.append(Grid(true=cells))
            elif most <= cells.bit_count() and (others := grid.open(claims.cells[symbol] ^ cells)):
                elsewhere.append(Grid(false=others))
        if not decided and not elsewhere:
            return None
        # If the secret cannot repeat a symbol, one sentence covers the whole guess: "each symbol is
        # in the right place, or is not in the secret".
        is_for_all = not decided and not claims.rules.repeats
        found = Grid.union(elsewhere) if is_for_all else (decided or elsewhere)[0]
        symbol = next(claims.symbols_in(found.true | found.false))

        def reason(say: Phrases, new: Grid) -> str:
            name, unit = say.names(symbol), self.symbols.unit
            text = f"{say.guesses(count.rows)} has {say.pegs(0, is_exact=False)}, so "
            if is_for_all:
                return f"{text}each of its {unit}s is either right where it stands, or out"
            places = join_words(map(ordinal, claims.places_of(symbol, count.claims)), "or")
            if not decided:
                limit = say.ruled_out(claims.copies[symbol] & grid.false)
                return f"{limit}. {text}any {name} in the secret must be {places}"
            if found.true:
                return f"{name} is in. {text}its {name} must be in the right place"
            barred = say.ruled_out(count.claims & claims.cells[symbol])
            if any(new):
                return f"{text}if {name} is in, it must be {places}. But {barred}"
            return f"{name} is in. {text}{name} must be {places}. But {barred}"

        is_broken = found.false & grid.true
        return Finding("exact or out", Grid() if is_broken else found, count.rows, reason)

    def _compare(self, one: Count, other: Count, grid: Grid) -> Finding | None:
        """Compare two overlapping clues: if CRANE scores 3 and CRANK 2, E is in and K is out."""
        own, theirs = grid.open(one.claims & ~other.claims), grid.open(other.claims & ~one.claims)
        shared, limit = grid.open(one.claims & other.claims), other.needed(grid)
        if one.needed(grid) != limit + own.bit_count() or not 0 < limit < shared.bit_count():
            return None
        if (one.claims | other.claims) & self.claims.later_copies & ~grid.false:
            return None  # With repeated symbols, a proof by contradiction is easier to follow.

        def reason(say: Phrases, new: Grid) -> str:
            first, second = say.guesses(one.rows), say.guesses(other.rows)
            if own and theirs and one.claims ^ other.claims == own | theirs:
                text = f"{say.scored(one)}. {say.scored(other)}.\nThe only difference is that "
                return f"{text}{first} has {say.things(own)}, and {second} has {say.things(theirs)}"
            text = f"{say.needs(one)}.\n{say.scored(other)}"
            if known := other.claims & grid.true:
                text += f". We have {say.things(known)} already"
            some = f"{number(limit)} of {say.things(shared)}"
            if not own:
                return f"{text}. {second} has {some} too, and that uses up its score"
            text += f", so only {some} can score.\nThat is too few for {first}, "
            text += f"which needs {say.things(own)} as well"
            return text + (f". And {some} would use up the score of {second}" if new.false else "")

        rows = (one.row, other.row)
        return Finding("compare", Grid(own, theirs), rows, reason) if own | theirs else None

    def _add_up(self, group: Sequence[Count], grid: Grid) -> Finding | None:
        """Add up some guesses' scores, to count the secret's symbols that those guesses lack.

        If CRANE scores 2 and MOIST scores 3, those words hold all five letters of the secret, so
        every other letter is ruled out.
        """
        claims, tried, inside = self.claims, 0, 0
        for count in group:
            if count.ways(grid) < 2 or grid.open(tried & count.claims):
                return None
            inside += count.total - (tried & count.claims & grid.true).bit_count()
            tried |= count.claims
        outside = Count(
            "length", claims.all_copies & ~claims.start.false & ~tried, claims.length - inside
        )
        found = self._one_count(outside, grid, lambda say: say.outside(group, outside.total))
        # If the secret may repeat a symbol, use the sum only to rule symbols out. A proof that a
        # symbol is in the secret would be too hard to follow.
        if not found or (claims.rules.repeats and outside.needed(grid) > 0):
            return None
        return found._replace(technique="add up", rows=tuple(count.row for count in group))

    def _try_each(self, row: int | None, most_blanks: int, grid: Grid) -> Finding | None:
        """Report a contradiction if only a few codes fit the known facts, and each breaks a clue.

        If `row` is given, list only the codes that also fit that row's clue. In that case, give up
        if more than `most_blanks` places of the secret are unknown.
        """
        claims, used = self.claims, [count for count in self.counts if count.row == row]
        blanks = claims.length - (grid.true & claims.all_cells).bit_count()
        if used and blanks > most_blanks:
            return None
        search = ProofSearch(claims, used, self.pause)
        codes = search.few_secrets(grid, MOST_LISTED)
        cases = [claims.of_word(code) for code in codes]
        faults = [next((n for n in self.counts if not n.is_met(true)), None) for true in cases]
        if not codes or None in faults:
            return None

        def reason(say: Phrases, _: Grid) -> str:
            # Omit a fact such as "3 is used at most once" if the same codes fit without it.
            limits = grid.false & claims.all_copies if claims.rules.repeats else 0
            for symbol in claims.symbols_in(limits):
                others = limits & ~claims.copies[symbol]
                looser = Grid(grid.true, grid.false & claims.all_cells | others)
                limits = others if search.few_secrets(looser, MOST_LISTED) == codes else limits
            opening = "so the secret is"
            if row is not None:
                earned = claims.rules.describe_feedback(self.clues[row]).replace(",", " and")
                opening = f"to score {earned} against {say.guesses([row])}, the secret must be"
            listed = join_words(map(self.symbols.show, codes), "or")
            heading = f"{say.choices(limits)}{opening} {listed}"
            return ".\n".join([heading, *map(say.would_score, codes, filter(None, faults))])

        rows = tuple(count.row for count in (*used, *faults) if count)
        effort = BLANK_EFFORT * blanks * (2 if used else 1)
        return Finding("suppose", Grid(), rows, reason, cases=cases, effort=effort)
