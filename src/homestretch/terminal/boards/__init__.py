"""One module for each game, under its name."""
