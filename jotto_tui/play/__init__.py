"""What every front end needs: starting, playing, saving, reviewing and describing games."""
