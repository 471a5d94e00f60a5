"""My Jotto. Replace each `raise NotImplementedError` with your own code.

Test it:  jotto check my_jotto.py --like starter.py
Play it:  python my_jotto.py
"""

from jotto_tui import STANDARD, App, Evaluator, Hint


def evaluate(secret, guess):
    """Return (exact, partial). For the secret "radar" and the guess "error", that is (1, 1)."""
    raise NotImplementedError("Write evaluate")


def tiles(secret, guess):
    """Done for you. For "radar" and "error" it is "-Y--G": G exact, Y partial, - absent."""
    return STANDARD.score(secret, guess)


class MyWords:
    name = "mine"

    def words(self):
        """Return a list of the words that may be the secret."""
        raise NotImplementedError("Write words")

    def difficulty(self, word):
        """Return "easy", "medium" or "hard"."""
        raise NotImplementedError("Write difficulty")

    def accepted(self):
        """Any English word will do as a guess."""
        return "english"


def consistent(word, query):
    """Could `word` be the secret? Each of `query.clues` has a `guess` and its `feedback`.

    Feedback is text, in one of three forms: "1/2" for 1 exact and 2 partial, their sum "3" in a
    game of jots, or tiles such as "-Y--G" in the daily puzzle.
    """
    raise NotImplementedError("Write consistent")


def contains(word, query):
    """Does `word` have the one letter in `query.letters`?"""
    raise NotImplementedError("Write contains")


def without(word, query):
    """Does `word` have none of `query.letters`?"""
    raise NotImplementedError("Write without")


def has_all(word, query):
    """Does `word` have every one of `query.letters`?"""
    raise NotImplementedError("Write has_all")


def has_some(word, query):
    """Does `word` have at least `query.number` different letters of `query.letters`?"""
    raise NotImplementedError("Write has_some")


app = App(
    words=MyWords(),
    evaluator=Evaluator("mine", evaluate),
    hints=[
        Hint("consistent", "Words that fit my guesses", consistent),
        Hint("contains", "Words with a letter", contains, "letter"),
        Hint("without", "Words without a letter", without, "letters"),
        Hint("all", "Words with all of …", has_all, "letters"),
        Hint("some", "Words with some of …", has_some, "letters and a number"),
    ],
    built_in_hints=False,
)

if __name__ == "__main__":
    app.run()
