"""Forced wins and best moves: mining them, proving them, and judging a solver's moves."""
