"""The home screen, and the screens that set a new game up."""
