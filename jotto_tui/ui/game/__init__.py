"""The screen of the game in play, with its model, hint panel and notepad."""
