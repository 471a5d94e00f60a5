"""The root of the command line: its commands, and how their errors are reported."""

import signal
from pathlib import Path
from typing import Any

import click

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.version import __version__
from jotto_tui.cli.options import front_end, front_end_options
from jotto_tui.guard import PluginFailure, failure_at_start, logging_plugins

# These commands open no saved game, so there is no secret that a plug-in could reveal. They
# therefore show plug-in output and errors in full.
WITHOUT_A_SECRET = ("hint", "solve", "explain", "strategy", "score", "words")


GROUPS = {
    "Start here": ("new", "daily", "stats"),
    "More ways to play": ("resume", "puzzle", "duel", "challenge"),
    "Your games, here or elsewhere": ("review", "log", "solve", "saves"),
    "Working from clues": ("hint", "explain", "score", "strategy"),
    "Word lists, files and plug-ins": ("words", "merge", "paths", "check"),
}
"""The command names under each heading of --help."""


def _all_commands() -> dict[str, click.Command]:
    """Return the commands by name. They are imported here, so that a bare `jotto` starts sooner."""
    from jotto_tui.cli import coach, history, logic, play, plugins, words

    commands = [
        *(play.new, play.resume, play.daily, play.duel, play.challenge),
        *(history.saves, history.stats, history.log, history.paths, history.merge),
        *(coach.hint, coach.solve, coach.review, coach.strategy),
        *(logic.puzzle, logic.explain, words.words, plugins.score, plugins.check),
    ]
    return {str(command.name): command for command in commands}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in GROUPS.values() for name in names]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the commands in --help under their headings, ahead of the rarely needed options."""
        commands = _all_commands()
        width = max(map(len, commands))
        for title, names in GROUPS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(name.ljust(width), commands[name].get_short_help_str(80)) for name in names]
                )
        click.Command.format_options(self, ctx, formatter)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _all_commands().get(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _wrong_usage(error) from error

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            raise _wrong_usage(error) from error
        except (KeyboardInterrupt, click.Abort):
            click.echo(err=True)
            ctx.exit(128 + signal.SIGINT)
        except PluginFailure as failure:
            if ctx.invoked_subcommand in WITHOUT_A_SECRET:
                raise click.ClickException(failure.full_message()) from failure
            raise click.ClickException(failure_at_start(failure)) from failure
        except RulesError as error:
            raise WrongUsage(str(error)) from error
        except JottoError as error:
            raise click.ClickException(str(error)) from error


class WrongUsage(click.ClickException):
    exit_code = 2


def _wrong_usage(error: click.UsageError) -> WrongUsage:
    """Shorten click's four-line usage error to two lines: the cause and the remedy."""
    message = " ".join(error.format_message().split())
    context = error.ctx
    if context is None:
        return WrongUsage(message)
    if isinstance(error, click.NoSuchOption):
        parameters = context.command.get_params(context)
        options = [parameter for parameter in parameters if isinstance(parameter, click.Option)]
        long_names = [max(option.opts, key=len) for option in options]
        remedy = f"Options: {', '.join(long_names)}"
    elif isinstance(context.command, click.Group) and "command" in message:
        remedy = f"Commands: {', '.join(context.command.list_commands(context))}"
    else:
        remedy = f"See `{context.command_path} --help`."
    return WrongUsage(f"{message}\n{remedy}")


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="jotto", message="%(prog)s %(version)s")
@click.option(
    "--plugin",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE.py",
    help="Load word lists, evaluators and hints from a Python file.",
)
@front_end_options
@click.pass_context
def jotto(context: click.Context, plugin: tuple[Path, ...], plain: bool, as_json: bool) -> None:
    """Jotto and Mastermind in the terminal.

    With no command, it continues your latest game, or opens the home screen. A GAME is jotto2020,
    becker, paper, mastermind or bulls. For example:

    \b
      jotto new mastermind
      jotto daily paper
    """
    secret_may_be_live = context.invoked_subcommand not in WITHOUT_A_SECRET
    context.with_resource(logging_plugins(secret_may_be_live, click.ClickException))
    if context.invoked_subcommand is None:
        front_end(plain, as_json).resume_or_start()
    elif plain or as_json:
        _refuse_early_flag("--plain" if plain else "--json", context.invoked_subcommand, context)


def _refuse_early_flag(flag: str, name: str, context: click.Context) -> None:
    command = jotto.get_command(context, name)
    assert command is not None
    commands = [command]
    if isinstance(command, click.Group):
        commands = list(command.commands.values())
    if any(flag in option.opts for each in commands for option in each.params):
        raise click.UsageError(f"Put {flag} at the end, after `{name}`.")
    raise click.UsageError(f"`{name}` takes no {flag}. Leave it out.")
