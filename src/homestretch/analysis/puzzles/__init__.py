"""Positions with a forced win: mining them, proving them, and judging a solver's moves."""
