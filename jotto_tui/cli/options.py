"""Shared command-line options, and helpers that turn their values into rules and clues."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

import click

from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import printable
from jotto_tui.front_end import FrontEnd
from jotto_tui.game.board import require_fixed_secret
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.entered_feedback import has_squares, split_guesses
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.hosts import Host
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, GUESS_LIMITS, HOSTS, PRESETS, UNLIMITED, Rules
from jotto_tui.game.words.lexicon import DIFFICULTIES, WORD_LENGTHS
from jotto_tui.play.rule_choices import build_rules
from jotto_tui.plugins.registry import PluginRegistry

Command = TypeVar("Command", bound=Callable[..., Any])


class NumberOr(click.ParamType[int | str]):
    """An option's value that is a positive number, or one special word such as "unlimited"."""

    def __init__(self, word: str, most: int | None = None) -> None:
        self.word = word
        self.most = most
        self.name = f"N|{word}"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> int | str:
        text = str(value).strip().lower()
        if text == self.word:
            return text
        number = int(text) if text.isdecimal() and len(text) < 10 else 0
        if number > 0 and (self.most is None or number <= self.most):
            return number
        bounds = f"from 1 to {self.most}" if self.most else "above 0"
        raise click.BadParameter(
            f"{value!r} is not a number {bounds}, or '{self.word}'.", ctx, param
        )


