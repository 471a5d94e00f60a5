"""The modes of play, such as solo, daily and duel: how each starts a game, and what it saves.

`history/counting.py` decides how each mode counts in the stats. `play/assistance.py` decides what
help each mode allows.
"""

import hashlib
import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, Refusal, RulesError
from jotto_tui.base.text import printable
from jotto_tui.game import challenge_codes
from jotto_tui.game.board import Board, Status, read_guess
from jotto_tui.game.board_factory import BoardFactory, eligible_secrets
from jotto_tui.game.clue_wording import broken_clue, strictest_rule_kept
from jotto_tui.game.feedback import Clue
from jotto_tui.game.hosts import Host
from jotto_tui.game.logic.puzzles import levels_of, make_puzzle
from jotto_tui.game.position import Position
from jotto_tui.game.rules import LEVELS, Level, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import WORD_LENGTHS, Lexicon
from jotto_tui.game.words.word_list import BaseWordList

Result = Literal["win", "draw", "loss"]
Question = Literal["rules", "day", "secret", "code", "clues"]
T = TypeVar("T")


class Drill(NamedTuple):
    """A series of practice games, each starting from a turn of an earlier game."""

    turns: tuple[tuple[str, int], ...]
    """The turns to practice, each as a game's ID and a turn counted from 0."""
    step: int
    """The index in `turns` of the turn being practiced now."""
    habit: str = ""
    """The kind of mistake that the player made at each of `turns`, such as "ignored_clue"."""


@dataclass(frozen=True)
class Setup:
    """The choices from which a mode starts a game."""

    rules: Rules
    mode: "type[Mode]"
    level: Level = "medium"
    day: date | None = None
    entered: str | None = None
    """The secret or the challenge code that a person typed in."""
    given: tuple[Clue, ...] = ()
    """The clues that are on the board at the start."""
    original_secret: str | None = field(default=None, repr=False)
    """The secret of the earlier game that is being practiced, if any.

    A practice game reuses that game's clues, but draws a different secret.
    """
    drill: Drill | None = None
    seed: int | None = None
    """A random seed, so that the same puzzle can be made again."""

    def __post_init__(self) -> None:
        # The rules may be left over from a game against the adversary. Only solo play allows the
        # adversary, so other modes switch to the fair host, whose secret never changes.
        if self.mode is not Solo and self.rules.host != Host.name:
            object.__setattr__(self, "rules", self.rules.changed(host=Host.name))


class Slip(Refusal):
    """Raised when the player's answer to a puzzle contradicts a clue. This counts as a mistake."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__("clue", message)
        self.row = row


class NewGame(NamedTuple):
    board: Board
    mode: "Mode"
    chosen: bool = False
    """Whether a person chose the secret."""


class SaveSection(Protocol):
    """One section of a save file. Each method raises if a value is missing or has a wrong type."""

    def field(self, key: str, kind: type[T]) -> T: ...

    def optional(self, key: str, default: T) -> T: ...

    def choice(self, key: str, choices: tuple[T, ...]) -> T: ...

    def table(self, key: str) -> "SaveSection": ...

    def board(self, rules: Rules, alphabet: str) -> Board: ...


@dataclass(frozen=True)
class Mode(ABC):
    """A way to play, such as solo, daily or duel.

    The class method `start` begins a game. An instance holds what the mode needs to remember of one
    game, such as a daily puzzle's date.
    """

    name: ClassVar[str]
    """The mode's name in saves and JSON."""
    label: ClassVar[str]
    summary: ClassVar[str]
    questions: ClassVar[tuple[Question, ...]] = ("rules",)
    """What the player is asked, in order, before the game starts."""
    unused_rules: ClassVar[tuple[str, ...]] = ()
    """The fields of `Rules` that this mode ignores, so the new-game screen need not offer them."""
    levels: ClassVar[Mapping[Level, str]] = {}
    """A description of each difficulty level. Empty if this mode has no levels to choose from."""

    @classmethod
    def levels_for(cls, rules: Rules) -> Mapping[Level, str]:
        """Return the entries of `levels` that are available under these rules."""
        return cls.levels

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame: ...

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Mode":
        """Rebuild this mode from the entries that `store` added to a save file."""
        return cls()

    def store(self) -> dict[str, Any]:
        """Return the entries that this mode adds to a save."""
        return {}

    def describe(self) -> list[str]:
        """Return short phrases that describe the mode in a game's title."""
        return []

    def summarize(self, board: Board) -> dict[str, Any]:
        """Return the fields of `GameSummary` that this mode fills in."""
        return {}

    def check_guess(self, board: Board, typed: str, lexicon: Lexicon | None) -> None:  # noqa: B027
        """Raise `Refusal` if a guess breaks a rule of this mode. The board checks the rest."""

    def rematch(self, rules: Rules) -> Setup | None:
        """Return the setup for playing again, or None if this mode offers no rematch."""
        return None


