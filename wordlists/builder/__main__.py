"""The command line: `python -m wordlists.builder LANGUAGE... --sources DIR`."""

import argparse
import importlib
import sys
from pathlib import Path

from wordlists.builder.errors import BuildError
from wordlists.builder.language import Language
from wordlists.builder.output import write_language
from wordlists.builder.sources import Sources

# Each is a package of the builder, with a function `build(sources: Sources) -> Language`.
LANGUAGES = ("english", "spanish", "french")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m wordlists.builder", description="Rebuild built-in word lists."
    )
    parser.add_argument("languages", nargs="+", choices=LANGUAGES, help="the lists to rebuild")
    parser.add_argument(
        "--sources", type=Path, required=True, metavar="DIR", help="the downloaded packages"
    )
    for option, default, purpose in (
        ("--scowl", Path("/usr/share/dict/scowl"), "SCOWL's word files"),
        ("--wordnet", Path("/usr/share/wordnet"), "WordNet 3.0's database"),
        ("--output", Path(__file__).parent.parent, "where the lists' folders go"),
    ):
        parser.add_argument(
            option, type=Path, default=default, metavar="DIR", help=f"{purpose} ({default})"
        )
    return parser.parse_args()


def rebuild(name: str, sources: Sources, output: Path) -> None:
    language: Language = importlib.import_module(f"wordlists.builder.{name}").build(sources)
    for length, sections in write_language(output, name, language).items():
        counts = ", ".join(f"{len(words)} {section}" for section, words in sections.items())
        print(f"{name}, {length:2} letters: {counts}")


def main() -> int:
    arguments = parse_arguments()
    sources = Sources(arguments.sources, arguments.scowl, arguments.wordnet)
    try:
        for name in arguments.languages:
            rebuild(name, sources, arguments.output)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
