import shutil
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.base.errors import JottoError
from jotto_tui.game.modes import Daily, Solo
from jotto_tui.game.notes import Cell, Nudge, Tile
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, save_format, saves
from jotto_tui.storage.games.merging import MergeResult, merge
from tests.support import FIXTURES, lobby, note, record, run, run_json, stored

FORMAT_1 = FIXTURES / "format-1"
NUDGES = (Nudge("letter", "a"), Nudge("place", "a", 1))
HELP_AND_NOTES = {
    "assisted": True,
    "nudges": NUDGES,
    "notes": {"e": "out"},
    "tile_notes": {Tile(0, 1): "Y"},
    "place_notes": {Cell("r", 0): True},
    "copy_notes": {"a": (2, 2)},
    "held": frozenset({Cell("a", 1)}),
}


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
    assert run_json("stats")["won"] == 3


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


@pytest.mark.parametrize("further", [("crane", "moist"), ("crane", "radar")])
@pytest.mark.parametrize("helped_here", [True, False])
def test_help_and_notes_of_the_copy_that_is_behind_survive(other, helped_here, further):
    if helped_here:
        stored("game", "radar", "crane", **HELP_AND_NOTES)
        put(other, "game", "radar", *further, minute=1)
    else:
        stored("game", "radar", *further, minute=1)
        put(other, "game", "radar", "crane", **HELP_AND_NOTES)
    assert (merge(other), merge(other)) == (MergeResult(updated=1), MergeResult(unchanged=1))
    merged = lobby().open("game").record
    assert (len(history.everything()), merged.board.guesses) == (1, further)
    assert {name: getattr(merged, name) for name in HELP_AND_NOTES} == HELP_AND_NOTES


def test_a_note_erased_after_a_merge_stays_erased(other):
    stored("game", "radar", "crane", "moist")
    put(other, "game", "radar", "crane", notes={"e": "out"})
    merge(other)
    note(lobby().open("game"), "e", None)
    assert (merge(other), lobby().open("game").record.notes) == (MergeResult(unchanged=1), {})


def test_what_does_not_apply_to_the_other_copy_does_not_damage_it(other):
    stored("game", "radar", "moist", "slate")
    marks = {"tile_notes": {Tile(0, 1): "Y"}, "nudges": (Nudge("letter", "k"),), "assisted": True}
    put(other, "game", "kayak", "crane", **marks)
    merge(other)
    merged = lobby().open("game").record
    assert (merged.tile_notes, merged.nudges, merged.assisted) == ({}, (), True)


def archive(game):
    lobby().reset_stats([game])


def delete(game):
    lobby().discard(game)


@pytest.mark.parametrize("put_away", [archive, delete])
@pytest.mark.parametrize("arrive", [merge, "sync"])
def test_a_game_put_away_stays_so_though_another_copy_ended_first(other, put_away, arrive):
    stored("game", "radar", "crane", "radar", minute=5)
    put(other, "game", "radar", "moist", "radar", minute=1)
    put_away(*history.everything())
    if arrive == "sync":
        shutil.copytree(other, paths.games(), dirs_exist_ok=True)
    else:
        assert (merge(other), saves.ids()) == (MergeResult(unchanged=1), [])
    assert (history.everything(), run_json("stats")["played"]) == ([], 0)


def test_deleting_an_empty_board_hides_no_guess_made_on_it_elsewhere(other):
    stored("game", "radar")
    put(other, "game", "radar")
    delete(*history.everything())
    assert merge(other) == MergeResult(unchanged=1)
    put(other, "game", "radar", "radar")
    assert (merge(other), run_json("stats")["won"]) == (MergeResult(added=1), 1)


def test_a_deleted_game_counts_again_once_its_archive_is_merged_or_it_is_stored_anew():
    stored("game", "radar", "radar")
    archive(*history.everything())
    for _ in range(2):
        assert merge(*paths.archive().iterdir()) == MergeResult(added=1)
        delete(*history.everything())
    stored("game", "radar", "radar")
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
    nudges = draw(st.lists(st.sampled_from(NUDGES), unique=True))
    return record(
        "radar",
        *guesses,
        gave_up=ending == "gave up",
        minute=draw(st.integers(0, 2)),
        token=draw(st.sampled_from("xyz")),
        mode=draw(st.sampled_from([Solo(), Solo(), Daily(date(2026, 3, 1))])),
        assisted=bool(nudges) or draw(st.booleans()),
        nudges=tuple(nudges),
        notes=draw(st.dictionaries(st.sampled_from("efg"), st.sampled_from(["in", "out"]))),
    )


machines = st.dictionaries(st.sampled_from("abcd"), copies(), min_size=1)


@settings(max_examples=25)
@given(st.lists(machines, min_size=2, max_size=3), st.data())
@pytest.mark.one_python
def test_any_order_gives_the_same_stats_keeps_all_help_and_revives_nothing(
    monkeypatch, tmp_path, folders, data
):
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
        results.append(
            (figures, [game._replace(id="", has_copies=False) for game in history.everything()])
        )

        kept = [saves.read(game_id) for game_id in saves.ids()]
        for game in (game for games in folders for game in games.values()):
            guesses = game.board.guesses
            starts = [k.board.guesses[: len(guesses)] for k in kept if k.identity == game.identity]
            assert guesses in starts
            standing = lobby().open(next(id for id in saves.ids() if is_copy(id, game))).record
            assert standing.assisted >= game.assisted
            assert set(standing.nudges) >= set(game.nudges)
            assert standing.notes.keys() >= game.notes.keys()
    assert all(result == results[0] for result in results)

    monkeypatch.setenv("JOTTO_HOME", str(root / "0"))
    finished = [game for game in history.everything() if game.finished]
    for game in finished:
        data.draw(st.sampled_from([archive, delete]))(game)
    for number in range(1, len(folders)):
        merge(root / str(number))
    assert {game.identity for game in finished}.isdisjoint(g.identity for g in history.everything())


def is_copy(game_id, game):
    return saves.read(game_id).identity == game.identity
