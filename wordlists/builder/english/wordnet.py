"""Reads WordNet's database files: senses, usage counts and irregular forms."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.english.words import is_playable
from wordlists.builder.errors import BuildError

# File suffix -> part of speech.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# The digit that stands for a part of speech in a sense key. 5 is a satellite adjective.
_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    count: int
    """How often the word has this sense in WordNet's tagged texts."""
    proper: bool
    """A name, abbreviation or symbol: the word is not written in lower case in this sense."""
    offensive: bool


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]
    """Each base form's senses, by part of speech and then commonest first."""
    irregular: dict[str, set[str]]
    """Base form -> its irregular inflections."""

    def common_senses(self, word: str) -> list[Sense]:
        return [sense for sense in self.senses.get(word, []) if not sense.proper]

    def parts(self, word: str) -> set[str]:
        return {sense.part for sense in self.common_senses(word)}

    def count(self, word: str) -> int:
        return sum(sense.count for sense in self.common_senses(word))


@dataclass(frozen=True)
class _Synset:
    topic: int
    spellings: list[tuple[str, int]]
    """Each word with the number that tells its senses within one topic apart."""
    head: str | None
    """The offset of the adjective that a satellite adjective belongs to."""
    usages: list[str]
    gloss: str


def read_wordnet(directory: Path) -> WordNet:
    synsets = {suffix: _read_synsets(directory / f"data.{suffix}") for suffix in PARTS}
    counts = _read_counts(directory / "cntlist.rev")
    offensive = {
        offset
        for offset, synset in synsets["noun"].items()
        if any(spelling in _OFFENSIVE_USAGES for spelling, _ in synset.spellings)
    }
    senses: dict[str, list[Sense]] = defaultdict(list)
    irregular: dict[str, set[str]] = defaultdict(set)
    for suffix, part in PARTS.items():
        for word, offsets in _read_index(directory / f"index.{suffix}"):
            for offset in offsets:
                synset = synsets[suffix][offset]
                head = synsets[suffix][synset.head].spellings[0][0] if synset.head else ""
                matches = [(s, n) for s, n in synset.spellings if s.lower() == word]
                senses[word].append(
                    Sense(
                        part=part,
                        gloss=synset.gloss,
                        count=counts[word, suffix, synset.topic, matches[0][1], head.lower()],
                        proper=all(spelling != word for spelling, _ in matches),
                        offensive=not offensive.isdisjoint(synset.usages),
                    )
                )
        for line in _lines(directory / f"{suffix}.exc"):
            form, *bases = line.split()
            for base in bases:
                if base != form:
                    irregular[base].add(form)
    return WordNet(dict(senses), dict(irregular))


def _lines(path: Path) -> list[str]:
    if not path.is_file():
        raise BuildError(
            f"WordNet's {path.name} is not in {path.parent}. "
            "Run `apt-get install wordnet-base`, or pass --wordnet DIR."
        )
    # The license at the top of a file is indented.
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _read_index(path: Path) -> Iterator[tuple[str, list[str]]]:
    for line in _lines(path):
        word, _, sense_count, *rest = line.split()
        if is_playable(word):
            yield word, rest[-int(sense_count) :]


def _read_counts(path: Path) -> Counter[tuple[str, str, int, int, str]]:
    # Matched by sense key, because the file's sense numbers date from an older WordNet.
    counts: Counter[tuple[str, str, int, int, str]] = Counter()
    for line in _lines(path):
        key, _, count = line.split()
        word, _, place = key.partition("%")
        digit, topic, number, head, _ = place.split(":")
        counts[word, _KEY_PARTS[digit], int(topic), int(number), _unmarked(head)] += int(count)
    return counts


def _read_synsets(path: Path) -> dict[str, _Synset]:
    synsets = {}
    for line in _lines(path):
        record, _, gloss = line.partition("|")
        offset, topic, kind, word_count, *rest = record.split()
        end = 2 * int(word_count, 16)
        links = rest[end + 1 : end + 1 + 4 * int(rest[end])]
        pointers = list(zip(links[::4], links[1::4], strict=True))
        synsets[offset] = _Synset(
            topic=int(topic),
            spellings=[(_unmarked(rest[i]), int(rest[i + 1], 16)) for i in range(0, end, 2)],
            head=dict(pointers).get("&") if kind == "s" else None,
            usages=[target for symbol, target in pointers if symbol == ";u"],
            gloss=gloss.strip(),
        )
    return synsets


def _unmarked(spelling: str) -> str:
    """Drop the position marker of an adjective such as `galore(ip)`."""
    return spelling.partition("(")[0]
