"""The commands of a plain game that ask for help: the count, nudges, hints and the coach."""

from click import echo as say

from jotto_tui.base.text import count_of, first_invalid, printable
from jotto_tui.console.coach_report import advice_lines, final_advice
from jotto_tui.game.notepad.mark_logic import count_fitting
from jotto_tui.hints import Hint, make_query, pattern_hint, run_hint
from jotto_tui.play.session import Session
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.settings import Settings


class PlainHints:
    def __init__(self, session: Session, plugins: PluginRegistry, settings: Settings) -> None:
        self.session = session
        self.plugins = plugins
        self.settings = settings
        self.symbols = session.record.board.rules.symbols

    def nudge(self, _: str) -> None:
        self.session.nudge()
        for nudge in self.session.record.nudges[-1:]:
            say(self.session.describe_nudge(nudge))

    def count(self, _: str) -> None:
        self.session.take_help("count")
        record, possible = self.session.record, self.session.position.possible()
        if not possible:
            say(f"No known {self.symbols.noun} fits.")
            return
        say(f"{count_of(len(possible), self.symbols.noun)} possible.")
        if any(record.marks):
            say(f"With your marks, {count_fitting(record, possible):,}.")

    def list_hints(self, _: str) -> None:
        if not self.plugins.hints:
            say("This program has no hints.")
        for hint in self.plugins.hints.values():
            asks = "" if hint.asks == "nothing" else f", then {hint.asks}"
            say(f":hint {hint.name}{asks}. {printable(hint.description).rstrip(' …')}.")
        if self._offers_pattern:
            say(f":hint pattern, then {self.symbols.symbol}s, with _ for any at that place.")

    def hint(self, argument: str) -> None:
        self.session.require_help("words")
        given = argument.split()
        kind = next(iter(self.plugins.hints), "consistent")
        if given:
            kind = given.pop(0)
        if kind == "pattern" and self._offers_pattern:
            hint, given = pattern_hint(self.session.position, "".join(given)), []
        else:
            hint = self.plugins.hint(kind)
        number = None
        if self._ends_in_number(hint, given):
            number = int(given.pop()[:9])
        make_query(hint, self.session.position, " ".join(given), number)
        self.session.take_help("words")  # First, as a plug-in's hint may print and then fail.
        found = run_hint(
            hint,
            self.session.position,
            " ".join(given),
            number,
            limit=self.settings.hint_limit,
        )
        tally = found.describe_count(self.symbols.noun)
        if found.words:
            spelled = map(self.session.position.lexicon.spelling, found.words)
            say(f"{tally}: {self.symbols.show(', '.join(spelled))}.")
        else:
            say(f"{tally}.")
        if found.withheld_sentence:
            say(found.withheld_sentence)

    def suggest(self, _: str) -> None:
        self.session.take_help("suggest")
        advice = final_advice(self.session.position)
        say("\n".join(advice_lines(advice, self.symbols)) or f"No known {self.symbols.noun} fits.")

    @property
    def _offers_pattern(self) -> bool:
        """A plug-in's hint of that name wins, and a program with no hints has none."""
        return bool(self.plugins.hints) and "pattern" not in self.plugins.hints

    def _ends_in_number(self, hint: Hint, given: list[str]) -> bool:
        """Where digits type symbols, they are the number only for a hint that asks for one."""
        if not given or not given[-1].isdecimal():
            return False
        if first_invalid(self.symbols.read(given[-1]), self.session.record.board.alphabet):
            return True
        return hint.asks == "letters and a number" and len(given) > 1
