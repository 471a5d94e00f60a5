"""Adding logged games to the history. A logged game is one played outside this program."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from hashlib import sha256
from statistics import multimode
from typing import NamedTuple

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import printable
from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.clue_wording import hard_mode_violation
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR, GameSummary
from jotto_tui.game.modes import Elsewhere
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import GUESS_LIMITS, Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.game.wrong_clues import wrong_clues_for
from jotto_tui.play.log_parsing import Entry, checked_guesses, day_comes_first, read_date
from jotto_tui.storage.files import ReadError, locked
from jotto_tui.storage.games import history, saves


class BrokenHardMode(RulesError):
    """Raised for a logged guess that the game's hard mode would have refused."""


class Tally(NamedTuple):
    """How many imported games were added to the history, and how many corrected an earlier one."""

    added: int
    refiled: int
    """How many games were already in the history, and had a word, rule or date corrected."""


def game_of(start: Position, typed: Sequence[str], secret: str | None = None) -> Record:
    """Make a finished game from typed guesses. If `secret` is None, the last guess is the secret.

    The game was played elsewhere with its own word list, so its words need not be on our list.
    """
    rules, alphabet = start.rules, start.lexicon.alphabet
    if not typed:
        raise RulesError("There is no guess in it.")
    limit = rules.guesses or GUESS_LIMITS[-1]
    if len(typed) > limit:
        raise RulesError(f"That is {len(typed):,} guesses, but the guess limit is {limit}.")
    guesses = [_read_guess(start, guess, number) for number, guess in enumerate(typed, 1)]
    if secret is None:
        secret = guesses[-1]
    board = Board.with_secret(rules, check_secret(secret, rules, alphabet, None), alphabet)
    for number, guess in enumerate(guesses, 1):
        if board.status == "won":
            raise RulesError(f"Guess {number - 1} was the secret, so the game ended there.")
        if why := hard_mode_violation(guess, board.clues, rules):
            raise BrokenHardMode(f"Guess {number} breaks hard mode: {why}.")
        board = board.after(guess)
    if board.status == "playing":
        board = replace(board, gave_up=True)
    return Record(board, Elsewhere(), chosen=True)


def read_game(
    entry: Entry, start: Position, day: date | None, day_first: bool | None = None
) -> Record:
    """Make a finished game from a log entry, and date it.

    An entry with no date gets `day`, or stays undated if `day` is None. If the guesses break the
    hard mode in `start.rules`, the game is made without a hard mode.
    """
    if entry.when:
        day = read_date(entry.when, day_first)
    guesses = checked_guesses(entry)
    for guess in guesses:
        if is_feedback(guess, start):
            raise RulesError(f"{guess.upper()} looks like feedback. Give only the guesses.")
    try:
        record = game_of(start, guesses, entry.secret)
    except BrokenHardMode:
        ordinary = replace(start, rules=start.rules.with_hard_rule("off"))
        record = game_of(ordinary, guesses, entry.secret)
    return _played_on(day, record)


def read_games(entries: Sequence[Entry], start: Position, day: date | None) -> list[Record]:
    """Make a game from each entry of a log. Raise `JottoError` naming the first bad line."""
    games, day_first = [], day_comes_first(entries)
    for entry in entries:
        try:
            games.append(read_game(entry, start, day, day_first))
        except RulesError as error:
            advice = ""
            extra = len(entry.guesses) - (start.rules.guesses or GUESS_LIMITS[-1])
            if extra == 1:
                advice = " After a loss, write = before the answer."
            elif extra > 1:
                advice = " Put a blank line between games. Answers alone cannot be kept."
            raise JottoError(f"{entry.place}: {error}{advice} Nothing was added.") from None
    return games


def game_after(position: Position, entry: Entry, day: date) -> Record:
    """Make a finished game from the guesses in `position`, followed by those in `entry`."""
    if not (entry.guesses or entry.secret or position.solved):
        raise RulesError("The last guess did not win. End the line with = and the answer.")
    guesses = [clue.guess for clue in position.clues]
    typed = [position.rules.symbols.read(guess) for guess in entry.guesses]
    if typed[: len(guesses)] == guesses and entry.guesses:
        # The player typed the whole game again, including the guesses in `position`. Drop those
        # from `position`, so that they are not counted twice.
        position = position.with_clues(())
    else:
        entry = replace(entry, guesses=[*guesses, *entry.guesses])
    rules = position.rules
    if rules.guesses is not None and len(position.clues) > rules.guesses:
        # The game played elsewhere allowed more guesses than our limit.
        rules = replace(rules, guesses=None)
    game = read_game(entry, Position(rules, position.lexicon, chosen=True), day)
    if faults := wrong_clues_for(position, game.board.host.secret):
        raise RulesError(" ".join(faults))
    return game


def is_feedback(typed: str, position: Position) -> bool:
    """Tell whether the text looks like tile colors, such as XXGYX, rather than a real word."""
    is_tiles = len(typed) > 2 and not typed.lower().strip("gyxb-._")
    return is_tiles and position.rules.uses("word_list") and typed.lower() not in position.lexicon


def unknown_words(games: Sequence[Record], lexicon: Lexicon) -> str:
    """Return a sentence naming the played words that the word list lacks, as possible typos."""
    typed = (word for game in games for word in (*game.board.guesses, game.board.host.secret))
    unknown = dict.fromkeys(word.upper() for word in typed if word not in lexicon)
    return f"Not on the word list: {printable(', '.join(unknown), 80)}." if unknown else ""


