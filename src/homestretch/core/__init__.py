"""What every game has in common. Nothing here knows any one game."""
