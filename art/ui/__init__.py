"""The pictures around the games: boxes, backdrop and icon."""
