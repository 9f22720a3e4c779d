"""Judging a game: chances, errors and luck."""
