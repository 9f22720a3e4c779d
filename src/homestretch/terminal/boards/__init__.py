"""A module or a package for each game, under its name."""