class GameName(click.Choice[str]):
    """The name of a preset, which is a standard game such as `mastermind`.

    The game that players type as `paper` is called `classic` in saves and JSON.
    """

    def __init__(self) -> None:
        names = ["paper" if name == "classic" else name for name in PRESETS]
        super().__init__(names, case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if str(value).lower() in ("paper", "classic"):
            return "classic"
        if str(value).lower() == "wordle":
            return DEFAULT_PRESET
        return super().convert(value, param, ctx)


def game_argument(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take its --preset as a plain argument, as in `jotto new mastermind`."""

    @click.argument("game", type=GameName(), metavar="[GAME]", required=False)
    @wraps(command)
    def with_game(game: str | None, preset: str | None, **options: Any) -> None:
        if game and preset and game != preset:
            raise click.UsageError("Name one game, either first or with --preset.")
        command(preset=game or preset, **options)

    return with_game


def choice(values: Any) -> click.Choice[str]:
    return click.Choice(list(values), case_sensitive=False)


def _combined(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _switch(name: str, about: str) -> Callable[[Any], Any]:
    return click.option(f"--{name}/--no-{name}", default=None, help=about)


def _refuse_adversary(ctx: click.Context, param: click.Parameter, host: str | None) -> None:
    if host is not None:
        require_fixed_secret(Rules.of(host=host))


host_option = click.option(
    "--host", type=choice(HOSTS), help="The adversary has no secret, and dodges your guesses."
)
fair_host_only = click.option(
    "--host", type=choice(HOSTS), hidden=True, expose_value=False, callback=_refuse_adversary
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
in_words_option = click.option("--plain", is_flag=True, help="Words in place of charts.")
front_end_options = _combined(
    click.option("--plain", is_flag=True, help="Play a line at a time, as for a screen reader."),
    json_option,
)
preset_option = click.option("--preset", type=GameName(), help="The game.")
length_filter = click.option(
    "--length",
    type=click.IntRange(WORD_LENGTHS[0], WORD_LENGTHS[-1]),
    metavar="N",
    help="Only secrets of this length.",
)
LENGTHS = "2-12 letters, 2-6 pegs or 3-6 digits."
_other_rules = _combined(
    click.option("--colors", type=int, metavar="N", help="2 to 10, for Mastermind."),
    click.option("--feedback", type=choice(STYLES), help="What a guess tells."),
    click.option("--guesses", type=NumberOr(UNLIMITED, GUESS_LIMITS[-1]), help="The guess limit."),
    _switch("strict", "A guess must be a real word."),
    _switch("hard-mode", "A guess must fit every clue so far."),
    _switch("keep-hints", "A milder hard mode: keep greens in place, and use yellows."),
    _switch("repeats", "The secret may repeat a letter, color or digit."),
    click.option("--difficulty", type=choice(DIFFICULTIES), help="How rare the secret is."),
    click.option("--list", "word_list", metavar="NAME", help="english, spanish, french or yours."),
    click.option("--evaluator", metavar="NAME", help="A plug-in's way of scoring."),
)
rules_options = _combined(
    preset_option, click.option("--length", type=int, metavar="N", help=LENGTHS), _other_rules
)
rules_or_lesson_options = _combined(
    preset_option,
    click.option("--length", type=NumberOr("any"), help=f"{LENGTHS} 'any' goes through a list."),
    _other_rules,
)
clue_option = click.option(
    "--clue", "clues", multiple=True, metavar="GUESS=FEEDBACK", help="As in crane=-Y--G or 1/2."
)


def flag_of(rule: str, value: object) -> str:
    """Return the command-line flag that gives a rule this value, for an error message."""
    name = "list" if rule == "word_list" else rule.replace("_", "-")
    if rule == "difficulty":
        return f"--{name} {value}"
    return f"--no-{name}" if value is False else f"--{name}"


def rules_from(
    options: dict[str, Any], plugins: PluginRegistry, secret: str | None = None
) -> Rules:
    """Build rules from a command's options. An option that is left out takes the preset's value.

    Without --length, the length of `secret` is used, if there is one.
    """
    choices = {name: value for name, value in options.items() if name != "preset"}
    usual = Rules.of(options["preset"] or DEFAULT_PRESET, host=options.get("host") or Host.name)
    for rule, value in choices.items():
        if value is not None and not usual.uses(rule):
            game = f"The {usual.host}" if rule in usual.host_class.unused_rules else usual.title
            raise click.UsageError(f"{game} takes no {flag_of(rule, value)}.")
    return build_rules(usual.preset, choices, plugins, secret)


def load_plugins(*, print_problems: bool = True) -> PluginRegistry:
    """Load the installed plug-ins, and the files given with `jotto --plugin`."""
    plugins = PluginRegistry()
    plugins.load(click.get_current_context().find_root().params["plugin"])
    if print_problems:
        for problem in plugins.problems:
            click.echo(problem, err=True)
    return plugins


def front_end(plain: bool, as_json: bool) -> FrontEnd:
    if plain and as_json:
        raise click.UsageError("Give --plain or --json, not both.")
    return FrontEnd(load_plugins(print_problems=False), plain, as_json)


def position_from(
    plugins: PluginRegistry, options: dict[str, Any], clues: tuple[str, ...] = ()
) -> Position:
    """Build a game's position (its rules, words and clues) from the options and --clue values.

    Without --length, the length of the first clue's guess is used.
    """
    entered = [_guesses_and_feedback(clue, options) for clue in clues]
    first_guess = None
    if entered:
        guesses, _ = entered[0]
        first_guess = guesses[0]
    position = opening_from(plugins, options, first_guess)
    read: list[Clue] = []
    for guesses, feedback in entered:
        if len(guesses) > 1:
            read += position.read_grid(guesses, feedback)
        else:
            read.append(position.read_clue(guesses[0], feedback))
    return position.with_clues(read)


def opening_from(plugins: PluginRegistry, options: dict[str, Any], word: str | None) -> Position:
    """Build a game's starting position: its rules and words, with no clues yet.

    Without --length, the length of `word` is used.
    """
    rules = rules_from(options, plugins, word)
    position = Position(rules, plugins.lexicon(rules))
    eligible_secrets(replace(rules, difficulty="any"), position.lexicon)
    return position


def guesses_in(text: str, options: dict[str, Any]) -> list[str]:
    return split_guesses(text, Rules.of(options["preset"] or DEFAULT_PRESET).symbols)


def _guesses_and_feedback(clue: str, options: dict[str, Any]) -> tuple[list[str], str]:
    """Split a GUESS=FEEDBACK clue into a list of guesses and the feedback.

    The list has one guess, unless FEEDBACK is a pasted grid of colored squares. Then GUESS holds
    several guesses, one for each row of the grid.
    """
    typed, equals, feedback = clue.partition("=")
    if not equals:
        raise RulesError(f"The clue '{printable(typed, 30)}' must be GUESS=FEEDBACK.")
    if has_squares(feedback) and len(guesses := guesses_in(typed, options)) > 1:
        return guesses, feedback
    return [typed], feedback
