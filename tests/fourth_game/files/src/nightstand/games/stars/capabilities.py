"""What Brightest Star can do beyond its rules: nothing."""

from typing import Final

from nightstand.engine.capabilities import Capabilities

CAPABILITIES: Final = Capabilities()