@dataclass(frozen=True)
class Solo(Mode):
    name = "solo"
    label = "Solo"
    summary = "Find a secret drawn for you."

    is_only_secret: bool = False
    """Whether the word list had only one possible secret, so the player may have known the word."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        rules = setup.rules
        if setup.entered is not None:
            return NewGame(factory.with_chosen_secret(rules, setup.entered), cls(), chosen=True)
        board = factory.with_random_secret(rules)
        if rules.uses("word_list") and len(eligible_secrets(rules, factory.lexicon(rules))) == 1:
            return NewGame(board, cls(is_only_secret=True))
        return NewGame(board, cls())

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Solo":
        return cls(save.optional("only_secret", False))

    def store(self) -> dict[str, Any]:
        return {"only_secret": True} if self.is_only_secret else {}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)


class Friend(Mode):
    name = "friend"
    label = "A friend's secret"
    summary = "One types a secret, another finds it."
    questions = ("rules", "secret")
    unused_rules = ("difficulty",)

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        board = factory.with_chosen_secret(setup.rules, setup.entered or "")
        return NewGame(board, cls(), chosen=True)

    def describe(self) -> list[str]:
        return ["friend's secret"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Friend)


@dataclass(frozen=True)
class Elsewhere(Mode):
    """A game played in another program, or on paper. It is saved only once it is over."""

    name = "elsewhere"
    label = "Played elsewhere"
    summary = "Get help with a game played elsewhere."
    questions = ("rules", "clues")
    unused_rules = ("strict", "difficulty")

    is_undated: bool = False
    """Whether the player recorded this game without saying when it was played.

    If so, the game's timestamps tell only when it was recorded.
    """

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        board = factory.with_chosen_secret(setup.rules, setup.entered or "")
        return NewGame(board, cls(), chosen=True)

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Elsewhere":
        return cls(save.optional("undated", False))

    def store(self) -> dict[str, Any]:
        return {"undated": True} if self.is_undated else {}

    def describe(self) -> list[str]:
        return ["played elsewhere"]

    def summarize(self, board: Board) -> dict[str, Any]:
        return {
            "is_undated": self.is_undated,
            "guesses": " ".join(board.guesses),
            "kept_rule": strictest_rule_kept(board.clues, board.rules),
        }


class Challenge(Mode):
    name = "challenge"
    label = "Code"
    summary = "Play the code that a friend sent you."
    questions = ("code",)

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        board, level = challenge_codes.decode(setup.entered or "")
        if level:
            return NewGame(board, Puzzle(level))
        return NewGame(board, cls(), chosen=board.host.has_fixed_secret)

    def describe(self) -> list[str]:
        return ["challenge"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Solo)


FIRST_NUMBERED = date(2020, 1, 1)
"""The date of daily puzzle #1. Never change it, since players share their results by number."""


@dataclass(frozen=True)
class Daily(Mode):
    """The daily puzzle of one date, which has the same secret for every player."""

    name = "daily"
    label = "Daily"
    summary = "Today's puzzle, the same for everyone."
    questions = ("day",)
    unused_rules = ("difficulty",)

    day: date

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        today = clock.today()
        day = setup.day or today
        if day > today:
            raise JottoError(f"The puzzle of {day} is not out yet. Today is {today}.")
        rules = daily_rules(setup.rules.preset, setup.rules.word_list, setup.rules.hard_rule)
        lexicon = factory.lexicon(rules)
        rules = rules.with_orthography(lexicon.orthography)
        pool = factory.daily_pool(rules.preset, rules.word_list) or eligible_secrets(rules, lexicon)
        secret = daily_secret(rules.preset, day, pool)
        return NewGame(Board.with_secret(rules, secret, lexicon.alphabet), cls(day))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Daily":
        return cls(save.field("day", date))

    def store(self) -> dict[str, Any]:
        return {"day": self.day}

    def describe(self) -> list[str]:
        return [puzzle_name(self.day), str(self.day)]

    def summarize(self, board: Board) -> dict[str, Any]:
        return {"day": self.day.isoformat()}


