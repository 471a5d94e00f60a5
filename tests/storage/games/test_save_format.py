import shutil
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.game.modes import Daily, Friend
from jotto_tui.storage import settings as settings_file
from jotto_tui.storage.files import ReadError, decode
from jotto_tui.storage.games import save_format, saves
from jotto_tui.storage.remembered import last_choices
from jotto_tui.storage.toml_reader import FORMAT
from jotto_tui.storage.words import lists
from tests.support import FIXTURES, lobby, record, stored

FORMAT_1 = FIXTURES / "format-1"
SAVES = sorted((FORMAT_1 / "games").glob("*.toml"))
CLEAN = save_format.dumps(record("radar", "crane", "error"))


@pytest.fixture
def format_1(home):
    shutil.copytree(FORMAT_1, home)


@pytest.mark.parametrize(
    ("game_id", "secret", "guesses", "status", "details"),
    [
        (
            "solo",
            "radar",
            ("crane", "error"),
            "playing",
            {"assisted": True, "notes": {"r": "in", "e": "out"}},
        ),
        ("mastermind", "royg", ("rroo", "royg"), "won", {"chosen": True}),
        ("given-up", "pearl", ("zzzzz",), "lost", {"strict_switched": True}),
        ("daily", "award", ("crane",), "playing", {"mode": Daily(date(2026, 1, 1))}),
        ("spanish", "cañón", ("señor",), "playing", {"mode": Friend()}),
    ],
)
def test_format_1_games_open_whole(format_1, game_id, secret, guesses, status, details):
    opened = lobby().open(game_id).record
    assert (opened.board.host.secret, opened.board.guesses, opened.status) == (
        secret,
        guesses,
        status,
    )
    assert {name: getattr(opened, name) for name in details} == details


def test_format_1_duel_list_settings_and_choices_open_whole(format_1):
    duel = lobby().open("duel").record.opponent
    assert (duel.level, duel.board.host.secret, duel.board.guesses) == ("hard", "moist", ("tares",))
    assert lists.find("spanish").of_length(5).secrets("easy") == ["cañón", "señor"]
    assert settings_file.load() == (settings_file.Settings(theme="light", keyboard="qwerty"), [])
    assert last_choices().rules["becker"].length == 7


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_cut_at_any_byte_is_noticed(path):
    whole = save_format.dumps(save_format.loads(path.read_text("utf-8"))).encode()
    for size in range(len(whole)):
        with pytest.raises(ReadError):
            save_format.loads(decode(whole[:size]))


def test_the_secret_is_not_readable_in_the_file():
    assert "radar" not in CLEAN.lower()


def reordered(text):
    top, *tables = (
        text.replace("[\n   ", "[").replace(",\n   ", ",").replace(",\n]", "]").split("\n\n")
    )
    flipped = ["\n".join([t.split("\n")[0], *t.split("\n")[:0:-1]]) for t in reversed(tables)]
    return "\n".join([*reversed(top.split("\n")), *flipped])


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        ("# café\n" + CLEAN.replace("\n", " # note\n") + "\n\n").encode("cp1252"),
        reordered(CLEAN).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert save_format.loads(decode(data)) == save_format.loads(CLEAN)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ('name = "other"', "not a jotto save"),
        (CLEAN.replace(f"format = {FORMAT}", f"format = {FORMAT + 1}"), "newer format"),
        (CLEAN + "\n" + "#" * 2**20, "larger than 1 MB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 200_000 + " = 1", "nested too deeply"),
        ("format = " + "9" * 5000, "not valid TOML"),
        ("\0\1\2", "not a text file"),
        (CLEAN.replace('"crane"', '"radar"'), "after the end"),
        (CLEAN.replace('"crane"', '"error"'), "twice"),
        (CLEAN.replace('"crane"', '"cranes"'), "too long"),
        (CLEAN.replace("guesses = 6", "guesses = 1"), "after the end"),
        (CLEAN.replace("hard_mode = false", "hard_mode = true"), "breaks hard mode"),
        (CLEAN.replace("length = 5", "length = true"), "not a whole number"),
        (CLEAN.replace('secret = "', 'secret = "0'), "garbled"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_gives_its_reason(text, reason):
    stored("bad", "radar").write_text(text)
    with pytest.raises(ReadError, match=reason):
        saves.read("bad")


VALUES = ["0", "-1", "1e999", "nan", "true", '""', '"\\u001b"', "[]", "[[1]]", "{}", "12:00:00"]
VALUES += ["0001-01-01", "0001-01-01T00:00:00+23:00", "2026-01-01T00:00:00", "0x" + "f" * 5000]
VALUES += ['"duel"', '"daily"', '"mastermind"', '"ßİ"', '"../x"']


@settings(max_examples=400)
@given(st.sampled_from(SAVES), st.data())
def test_a_mangled_save_loads_or_is_called_damaged(path, data):
    lines = path.read_bytes().split(b"\n")
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(lines) - 1))
        revalued = st.sampled_from(VALUES).map(
            lambda v, at=at: lines[at].split(b"=")[0] + b"=" + v.encode()
        )
        lines[at] = data.draw(revalued | st.binary(max_size=12) | st.sampled_from(lines))
    try:
        loaded = save_format.loads(decode(b"\n".join(lines)))
    except ReadError as error:
        assert str(error).isprintable()
    else:
        assert save_format.loads(save_format.dumps(loaded)) == loaded
