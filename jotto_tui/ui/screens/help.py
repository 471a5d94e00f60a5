"""The help screen: how to play the current rules, a worked example, and the keys."""

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Static

from jotto_tui.base.errors import JottoError
from jotto_tui.base.version import __version__
from jotto_tui.game.feedback import TILE_NAMES
from jotto_tui.game.modes import Mode
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.play.wording import how_to_play, worked_example
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.ui.actions import APP_ACTIONS, Action
from jotto_tui.ui.board.feedback import scored_block
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.board.tiles import TileFace, TileSize, tile_row
from jotto_tui.ui.game.screen import GameScreen
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import ScrollingText

NOTEPAD = (
    "In the notepad, one press marks a {symbol} out, a second marks it in, and a third clears it. "
    "Clicking it in an earlier guess, or right-clicking its key, does the same."
)
TILE_NOTES = (
    " To mark one tile as exact, partial or out, go to it with the arrows and press Space, "
    "or right-click it. Press - to rule out every place of that guess."
)
PLACES_OF_A_WORD = (
    "Tab goes to the row that you type in. There, a letter's key rules it out for one place, and "
    "a second press makes it certain."
)
PLACES_OF_A_CODE = (
    "The grid has a line for each place. Space or a click rules a cell out, and a second makes "
    "it certain, in brackets."
)
COPIES = (
    ' Its line "has" tells how many copies of each {symbol} there can be: Space or a click raises '
    "the fewest, and - or a right-click lowers the most."
)
ON_THE_BOARD = (
    " On the board, / shows a {symbol} that is ruled out for its place. Press + to mark all that "
    "the clues show at a glance, and ^Z to undo a mark."
)
WHY = (
    "Why? is in the hint panel. It first tells which clues to look at, then names the technique, "
    "and then gives the reason. It skips what the clues show at a glance, and costs nothing when "
    "it has nothing new."
)
CREDITS = (
    f"jotto-tui {__version__}. Words from SCOWL, (c) Kevin Atkinson, with the UK Advanced Cryptics "
    "Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Meanings are "
    "from WordNet 3.0, (c) Princeton University, or model-written. Spanish and French from the "
    "dictionaries of Santiago Bosio, Olivier R. and others, under the MPL. Every source's notice "
    "is installed with the game, in jotto_tui/wordlists/licenses."
)


class HelpScreen(Page):
    ALLOW_SELECT = True
    CSS_PATH = "help.tcss"
    AUTO_FOCUS = "ScrollingText"
    opened_by = "help"

    def __init__(self, rules: Rules, mode: Mode | None = None) -> None:
        super().__init__()
        self._mode = mode
        self._rules = rules
        self._example = worked_example(rules, _lexicon_if_here(self.app.lobby.plugins, rules))
        self.heading = ("How to play", *rules.describe())

    def compose_body(self) -> ComposeResult:
        rules, symbols = self._rules, self._rules.symbols
        renderer = renderer_for(rules, self.app.appearance)
        secret, clue, meaning = self._example
        notepad = NOTEPAD.format(symbol=symbols.symbol)
        with ScrollingText():
            yield Static(Content(" ".join(how_to_play(rules, self._mode))))
            if legend := symbols.legend():
                yield Static(legend)
            yield Static(
                Content(f"If the secret were {symbols.spoken(secret)}:"), classes="heading"
            )
            yield Static(scored_block(clue, renderer, self.app.size.width - 3))
            yield Static(Content(meaning))
            if rules.style.has_tiles:
                results = {
                    name: renderer.with_result(secret[0], result)
                    for result, name in TILE_NAMES.items()
                }
                yield Static(_legend(results, renderer))
            else:
                notepad += TILE_NOTES
            with Grid():
                for action in _with_keys():
                    key = self.app.get_key_display(action.binding)
                    yield Static(Content.assemble((f"{key:<6} ", "$accent bold"), action.title))
            yield Static("The notepad", classes="heading")
            yield Static(notepad)
            yield Static(_legend(_key_faces(secret[0], renderer), renderer))
            yield Static(_about_places(rules))
            yield Static("Why?", classes="heading")
            yield Static(WHY)
            yield Static(CREDITS, id="credits", classes="muted")


def _about_places(rules: Rules) -> str:
    places = PLACES_OF_A_WORD
    if not rules.uses("word_list"):
        places = PLACES_OF_A_CODE + (COPIES if rules.repeats else "")
    return (places + ON_THE_BOARD).format(symbol=rules.symbols.symbol)


def _with_keys() -> list[Action]:
    actions = [*GameScreen.ALL_ACTIONS, *APP_ACTIONS]
    return [action for action in actions if action.title and action.keys]


def _lexicon_if_here(plugins: PluginRegistry, rules: Rules) -> Lexicon | None:
    try:
        return plugins.lexicon(rules)
    except JottoError:
        return None


def _key_faces(symbol: str, renderer: SymbolRenderer) -> dict[str, TileFace]:
    return {
        "marked in": renderer.with_status(symbol, "marked-in"),
        "marked out": renderer.with_status(symbol, "marked-out"),
        "proven in": renderer.with_status(symbol, "proven-in"),
        "proven out": renderer.with_status(symbol, "proven-out"),
    }


def _legend(faces: dict[str, TileFace], renderer: SymbolRenderer) -> Content:
    """Draw sample tiles with their meanings. If there are four, use two lines to save width."""
    entries = [
        tile_row([face], TileSize(3), renderer.appearance)[0]
        + Content.styled(f" {meaning:<8}", "$muted")
        for meaning, face in faces.items()
    ]
    if len(entries) < 4:
        return Content().join(entries)
    return Content("\n").join([Content("  ").join(entries[:2]), Content("  ").join(entries[2:])])
