"""The bots in a match. Other people's are guests, and each has a process of its own."""
