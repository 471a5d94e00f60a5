"""The possible secrets (words or codes), and how clues narrow them down."""
