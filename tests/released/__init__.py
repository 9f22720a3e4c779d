"""What earlier releases stored and promised. `tests/data/format-N` was written by them."""
