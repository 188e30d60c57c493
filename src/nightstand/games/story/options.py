"""What a host may set before a story."""

from typing import Annotated, Final

import msgspec

from nightstand.engine.options import CommonOptions

USUAL_SECONDS: Final = 120


class StoryOptions(CommonOptions, kw_only=True, frozen=True):
    """The story's length and the variants in play."""

    seconds: Annotated[int, msgspec.Meta(ge=10, le=600)] = USUAL_SECONDS
    expert: bool = False
    typed: bool = False
    lineup: bool = False
