"""Looking after a database: backing it up, moving it, erasing a player, and pruning."""
