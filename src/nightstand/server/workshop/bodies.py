"""Fields that several of the shelf's routes take."""

from typing import Annotated, Final

from fastapi import Body, Path, Query
from pydantic import AfterValidator, Field

from nightstand.games.duel.decklists.findings import excerpt

NAME_LENGTH: Final = 40
ID_PATTERN: Final = r"^[A-Za-z0-9_-]{1,40}$"

ItemId = Annotated[str, Path(pattern=ID_PATTERN)]
"""The page picks each id, so that a resent request makes nothing twice."""
Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(excerpt)]
NameBody = Annotated[Name, Body(embed=True)]
NameQuery = Annotated[Name, Query()]
ShareBody = Annotated[str, Body(embed=True, max_length=100)]
