"""A word list that is being put together, and the zip that it is stored as."""

import io
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import tomli_w

from jotto_tui.game.words.lexicon import SECTIONS, WORD_LENGTHS
from jotto_tui.game.words.orthography import AS_WRITTEN, Orthography
from jotto_tui.game.words.word_list import BaseWordList, alphabet_of, by_length, count_secrets
from jotto_tui.storage.toml_reader import FORMAT
from jotto_tui.storage.words.list_format import INDEX


@dataclass
class NewList:
    """Each mapping is keyed by the word as it is played."""

    orthography: Orthography = AS_WRITTEN
    section_of: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    screened: bool = False

    @classmethod
    def copy_of(cls, word_list: BaseWordList) -> "NewList":
        copy = cls(word_list.orthography)
        for lexicon in map(word_list.of_length, WORD_LENGTHS):
            copy.screened |= lexicon.screened
            for section, words in lexicon.sections.items():
                copy.section_of.update(dict.fromkeys(words, section))
            for word in lexicon.accepted:
                if meaning := lexicon.meaning(word):
                    copy.meanings[word] = meaning
                if lexicon.spelling(word) != word:
                    copy.spellings[word] = lexicon.spelling(word)
        return copy

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            sections = by_length(self.section_of)
            archive.writestr(INDEX, tomli_w.dumps(self._index(sections)))
            for name, lines in self._files(sections).items():
                archive.writestr(name, "\n".join(lines) + "\n")
        return buffer.getvalue()

    def _index(self, sections: dict[int, dict[str, list[str]]]) -> dict[str, Any]:
        secrets = count_secrets(sections)
        accepted = {length: sum(map(len, words.values())) for length, words in sections.items()}
        return {
            "format": FORMAT,
            "alphabet": alphabet_of(self.section_of),
            "language": self.orthography.language,
            "fold_accents": self.orthography.fold_accents,
            "screened": self.screened,
            "secrets": {str(length): count for length, count in secrets.items()},
            "accepted": {str(length): count for length, count in accepted.items()},
        }

    def _files(self, sections: dict[int, dict[str, list[str]]]) -> dict[str, list[str]]:
        files: dict[str, list[str]] = defaultdict(list)
        for length, words in sections.items():
            for section in SECTIONS:
                if section in words:
                    files[f"{length}.txt"] += [f"[{section}]", *words[section]]
        for word, spelling in self.spellings.items():
            files[f"spellings/{len(word)}.txt"].append(spelling)
        for word, meaning in self.meanings.items():
            files[f"meanings/{len(word)}.txt"].append(f"{word}\t{meaning}")
        return files
