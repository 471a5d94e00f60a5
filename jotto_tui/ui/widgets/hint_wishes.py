"""What the player can want of the hint panel."""

from textual.message import Message

from jotto_tui.hints.hint import Hint


class AskHint(Message):
    def __init__(
        self, hint: Hint, letters: str, number: int | None, only_fitting: bool, limit: int | None
    ) -> None:
        super().__init__()
        self.hint = hint
        self.letters = letters
        self.number = number
        self.only_fitting = only_fitting
        self.limit = limit


class AskCoach(Message):
    pass


class AskNudge(Message):
    pass


class GoBack(Message):
    """From a page of the panel to its menu."""


class DropHelp(Message):
    pass


class WordChosen(Message):
    def __init__(self, word: str) -> None:
        super().__init__()
        self.word = word