def daily_id(day: date, rules: Rules) -> str:
    """Return a key such as `20240131-daily-jotto2020`, shared by all plays of a daily puzzle."""
    language = "" if rules.word_list == ENGLISH else f"-{rules.word_list}"
    return f"{day.isoformat().replace('-', '')}-daily-{rules.preset}{language}"


def daily_rules(preset: str, word_list: str = ENGLISH, hard_rule: str = "") -> Rules:
    """Build a daily puzzle's rules from a preset, a word list and an optional hard-mode rule."""
    rules = Rules.of(
        preset, hard_mode=hard_rule == "hard_mode", keep_hints=hard_rule == "keep_hints"
    )
    if word_list == ENGLISH or not rules.uses("word_list"):
        return rules
    # Everyone must get the same puzzle, so ignore any custom list named like the built-in one.
    return replace(rules, word_list=word_list, built_in_list=True)


def puzzle_name(day: date) -> str:
    if day < FIRST_NUMBERED:
        return "daily"
    return f"daily #{(day - FIRST_NUMBERED).days + 1}"


def daily_secret(preset: str, day: date, pool: Iterable[str]) -> str:
    """Return the secret of one day's puzzle.

    The days cycle through a fixed shuffle of `pool`, so no secret repeats until all have been used.
    The shuffle sorts by hash, because `random` may shuffle differently in another Python version.
    """
    sha256 = hashlib.sha256
    shuffled = sorted(pool, key=lambda secret: sha256(f"{preset}:{secret}".encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)]


@dataclass(frozen=True)
class Puzzle(Mode):
    """A logic puzzle: the board starts with its clues filled in, and one row for the answer."""

    name = "puzzle"
    label = "Logic puzzle"
    summary = "A few clues, and only one answer."
    unused_rules = ("guesses", "difficulty", "strict", "hard_mode", "keep_hints")
    levels: ClassVar[Mapping[Level, str]] = {
        "easy": "One clue at a time is enough.",
        "medium": "Two clues must be put together.",
        "hard": "You must suppose something, or put many clues together.",
    }

    level: Level

    @classmethod
    def levels_for(cls, rules: Rules) -> Mapping[Level, str]:
        if rules.style.has_tiles:
            return {"easy": "Most places are shown.", "medium": "You work out the places."}
        return {level: cls.levels[level] for level in levels_of(rules)}

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        lexicon = factory.lexicon(setup.rules)
        rules = setup.rules.with_orthography(lexicon.orthography)
        rules = replace(rules, strict=True, hard_mode=False, keep_hints=False)
        if rules.difficulty != "easy":
            rules = replace(rules, difficulty="medium")  # The answer must not be an obscure word.
        # With a seed, do not avoid recent secrets: the same seed must always give the same puzzle.
        recent = factory.recent_secrets if setup.seed is None else ()
        rng = random.Random(setup.seed)
        level = setup.level if setup.level in levels_of(rules) else levels_of(rules)[-1]
        return NewGame(make_puzzle(rules, lexicon, level, rng, recent), cls(level))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Puzzle":
        if board.rules.guesses != board.given + 1 or (board.own_guesses and board.status != "won"):
            raise RulesError("It has not just one row for its answer.")
        return cls(save.choice("level", LEVELS))

    def store(self) -> dict[str, Any]:
        return {"level": self.level}

    def check_guess(self, board: Board, typed: str, lexicon: Lexicon | None) -> None:
        word = read_guess(typed, board.rules, board.alphabet)
        rules, shown = board.rules, board.rules.symbols.show(word)
        if board.host.is_won_by(word):
            return
        if not board.is_accepted(word, lexicon):
            raise Refusal("not_a_word", f"{shown} is not in the word list.")
        for row, clue in enumerate(board.clues):
            if why := broken_clue(word, [clue], rules):
                raise Slip(f"Clue {row + 1}: {why}.", row)
        why = rules.symbols.repeat_rule(rules.repeats)
        if rules.uses("word_list"):
            why = "That is the one word on the puzzle's list that fits."
        raise Refusal("not_the_answer", f"{shown} fits the clues, but is not the answer. {why}")

    def describe(self) -> list[str]:
        return [f"{self.level} puzzle"]

    def summarize(self, board: Board) -> dict[str, Any]:
        puzzle = " ".join([board.rules.preset, board.rules.feedback, *board.guesses[: board.given]])
        return {"level": self.level, "replay_key": f"{puzzle} {board.host.obfuscated_secret()}"}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Puzzle, self.level)


