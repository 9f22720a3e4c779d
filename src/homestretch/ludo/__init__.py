"""Ludo."""
