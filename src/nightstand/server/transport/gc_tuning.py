"""Collecting garbage in steps too short to hold up a move.

Python collects when objects have grown in number. Each move replaces a state with one as large, so
that comes seldom, and must then walk every table that has moved since: 0.3 s with 2,000 duels.
"""

import gc
import sys
from typing import Final

STEPS_BETWEEN_COUNTS: Final = 100
GROWTH_TO_WALK_ALL: Final = 1.5


class Collector:
    """Runs the garbage collector in small steps."""

    def __init__(self) -> None:
        # What start-up made lives for good.
        gc.freeze()
        gc.disable()
        self._steps = 0
        self._blocks = sys.getallocatedblocks()

    def step(self) -> None:
        """Walks only what is new, unless memory has grown by half since the last full walk."""
        self._steps += 1
        counting = self._steps % STEPS_BETWEEN_COUNTS == 0
        if counting and sys.getallocatedblocks() > self._blocks * GROWTH_TO_WALK_ALL:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)
