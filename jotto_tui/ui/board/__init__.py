"""The board and the keyboard, which the game, the solver and the review share."""
