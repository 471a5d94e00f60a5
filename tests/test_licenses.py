import tomllib

from tests.support import ROOT

NOTICES = sorted((ROOT / "wordlists" / "licenses").glob("*.txt"))


def test_every_notice_is_named_in_the_license():
    named = (ROOT / "LICENSE").read_text("utf-8").lower()
    assert NOTICES
    assert [path.stem for path in NOTICES if path.stem not in named] == []


def test_the_package_declares_every_license():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    for name in ("MIT", "MPL-2.0", "CC-BY-3.0", "CC-BY-4.0", "SCOWL", "WordNet"):
        assert name in declared