def challenge_code_of(board: Board, mode: Mode) -> str:
    """Return the challenge code that lets a friend play the same game."""
    return challenge_codes.encode(board, mode.level if isinstance(mode, Puzzle) else None)


@dataclass(frozen=True)
class Duel(Mode):
    """A race against the computer. Each side has a secret to find, in the same number of turns."""

    name = "duel"
    label = "Duel the computer"
    summary = "Race the computer, a secret each."
    questions = ("rules", "secret")
    levels: ClassVar[Mapping[Level, str]] = {
        "easy": "The computer makes human mistakes.",
        "medium": "The computer always makes a guess that fits.",
        "hard": "The computer plays as the coach would.",
    }

    level: Level
    board: Board
    """The computer's guesses at the secret that the player chose."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        computer = factory.with_chosen_secret(setup.rules, setup.entered or "")
        lexicon, secret = factory.lexicon(setup.rules), computer.host.secret
        if secret not in lexicon or secret in lexicon.offensive:
            raise RulesError("The computer would never guess that word. Choose another.")
        return NewGame(factory.with_random_secret(setup.rules), cls(setup.level, computer))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Duel":
        side = save.table("computer")
        computer = side.board(board.rules, board.alphabet)
        lead = len(board.guesses) - len(computer.guesses)
        if lead not in (0, 1) or (lead and computer.status == "won"):
            raise RulesError("The two sides did not take turns.")
        return cls(side.choice("level", LEVELS), computer)

    def store(self) -> dict[str, Any]:
        return {"computer": {"level": self.level, **self.board.stored()}}

    def describe(self) -> list[str]:
        return [f"{self.level} duel"]

    def summarize(self, board: Board) -> dict[str, str]:
        return {"level": self.level, "result": self.result(board) or ""}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Duel, self.level)

    @property
    def target(self) -> str:
        """The secret that the player chose for the computer to find."""
        return self.board.host.secret

    def is_to_move(self, player: Board) -> bool:
        return not player.gave_up and len(self.board.guesses) < len(player.guesses)

    def status(self, player: Board) -> Status:
        """Return the player's status. It is always `playing` while the computer is to move."""
        if self.is_to_move(player):
            return "playing"
        if self.board.status == "won" and player.status == "playing":
            return "lost"
        return player.status

    def result(self, player: Board) -> Result | None:
        if self.status(player) == "playing":
            return None
        player_found = player.status == "won"
        computer_found = self.board.status == "won"
        if player_found == computer_found and not player.gave_up:
            return "draw"
        return "win" if player_found else "loss"


MAX_CONSIDERED = 20_000
"""The most candidates that a practice game considers when drawing its secret.

Going through a million Mastermind codes would freeze the screen.
"""


@dataclass(frozen=True)
class Practice(Mode):
    """A game that starts from the first clues of an earlier game, with a different secret."""

    name = "practice"
    label = "Practice"
    summary = "Play on from a turn, with another secret."
    questions = ()

    drill: Drill | None = None

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        rules, lexicon = setup.rules, factory.lexicon(setup.rules)
        position = Position(rules, lexicon, setup.given)
        secrets = _other_secrets(position, setup.original_secret)
        if not secrets:
            position = replace(position, chosen=True)
            secrets = _other_secrets(position, setup.original_secret)
        if not secrets:
            noun = rules.symbols.noun
            raise JottoError(f"No other {noun} to find fits those clues. Try an earlier turn.")
        recent = set(factory.recent_secrets)
        fresh = [secret for secret in secrets if secret not in recent]
        given = [clue.guess for clue in setup.given]
        board = Board.with_secret(rules, random.choice(fresh or secrets), lexicon.alphabet)
        board = board.with_given(given).with_letters("".join(given))
        return NewGame(board, cls(setup.drill), position.chosen)

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Practice":
        return cls(_read_drill(save))

    def store(self) -> dict[str, Any]:
        if self.drill is None:
            return {}
        turns = [f"{game_id} {turn}" for game_id, turn in self.drill.turns]
        return {"drill": {"turns": turns, "step": self.drill.step, "habit": self.drill.habit}}

    def describe(self) -> list[str]:
        if self.drill is None:
            return ["practice"]
        return [f"drill {self.drill.step + 1} of {len(self.drill.turns)}"]

    def summarize(self, board: Board) -> dict[str, str]:
        if self.drill is None:
            return {}
        game_id, _ = self.drill.turns[self.drill.step]
        return {"drilled": game_id}

    def rematch(self, rules: Rules) -> Setup:
        return Setup(replace(rules, built_in_list=False), Solo)


