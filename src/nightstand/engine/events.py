"""Events: what happened in a game, in a public form and perhaps one seat's secret form."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias


class Event(NamedTuple):
    """One thing that happened.

    Every event has a public form, so that no gap in the numbering reveals a secret one.
    """

    public: Mapping[str, Any]
    seat: int | None = None
    """The one seat that is told `secret` instead."""
    secret: Mapping[str, Any] | None = None
    hides_history: bool = False
    """No client is sent an earlier event from now on. Bots keep their memory of them."""

    def as_json(self) -> dict[str, Any]:
        """The event as a saved game holds it."""
        return dict(zip(("public", "seat", "secret", "curtain"), self, strict=True))

    def seen_by(self, seat: int | None) -> Mapping[str, Any]:
        """The form that this seat is sent. None is the public."""
        if self.secret is not None and seat is not None and seat == self.seat:
            return self.secret
        return self.public


Sink: TypeAlias = list[Event] | None
"""Collects events. With None, a game builds none."""
