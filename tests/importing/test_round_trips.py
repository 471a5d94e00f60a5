"""Whatever a library writes comes back as the same words and meanings."""

import csv
import json
from functools import partial

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.importing.importer import preview

PIECES = [*"\"',;|\t\n#:=-\\/[]{}`ñя1 ", "a", "the", "fruit", "// ", " # ", "easy", " - ", "\r\n"]
MEANINGS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
GLOSSARIES = st.dictionaries(
    st.text("abcñя", min_size=2, max_size=6), MEANINGS, min_size=1, max_size=8
)


def write_csv(path, rows, **dialect):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


def write_json(path, rows, before=""):
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    path.write_text(before + json.dumps(records))


def write_workbook(path, rows):
    workbook = openpyxl.Workbook()
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            workbook.active.cell(number, column, text).data_type = "s"
    workbook.save(path)


WRITERS = {
    "commas.csv": write_csv,
    "semicolons.csv": partial(write_csv, delimiter=";"),
    "tabs.tsv": partial(write_csv, delimiter="\t"),
    "quoted.csv": partial(write_csv, quoting=csv.QUOTE_ALL),
    "records.json": write_json,
    "records.js": partial(write_json, before="const cards = "),
    "sheet.xlsx": write_workbook,
}


@pytest.mark.parametrize("name", WRITERS)
def test_words_and_meanings_come_back(tmp_path, name):
    @settings(max_examples=40, derandomize=True, deadline=None, database=None)
    @given(GLOSSARIES, st.sampled_from([1, -1]))
    def check(glossary, direction):
        rows = [row[::direction] for row in [("word", "meaning"), *glossary.items()]]
        WRITERS[name](tmp_path / name, rows)
        found = preview(tmp_path / name)
        assert found.words == [(word, " ".join(text.split())) for word, text in glossary.items()]
        assert not found.skipped

    check()
