"""The steps that lead from the clues to all that they prove, each the easiest at its turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import claims_of
from jotto_tui.game.logic.phrases import capitalized
from jotto_tui.game.logic.reasoner import Reasoner
from jotto_tui.game.notes import Fact, Note, PlaceFact, Step
from jotto_tui.game.position import Position
from jotto_tui.game.rules import ALLOW_REPEATS, Rules

NO_MORE = Step("Logic has no more to give.", "It finds nothing else in these clues alone.")
ALL_KNOWN = NO_MORE._replace(reason="Every place is known.")
WITHHELD = Step("The rest is withheld.", "These clues spell an offensive word.")
NO_CLUES = Step("There is no clue yet.", "Make a guess, and logic has something to go on.")
NO_LOGIC = Step("Logic cannot help here.", "A plug-in's scoring may mean anything.")


def steps(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> Iterator[Step]:
    """Every step in order, and then one without facts that says why there are no more."""
    claims = claims_of(rules, alphabet)
    reasoner = Reasoner(claims, clues, pause)
    if not rules.has_standard_scoring or reasoner.allows(claims.start):
        yield from steps_after((), clues, rules, alphabet, pause)
        return
    with_repeats = claims_of(replace(rules, repeats=True), alphabet)
    if not rules.repeats and Reasoner(with_repeats, clues, pause).allows(with_repeats.start):
        yield Step(
            f"These clues need a secret that repeats a {rules.symbols.symbol}.", ALLOW_REPEATS
        )
    else:
        yield _wrong_clues(reasoner)


def steps_for(position: Position, pause: Pause = no_pause) -> Iterator[Step]:
    """The steps for clues that a person entered. They stop short of spelling a withheld word."""
    withheld, places = position.withheld_words, ["_"] * position.rules.length
    for step in steps(position.clues, position.rules, position.lexicon.alphabet, pause):
        for fact in step.facts:
            if isinstance(fact, PlaceFact) and fact.is_there:
                places[fact.place] = fact.symbol
        if "".join(places) in withheld:
            yield WITHHELD
            return
        yield step


def steps_after(
    marked: Iterable[Fact], clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause
) -> Iterator[Step]:
    """The steps that build on what is marked, as far as the clues prove it."""
    if not rules.has_standard_scoring:
        yield NO_LOGIC
        return
    if not clues:
        yield NO_CLUES
        return
    claims = claims_of(rules, alphabet)
    reasoner = Reasoner(claims, clues, pause)
    thorough = Reasoner(claims, clues, pause, is_thorough=True)
    said = claims.stated(marked)
    grid = claims.add(claims.start, said.common(reasoner.proven(said.true | said.false)))
    while finding := reasoner.easiest(grid) or (claims.is_small and thorough.easiest(grid)):
        conclusion = capitalized(reasoner.say.statement(finding.new, grid)) + "."
        grid = claims.add(grid, finding.new)
        if reasoner.contradiction(grid):  # In a large game, the search may not have noticed.
            yield _wrong_clues(reasoner)
            return
        rows, facts = tuple(sorted(finding.rows)), tuple(claims.facts(finding.new, grid))
        yield Step(conclusion, finding.reason, rows, facts, finding.pattern)
    yield NO_MORE if grid.open(claims.all_cells) else ALL_KNOWN


def proven(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> dict[str, Note]:
    """The symbols that the steps would show to be in or out, without the work of saying why."""
    if not rules.has_standard_scoring:
        return {}
    claims = claims_of(rules, alphabet)
    return claims.notes(Reasoner(claims, clues, pause).proven(claims.first_copies))


def _wrong_clues(reasoner: Reasoner) -> Step:
    """Clues that a person entered may contradict each other."""
    start = reasoner.claims.start
    rows = reasoner.rows_against(start)
    conclusion = f"The score of {reasoner.say.guesses(rows)} cannot be right."
    if len(rows) > 1:
        conclusion = f"The scores of {reasoner.say.guesses(rows)} cannot all be right."
    return Step(conclusion, capitalized(reasoner.with_only(rows).why_impossible(start)) + ".", rows)
