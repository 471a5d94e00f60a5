import shutil
import subprocess
import sys

import pytest

from jotto_tui.storage import paths, settings
from jotto_tui.storage.files import WriteError
from jotto_tui.storage.settings import Settings
from tests.support import FIXTURES


def write(text):
    paths.settings().parent.mkdir(parents=True)
    paths.settings().write_text(text)


@pytest.mark.parametrize(
    "wrong", ['"blue"', "1", "[1]", "0x" + "f" * 5000, "{a = 1}"], ids=range(5)
)
def test_a_wrong_value_falls_back_with_a_notice_that_names_it(wrong):
    write(f'theme = {wrong}\nanimations = {wrong}\nkeyboard = "AZERTY"')
    loaded, notices = settings.load()
    assert loaded == Settings(keyboard="azerty")
    assert ["'theme'" in notices[0], "'animations'" in notices[1]] == [True, True]


def test_storing_keeps_comments_and_other_keys():
    write('# mine\ntheme = "dark"  # for now\nlater = 1\n[table]\n')
    settings.store("theme", "light")
    settings.store("ascii", True)
    text = paths.settings().read_text()
    assert '# mine\ntheme = "light"  # for now\nlater = 1\n' in text
    assert settings.load()[0] == Settings(theme="light", ascii=True)


def test_every_choice_is_stored_and_read_back():
    for key, setting in settings.SETTINGS.items():
        for choice in setting.choices:
            settings.store(key, choice)
            loaded, notices = settings.load()
            assert (getattr(loaded, key), notices) == (choice, [])


def test_an_unreadable_file_is_not_overwritten():
    write("theme = ")
    assert "settings.toml" in settings.load()[1][0]
    with pytest.raises(WriteError, match="left as it is"):
        settings.store("theme", "light")
    assert paths.settings().read_text() == "theme = "


@pytest.mark.parametrize("line", ['"theme" = """\ndark"""', "theme = 'a # b'", "theme = [\n1,\n]"])
def test_a_value_is_replaced_however_it_is_written(line):
    write(f'note = """\ntheme = "x"\n"""\n{line}  # mine\n')
    settings.store("theme", "light")
    text = paths.settings().read_text()
    assert (settings.load()[0].theme, 'theme = "x"' in text, "# mine" in text) == ("light", 1, 1)


def test_the_settings_of_1_1_0_open_whole_and_keep_their_comments(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-2" / "settings.toml", home)
    before = paths.settings().read_text()
    chosen = Settings(palette="gray", keyboard="azerty", hint_results="all", animations=False)
    assert settings.load() == (chosen, [])
    settings.store("hint_results", 3)
    assert paths.settings().read_text() == before.replace('= "all"', "= 3")


def test_reading_settings_does_not_load_the_library_that_edits_them():
    write("ascii = true")
    code = "import sys, jotto_tui.storage.settings as s; s.load(); print('tomlkit' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
