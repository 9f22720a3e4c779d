"""Positions with a forced win."""