def with_usual_length(rules: Rules, entries: Sequence[Entry]) -> Rules:
    """Return `rules` with the word length that is most common in `entries`.

    This way, one mistyped word cannot decide the length for the whole log.
    """
    words = (word for entry in entries for word in (*entry.guesses, entry.secret or ""))
    lengths = (len(rules.symbols.read(word)) for word in words)
    usual = multimode(length for length in lengths if length in rules.symbols.lengths)
    return rules.changed(length=usual[0]) if usual and rules.length not in usual else rules


def keep_all(games: Sequence[Record], lexicon: Lexicon, progress: Progress = no_progress) -> Tally:
    """Add the games to the history, skipping duplicates. The games must come from `read_game`.

    A game replaces one in the history if it corrects it, such as by fixing a typo.
    `_earlier_form` decides what counts as a correction.
    """
    kept: dict[object, list[GameSummary]] = defaultdict(list)
    for known in history.everything():
        if known.is_logged:
            kept[known.guesses].append(known)
            kept[known.date, known.secret].append(known)
    archived = {each.rpartition(ARCHIVE_SEPARATOR)[2]: each for each in saves.archived_ids()}
    replaced: set[str] = set()
    added = refiled = 0
    for done, game in enumerate(games):
        progress(done, len(games))
        new = GameSummary.of(game.token, game)
        similar = [*kept[new.guesses], *kept[new.date, new.secret]]
        old = _earlier_form(new, [each for each in similar if each.id not in replaced], lexicon)
        if old and new.is_undated and old.date:
            game = _played_on(date.fromisoformat(old.date), game)
        if old and old.identity == game.token:
            continue
        with locked():
            # An archived game is restored only when the games folder has a matching copy. So save
            # the archived record, since the new one may have a different time of day.
            if game.token in archived:
                with suppress(ReadError):
                    game = saves.read(archived[game.token])
            game_id = saves.new_id(game.token) if saves.exists(game.token) else game.token
            saves.write(game_id, game)
            if old:
                saves.delete(old, history.with_copies([old.id]) if old.has_copies else [old.id])
                replaced.add(old.id)
        replaced.discard(game_id)
        kept[new.guesses].append(GameSummary.of(game_id, game))
        added += old is None
        refiled += old is not None
    return Tally(added, refiled)


def _earlier_form(
    new: GameSummary, similar: Sequence[GameSummary], lexicon: Lexicon
) -> GameSummary | None:
    """Find an earlier version of a newly logged game among `similar`, or return None.

    Prefer a game with the same guesses and date, even if its rules or answer differ. Otherwise,
    accept a game with the same answer in two cases:
    - The guesses match, and one of the games has no date.
    - The dates match, and the new guesses only fix typos (words that are not on the word list).
    """
    for old in similar:
        if (old.guesses, old.date) == (new.guesses, new.date) and (
            new.date or old.secret == new.secret
        ):
            return old
    for old in similar:
        is_alike = (old.guesses, old.secret) == (new.guesses, new.secret)
        if is_alike and (old.is_undated or new.is_undated):
            return old
        if (old.date, old.secret, old.tries) == (new.date, new.secret, new.tries):
            pairs = zip(old.guesses.split(), new.guesses.split(), strict=True)
            if all(was == now or (was not in lexicon and now in lexicon) for was, now in pairs):
                return old
    return None


def describe_kept(game: Record, tally: Tally, rules: Rules) -> str:
    """Tell the player whether a logged game was added to the history, or was there already.

    `rules` are the rules that the player asked for. If they include a hard mode that a guess broke,
    the message says so.
    """
    board = game.board
    outcome = f"in {len(board.guesses)}" if board.status == "won" else "not found"
    about = f"{board.rules.symbols.show(board.host.secret)} {outcome}, on {game.updated.date()}"
    sentence = f"Kept: {about}." if tally.added else f"Already kept: {about}."
    if tally.refiled:
        sentence += f" It is now filed as {', '.join(board.rules.describe())}."
    if board.rules.hard_rule != rules.hard_rule:
        sentence += " It breaks hard mode, so it is an ordinary game."
    return sentence


def _read_guess(start: Position, typed: str, number: int) -> str:
    try:
        return start.read_word(typed)
    except RulesError as error:
        raise RulesError(f"Guess {number}: {error}") from None


def _played_on(day: date | None, record: Record) -> Record:
    """Date a game, and give it an identifying token made from its date, rules and guesses.

    The same game therefore gets the same token on every machine.
    """
    moment = clock.now()
    if day and day != moment.date():
        moment = clock.in_local_zone(datetime.combine(day, time(hour=12)))
    board, rules = record.board, record.board.rules
    game = [rules.preset, rules.feedback, rules.hard_rule, rules.word_list, rules.evaluator.name]
    game += [str(rules.colors), *board.guesses, board.host.secret]
    digest = sha256(" ".join(game).encode()).hexdigest()[:12]
    stamp = f"{moment:%Y%m%d}" if day else "undated"
    token = f"{stamp}-{Elsewhere.name}-{digest}"
    mode = Elsewhere(is_undated=day is None)
    return replace(record, mode=mode, started=moment, updated=moment, token=token)
