"""The bots in a match. An external one, which is not ours, has a process of its own."""
