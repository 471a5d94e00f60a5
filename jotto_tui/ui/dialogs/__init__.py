"""Small boxes over a screen."""
