"""The widgets for the board and the on-screen keyboard, which several screens share."""
