"""Finds the easiest next step: one simple deduction ("pattern"), or a proof by contradiction."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple

from jotto_tui.game.logic.claims import Count, Grid, each_claim, lowest
from jotto_tui.game.logic.patterns import Cases, Chain, Finding, Pattern, Patterns
from jotto_tui.game.logic.phrases import Phrases
from jotto_tui.game.logic.search import ProofSearch, fewest
from jotto_tui.game.notes import Technique

MOST_SYMBOLS_PLACED = 5
"""To keep a step short, its conclusion lists no more than about this many facts."""
SHORT_ARGUMENT = 60
"""If a proof has at most this many words, accept it without looking for a better one."""
LONG_ARGUMENT = 350
"""In a game with many possible secrets, a proof of more words than this is too long to show."""
MOST_CASES = 4
SEARCHED = "This takes a search, too long to tell. The computer tried every secret, and {}."


class Line(NamedTuple):
    """One line of an explanation: its text, the clues it cites, and the facts assumed so far."""

    text: str
    rows: tuple[int, ...] = ()
    supposed: Grid | None = None


class Argument(NamedTuple):
    """A proof: its kind of reasoning, the new facts that it proves, and its lines of text."""

    technique: Technique
    new: Grid
    lines: list[Line]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for line in self.lines for row in line.rows}))


class Reasoner(Patterns):
    def easiest(self, grid: Grid, wanted: int) -> Argument | None:
        """Find the easiest proof of a new fact. `wanted` has the claims that are worth proving."""
        if argument := self.by_pattern(grid, wanted):
            return argument
        facts = list(self.claims.by_importance(self._provable.only(grid.open(wanted))))
        short = self.by_short_argument(grid, facts)
        if not facts or (short and _length(short.lines) <= SHORT_ARGUMENT):
            return short
        if self.claims.rules.uses("word_list") and not self.claims.is_small:
            # Prove only which letters are in the word, not where: players can unscramble them.
            facts = [fact for fact in facts if any(fact.only(self.claims.first_copies))]
        return self._by_long_argument(grid, facts) if facts else None

    def by_pattern(self, grid: Grid, wanted: int) -> Argument | None:
        """Find a simple deduction. Leave out trivia like "no third R", unless it is `wanted`."""
        self.pause()
        claims = self.claims
        for patterns in (self.with_one_clue, self.with_more_clues):
            for found in filter(None, (pattern(grid) for pattern in patterns(grid))):
                false = found.new.false & (wanted | claims.all_cells)
                surplus = list(claims.symbols_in(false & claims.all_cells))[MOST_SYMBOLS_PLACED:]
                if any(new := Grid(found.new.true, false & ~sum(map(claims.about, surplus)))):
                    text = f"{found.reason(self.say.given(grid), new)}."
                    return Argument(found.technique, new, [Line(text, found.rows)])
        return None

    def by_short_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument | None:
        """Prove one of `facts` by contradiction. Allow just one round of one-clue deductions."""
        arguments = self._supposing(grid, facts, self.with_one_clue(grid), rounds=1)
        return min(arguments, key=partial(self._cost, grid), default=None)

    def _by_long_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument:
        """Prove one of `facts` by contradiction. If no proof is readable, use brute force."""
        claims, easy = self.claims, self.with_one_clue(grid)
        every = easy + self.with_more_clues(grid)
        orders = (easy, easy[::-1], every)  # The order of the deductions affects a proof's length.
        arguments = [found for order in orders for found in self._supposing(grid, facts, order)]
        for splits in range(1, claims.length if claims.is_small else 2):
            arguments = arguments or list(self._supposing(grid, facts, every, splits=splits))
        found = min(arguments, key=partial(self._cost, grid), default=None)
        if found and (claims.is_small or _length(found.lines) <= LONG_ARGUMENT):
            return found
        # Brute force teaches the player nothing, so settle several facts in this one step.
        rows = self.rows_against(claims.add(grid, facts[0].opposite))
        others = facts[1:MOST_SYMBOLS_PLACED]
        alike = [fact for fact in others if not self.allows(claims.add(grid, fact.opposite), rows)]
        new = claims.essential(Grid.union([facts[0], *alike]), grid)
        return Argument("search", new, [Line(SEARCHED.format("all that fit agree on this"), rows)])

    def _cost(self, grid: Grid, argument: Argument) -> float:
        """Rate a proof by its word count. Lower is better. Settling more facts earns a discount."""
        after = self.claims.add(grid, argument.new)
        settled = grid.open(after.true | after.false).bit_count()
        return float(_length(argument.lines) / max(1, settled) ** 0.25)

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Tell whether a secret may fit `grid` and the clues at `rows` (by default, all clues)."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return ProofSearch(self.claims, counts, self.pause).allows(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Find which claims in the bit set `questions` the clues prove true, and which false."""
        return ProofSearch(self.claims, self.counts, self.pause).proven(questions)

    @cached_property
    def _provable(self) -> Grid:
        return self.proven(self.worth_a_step | self.trivia)

    def rows_against(self, grid: Grid) -> tuple[int, ...]:
        """Return the rows of a minimal set of clues that contradict the facts in `grid`."""
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def is_broken(self, grid: Grid) -> bool:
        """Tell whether the facts in `grid` break a clue or a rule outright, with no reasoning."""
        counts = self.counts + self.claims.rule_counts
        return bool(grid.contradictions) or not all(count.ways(grid) for count in counts)

    def why_impossible(self, grid: Grid) -> str:
        """Explain, over one or more lines, why no secret fits both `grid` and the clues."""
        say, patterns = self.say.given(grid), self.with_one_clue(grid) + self.with_more_clues(grid)
        chain = self._refutation(say, patterns, splits=1)
        if chain is None or _length(lines := self._lines(say, chain)) > LONG_ARGUMENT:
            return SEARCHED.format("none fits")
        return "\n".join(line.text for line in lines)

    def _supposing(
        self, grid: Grid, facts: Sequence[Grid], patterns: list[Pattern], **limits: int
    ) -> Iterator[Argument]:
        """Prove `facts` by contradiction. Merge proofs that differ only in the symbol they name."""
        alike: dict[str, list[Argument]] = {}
        before = Phrases(self.claims, self.clues, grid, grid)
        for fact in facts:
            say = before.given(fact.opposite)
            if (chain := self._refutation(say, patterns, **limits)) is not None:
                lines = [Line(f"Suppose {before.statement(fact.opposite)}.", (), say.grid)]
                lines += self._lines(say, chain)
                name = say.names(self.claims.symbols_in(fact.true | fact.false)).lower()
                texts = (re.sub(rf"\b{name}s?\b", "*", line.text.lower()) for line in lines)
                words = [sorted(re.findall(r"[\w*]+", text)) for text in texts]
                alike.setdefault(str(words), []).append(Argument("suppose", fact, lines))
        for proofs in alike.values():
            new, lines = Grid.union(proof.new for proof in proofs), proofs[0].lines
            first, *others = self.claims.symbols_in(new.true | new.false)
            if others:
                swap = f"{before.names(others, 'or')} instead of {before.names(first)}"
                proved = before.statement(proofs[0].new)
                lines.append(Line(f"So {proved}. The same steps work with {swap}."))
            yield Argument("suppose", new, lines)

    def _refutation(
        self, say: Phrases, patterns: list[Pattern], rounds: int = 8, splits: int = 0
    ) -> Chain | None:
        """Find deductions that end in a contradiction. `splits` limits how deep cases may nest."""
        chains = self._spread(say.grid, patterns, rounds)[:4]
        if end := self._follow(say.grid, chains[0])[1]:
            # The deductions ran out with no contradiction, so go on from there by cases.
            endings = self._by_cases(say.given(end), patterns, splits) if splits else ()
            chains = [[*chains[0], (ending, -1)] for ending in endings]
        chains = [self._shortened(say.grid, chain) for chain in chains]
        return min(chains, key=lambda chain: _length(self._lines(say, chain)), default=None)

    def _by_cases(self, say: Phrases, patterns: list[Pattern], splits: int) -> Iterator[Pattern]:
        """Yield proofs by cases: list the few ways that a clue could be met, and refute each."""
        for count in self.open_counts(say.grid) + self.claims.place_counts:
            choices, cases = say.grid.open(count.claims), []
            if not 1 < count.ways(say.grid) <= MOST_CASES or choices & self.claims.later_copies:
                continue
            groups = [*self.claims.places, self.claims.all_copies]  # Order the cases by place.
            singles = [claim for group in groups for claim in each_claim(choices & group)]
            for way in combinations(singles, count.needed(say.grid)):
                case = Grid(true=sum(way))
                chain = self._refutation(say.given(case), patterns, splits=splits - 1)
                if chain is None:
                    break
                cases.append((case, chain))
            else:
                yield partial(self._no_case_works, count, cases)

    def _no_case_works(self, count: Count, cases: Cases, grid: Grid) -> Finding | None:
        """Report a contradiction if `cases` cover every way to satisfy `count`, and each fails."""
        fails = (self._breaks(self.claims.add(grid, case), chain) for case, chain in cases)
        if count.ways(grid) != len(cases) or not all(fails):
            return None
        return Finding("", Grid(), count.rows, lambda say, _: say.needs(count), [count], cases)

    def _spread(self, grid: Grid, patterns: list[Pattern], rounds: int) -> list[Chain]:
        """Keep applying `patterns` until they contradict each other, or find nothing more."""
        chain: Chain = []
        end = None if grid.contradictions else grid
        while end:
            self.pause()
            fitting = [(pattern, found) for pattern in patterns if (found := pattern(end))]
            if broken := [[*chain, (each, -1)] for each, found in fitting if not any(found.new)]:
                return broken
            if not fitting or not rounds:
                break
            links = [(pattern, -1) for pattern, _ in fitting]
            chain, end, rounds = chain + links, self._follow(end, links)[1], rounds - 1
        return [chain]

    def _follow(self, grid: Grid, chain: Chain) -> tuple[list[Finding], Grid | None]:
        """Apply a chain of deductions. Return their findings, and the facts reached, if any."""
        path: list[Finding] = []
        for pattern, mask in chain:
            if grid.contradictions or not (found := pattern(grid)):
                continue
            if not any(found.new):
                return [*path, found], None
            if any(new := Grid(found.new.true, found.new.false & mask)):
                path.append(found._replace(new=new))
                grid = self.claims.add(grid, new)
        return ([*path, self.no_room(grid)], None) if grid.contradictions else (path, grid)

    def _breaks(self, grid: Grid, chain: Chain) -> bool:
        return self._follow(grid, chain)[1] is None

    def _shortened(self, grid: Grid, chain: Chain) -> Chain:
        """Trim `chain` to only the steps and facts that it needs to reach its contradiction."""
        for index in reversed(range(len(chain))):
            self.pause()
            if self._breaks(grid, shorter := chain[:index] + chain[index + 1 :]):
                chain = shorter
        path, _ = self._follow(grid, chain)
        for index, found in reversed(list(enumerate(path[: len(chain)]))):
            kept = found.new.false
            for symbol in self.claims.symbols_in(kept):
                fewer = kept & ~self.claims.about(symbol)
                shorter = [*chain[:index], (chain[index][0], fewer), *chain[index + 1 :]]
                kept = fewer if self._breaks(grid, shorter) else kept
            chain = [*chain[:index], (chain[index][0], kept), *chain[index + 1 :]]
        return chain

    def _lines(self, say: Phrases, chain: Chain, within: str = "") -> list[Line]:
        """Write a proof as text, with a line for each deduction and for each case."""
        claims, lines = self.claims, []
        for found in self._follow(say.grid, chain)[0]:
            # If R has no place left, say "So R is out" before a line relies on that fact.
            used = Grid.union(Grid(false=say.lost(count)) for count in found.uses)
            for symbol in claims.symbols_in(used.false & claims.all_copies):
                limit = Grid(false=lowest(say.grid.false & claims.copies[symbol]))
                if not say.told.covers(limit):
                    cells = claims.cells[symbol]
                    why = say.only_left(Count("symbol", cells, bool(cells & ~say.grid.false)))
                    lines.append(Line(f"{why}. So {say.statement(limit)}.", (), say.grid))
                    say = say.given(limit)
            ending = f"So {say.statement(found.new)}" if any(found.new) else "That cannot be"
            text = f"{found.reason(say, found.new)}. {'Try each case' if found.cases else ending}."
            say = say.given(found.new)
            lines.append(Line(text, found.rows, say.grid))
            for number, (case, rest) in enumerate(found.cases, 1):
                inside, name = say.given(case), f"{within}{number}"
                opening = f"Case {name}: suppose {'instead ' if number > 1 else ''}that"
                lines.append(Line(f"{opening} {say.statement(case)}.", (), inside.grid))
                lines += self._lines(inside, rest, f"{name}.")
            if found.cases:
                lines.append(Line("One of those cases had to work, and none does.", (), say.grid))
        return lines


def _length(lines: Iterable[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)
