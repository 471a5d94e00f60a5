"""Word lists, evaluators and hints that come from Python code outside the game."""
