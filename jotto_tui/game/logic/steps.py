"""The steps that lead from the clues to all that they prove, each the easiest at its turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.grid import Claims, Count, Grid, each_claim
from jotto_tui.game.logic.patterns import Finding, Pattern, Patterns
from jotto_tui.game.logic.phrases import capitalized
from jotto_tui.game.logic.search import Search, fewest
from jotto_tui.game.notes import Note, Step
from jotto_tui.game.rules import Rules

LONGEST_CHAIN = 3
"""How many steps a person can follow from a supposition to the clue that it breaks."""
NO_MORE = Step("Logic has no more to give.", "It finds nothing else in these clues alone.")
NO_LOGIC = Step("Logic cannot help here.", "A plug-in's scoring may mean anything.")

claims_of = lru_cache(maxsize=4)(Claims)


def steps(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> Iterator[Step]:
    """Every step in order, and then one without facts that says why there are no more."""
    if not rules.has_standard_scoring:
        yield NO_LOGIC
        return
    claims = claims_of(rules, alphabet)
    reasoner, grid = Reasoner(claims, clues, pause), claims.start
    is_sound = reasoner.allows(grid)
    while is_sound and (finding := reasoner.easiest(grid)):
        after = claims.add(grid, finding.new)
        conclusion = capitalized(reasoner.say.statement(finding.new, grid)) + "."
        facts = tuple(claims.facts(finding.new, after))
        grid, is_sound = after, not reasoner.broken(after)
        if is_sound:
            yield Step(conclusion, finding.reason, finding.rows, facts, finding.pattern)
    if not is_sound:
        yield reasoner.wrong_clues()
    elif grid.open(claims.all_cells):
        yield NO_MORE
    else:
        yield NO_MORE._replace(reason="Every place is known.")


def proven(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> dict[str, Note]:
    """The symbols that the steps show to be in, and those that they show to be out."""
    claims = claims_of(rules, alphabet)
    facts = [fact for step in steps(clues, rules, alphabet, pause) for fact in step.facts]
    true, false = claims.add(claims.start, claims.stated(facts)).only(claims.first_copies)
    found: dict[str, Note] = dict.fromkeys(claims.symbols_in(true), "in")
    found.update(dict.fromkeys(claims.symbols_in(false), "out"))
    return found


def clue_conflict(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> Step | None:
    """Why clues that a person entered cannot all be right, if logic shows that."""
    reasoner = Reasoner(claims_of(rules, alphabet), clues, pause)
    if not rules.has_standard_scoring or reasoner.allows(reasoner.claims.start):
        return None
    return reasoner.wrong_clues()


@dataclass
class Memory:
    """What was worked out from some clues, so that the next step need not start over."""

    findings: dict[Grid, Finding | None] = field(default_factory=dict)
    proven: dict[int, Grid] = field(default_factory=dict)
    """By the claims that were in question."""


@lru_cache(maxsize=4)
def _memory_of(claims: Claims, clues: tuple[Clue, ...]) -> Memory:
    return Memory()


class Breach(NamedTuple):
    rows: tuple[int, ...]
    how: str


class Reasoner(Patterns):
    """Where no pattern applies, it supposes the opposite of a fact, and sees what breaks."""

    def easiest(self, grid: Grid) -> Finding | None:
        claims, memory = self.claims, _memory_of(self.claims, tuple(self.clues))
        if grid not in memory.findings:
            telling = self.worth_a_step
            finding = self._easiest_about(telling, grid, memory)
            if finding is None and claims.is_small:
                finding = self._easiest_about(claims.all_cells | claims.all_copies, grid, memory)
            self.worth_a_step = telling
            memory.findings[grid] = finding
        return memory.findings[grid]

    def _easiest_about(self, wanted: int, grid: Grid, memory: Memory) -> Finding | None:
        self.worth_a_step = wanted
        if finding := self.first(self.with_one_clue + self.by_comparing, grid):
            return finding
        if wanted not in memory.proven:
            search = Search(self.claims, self.counts, self.pause)
            memory.proven[wanted] = search.proven(grid, wanted)
        truth = memory.proven[wanted]
        return self._by_supposing(grid, truth) or self._by_trying(grid, truth)

    def first(self, patterns: Sequence[Pattern], grid: Grid) -> Finding | None:
        return next(self._findings(patterns, grid), None)

    def _findings(self, patterns: Sequence[Pattern], grid: Grid) -> Iterator[Finding]:
        self.pause()
        for pattern in patterns:
            for finding in pattern(grid):
                true, false = finding.new
                yield finding._replace(new=Grid(true & ~grid.true, false & ~grid.false))

    def _open_facts(self, grid: Grid, truth: Grid) -> list[Grid]:
        """Each claim of the truth that the grid lacks, the most telling first."""
        claims = self.claims
        true, false = truth.only(grid.open(self.worth_a_step))
        facts = [Grid(true=claim) for claim in each_claim(true & claims.all_cells)]
        facts += [Grid(true=claim) for claim in each_claim(true & claims.all_copies)]
        for kind in (claims.first_copies, claims.all_cells, claims.all_copies ^ claims.first_copies):
            facts += [Grid(false=claim) for claim in each_claim(false & kind)]
        return facts

    def _by_supposing(self, grid: Grid, truth: Grid) -> Finding | None:
        facts = self._open_facts(grid, truth)
        for links in range(LONGEST_CHAIN + 1):
            for fact in facts:
                opposite = Grid(fact.false, fact.true)
                supposed = self.claims.add(grid, opposite)
                if (chain := self._chain(supposed, links)) is not None:
                    return self._refutation(grid, opposite, chain, truth)
        return None

    def _refutation(self, grid: Grid, opposite: Grid, chain: list[Finding], truth: Grid) -> Finding:
        """Other suppositions that fail in the very same way are told along with this one."""
        claims, supposed = self.claims, self.claims.add(grid, opposite)
        chain = self._shortened(supposed, chain)
        ending = self._ending(supposed, chain)
        for kind in (claims.all_cells, claims.first_copies):
            if opposite.true & kind:
                for claim in each_claim(grid.open(kind & truth.false)):
                    if self._ending(claims.add(grid, Grid(true=claim)), chain) == ending:
                        opposite = Grid(true=opposite.true | claim)
        rows, story = self._tell(supposed, chain)
        reason = f"Suppose {self.say.statement(opposite, grid, 'or')}. {story}"
        return Finding("supposing", Grid(opposite.false, opposite.true), rows, reason)

    def _by_trying(self, grid: Grid, truth: Grid) -> Finding | None:
        for fact in self._open_facts(grid, truth):
            rows = self._rows_against(self.claims.add(grid, Grid(fact.false, fact.true)))
            return Finding("trying", fact, rows, f"Otherwise {self._nothing_fits(rows)}")
        return None

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Whether a secret may fit the grid, and these clues or all of them."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return Search(self.claims, counts, self.pause).allows(grid, accepts)

    def _rows_against(self, grid: Grid) -> tuple[int, ...]:
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def wrong_clues(self) -> Step:
        rows = self._rows_against(self.claims.start)
        conclusion = f"The score of {self.say.guesses(rows)} cannot be right."
        if rows[1:]:
            conclusion = f"The scores of {self.say.guesses(rows)} cannot all be right."
        return Step(conclusion, self.why_impossible(self.claims.start, rows), rows)

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def why_impossible(self, grid: Grid, rows: Sequence[int]) -> str:
        few = self.with_only(rows)
        for links in range(LONGEST_CHAIN + 1):
            if (chain := few._chain(grid, links)) is not None:
                return few._tell(grid, few._shortened(grid, chain))[1]
        return capitalized(self._nothing_fits(rows))

    def _nothing_fits(self, rows: Sequence[int]) -> str:
        if not rows:
            return f"the {self.symbols.symbol}s cannot all be placed."
        return f"no {self.symbols.noun} fits {self.say.guesses(rows)}, whichever way you try."

    def broken(self, grid: Grid) -> Breach | None:
        """The clue or rule that the grid plainly breaks, if any, and how."""
        for symbol in self.claims.symbols_in(grid.true & grid.false):
            return Breach((), f"there is no room for {self.symbols.spoken(symbol)}")
        for count in self._all_counts:
            needed = count.needed(grid)
            if not 0 <= needed <= grid.open(count.claims).bit_count():
                rows = (count.row,) if count.row >= 0 else ()
                return Breach(rows, self.say.broken(count, is_over=needed < 0))
        return None

    @cached_property
    def _all_counts(self) -> list[Count]:
        return self.counts + self.claims.rule_counts

    def _chain(self, grid: Grid, links: int) -> list[Finding] | None:
        """At most so many easy steps that end with something broken."""
        if self.broken(grid):
            return []
        if links:
            for finding in self._findings(self.with_one_clue, grid):
                rest = self._chain(self.claims.add(grid, finding.new), links - 1)
                if rest is not None:
                    return [finding, *rest]
        return None

    def _shortened(self, grid: Grid, chain: list[Finding]) -> list[Finding]:
        """The chain without the claims that play no part in its ending."""
        for index in reversed(range(len(chain))):
            for claim in each_claim(chain[index].new.true | chain[index].new.false):
                shorter = list(chain)
                shorter[index] = chain[index]._replace(new=chain[index].new.only(~claim))
                if any(shorter[index].new) and self._ending(grid, shorter):
                    chain = shorter
        return chain

    def _ending(self, grid: Grid, chain: Sequence[Finding]) -> Breach | None:
        """What is broken at the end, provided that each link follows from those before it."""
        for link in chain:
            found = self._findings(self.with_one_clue, grid)
            if not any(each.rows == link.rows and each.new.covers(link.new) for each in found):
                return None
            grid = self.claims.add(grid, link.new)
        return self.broken(grid)

    def _tell(self, grid: Grid, chain: Sequence[Finding]) -> tuple[tuple[int, ...], str]:
        """The clues that a chain uses, and its sentences."""
        rows: set[int] = set()
        story = ""
        for link in chain:
            source = f"By {self.say.guesses(link.rows)}," if link.rows else "So"
            story += f"{source} {self.say.statement(link.new, grid)}. "
            rows.update(link.rows)
            grid = self.claims.add(grid, link.new)
        breach = self.broken(grid)
        assert breach is not None
        story += f"{'But then' if story else 'Then'} {breach.how}."
        return tuple(sorted(rows.union(breach.rows))), story
