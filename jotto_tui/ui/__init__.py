"""The full-screen game. No other package imports Textual."""
