"""One plain sentence on how a guess differs from the coach's."""

from jotto_tui.game.position import Position
from jotto_tui.game.text import count_of
from jotto_tui.solver.judging import MISS_COUNTS_AS, Judgment

NOTICEABLE_CHANCE = 0.02
NOTICEABLE_GUESSES = 0.02
LIKELY = 0.25


def verdict_on(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    symbols = position.rules.symbols
    guess, best = symbols.show(yours.guess), symbols.show(coach.guess)
    if yours.guess == coach.guess:
        return f"{guess} is the coach's choice too."
    if judgment.is_tie:
        if yours.to_go < coach.to_go - NOTICEABLE_GUESSES:
            return f"{guess} is at least as good as the coach's {best}."
        return f"{guess} ties with the coach's {best}: on average it finds the secret as soon."
    if not yours.could_be_secret and position.guesses_left == 1:
        return f"{guess} could not win on the last guess, and {best} could."
    if not yours.could_be_secret and yours.groups == 1:
        return f"{guess} could tell nothing new, so it cost a whole turn."
    saving = yours.to_go - coach.to_go
    if yours.win_chance is not None and coach.win_chance is not None:
        gave_away = coach.win_chance - yours.win_chance
        if gave_away >= NOTICEABLE_CHANCE:
            return (
                f"{best} gives a better chance of winning in time: "
                f"{coach.win_chance:.0%}, against {yours.win_chance:.0%} for {guess}."
            )
        if MISS_COUNTS_AS * gave_away > saving:
            return f"{best} gives a slightly better chance of winning in time than {guess}."
    return f"{_advantage(judgment, position)}, which saves {saving:.2f} guesses on average."


def _advantage(judgment: Judgment, position: Position) -> str:
    yours, coach = judgment.yours, judgment.coach
    symbols = position.rules.symbols
    guess, best = symbols.show(yours.guess), symbols.show(coach.guess)
    if position.chosen and coach.chance > max(2 * yours.chance, LIKELY):
        return f"{best} is far likelier to be the secret than {guess}"
    if coach.groups > yours.groups:
        return f"{best} makes {coach.groups:,} groups where {guess} makes {yours.groups:,}"
    if coach.chance > NOTICEABLE_CHANCE and not yours.could_be_secret:
        return f"Unlike {guess}, {best} could win at once"
    if coach.largest < yours.largest:
        most = count_of(coach.largest, symbols.noun)
        return f"{best} leaves at most {most} where {guess} can leave {yours.largest:,}"
    if coach.chance > yours.chance + NOTICEABLE_CHANCE:
        return f"{best} is likelier to be the secret than {guess}"
    return f"What {best} leaves is easier to tell apart than what {guess} leaves"
