"""Crosses every way to play with every kind of list, and checks the stats against a model.

Two machines sync their games folder, and a third is merged in. Between moves, games are deleted,
the stats are reset, lists are replaced, and the day and the time zone change. The model knows only
what docs/stats.md and docs/files.md say.
"""

import csv
import os
import random
import shutil
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from unittest import mock

import time_machine

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, Refusal
from jotto_tui.game import challenge_codes
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.modes import (
    Challenge,
    Duel,
    Friend,
    Puzzle,
    Setup,
    Solo,
    daily_secret,
    lesson_setup,
)
from jotto_tui.game.position import Position
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.play import logged_games
from jotto_tui.play.log_parsing import Entry
from jotto_tui.storage import paths
from jotto_tui.storage.games import history
from jotto_tui.storage.words import lists
from tests.support import NOON, lobby, review_of, run, run_json

ZONES = ("UTC0", "NZDT-13", "PST8", "MMT0:44:30")
LISTS = ("english", "spanish", "french", "pets", "greek")
OWN_WORDS = (
    "perro gatos leche",
    "école élève fenêtre table crème",
    "niños señor árbol dueño otoño",
    "σπιτι γατεσ νερου ψαρια",
    "kadın ışık çiçek kitap insan",
    "otter",
)
WAYS = ("solo", "typed", "daily", "puzzle", "duel", "friend", "code")
WAYS += ("adversary", "lesson", "practice", "logged")
COUNTED_APART = {"duel", "puzzle", "adversary", "logged"}


@dataclass
class Expected:
    """What the model knows of one game."""

    way: str
    secret: str
    puzzle: object = None
    is_played: bool = False
    ended: float | None = None
    date: str = ""
    has_won: bool = False
    is_put_away: bool = False


