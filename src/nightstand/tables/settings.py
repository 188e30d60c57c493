"""The waiting times and limits of tables. Each is also a `NIGHTSTAND_*` variable."""

from typing import Annotated, TypeAlias

import msgspec

Span: TypeAlias = Annotated[float, msgspec.Meta(gt=0, le=1e6)]
Count: TypeAlias = Annotated[int, msgspec.Meta(gt=0)]


class TableSettings(msgspec.Struct, kw_only=True, frozen=True):
    """The settings that tables need, with their defaults."""

    away_seconds: Span = 20
    """A person whose socket has been silent for so long shows as away."""
    host_away_seconds: Span = 120
    """With no host heard for so long, the first present person hosts too."""
    lease_seconds: Span = 2
    """A timer or bot turn is left to one process for so long before another may take it."""
    poll_seconds: Span = 3
    """How often watched tables are compared with the database, in case a wake-up was lost."""
    expire_days: Span = 30
    max_tables: Count = 100_000
    max_people: Count = 64
    table_megabytes: Span = 50
    """The most that one table's stored rounds may take."""
    max_moves: Count = 20_000
    """The most in one round. No game comes near it, but a control can be repeated for ever."""
