import pytest

from jotto_tui.base.errors import JottoError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.play.clue_analysis import analyze_clues
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import paths
from jotto_tui.storage.remembered import save_clues
from jotto_tui.ui.screens.elsewhere import restore_clues
from tests.support import lexicon_for

RULES = Rules.of("mastermind", colors=5, hard_mode=True)
POSITION = Position(RULES, lexicon_for(RULES), (Clue("rroo", "1/1"), Clue("ryrg", "0/2")))


def test_the_clues_come_back_until_they_are_cleared():
    assert restore_clues(PluginRegistry()) is None
    save_clues(POSITION)
    kept = restore_clues(PluginRegistry())
    assert (kept.rules, kept.clues) == (RULES, POSITION.clues)
    save_clues(POSITION.with_clues(()))
    assert restore_clues(PluginRegistry()) is None


def test_a_file_that_is_cut_or_wrong_is_named():
    save_clues(POSITION)
    whole = paths.solver().read_text().rstrip()
    cut = [whole[:end] for end in range(len(whole))]
    for damaged in [*cut, whole.replace("1/1", "9/9"), whole.replace("rroo", "rr")]:
        paths.solver().write_text(damaged)
        with pytest.raises(JottoError, match=r"solver\.toml"):
            restore_clues(PluginRegistry())


def test_when_nothing_fits_enter_is_not_said_to_take_a_guess():
    assert "Enter takes" in analyze_clues(POSITION).prompt
    nothing = analyze_clues(POSITION.with_clues([Clue("rrrr", "0/0"), Clue("rroo", "3/0")]))
    assert nothing.fitting == 0 and "Enter" not in nothing.prompt
