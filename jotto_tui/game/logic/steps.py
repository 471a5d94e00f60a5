"""The steps that lead from the clues to all that they prove, each the easiest at its turn."""

from collections.abc import Iterable, Iterator, Sequence

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Grid, claims_of
from jotto_tui.game.logic.phrases import capitalized
from jotto_tui.game.logic.reasoner import Reasoner
from jotto_tui.game.notes import Fact, Note, Step
from jotto_tui.game.rules import Rules

NO_MORE = Step("Logic has no more to give.", "It finds nothing else in these clues alone.")
ALL_KNOWN = NO_MORE._replace(reason="Every place is known.")
NO_LOGIC = Step("Logic cannot help here.", "A plug-in's scoring may mean anything.")


def steps(
    clues: Sequence[Clue],
    rules: Rules,
    alphabet: str,
    pause: Pause = no_pause,
    marked: Iterable[Fact] = (),
) -> Iterator[Step]:
    """Every step in order, and then one without facts that says why there are no more.

    They build on what is `marked`, but only as far as the clues prove it.
    """
    if not rules.has_standard_scoring:
        yield NO_LOGIC
        return
    claims = claims_of(rules, alphabet)
    reasoner = Reasoner(claims, clues, pause)
    thorough = Reasoner(claims, clues, pause, is_thorough=True)
    said = claims.stated(marked)
    grid = claims.add(claims.start, said.common(reasoner.proven(said.true | said.false)))
    is_sound = reasoner.allows(grid)
    while is_sound:
        finding = reasoner.easiest(grid)
        if finding is None and claims.is_small:
            finding = thorough.easiest(grid)
        if finding is None:
            yield NO_MORE if grid.open(claims.all_cells) else ALL_KNOWN
            return
        conclusion = capitalized(reasoner.say.statement(finding.new, grid)) + "."
        grid = claims.add(grid, finding.new)
        is_sound = not reasoner.breach(grid)
        if is_sound:
            rows, facts = tuple(sorted(finding.rows)), tuple(claims.facts(finding.new, grid))
            yield Step(conclusion, finding.reason, rows, facts, finding.pattern)
    yield _wrong_clues(reasoner, claims.start)


def proven(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> dict[str, Note]:
    """The symbols that the steps would show to be in or out, without the work of saying why."""
    if not rules.has_standard_scoring:
        return {}
    claims = claims_of(rules, alphabet)
    return claims.notes(Reasoner(claims, clues, pause).proven(claims.first_copies))


def _wrong_clues(reasoner: Reasoner, start: Grid) -> Step:
    """Clues that a person entered may contradict each other."""
    rows = reasoner.rows_against(start)
    conclusion = f"The score of {reasoner.say.guesses(rows)} cannot be right."
    if len(rows) > 1:
        conclusion = f"The scores of {reasoner.say.guesses(rows)} cannot all be right."
    return Step(conclusion, capitalized(reasoner.with_only(rows).why_impossible(start)) + ".", rows)
