"""The player's past games: stats, streaks, and merging duplicate saves of one game."""
