"""What every game is made of. Nothing here does I/O or reads a clock."""
