"""Reasoning that takes more than one pattern: going through the cases, and supposing."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from jotto_tui.base.text import ordinal
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.logic.claims import Count, Grid, each_claim
from jotto_tui.game.logic.patterns import Finding, Findings, Patterns
from jotto_tui.game.logic.phrases import capitalized
from jotto_tui.game.logic.search import ProofSearch, fewest

MOST_CASES = 4
LONGEST_CHAIN = 3
"""How many steps a person can follow from a supposition to the clue that it breaks."""
LAST_RESORTS = ("supposing", "trying")
"""The names of the reasoning that is left when no pattern applies."""

Chain = list[Finding]
"""Easy steps, each of which builds on those before it."""


class Contradiction(NamedTuple):
    rows: tuple[int, ...]
    how: str


class Reasoner(Patterns):
    def easiest(self, grid: Grid) -> Finding | None:
        return self.by_pattern(grid) or self._by_supposing(grid) or self._by_trying(grid)

    def by_pattern(self, grid: Grid) -> Finding | None:
        patterns = [*self.with_one_clue, *self.by_comparing, self._cases]
        return next(self.findings(patterns, grid), None)

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Whether a secret may fit the grid, and these clues or all of them."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return ProofSearch(self.claims, counts, self.pause).allows(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Those of the claims that can go only one way, found without a reason."""
        return ProofSearch(self.claims, self.counts, self.pause).proven(questions)

    def rows_against(self, grid: Grid) -> tuple[int, ...]:
        """The fewest clues that rule the grid out."""
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def why_impossible(self, grid: Grid) -> str:
        """A clause on why nothing fits both the grid and the clues."""
        for links in range(LONGEST_CHAIN + 1):
            if (chain := self._chain_to_contradiction(grid, links)) is not None:
                return self._story(grid, chain)[1]
        return self._nothing_fits(range(len(self.clues)))

    def contradiction(self, grid: Grid) -> Contradiction | None:
        """The clue or rule that the grid plainly breaks, if any, and how."""
        for symbol in self.claims.symbols_in(grid.true & grid.false):
            return Contradiction((), f"there is no room for {self.symbols.spoken(symbol)}")
        for count in self.counts + self.claims.rule_counts:
            needed = count.needed(grid)
            if not 0 <= needed <= grid.open(count.claims).bit_count():
                return Contradiction(count.rows, self.say.broken(count, is_over=needed < 0))
        return None

    # Going through the cases.

    def _cases(self, grid: Grid) -> Findings:
        """A count can be met in only a few ways, and each leads to the same fact."""
        counts = self.open_counts(grid) + self.claims.place_counts
        for ways in range(2, MOST_CASES + 1):
            for count in counts:
                if count.ways(grid) == ways:
                    yield from self._what_cases_share(grid, count)

    def _what_cases_share(self, grid: Grid, count: Count) -> Findings:
        choices = grid.open(count.claims)
        ways = map(sum, combinations(each_claim(choices), count.needed(grid)))
        cases = [Grid(true, choices ^ true) for true in ways]
        shared = Grid(true=grid.open(self.worth_a_step), false=grid.open(self.worth_a_step))
        outcomes = {case: self._outcomes(self.claims.add(grid, case)) for case in cases}
        for reached in outcomes.values():
            shared = shared.common(Grid.union(reached))
        goal = next(self.claims.by_importance(shared), None)
        if goal is None:
            return
        chains = {}
        for case, reached in outcomes.items():
            outcome = next(each for each in reached if each.covers(goal))
            chains[case] = reached[outcome]
            shared = shared.common(outcome)
        new = self.claims.essential(shared, grid)
        rows = set(count.rows)
        stories = []
        for case, chain in chains.items():
            rows.update(row for link in chain for row in link.rows)
            stories.append(self._case_story(grid, case, chain, new))
        reason = f"{self._choice(grid, count)} {NUMBERS[len(chains)]} ways, and they agree. "
        yield Finding("cases", new, tuple(rows), reason + capitalized("; ".join(stories)) + ".")

    def _choice(self, grid: Grid, count: Count) -> str:
        """The start of a sentence, which ends in the number of ways."""
        if not count.rows:
            return f"The {ordinal(self.claims.places.index(count.claims))} place can be filled in"
        if known := count.claims & grid.true:
            return f"{self.say.scored(count)}, partly by {self.say.things(known)}, which leaves"
        return f"{self.say.scored(count)}, which can happen in"

    def _outcomes(self, grid: Grid) -> dict[Grid, Chain]:
        """The grid itself, and where each easy step would take it."""
        outcomes: dict[Grid, Chain] = {grid: []}
        for finding in self.findings(self.with_one_clue, grid):
            after = self.claims.add(grid, finding.new)
            if not after.true & after.false:
                outcomes.setdefault(after, [finding])
        return outcomes

    def _case_story(self, grid: Grid, case: Grid, chain: Chain, goal: Grid) -> str:
        def leads_to_goal(case: Grid, chain: Chain) -> bool:
            end = self._end_of(self.claims.add(grid, case), chain)
            return end is not None and end.covers(goal)

        for claim in each_claim(case.false):
            if leads_to_goal(case.only(~claim), chain):
                case = case.only(~claim)
        chain = self._shortened(chain, lambda shorter: leads_to_goal(case, shorter))
        clauses = self._clauses(self.claims.add(grid, case), chain)
        if case.false:
            clauses.insert(0, self.say.statement(Grid(false=case.false), grid))
        conclusion = self.say.statement(goal, grid)
        if not (clauses and clauses[-1].endswith(conclusion)):
            clauses.append(conclusion)
        outcome = ", so ".join(clauses)
        return f"if {self.say.statement(Grid(case.true), grid)}, then {outcome}"

    # Supposing the opposite.

    @cached_property
    def _truth(self) -> Grid:
        return self.proven(self.worth_a_step)

    def _by_supposing(self, grid: Grid) -> Finding | None:
        facts = self._unexplained(grid)
        for links in range(LONGEST_CHAIN + 1):
            for fact in facts:
                supposed = self.claims.add(grid, fact.opposite)
                if (chain := self._chain_to_contradiction(supposed, links)) is not None:
                    return self._refutation(grid, fact.opposite, chain)
        return None

    def _refutation(self, grid: Grid, opposite: Grid, chain: Chain) -> Finding:
        """Other suppositions that fail in the very same way are told along with this one."""
        claims, supposed = self.claims, self.claims.add(grid, opposite)
        contradiction = self._contradiction_after(supposed, chain)
        for kind in (claims.all_cells, claims.first_copies):
            if opposite.true & kind:
                for claim in each_claim(grid.open(kind & self._truth.false)):
                    also_supposed = claims.add(grid, Grid(claim))
                    if self._contradiction_after(also_supposed, chain) == contradiction:
                        opposite = Grid(opposite.true | claim)
        rows, story = self._story(supposed, chain)
        reason = f"Suppose {self.say.statement(opposite, grid, 'or')}. Then {story}."
        return Finding("supposing", opposite.opposite, rows, reason)

    def _by_trying(self, grid: Grid) -> Finding | None:
        """All that the same clues prove is told at once, since there is no more to say of it."""
        add = self.claims.add
        facts = self._unexplained(grid)
        if not facts:
            return None
        rows = self.rows_against(add(grid, facts[0].opposite))
        alike = [fact for fact in facts[1:] if not self.allows(add(grid, fact.opposite), rows)]
        new = self.claims.essential(Grid.union([facts[0], *alike]), grid)
        return Finding("trying", new, rows, f"Otherwise {self._nothing_fits(rows)}.")

    def _nothing_fits(self, rows: Sequence[int]) -> str:
        if not rows:
            return f"the {self.symbols.symbol}s cannot all be placed"
        return f"no {self.symbols.noun} fits {self.say.guesses(rows)}, whichever way you try"

    def _unexplained(self, grid: Grid) -> list[Grid]:
        return list(self.claims.by_importance(self._truth.only(grid.open(self.worth_a_step))))

    # Chains of easy steps.

    def _chain_to_contradiction(self, grid: Grid, links: int) -> Chain | None:
        """At most so many easy steps that end with something broken."""
        if self.contradiction(grid):
            return []
        if links:
            for finding in self.findings(self.with_one_clue, grid):
                rest = self._chain_to_contradiction(self.claims.add(grid, finding.new), links - 1)
                if rest is not None:
                    chain = [finding, *rest]
                    return self._shortened(
                        chain, lambda few: bool(self._contradiction_after(grid, few))
                    )
        return None

    def _shortened(self, chain: Chain, still_works: Callable[[Chain], bool]) -> Chain:
        """The chain without the claims that it does not need."""
        for index in reversed(range(len(chain))):
            for claim in each_claim(chain[index].new.true | chain[index].new.false):
                shorter = list(chain)
                shorter[index] = chain[index]._replace(new=chain[index].new.only(~claim))
                if any(shorter[index].new) and still_works(shorter):
                    chain = shorter
        return chain

    def _end_of(self, grid: Grid, chain: Chain) -> Grid | None:
        """None if a link does not follow from those before it."""
        for link in chain:
            found = self.findings(self.with_one_clue, grid)
            if not any(each.source == link.source and each.new.covers(link.new) for each in found):
                return None
            grid = self.claims.add(grid, link.new)
        return grid

    def _contradiction_after(self, grid: Grid, chain: Chain) -> Contradiction | None:
        end = self._end_of(grid, chain)
        return None if end is None else self.contradiction(end)

    def _clauses(self, grid: Grid, chain: Chain) -> list[str]:
        clauses = []
        for link in chain:
            clauses.append(f"{link.source}, {self.say.statement(link.new, grid)}")
            grid = self.claims.add(grid, link.new)
        return clauses

    def _story(self, grid: Grid, chain: Chain) -> tuple[tuple[int, ...], str]:
        """The clues that a chain uses to reach a contradiction, and the explanation."""
        contradiction = self._contradiction_after(grid, chain)
        assert contradiction is not None
        rows = {row for link in chain for row in link.rows}.union(contradiction.rows)
        ending = f"and so {contradiction.how}" if chain else contradiction.how
        return tuple(rows), "; ".join([*self._clauses(grid, chain), ending])
