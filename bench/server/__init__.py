"""The server against boardgame.io, and the kill -9 soak."""
