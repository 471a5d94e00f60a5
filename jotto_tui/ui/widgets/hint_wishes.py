"""What the player can want of the hint panel."""

from dataclasses import dataclass

from textual.message import Message

from jotto_tui.hints.hint import Hint


@dataclass
class AskHint(Message):
    hint: Hint
    letters: str
    number: int | None
    only_fitting: bool
    limit: int | None


class AskCoach(Message):
    pass


class AskNudge(Message):
    pass


class GoBack(Message):
    """From a page of the panel to its menu."""


class DropHelp(Message):
    pass


@dataclass
class WordChosen(Message):
    word: str
