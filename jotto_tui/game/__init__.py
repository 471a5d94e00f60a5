"""The rules and state of a game, as immutable objects. Uses only the standard library."""
