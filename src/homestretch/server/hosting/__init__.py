"""Tables in use: in memory, kept in step with the database, and played on by bots and clocks."""
