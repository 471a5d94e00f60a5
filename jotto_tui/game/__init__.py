"""The rules of the games, as frozen values. Standard library only."""
