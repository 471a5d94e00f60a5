import shutil
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.base.errors import JottoError
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.modes.solo import Solo
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, save_format, saves
from jotto_tui.storage.games.merging import MergeResult, merge
from tests.support import FIXTURES, record, run, run_json, stored

FORMAT_1 = FIXTURES / "format-1"


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other" / "games").mkdir(parents=True)
    return tmp_path / "other" / "games"


def put(folder, name, *args, **fields):
    game = record(*args, **{"token": name, **fields})
    (folder / f"{name}.toml").write_bytes(save_format.dumps(game).encode())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.toml")}


def test_each_outcome_is_counted_and_a_second_merge_changes_nothing(other):
    stored("behind", "radar", "crane")
    stored("ahead", "radar", "crane", "radar")
    put(other, "behind", "radar", "crane", "radar")
    put(other, "ahead", "radar", "crane")
    put(other, "new", "moist", "moist")
    (other / "bad.toml").write_text("format =")
    theirs = contents(other)
    result = run("merge", other.parent, "--json")
    assert result.stdout == '{"added": 1, "updated": 1, "unchanged": 1, "damaged": 1}\n'
    assert "bad.toml was left out" in result.stderr
    ours = contents(paths.games())
    assert merge(other).sentence == (
        "Nothing is new. 3 files had nothing new. Left out 1 damaged file."
    )
    assert (contents(paths.games()), contents(other)) == (ours, theirs)
    assert run_json("stats")["won"] == len(ours) == 3


def test_files_of_1_0_0_arrive_byte_for_byte():
    assert merge(FORMAT_1) == MergeResult(added=6)
    assert contents(paths.games()) == contents(FORMAT_1 / "games")


def test_a_name_that_is_taken_by_another_game_or_a_damaged_file_is_not_overwritten(other):
    stored("a", "radar", "radar")
    stored("b", "radar").write_text("oops")
    put(other, "a", "moist", "moist", token="theirs")
    put(other, "b", "moist", "moist")
    before = contents(paths.games())
    assert merge(other) == MergeResult(added=2)
    assert before.items() < contents(paths.games()).items()


def test_an_interrupted_merge_is_finished_by_the_next(other):
    for name in "abcd":
        put(other, name, "radar", "radar")

    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        merge(other, interrupt)
    assert merge(other) == MergeResult(added=2, unchanged=2)


def test_games_that_were_moved_aside_stay_so_until_their_folder_is_merged(other):
    put(other, "a", "radar", "radar")
    merge(other)
    run("stats", "--reset", "--yes")
    assert (merge(other), history.everything()) == (MergeResult(unchanged=1), [])
    assert merge(*paths.archive().iterdir()) == MergeResult(added=1)
    assert run_json("stats")["won"] == 1


def test_a_wrong_folder_is_named(other):
    with pytest.raises(JottoError, match="nowhere does not exist"):
        merge(other / "nowhere")
    (other / "settings.toml").write_text("ascii = true")
    assert "has no games" in merge(other).sentence


@st.composite
def copies(draw):
    """With so few names, games and times that they often clash."""
    guesses = draw(st.lists(st.sampled_from(["crane", "moist"]), unique=True))
    ending = draw(st.sampled_from(["none", "won", "gave up"]))
    if ending == "won":
        guesses.append("radar")
    return record(
        "radar",
        *guesses,
        gave_up=ending == "gave up",
        minute=draw(st.integers(0, 2)),
        token=draw(st.sampled_from("xyz")),
        mode=draw(st.sampled_from([Solo(), Solo(), Daily(date(2026, 3, 1))])),
        assisted=draw(st.booleans()),
    )


machines = st.dictionaries(st.sampled_from("abcd"), copies(), min_size=1)


@settings(max_examples=40)
@given(st.lists(machines, min_size=2, max_size=3), st.data())
def test_any_order_any_number_of_times_gives_the_same_stats(monkeypatch, tmp_path, folders, data):
    root = Path(tempfile.mkdtemp(dir=tmp_path))
    for number, games in enumerate(folders):
        monkeypatch.setenv("JOTTO_HOME", str(root / str(number)))
        for name, game in games.items():
            saves.write(name, game)
    results = []
    for number in range(len(folders)):
        shutil.copytree(root / str(number), root / f"merged{number}")
        monkeypatch.setenv("JOTTO_HOME", str(root / f"merged{number}"))
        repeats = data.draw(st.lists(st.sampled_from(range(len(folders))), max_size=2))
        for source in data.draw(st.permutations([*range(len(folders)), *repeats])):
            merge(root / str(source))
        figures = run_json("stats")
        for best in figures["best"].values():
            del best["id"]
        results.append((figures, [game._replace(id="") for game in history.everything()]))

        kept = [saves.read(game_id) for game_id in saves.ids()]
        for game in (game for games in folders for game in games.values()):
            guesses = game.board.guesses
            starts = [k.board.guesses[: len(guesses)] for k in kept if k.identity == game.identity]
            assert guesses in starts
    assert all(result == results[0] for result in results)
