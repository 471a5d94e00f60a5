from jotto_tui.game.modes import Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.play.wizard_options import main_options, with_choice
from jotto_tui.plugins.registry import PluginRegistry
from tests.support import events, run, run_json

LARGEST = ("--preset", "mastermind", "--colors", 10)


def test_ten_colors_are_typed_by_number_letter_or_name():
    lines = ["789012", "magenta silver red red red red", "ssmmpc"]
    *played, end = events("new", *LARGEST, "--secret", "009978", lines=lines)[1:]
    assert [(each["guess"], each["feedback"]) for each in played] == [
        ("pcmsro", "1/3"),
        ("msrrrr", "1/1"),
        ("ssmmpc", "6/0"),
    ]
    assert end["secret"] == "ssmmpc"
    assert "from 2 to 10" in run("new", "--preset", "mastermind", "--colors", 11).stderr


def test_a_challenge_code_holds_ten_colors_and_a_million_codes_are_counted():
    code = run_json("challenge", "ssmmpc", *LARGEST)["code"]
    said = run("new", "--code", code, "--plain", lines=[":count", "rrrrrr", ":count", "x"]).stdout
    assert "1,000,000 codes possible." in said and f"{9**6:,} codes possible." in said
    assert "or 1 to 9 and 0." in said


def test_five_pegs_by_eight_colors_is_one_choice_away():
    setup, plugins = Setup(Rules.of("mastermind"), Solo), PluginRegistry()
    edition = main_options(setup, plugins)[0]
    assert (edition.value, edition.values) == ("usual", ["usual", "super"])
    setup = with_choice(setup, "edition", "super", plugins)
    assert setup.rules == Rules.of("mastermind", length=5, colors=8, guesses=12)
    assert main_options(with_choice(setup, "colors", 9, plugins), plugins)[0].value == "your own"


def test_the_codes_that_a_hint_shows_do_not_all_end_alike():
    said = run("new", *LARGEST, "--plain", lines=[":hint"]).stdout
    shown = said.partition("10 shown: ")[2].partition(".")[0].split(", ")
    assert len({code[-2:] for code in shown}) > 5
