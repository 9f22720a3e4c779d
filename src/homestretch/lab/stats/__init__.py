"""How sure a measurement is. Plain Python, as the commands do not load NumPy."""
