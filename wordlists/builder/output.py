"""Writes the files that the game reads."""

from collections.abc import Iterable
from pathlib import Path

from wordlists.builder.frequency import zipf_tenths
from wordlists.builder.language import LENGTHS, SECTIONS, TIERS, VOLUNTEERED, Language

Sections = dict[str, list[str]]
"""The words of one length by section, all in file order."""


def write_language(root: Path, name: str, language: Language) -> dict[int, Sections]:
    """Store the language in `root/name`, and return what was stored for each length."""
    directory = root / name
    lists = _arrange(language)
    for length, sections in lists.items():
        file_name = f"{length}.txt"
        _write(directory / file_name, _word_lines(sections))
        _write(directory / "frequencies" / file_name, _frequency_lines(sections, language))
        if language.fold_accents:
            _write(directory / "spellings" / file_name, _spelling_lines(sections, language))
        if language.meanings:
            meanings = _meanings_directory(root, name)
            _write(meanings / file_name, _meaning_lines(length, language))
    _write(directory / "list.toml", _index_lines(lists, language))
    return lists


def _arrange(language: Language) -> dict[int, Sections]:
    def rarity(word: str) -> float:
        return -language.frequencies.get(word, 0)

    lists: dict[int, Sections] = {length: {name: [] for name in SECTIONS} for length in LENGTHS}
    # The rarer sections stay in alphabetical order, which compresses best.
    for word in sorted(language.sections):
        lists[len(word)][language.sections[word]].append(word)
    for sections in lists.values():
        for name in VOLUNTEERED:
            sections[name].sort(key=rarity)
    return lists


def _word_lines(sections: Sections) -> Iterable[str]:
    for name, words in sections.items():
        yield f"[{name}]"
        yield from words


def _frequency_lines(sections: Sections, language: Language) -> Iterable[str]:
    for words in sections.values():
        for word in words:
            yield str(zipf_tenths(language.frequencies.get(word, 0)))


def _spelling_lines(sections: Sections, language: Language) -> Iterable[str]:
    for words in sections.values():
        for word in words:
            spelling = language.spellings.get(word, word)
            if spelling != word:
                yield spelling


def _meanings_directory(root: Path, name: str) -> Path:
    if name == "english":
        return root / "meanings"
    return root / name / "meanings"


def _meaning_lines(length: int, language: Language) -> Iterable[str]:
    for word, (part_of_speech, definition) in sorted(language.meanings.items()):
        if len(word) == length:
            yield f"{word}\t{part_of_speech}\t{definition}"


def _index_lines(lists: dict[int, Sections], language: Language) -> Iterable[str]:
    yield "format = 2"
    yield f'alphabet = "{language.alphabet}"'
    if language.code:
        yield f'language = "{language.code}"'
    if language.fold_accents:
        yield "fold_accents = true"
    for table, counted in (("secrets", TIERS), ("accepted", SECTIONS)):
        yield f"[{table}]"
        for length, sections in lists.items():
            yield f"{length} = {sum(len(sections[name]) for name in counted)}"


def _write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
