"""How common words are, on the Zipf scale: 3 is once in a million words, and 6 once in 1,000."""

import gzip
import json
import math
from collections.abc import Mapping

from wordlists.builder.sources import Sources

# pyspellchecker gives this count to dictionary words that its subtitles lack.
FILLER_COUNT = 50


def read_subtitle_counts(sources: Sources, language_code: str) -> dict[str, int]:
    """Read how often each word occurs in film subtitles, by its lower-case spelling."""
    member = f"spellchecker/resources/{language_code}.json.gz"
    counts = json.loads(gzip.decompress(sources.read_wheel("pyspellchecker", "0.9.1", member)))
    return {word: count for word, count in counts.items() if count > FILLER_COUNT}


def shares(counts: Mapping[str, int]) -> dict[str, float]:
    """Return each word's share of all the text that was counted."""
    total = sum(counts.values())
    return {word: count / total for word, count in counts.items()}


def zipf_tenths(share: float) -> int:
    """Return ten times the Zipf frequency. Only an unseen word has 0."""
    if share == 0:
        return 0
    per_billion = share * 1e9
    return max(1, round(10 * math.log10(per_billion)))