class World:
    def __init__(self, root, seed, traveler):
        self.root, self.rng, self.traveler = root, random.Random(seed), traveler
        root.mkdir(exist_ok=True)
        self.machine = "desk"
        synced = {}
        self.expected = {"desk": synced, "laptop": synced, "apart": {}}
        self.done = Counter()
        os.environ["JOTTO_HOME"] = str(root / "desk")
        self.lobby = lobby()

    @property
    def games(self):
        return self.expected[self.machine]

    def step(self):
        self.traveler.shift(60)
        weights = {self.start: 8, self.play_on: 5, self.delete: 2, self.import_list: 2}
        weights |= {self.reset: 0.7, self.switch_machine: 2, self.merge: 1, self.travel: 1}
        [action] = self.rng.choices(list(weights), list(weights.values()))
        action()
        self.check()

    def start(self):
        rng, way = self.rng, self.rng.choice(WAYS)
        try:
            session = self._start(way, rng.choice([*PRESETS, "jotto2020"]), rng.choice(LISTS))
        except JottoError:  # Such as a list that is not here, or has no word of this length.
            return
        if session is None:
            return
        record = session.record
        board = record.board
        new = Expected(way, board.host.secret)
        if way == "puzzle":
            new.puzzle = (board.rules.preset, board.guesses[: board.given], board.host.secret)
        game = self.games.setdefault(record.identity, new)
        self.done[way] += 1
        if way == "daily":
            assert record.over == (game.ended is not None), "A daily had a second attempt."
            pool = lists.daily_pool(board.rules.preset, board.rules.word_list)
            assert not pool or board.host.secret == daily_secret(
                board.rules.preset, record.mode.day, pool
            )
            assert board.host.secret in session.lexicon
        if not record.over and rng.random() < 0.85:
            self._play(session)

    def _start(self, way, preset, name):
        rng, plugins = self.rng, self.lobby.plugins
        if way == "daily":
            day = clock.today() - timedelta(days=rng.choice([0, 0, 1]))
            language = rng.choice(lists.BUILT_IN_NAMES)
            return self.lobby.daily(rng.choice(["jotto2020", preset]), day, language)
        if way == "practice":
            finished = [game for game in self.lobby.games() if game.finished and game.tries > 1]
            if not finished:
                return None
            review = review_of(self.lobby.open_listed(rng.choice(finished)))
            return self.lobby.start(review.practice(1))
        rules = Rules.of(preset)
        if rules.uses("word_list"):
            rules = replace(rules, word_list=name).with_orthography(
                plugins.word_list(name).orthography
            )
        if way == "lesson":
            return self.lobby.start(lesson_setup(plugins.word_list(name), rules))
        if way == "puzzle":
            return self.lobby.start(Setup(rules, Puzzle, "easy", seed=rng.randrange(2)))
        if way == "adversary":
            return self.lobby.start(Setup(rules.changed(host="adversary"), Solo))
        lexicon = plugins.lexicon(rules)
        secret = rng.choice(eligible_secrets(rules, lexicon))
        if way == "logged":
            return self._log(rules, lexicon, secret)
        if way == "code":
            code = challenge_codes.encode(Board.with_secret(rules, secret, lexicon.alphabet))
            return self.lobby.start(Setup(rules, Challenge, entered=code))
        mode = {"duel": Duel, "friend": Friend}.get(way, Solo)
        return self.lobby.start(
            Setup(rules, mode, "easy", entered=None if way == "solo" else secret)
        )

    def _log(self, rules, lexicon, secret):
        day = clock.today() - timedelta(days=self.rng.randrange(3))
        record = logged_games.read_game(Entry(guesses=[secret]), Position(rules, lexicon), day)
        tally = logged_games.keep_all([record], lexicon)
        for identity, game in list(self.games.items()):
            if tally.refiled and identity.startswith(record.token[:18]) and game.secret == secret:
                del self.games[identity]
        if any(tally):
            ended = record.updated.timestamp()
            self.games[record.identity] = Expected(
                "logged", secret, None, True, ended, str(day), True
            )
        self.done["logged"] += 1

    def play_on(self):
        if games := [game for game in self.lobby.games() if game.status == "playing"]:
            self._play(self.lobby.resume(self.rng.choice(games).id))

    def _play(self, session):
        rng, game = self.rng, self.games[session.record.identity]
        for _ in range(rng.randint(1, 3)):
            if session.record.over:
                break
            self.traveler.shift(1)
            board, move = session.record.board, rng.choice(["guess", "guess", "win", "give up"])
            words = session.lexicon and session.lexicon.secrets()
            try:
                if move == "give up":
                    session.give_up()
                else:
                    session.guess(
                        rng.choice(words) if move == "guess" and words else board.host.secret
                    )
                    game.is_played = True
            except Refusal as refusal:
                game.is_played |= refusal.reason == "clue"
            if session.record.opponent_to_move:
                session.play_opponent(session.choose_opponent_move().guess)
            assert session.autosave.error is None
        if session.record.over:
            self._end(game, session.record.status == "won")

    def _end(self, game, has_won):
        game.ended, game.date, game.has_won = time.time(), str(clock.today()), has_won

    def delete(self):
        if games := self.lobby.games():
            listed = self.rng.choice(games)
            self.lobby.discard(listed)
            game = self.games[listed.identity]
            if game.ended:
                game.is_put_away = True
            elif game.is_played:
                self._end(game, has_won=False)

    def reset(self):
        assert run("stats", "--reset", "--yes").exit_code == 0
        for game in self.games.values():
            game.is_put_away |= game.ended is not None

    def import_list(self):
        file = self.root / "words.txt"
        file.write_text(self.rng.choice(OWN_WORDS).replace(" ", "\n"), "utf-8")
        options = self.rng.choice(
            [[], ["--language", "es", "--fold-accents"], ["--language", "tr"]]
        )
        name = self.rng.choice(LISTS[1:])
        assert run("words", "import", file, "--name", name, "--replace", *options).exit_code == 0

    def switch_machine(self):
        """On leaving a machine that syncs, its games folder is mirrored to the other."""
        other = {"desk": "laptop", "laptop": "desk"}.get(self.machine)
        if other and paths.games().exists():
            shutil.rmtree(self.root / other / "games", ignore_errors=True)
            shutil.copytree(paths.games(), self.root / other / "games")
        self.machine = self.rng.choice(list(self.expected))
        os.environ["JOTTO_HOME"] = str(self.root / self.machine)
        self.lobby = lobby()

    def merge(self):
        if self.machine == "apart" or not (self.root / "apart").exists():
            return
        assert run_json("merge", self.root / "apart")["damaged"] == 0
        for identity, theirs in self.expected["apart"].items():
            ours = self.games.get(identity)
            if theirs.is_put_away or (ours and ours.is_put_away):
                continue
            if ours is None or (theirs.ended and theirs.ended < (ours.ended or float("inf"))):
                self.games[identity] = replace(theirs)
            elif not ours.ended:
                ours.is_played |= theirs.is_played

    def travel(self):
        self.traveler.shift(timedelta(hours=self.rng.choice([0, 9, 24])))
        if hasattr(time, "tzset"):
            os.environ["TZ"] = self.rng.choice(ZONES)
            time.tzset()

    def check(self):
        assert all(file.status != "damaged" for file in history.every_file())
        counted, seen_puzzles = [], set()
        for game in sorted((g for g in self.games.values() if g.ended), key=lambda g: g.ended):
            is_replay = game.puzzle in seen_puzzles
            if game.puzzle:
                seen_puzzles.add(game.puzzle)
            if game.is_played and not (game.is_put_away or is_replay or game.way == "practice"):
                counted.append(game)
        rows = csv.DictReader(run("stats", "--csv").stdout.splitlines())
        found = Counter((row["finished"][:10], row["outcome"] == "won") for row in rows)
        assert found == Counter((game.date, game.has_won) for game in counted)
        stats = Stats.of(history.everything())
        assert [
            len(stats.games),
            len(stats.duels),
            len(stats.puzzles),
            len(stats.adversary_games),
            len(stats.logged_games),
        ] == [
            sum(game.way not in COUNTED_APART for game in counted),
            *(
                sum(game.way == way for game in counted)
                for way in ("duel", "puzzle", "adversary", "logged")
            ),
        ]


def cross(root, seed, steps):
    """Play so many steps in a folder, and return how often each way was played."""
    random.seed(seed)
    try:
        with (
            mock.patch.dict(os.environ),
            time_machine.travel(NOON.timestamp(), tick=False) as traveler,
        ):
            world = World(root, seed, traveler)
            for _ in range(steps):
                world.step()
            return world.done
    finally:
        with suppress(AttributeError):  # Windows has no such call.
            time.tzset()


if __name__ == "__main__":
    played = Counter()
    for seed in range(100, 200):
        with tempfile.TemporaryDirectory() as folder:
            print(f"Seed {seed}", end="\r", flush=True)
            played += cross(Path(folder), seed, steps=150)
    print(f"15,000 steps agreed with the model. Games: {dict(played)}")
