"""The rules of tournaments and ratings. Nothing here does I/O or reads a clock."""
