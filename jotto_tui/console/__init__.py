"""Output without the full-screen UI: games played line by line, and printed reports."""
