"""Drills, in which the player works on a bad habit by replaying their worst turns."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.clue_wording import broken_clue
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Drill, Practice, Setup
from jotto_tui.game.record import Record
from jotto_tui.play.grading import cost_of
from jotto_tui.play.habits import NOTICEABLE_COST, MistakeKind
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.review import Review

TURNS = 5
WORTH_PRACTICE = 0.1
"""Drill a turn only if its mistake added at least this much to the expected number of guesses."""


def drill_of(habit: MistakeKind, history: Sequence[GameSummary]) -> Drill:
    """Make a drill that replays the turns at which one bad habit wasted the most guesses.

    Each past game gives one turn at most. The games that were drilled least often come first.
    """
    costliest: dict[str, int] = {}
    for game, turn in habit.examples:
        if turn.can_practice and turn.cost >= WORTH_PRACTICE:
            costliest.setdefault(game.id, turn.number)
    times_drilled = Counter(game.drilled for game in history if game.drilled and game.finished)
    game_ids = sorted(costliest, key=lambda game_id: times_drilled[game_id])[:TURNS]
    return Drill(tuple((game_id, costliest[game_id]) for game_id in game_ids), 0, habit.kind)


def setup_of(drill: Drill, lobby: Lobby) -> Setup | None:
    """Set up a practice game for the drill's current turn, or return None if no turn is left.

    A turn is skipped if the saved game that it comes from cannot be opened.
    """
    for step in range(drill.step, len(drill.turns)):
        game_id, turn = drill.turns[step]
        with suppress(JottoError):
            setup = _review_of(game_id, lobby).practice(turn)
            return replace(setup, drill=drill._replace(step=step))
    return None


def next_turn(record: Record, lobby: Lobby) -> Setup | None:
    """Set up the practice game that follows `record` in its drill.

    Return None if `record` is the drill's last game, or is not part of a drill.
    """
    drill = _drill_in(record)
    return setup_of(drill._replace(step=drill.step + 1), lobby) if drill else None


def verdict(record: Record, lobby: Lobby, pause: Pause = no_pause) -> str | None:
    """Say whether the player's guess in a drill beat their original guess at the same turn."""
    drill = _drill_in(record)
    if drill is None:
        return None
    game_id, turn = drill.turns[drill.step]
    try:
        review = _review_of(game_id, lobby)
        guess, old_guess = record.board.own_guesses[0], review.position.clues[turn][0]
        now, then = review.try_word(turn, guess, pause), review.try_word(turn, old_guess, pause)
    except (JottoError, IndexError):  # The original game is gone, or no guess was made.
        return None
    rules = record.board.rules
    show, cost, old_cost = rules.symbols.show, cost_of(now), cost_of(then)
    is_cheaper = cost < old_cost - NOTICEABLE_COST
    judgment = "Better" if is_cheaper or now.skill == 100 else "No better"
    if why := broken_clue(guess, review.position.clues[:turn], rules):
        # The player's new guess contradicts a clue, so it cannot win. But it may be a "probe",
        # played only to gain information. Praise it only if it is as good as the coach's guess
        # (skill 100), or if this is a drill on probing and it beats the player's old guess.
        if now.skill < 100 and not (drill.habit == "missed_probe" and is_cheaper):
            return f"No better: {show(guess)} ignores a clue. {why}."
        judgment = "A good probe"
    if now.coach is None or now.skill == 100:
        before = f"Your old {show(old_guess)} cost {old_cost:.2f}"
        return f"{judgment}: {show(guess)} matches the coach. {before}"
    costs = f"{show(guess)} costs {cost:.2f} guesses"
    if guess != old_guess:
        costs += f", your old {show(old_guess)} {old_cost:.2f}"
    return f"{judgment}: {costs}. Coach: {show(now.coach.guess)}"


def _review_of(game_id: str, lobby: Lobby) -> Review:
    return Review.of_session(lobby.open(game_id), JudgingRule.of(lobby.known_games()))


def _drill_in(record: Record) -> Drill | None:
    return record.mode.drill if isinstance(record.mode, Practice) else None
