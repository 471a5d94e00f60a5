"""The wizard's list of games, each with an example and today's puzzle."""

from collections.abc import Mapping

from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from jotto_tui.game.rules import PRESETS, Preset, Rules
from jotto_tui.play.dailies import Puzzle
from jotto_tui.play.wording import worked_example
from jotto_tui.ui.widgets.art import art_for
from jotto_tui.ui.widgets.drawing import Drawn, spread
from jotto_tui.ui.widgets.scored import scored_line

WITH_EXAMPLES = 66
"""From this width there is room for an example beside each title."""
TITLE_WIDTH = 17


class GameList(OptionList, Drawn):
    puzzles: var[Mapping[str, Puzzle]] = var(dict, init=False)

    def __init__(self, preset: str) -> None:
        super().__init__()
        for each in PRESETS.values():
            self.add_options([Option("\n", each.name), None])
        self.highlighted = list(PRESETS).index(preset)

    @property
    def preset(self) -> str:
        return list(PRESETS)[self.highlighted or 0]

    def watch_puzzles(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        for preset in PRESETS.values():
            self.replace_option_prompt(preset.name, self._prompt(preset))

    def _prompt(self, preset: Preset) -> Content:
        width = max(self.size.width, 38) - 2
        title, summary = (
            Content.styled(preset.title, "bold"),
            Content.styled(preset.summary, "$muted"),
        )
        standing = streak = Content()
        if puzzle := self.puzzles.get(preset.name):
            standing = _standing(puzzle, Rules.of(preset.name).guesses)
            if puzzle.streak:
                streak = Content.styled(f"streak {puzzle.streak:,}", "$accent")
        if width >= WITH_EXAMPLES:
            rules = Rules.of(preset.name)
            example = scored_line(worked_example(rules)[1], art_for(rules, self.app.look))
            title = title.truncate(TITLE_WIDTH, pad=True) + example
            lines = [spread(title, standing, width), spread(summary, streak, width)]
        else:
            today = Content(" ").join(part for part in (standing, streak) if part)
            lines = [spread(title, today, width), summary]
        return Content("\n").join(line.pad_left(1) for line in lines)


def _standing(puzzle: Puzzle, limit: int | None) -> Content:
    if puzzle.standing == "waiting":
        return Content.styled("not played", "$muted")
    if puzzle.standing == "playing":
        return Content.styled(f"{puzzle.tries} so far", "$near")
    if puzzle.standing == "lost":
        return Content.styled("× lost", "$warn")
    score = f"{puzzle.tries}/{limit}" if limit else f"in {puzzle.tries}"
    return Content.styled(f"● won {score}", "$good")
