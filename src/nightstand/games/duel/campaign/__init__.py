"""The Long Night: a run of duels through a sleeping town. It knows no shelf and no table."""
