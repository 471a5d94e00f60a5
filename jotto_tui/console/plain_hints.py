"""The commands of a plain game that ask for help: the count, nudges, hints and the coach."""

from click import echo as say

from jotto_tui.base.errors import JottoError, PluginError
from jotto_tui.base.text import count_of, first_invalid, printable
from jotto_tui.console.coach_report import advice_lines, final_advice
from jotto_tui.hints import Hint, make_query, run_hint
from jotto_tui.play.session import Session
from jotto_tui.plugins.registry import NO_COACH, PluginRegistry
from jotto_tui.storage.settings import Settings


class PlainHints:
    def __init__(self, session: Session, plugins: PluginRegistry, settings: Settings) -> None:
        self.session = session
        self.plugins = plugins
        self.settings = settings
        self.symbols = session.record.board.rules.symbols

    def nudge(self, _: str) -> None:
        self._need_coach()
        self.session.nudge()
        for nudge in self.session.record.nudges[-1:]:
            say(self.session.describe_nudge(nudge))

    def count(self, _: str) -> None:
        self._need_words()
        if remaining := len(self.session.position.possible()):
            say(f"{count_of(remaining, self.symbols.noun)} possible.")
        else:
            say(f"No known {self.symbols.noun} fits.")

    def list_hints(self, _: str) -> None:
        if not self.plugins.hints:
            say("This program has no hints.")
        for hint in self.plugins.hints.values():
            asks = "" if hint.asks == "nothing" else f", then {hint.asks}"
            say(f":hint {hint.name}{asks}. {printable(hint.description).rstrip(' …')}.")

    def hint(self, argument: str) -> None:
        self._need_words()
        given = argument.split()
        kind = next(iter(self.plugins.hints), "consistent")
        if given:
            kind = given.pop(0)
        hint = self.plugins.hint(kind)
        number = None
        if self._ends_in_number(hint, given):
            number = int(given.pop()[:9])
        make_query(hint, self.session.position, " ".join(given), number)
        self.session.assist()  # First, as a plug-in's hint may print and then fail.
        found = run_hint(
            hint,
            self.session.position,
            " ".join(given),
            number,
            limit=self.settings.hint_limit,
        )
        tally = found.describe_count(self.symbols.noun)
        if found.words:
            say(f"{tally}: {self.symbols.show(', '.join(found.words))}.")
        else:
            say(f"{tally}.")
        if found.withheld_sentence:
            say(found.withheld_sentence)

    def suggest(self, _: str) -> None:
        self._need_coach()
        self._need_words()
        self.session.assist()
        advice = final_advice(self.session.position)
        say("\n".join(advice_lines(advice, self.symbols)) or f"No known {self.symbols.noun} fits.")

    def _ends_in_number(self, hint: Hint, given: list[str]) -> bool:
        """Where digits type symbols, they are the number only for a hint that asks for one."""
        if not given or not given[-1].isdecimal():
            return False
        if first_invalid(self.symbols.read(given[-1]), self.session.record.board.alphabet):
            return True
        return hint.asks == "letters and a number" and len(given) > 1

    def _need_coach(self) -> None:
        if not self.plugins.offers_coach:
            raise JottoError(NO_COACH)

    def _need_words(self) -> None:
        if self.session.missing_list_warning:
            raise PluginError(self.session.missing_list_warning)