def _read_drill(save: SaveSection) -> Drill | None:
    """Return the drill that a saved game belongs to, or None.

    A garbled drill also gives None, rather than an error, because the game is playable without it.
    """
    with suppress(JottoError, ValueError):
        table = save.table("drill")
        pairs = [str(text).rsplit(" ", 1) for text in table.field("turns", list)]
        turns = tuple((game_id, int(turn)) for game_id, turn in pairs)
        step = table.field("step", int)
        if 0 <= step < len(turns):
            return Drill(turns, step, table.optional("habit", ""))
    return None


def _other_secrets(position: Position, original_secret: str | None) -> Sequence[str]:
    is_familiar = position.lexicon.is_familiar
    possible = position.possible()
    if len(possible) > MAX_CONSIDERED:
        possible = random.sample(possible, MAX_CONSIDERED)
    return [word for word in possible if word != original_secret and is_familiar(word)]


@dataclass(frozen=True)
class Lesson(Mode):
    """A game in a series that goes through all the words of a list.

    A round is one pass through the list, with one game for each word. Words that the player missed
    in the previous round come first.
    """

    name = "lesson"
    label = "Lesson"
    summary = "Go through all the words of a list."
    questions = ()

    round: int
    met: int
    """How many words have been the secret so far in this round, counting the current one."""
    total: int
    missed: int
    """How many words the player has missed and not found since. This game's secret is left out."""

    @classmethod
    def start(cls, setup: Setup, factory: BoardFactory) -> NewGame:
        words = _words_of(setup.rules, factory)
        round_number, unmet, missed = 1, set(words), set[str]()
        played = factory.lessons.get(setup.rules.word_list, ())
        for word, was_found in played:
            unmet.discard(word)
            missed.discard(word)
            if word in words and not was_found:
                missed.add(word)
            if not unmet:
                round_number, unmet = round_number + 1, set(words)
        due = unmet & missed or unmet
        just_shown = {word for word, _ in played[-1:]}
        secret = random.choice(sorted(due - just_shown or due))
        rules = setup.rules.changed(length=len(secret))
        lexicon = factory.lexicon(rules)
        board = Board.with_secret(
            rules.with_orthography(lexicon.orthography), secret, lexicon.alphabet
        )
        met = len(words) - len(unmet) + 1
        return NewGame(board, cls(round_number, met, len(words), len(missed - {secret})))

    @classmethod
    def restore(cls, save: SaveSection, board: Board) -> "Lesson":
        table = save.table("lesson")
        return cls(*(table.field(field.name, int) for field in fields(cls)))

    def store(self) -> dict[str, Any]:
        return {"lesson": asdict(self)}

    def describe(self) -> list[str]:
        return [f"lesson {self.met:,}/{self.total:,}"]

    def rematch(self, rules: Rules) -> Setup:
        return Setup(rules, Lesson)


def lesson_setup(word_list: BaseWordList, rules: Rules, given: Collection[str] = ()) -> Setup:
    """Return the setup for a `Lesson` on `word_list`.

    Relax `rules` so that any of the list's secrets can come up. Leave alone the rules named in
    `given`, which the player set explicitly.
    """
    # `strict` limits guesses to the list's words. Turn it off if the list holds only secrets.
    # Such a list may have just one 9-letter word, say, and the secret would then be the only
    # guess allowed.
    has_guesses = word_list.accepted_count > sum(word_list.secret_counts.values())
    usual = {"difficulty": "any", "repeats": True, "strict": has_guesses}
    return Setup(
        rules.changed(**{name: usual[name] for name in usual if name not in given}), Lesson
    )


def _words_of(rules: Rules, factory: BoardFactory) -> set[str]:
    if not rules.uses("word_list"):
        raise RulesError(f"{rules.title} has no words, so it has no lessons.")
    words: set[str] = set()
    for length in WORD_LENGTHS:
        lexicon = factory.lexicon(rules.changed(length=length))
        words.update(lexicon.secrets(rules.difficulty, rules.repeats))
    if not words:
        raise RulesError(f"The list '{printable(rules.word_list)}' has no secret for these rules.")
    return words


MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (Solo, Daily, Puzzle, Duel, Friend, Challenge, Elsewhere, Practice, Lesson)
}
"""Every mode by name, in the order of the home screen."""
