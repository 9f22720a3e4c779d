"""Tables in memory and on disk, with their bots, clocks, limits and upkeep."""
