"""The full-screen game. Textual lives here alone."""
