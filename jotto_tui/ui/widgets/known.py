"""What is established of the secret, in a line or two."""

from textual.content import Content

from jotto_tui.game.knowledge import Knowledge
from jotto_tui.ui.widgets.art import Art

LABEL = 7


def known_lines(known: Knowledge, art: Art, width: int) -> list[Content]:
    room = width - LABEL
    unknown = Content.styled("·", "$muted")
    places = _row([art.word(a) if a else unknown for a in known.places], room)
    lines = [_labeled("Known", places)]
    if known.unplaced:
        unplaced = _row([art.word(a) for a in known.unplaced], room)
        on_one_line = Content.assemble(lines[0], ("  with ", "$muted"), unplaced)
        if on_one_line.cell_length <= width:
            lines = [on_one_line]
        else:
            lines.append(_labeled("With", unplaced))
    if known.absent:
        letters = [Content.styled(art.show(a), art.look.style("dead")) for a in known.absent]
        lines.append(_labeled("Out", _row(letters, room)))
    return lines


def _row(symbols: list[Content], room: int) -> Content:
    spaced = Content(" ").join(symbols)
    if spaced.cell_length <= room:
        return spaced
    return Content().join(symbols).truncate(room, ellipsis=True)


def _labeled(label: str, content: Content) -> Content:
    return Content.styled(label.ljust(LABEL), "$muted") + content
