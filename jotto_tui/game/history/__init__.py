"""Many games taken together: stats, streaks, and copies of one game."""
