"""One plain sentence on how a guess differs from the coach's."""

from jotto_tui.game.position import Position
from jotto_tui.game.text import count_of
from jotto_tui.solver.judging import Judgment

NOTICEABLE_CHANCE = 0.02


def verdict_on(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    symbols = position.rules.symbols
    guess, best = symbols.show(yours.guess), symbols.show(coach.guess)
    if yours.guess == coach.guess:
        return f"{guess} is the coach's choice too."
    if judgment.is_tie:
        if yours.to_go < coach.to_go - 0.02:
            return f"{guess} is at least as good as the coach's {best}."
        return f"{guess} ties with the coach's {best}."
    if not yours.could_be_secret and position.guesses_left == 1:
        return f"{guess} could not win on the last guess, and {best} could."
    if not yours.could_be_secret and yours.groups == 1:
        return f"{guess} could tell nothing new, so it cost a whole turn."
    if yours.win_chance is not None and coach.win_chance is not None:
        gave_away = coach.win_chance - yours.win_chance
        if gave_away >= NOTICEABLE_CHANCE or coach.to_go >= yours.to_go:
            return (
                f"{best} gives a better chance of winning in time: "
                f"{coach.win_chance:.0%}, against {yours.win_chance:.0%} for {guess}."
            )
    saving = yours.to_go - coach.to_go
    return f"{_advantage(judgment, position)}, which saves {saving:.2f} guesses on average."


def _advantage(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    symbols = position.rules.symbols
    guess, best = symbols.show(yours.guess), symbols.show(coach.guess)
    if coach.groups > yours.groups:
        return f"{best} makes {coach.groups:,} groups where {guess} makes {yours.groups:,}"
    if coach.could_be_secret and not yours.could_be_secret and coach.to_go < 2.5:
        return f"Unlike {guess}, {best} could win at once"
    if coach.largest < yours.largest:
        most = count_of(coach.largest, symbols.noun)
        return f"{best} leaves at most {most} where {guess} can leave {yours.largest:,}"
    if position.chosen and coach.could_be_secret and coach.to_go < 2:
        return f"{best} is likelier to be the secret than {guess}"
    return f"What {best} leaves is easier to tell apart than what {guess} leaves"
