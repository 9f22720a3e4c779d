"""Octiles, Dale Walton's game."""
