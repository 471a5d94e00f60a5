"""Finds the easiest next step: one pattern, or a chain of them after a supposition or in cases."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from jotto_tui.base.text import join_words, ordinal
from jotto_tui.game.logic.claims import Grid, each_claim
from jotto_tui.game.logic.patterns import Finding, Pattern, Patterns
from jotto_tui.game.logic.phrases import number
from jotto_tui.game.logic.search import ProofSearch, fewest
from jotto_tui.game.notes import MOST_WORDS, Technique

MOST_CASES = 4
MOST_ROUNDS = 8
"""How many times in a row the patterns are applied to what a supposition has led to."""
MOST_LINES = 14
"""In a large game, a longer argument is not told. The step says that it takes a search."""
ENDINGS_TRIED = 4
"""Of the contradictions that a supposition reaches, the briefest of this many is told."""
FACTS_TRIED = 12
"""Cases inside a supposition are slow to find, so they are tried for this many facts."""


class Line(NamedTuple):
    """A part of an argument, with the clues that it uses and all that is supposed at its end."""

    text: str
    rows: tuple[int, ...] = ()
    supposed: Grid | None = None


class Argument(NamedTuple):
    """The new claims of a step, and the lines that lead to them."""

    technique: Technique
    new: Grid
    lines: list[Line]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for line in self.lines for row in line.rows}))


Chain = list[tuple[Pattern, int]]
"""Patterns to apply in order, each with a mask of the claims to keep from its finding."""


class Path(NamedTuple):
    """What a chain finds. Each finding comes with the grid that it was found in."""

    findings: list[tuple[Finding, Grid]]
    end: Grid | None
    """None if the last finding is a contradiction."""


class Reasoner(Patterns):
    def easiest(self, grid: Grid) -> Argument | None:
        """Find the easiest argument for a fact that the grid lacks, if the clues prove one."""
        if argument := self.by_pattern(grid):
            return argument
        facts = list(self.claims.by_importance(self._truth.only(grid.open(self.worth_a_step))))
        if not facts:
            return None
        return self.by_short_argument(grid, facts) or self._by_long_argument(grid, facts)

    def by_pattern(self, grid: Grid) -> Argument | None:
        self.pause()
        for patterns in (self.with_one_clue, self.with_more_clues):
            for pattern in patterns(grid):
                if (found := pattern(grid)) and any(found.new):
                    line = Line(found.reason(found.new), found.rows)
                    return Argument(found.technique, found.new, [line])
        return None

    def by_short_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument | None:
        """Prove one of the facts by a short supposition, or any facts by cases."""
        easy = self.with_one_clue(grid)
        if found := self._briefest(self._suppositions(grid, facts, easy, 0)):
            return found
        return self._briefest(self._by_cases(grid, easy), self._suppositions(grid, facts, easy, 1))

    def _by_long_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument:
        """Prove one of the facts by the briefest supposition there is, or else by a search."""
        easy = self.with_one_clue(grid)
        every = easy + self.with_more_clues(grid)
        found = self._briefest(
            *(self._suppositions(grid, facts, some, MOST_ROUNDS) for some in (easy, every))
        )
        for depth in (1, 2) if self.claims.is_small else (1,):
            nested = self._suppositions(
                grid, facts[: FACTS_TRIED // depth**2], every, MOST_ROUNDS, depth
            )
            found = found or self._briefest(nested)
        if found and (self.claims.is_small or len(found.lines) <= MOST_LINES):
            return found
        # There is nothing to say of any one fact, so all that the same clues prove is told at once.
        add = self.claims.add
        rows = self.rows_against(add(grid, facts[0].opposite))
        alike = [fact for fact in facts[1:] if not self.allows(add(grid, fact.opposite), rows)]
        new = self.claims.essential(Grid.union([facts[0], *alike[:MOST_CASES]]), grid)
        return Argument("search", new, [Line(self._searched(rows, "any other way"), rows)])

    def _briefest(self, *arguments: Iterable[Argument]) -> Argument | None:
        """Choose the argument with the fewest words, allowing more to one that proves more."""

        def length(argument: Argument) -> float:
            facts = (argument.new.true | argument.new.false).bit_count()
            return float(_words(argument.lines) / facts**0.4)

        return min((each for some in arguments for each in some), key=length, default=None)

    def _searched(self, rows: Sequence[int], way: str) -> str:
        return (
            "This takes a search, with too many cases to tell. The computer tried them all, and "
            f"found no secret that fits {self.say.guesses(rows) if rows else 'the rules'} {way}."
        )

    # Questions that need no reason.

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Tell whether a secret may fit the grid, and these clues or all of them."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return ProofSearch(self.claims, counts, self.pause).allows(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Find which of the claims the clues force to be true or false."""
        return ProofSearch(self.claims, self.counts, self.pause).proven(questions)

    @cached_property
    def _truth(self) -> Grid:
        return self.proven(self.worth_a_step)

    def rows_against(self, grid: Grid) -> tuple[int, ...]:
        """Find the fewest clues that rule the grid out."""
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def is_broken(self, grid: Grid) -> bool:
        """Tell whether the grid breaks a clue or a rule outright, with no reasoning."""
        counts = self.counts + self.claims.rule_counts
        return bool(grid.true & grid.false) or not all(count.ways(grid) for count in counts)

    # Supposing.

    def why_impossible(self, grid: Grid) -> str:
        """Word why nothing fits both the grid and the clues, a line for each part."""
        patterns = self.with_one_clue(grid) + self.with_more_clues(grid)
        lines = self._refutation(grid, patterns, MOST_ROUNDS, depth=1)
        if lines and len(lines) <= MOST_LINES:
            return "\n".join(line.text for line in lines)
        return self._searched(range(len(self.clues)), "that way")

    def _suppositions(
        self,
        grid: Grid,
        facts: Sequence[Grid],
        patterns: list[Pattern],
        rounds: int,
        depth: int = 0,
    ) -> Iterator[Argument]:
        """Prove each fact that can be proved by supposing its opposite."""
        claims, say = self.claims, self.say
        proofs = {}
        for fact in facts:
            supposed = claims.add(grid, fact.opposite)
            if lines := self._refutation(supposed, patterns, rounds, depth):
                first = Line(
                    f"Suppose {self._with_effects(fact.opposite, grid, lines)}", (), supposed
                )
                proofs[fact] = [first, *lines]
        outlines = {fact: self._outline(fact, lines) for fact, lines in proofs.items()}
        for fact, lines in proofs.items():
            alike = sum(other.false for other in proofs if outlines[other] == outlines[fact])
            if others := alike & ~fact.false:
                cases = say.statement(Grid(others), grid).replace(" and ", " or ")
                also = f"The same happens if {cases.replace(' are ', ' is ')}."
                lines = [*lines, Line(also, (), lines[-1].supposed)]
            yield Argument("suppose", Grid(fact.true, alike), lines)

    def _outline(self, fact: Grid, lines: Sequence[Line]) -> object:
        """Reduce a supposition to what it has in common with others that fail in the same way."""
        claims = self.claims
        if not fact.false & (claims.all_cells | claims.first_copies):
            return fact
        name = self.symbols.spoken(next(claims.symbols_in(fact.false)))
        ending = set(re.findall(r"\w+", lines[-1].text)) - {name}
        return bool(fact.false & claims.all_cells), [line.rows for line in lines], ending

    def _refutation(
        self, grid: Grid, patterns: list[Pattern], rounds: int, depth: int, label: str = "Case "
    ) -> list[Line] | None:
        """Lead the grid to a contradiction, splitting it into cases at most `depth` times over."""
        chains, end = self._spread(grid, patterns, rounds)
        if end is None:
            shortened = (self._shortened(grid, chain, None) for chain in chains[:ENDINGS_TRIED])
            return min((self._lines(self._follow(grid, chain)) for chain in shortened), key=_words)
        found = []
        for heading, cases in self._splits(grid) if depth else ():
            lines = [heading]
            for index, case in enumerate(cases, 1):
                supposed, name = self.claims.add(grid, Grid(case.true)), f"{label}{index}"
                rest = self._refutation(supposed, patterns, rounds, depth - 1, f"{name}.")
                if rest is None:
                    break
                text = f"{name}: {self._with_effects(Grid(case.true), grid, rest)}"
                lines += [Line(text, (), supposed), *rest]
            else:
                found.append(lines)
        return min(found, key=_words, default=None)

    # Cases.

    def _splits(self, grid: Grid) -> Iterator[tuple[Line, list[Grid]]]:
        """Give each count that can be met in only a few ways, as a heading and those ways."""
        claims, say = self.claims, self.say
        for count in self.open_counts(grid) + claims.place_counts:
            choices = grid.open(count.claims)
            if not 2 <= count.ways(grid) <= MOST_CASES:
                continue
            ways = map(sum, combinations(each_claim(choices), count.needed(grid)))
            # A second copy without the first is no case.
            cases = [
                Grid(n, choices ^ n)
                for n in ways
                if claims.add(Grid(), Grid(n)).true & choices == n
            ]
            if count.rows:
                choice = say.needs(count, grid)
            else:
                names = join_words(map(self.symbols.spoken, claims.symbols_in(choices)), "or")
                choice = f"{ordinal(claims.places.index(count.claims))} place can only be {names}"
            if len(cases) > 1:
                yield (
                    Line(f"{choice}. That gives {number(len(cases))} cases.", count.rows, grid),
                    cases,
                )

    def _by_cases(self, grid: Grid, patterns: list[Pattern]) -> Iterator[Argument]:
        """Follow each case of a split to its end, and give all that the cases share."""
        claims = self.claims
        # A limit on copies may follow from a case unseen, so it is left to a supposition.
        limits = claims.all_copies & ~claims.first_copies
        for heading, cases in self._splits(grid):
            shared, chains = Grid(self.worth_a_step, self.worth_a_step & ~limits), []
            for case in cases:
                (chain, *_), end = self._spread(claims.add(grid, case), patterns, MOST_ROUNDS)
                shared = shared.common(end or Grid())  # An impossible case is for supposing too.
                chains.append(chain)
            if any(new := claims.essential(shared, grid)):
                lines = [
                    self._case_line(grid, *each, new) for each in zip(cases, chains, strict=True)
                ]
                if all(_words([line]) <= MOST_WORDS for line in lines):
                    yield Argument("cases", new, [heading, *lines])

    def _case_line(self, grid: Grid, case: Grid, chain: Chain, goal: Grid) -> Line:
        """Word how one case leads to the goal, leaving out what it does not need."""
        add, say = self.claims.add, self.say
        chain = self._shortened(add(grid, case), chain, goal)
        for claim in each_claim(case.false):
            if self._reaches(add(grid, case.only(~claim)), chain, goal):
                case = case.only(~claim)
        path = self._follow(add(grid, case), chain)
        links = self._lines(path)
        told = Grid.union([case, *(found.new for found, _ in path.findings)])
        parts = [f"{say.statement(Grid(false=case.false), grid)}."] if case.false else []
        parts += [link.text for link in links]
        if any(untold := goal.only(~(told.true | told.false))):
            parts.append(f"{'Then ' if parts else ''}{say.statement(untold, grid)}.")
        text = f"If {say.statement(Grid(case.true), grid)}: {' '.join(parts)}".replace("\n", " ")
        return Line(text, tuple(row for link in links for row in link.rows), path.end)

    # Chains of patterns.

    def _spread(
        self, grid: Grid, patterns: list[Pattern], rounds: int
    ) -> tuple[list[Chain], Grid | None]:
        """Apply all the patterns that fit, round after round.

        Gives the chain and the grid that it reaches, or else a chain to each contradiction and None.
        """
        chain: Chain = []
        for rounds_left in reversed(range(rounds + 1)):
            self.pause()
            if grid.true & grid.false:
                return [chain], None
            fitting = [(pattern, found) for pattern in patterns if (found := pattern(grid))]
            if broken := [[*chain, (each, -1)] for each, found in fitting if not any(found.new)]:
                return broken, None
            if not (fitting and rounds_left):
                break
            links = [(pattern, -1) for pattern, _ in fitting]
            chain += links
            if (end := self._follow(grid, links).end) is None:
                return [chain], None
            grid = end
        return [chain], grid

    def _follow(self, grid: Grid, chain: Chain) -> Path:
        """Apply a chain to the grid, passing over any pattern that does not fit."""
        findings = []
        for pattern, mask in chain:
            if grid.true & grid.false or not (found := pattern(grid)):
                continue
            if not any(found.new):
                return Path([*findings, (found, grid)], None)
            if any(new := found.new.only(mask)):
                findings.append((found._replace(new=new), grid))
                grid = self.claims.add(grid, new)
        if grid.true & grid.false:
            return Path([*findings, (self.no_room(grid), grid)], None)
        return Path(findings, grid)

    def _reaches(self, grid: Grid, chain: Chain, goal: Grid | None) -> bool:
        """Tell whether a chain proves the goal, or for a goal of None, ends in a contradiction."""
        end = self._follow(grid, chain).end
        return end is None if goal is None else end is not None and end.covers(goal)

    def _shortened(self, grid: Grid, chain: Chain, goal: Grid | None) -> Chain:
        """Drop the patterns of a chain, and then the symbols, that its goal does not need."""
        claims = self.claims
        for index in reversed(range(len(chain))):
            self.pause()
            if self._reaches(grid, shorter := chain[:index] + chain[index + 1 :], goal):
                chain = shorter
        findings = self._follow(grid, chain).findings[: len(chain)]
        for index, (found, _) in reversed(list(enumerate(findings))):
            for symbol in claims.symbols_in(found.new.true | found.new.false):
                pattern, mask = chain[index]
                link = (pattern, mask & ~claims.cells[symbol] & ~claims.copies[symbol])
                if self._reaches(
                    grid, shorter := [*chain[:index], link, *chain[index + 1 :]], goal
                ):
                    chain = shorter
        return chain

    def _lines(self, path: Path) -> list[Line]:
        """Word each finding of a path, from the last, so that each knows what the later ones use."""
        lines: list[Line] = []
        for found, grid in reversed(path.findings):
            text = f"But {found.reason(found.new)}"
            if any(found.new):
                text = f"{found.reason(found.new)} So {self._with_effects(found.new, grid, lines)}"
            lines.insert(0, Line(text, found.rows, self.claims.add(grid, found.new)))
        return lines

    def _with_effects(self, new: Grid, grid: Grid, later: Sequence[Line]) -> str:
        """State new facts, and name any symbol of a later line that they leave without a place."""
        claims, after = self.claims, self.claims.add(grid, new)
        named = set(re.findall(r"\w+", " ".join(line.text for line in later).lower()))
        lost = grid.open(after.false & ~after.true & ~new.false & claims.first_copies)
        names = [
            name
            for a in claims.symbols_in(lost)
            if (name := self.symbols.spoken(a)).lower() in named
        ]
        effect = f" That leaves no place for {join_words(names, 'or')}." if names else ""
        return f"{self.say.statement(new, grid)}.{effect}"


def _words(lines: Iterable[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)
