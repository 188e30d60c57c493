"""Many games between bots: simulation, statistics and learning."""
