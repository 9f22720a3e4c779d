"""Reviews, hints and puzzles: what the engines say of a game."""
