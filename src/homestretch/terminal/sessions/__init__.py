"""Where the game is: at this computer, or at a server's table. Both are a `Session`."""
