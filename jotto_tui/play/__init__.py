"""Starting, playing, saving, reviewing and describing games, for every user interface."""
