"""The front end that prints: a game a line at a time, in sentences or in JSON."""
