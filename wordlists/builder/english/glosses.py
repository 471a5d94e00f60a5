"""Turns a WordNet gloss into a short definition."""

import re

MAX_LENGTH = 140
_MIN_CLAUSE = 30

_EXAMPLES = re.compile(r'(?:[;:,]\s*|\s+|\()(?:e\.g\.,?\s*|as in\s*)?".*')
_ASIDE = re.compile(r"\s*\([^()]*\)")
# Places to cut a long definition, best first.
_BREAKS = (
    re.compile(r"[;:] | -+ "),
    re.compile(
        r",? (?:(?:and|or|but) )?(?:which|whose|who|where|when|that|especially|usually|typically"
        r"|often|such as|including|having|used|consisting|characterized|because|so as|in order)\b"
    ),
    re.compile(r" (?:but|with|for|by|from) "),
    re.compile(r", | (?:and|or|in|to) "),
)
_DANGLING = re.compile(
    r"(?:,| (?:a|an|the|and|or|but|of|in|on|to|for|by|with|from|at|so|such|is|are|that|which"
    r"|through|into|under|as|but not))+$"
)


def definition(gloss: str) -> str:
    text = _EXAMPLES.sub("", gloss).replace("`", "'")
    text = " ".join(re.sub(r" *; *", "; ", text).split()).strip(" ;:,")
    if text.count("(") > text.count(")"):  # The examples began inside brackets.
        text = text[: text.rindex("(")].rstrip(" ;:,")
    if len(text) > MAX_LENGTH:
        text = _first_clauses(text, _BREAKS[0]) or _ASIDE.sub("", text).strip(" ;:,")
    for pattern in _BREAKS:
        if len(text) > MAX_LENGTH:
            text = _first_clauses(text, pattern) or text
    return text


def _first_clauses(text: str, pattern: re.Pattern[str]) -> str | None:
    for match in reversed(list(pattern.finditer(text))):
        head = text[: match.start()]
        if _MIN_CLAUSE <= len(head) <= MAX_LENGTH and head.count("(") == head.count(")"):
            if pattern is _BREAKS[0]:
                return head
            return _DANGLING.sub("", head)
    return None
