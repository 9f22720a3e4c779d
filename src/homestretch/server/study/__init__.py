"""Looking back at games: replays of tables and uploads, and their reviews."""
