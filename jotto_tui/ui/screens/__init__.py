"""The app's screens and their stylesheets. The screen for playing a game is in `ui.game`."""
