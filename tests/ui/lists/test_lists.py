import asyncio

from jotto_tui.importing.importer import preview
from jotto_tui.storage.words import lists
from tests.support import store_list
from tests.ui.player import playing


async def test_a_list_is_imported_chosen_and_played_in_its_own_letters(tmp_path):
    (tmp_path / "My Words.txt").write_text("кот\nещё\n1234\n", "utf-8")
    async with playing() as player:
        await player.type("<enter><ctrl+p>word lists<enter>i")
        await player.paste(f"'{tmp_path / 'My Words.txt'}'")
        await player.type("<enter>")
        assert (player.sees("кот"), lists.imported_names()) == (True, [])
        await player.type("<enter>")
        assert not player.sees("A short list")
        assert player.sees("2 secrets")
        assert player.sees("Skipped 1")
        await player.type("<escape>")
        assert (player.sees("A short list"), player.sees("Imported")) == (True, False)
        await player.type("<escape><escape>")
        await player.click("Word list.*(›)")
        await player.type("<enter>")
        assert (player.sees("ЕЁКОТЩ"), player.sees("QWERTY")) == (True, False)
        await player.type(f"{player.record.board.host.secret.upper()}<enter>")
        assert player.record.status == "won"
        assert lists.imported_names() == ["my-words"]


async def test_a_list_s_words_are_browsed_and_it_is_replaced_and_removed(tmp_path):
    store_list("pets", {"cat": "any", "dog": "any"})
    (tmp_path / "pets.txt").write_text("hen\n")
    async with playing() as player:
        await player.type("<enter><ctrl+p>word lists<enter>")
        await player.click("pets")
        assert player.sees("3 letters: 2 secrets")
        await player.type("<enter>")
        assert player.sees("cat dog")
        await player.type(f"<escape>i{tmp_path}/pe<tab><enter><enter>")
        assert player.sees("Replace the list?")
        await player.type("n")
        assert lists.find("pets").of_length(3).secrets() == ["cat", "dog"]
        await player.type("<enter>y")
        await player.type("<enter><enter>")
        assert lists.find("pets").of_length(3).secrets() == ["hen"]
        assert "zoo" in lists.find("pets").of_length(3)
        await player.type("<escape><delete>y")
        assert (lists.imported_names(), player.sees("pets")) == ([], False)


async def test_the_preview_of_an_import_changes_its_column_and_encoding(tmp_path):
    sheet = tmp_path / "class.csv"
    sheet.write_bytes("english,czech\ncat,kočka\nriver,řeka\n".encode("cp1250"))
    async with playing() as player:
        await player.type(f"<enter><ctrl+p>word lists<enter>i{sheet}<enter>")
        await player.click("Words in column.*(›)")
        while not player.sees("cp1250"):
            await player.click("Encoding.*(›)")
        await player.click("Meanings in.*(›)")
        assert (player.sees("řeka river"), lists.imported_names()) == (True, [])
        await player.type("<enter>")
        assert lists.find("class").of_length(5).meaning("kočka") == "cat"


async def test_an_import_that_ends_under_another_screen_closes_cleanly(tmp_path):
    (words := tmp_path / "pets.txt").write_text("cat\ndog\n")
    async with playing() as player:
        await player.type(f"<enter><ctrl+p>word lists<enter>i{words}<enter>")
        player.app.jobs.hold(60)
        player.send("<enter>")
        while "import" not in player.app.jobs.running:
            await asyncio.sleep(0.01)
        player.app.action_help()
        player.app.jobs.release()
        await player.settle()
        await player.type("<enter><escape>")
        assert type(player.app.screen).__name__ == "ListsScreen"
        assert player.sees("pets")


async def test_a_choice_in_the_preview_leaves_the_others_alone(tmp_path):
    sheet = tmp_path / "unit.csv"
    sheet.write_text("Spanish,English\nla uva,grape\nbuenos días,hello\n", "utf-8")
    async with playing() as player:
        await player.type(f"<enter><ctrl+p>word lists<enter>i{sheet}<enter>")
        await player.click("Meanings in.*(›)")
        assert player.sees("Words in column ‹ 1 Spanish")
        await player.click("Meanings in.*(›)")
        assert (player.sees("uva grape"), player.sees("1 Spanish word, 1 skipped")) == (True, True)
        await player.click("Language.*(›)")
        assert (player.sees("Bokmål"), player.sees("--")) == (True, False)
        await player.type("<ctrl+p>skipped<enter>")
        assert (player.sees("Skipped entries"), player.sees("buenos días")) == (True, True)


async def test_the_preview_asks_about_a_first_row_that_may_be_a_heading(tmp_path):
    (sheet := tmp_path / "chores.csv").write_text("polish,pulir\nwash,lavar\n")
    async with playing() as player:
        await player.type(f"<enter><ctrl+p>word lists<enter>i{sheet}<enter><enter>")
        assert (player.sees("Choose whether the first row"), lists.imported_names()) == (True, [])
        await player.type("<left><enter>")
        assert lists.find("chores").of_length(6).secrets() == ["polish"]


async def test_a_list_is_exported_and_played_through(tmp_path):
    store_list("pets", {"cat": "any", "horse": "any"})
    async with playing() as player:
        await player.type("<enter><ctrl+p>word lists<enter><down><ctrl+p>export<enter><ctrl+u>")
        await player.type(f"{tmp_path}/sent.zip<enter>")
        assert preview(tmp_path / "sent.zip").words == [("cat", ""), ("horse", "")]
        await player.type("p")
        first = player.record.board.host.secret
        await player.type(f"{first}<enter>")
        assert player.sees("1 of 2 words met")
        await player.click("Next word")
        assert {first, player.record.board.host.secret} == {"cat", "horse"}
