"""What a club adds to a server: ratings, tournaments and order."""
