"""A finished game as a spoiler-free grid of emoji."""

from jotto_tui.game.feedback import Emoji
from jotto_tui.game.record import Record
from jotto_tui.play.wording import score_of

EMOJI = {
    "traffic-light": Emoji("🟩🟨🟥", "🟢🟡⚫"),
    "gray": Emoji("🟩🟨⬛", "🟢🟡⚫"),
    "color-blind": Emoji("🟦🟧⬛", "🔵🟠⚫"),
}


def share_text(record: Record, palette: str = "traffic-light", skill: int | None = None) -> str:
    board, rules = record.board, record.board.rules
    score = [score_of(record)]
    if record.result:
        score.append(f"{record.result} against the computer")
    if rules.uses("strict") and (record.strict_switched or not rules.strict):
        score.append("any letters")
    if record.assisted:
        score.append("assisted")
    else:
        score.append("unassisted")
    if skill is not None:
        score.append(f"skill {skill}")
    lines = [" · ".join(record.describe()), " · ".join(score)]
    for clue in board.clues:
        lines.append(rules.style.emoji(clue, EMOJI[palette], board.host.is_won_by(clue.guess)))
    return "\n".join(lines)
