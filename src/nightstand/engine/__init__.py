"""The interface and the parts that all games share. Nothing here does I/O or reads a clock."""
