"""The Long Night: its map, rivals, Sleepers and standing cards."""
