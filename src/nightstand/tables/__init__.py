"""A live table: people, seats, timers and bots, with no HTTP in it."""
