"""The command line: `python -m wordlists.builder --cuss PATH/index.js`."""

import argparse
import sys
from pathlib import Path

from wordlists.builder.build import build
from wordlists.builder.errors import BuildError


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m wordlists.builder",
        description="Rebuild the English word lists and their meanings.",
    )
    parser.add_argument(
        "--cuss", type=Path, required=True, metavar="FILE", help="index.js of npm's cuss 2.2.0"
    )
    for option, default, purpose in (
        ("--scowl", Path("/usr/share/dict/scowl"), "SCOWL's word files"),
        ("--wordnet", Path("/usr/share/wordnet"), "WordNet 3.0's database"),
        ("--output", Path(__file__).parent.parent, "where english/ and meanings/ go"),
    ):
        parser.add_argument(
            option, type=Path, default=default, metavar="DIR", help=f"{purpose} ({default})"
        )
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    try:
        lists = build(arguments.scowl, arguments.wordnet, arguments.cuss, arguments.output)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    for length, sections in lists.items():
        counts = ", ".join(f"{len(words)} {name}" for name, words in sections.items())
        print(f"{length:2} letters: {counts}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
