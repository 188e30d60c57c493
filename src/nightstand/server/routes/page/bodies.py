"""Fields that several of the shelf's routes take."""

from typing import Annotated, Final

from fastapi import Body, Path, Query
from pydantic import AfterValidator, Field

from nightstand.files.text import excerpt
from nightstand.shelf.edits import NAME_LENGTH

ID_PATTERN: Final = r"^[A-Za-z0-9_-]{1,40}$"

ItemId = Annotated[str, Path(pattern=ID_PATTERN)]
"""The page picks each id, so that a resent request makes nothing twice."""
Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(excerpt)]
NameBody = Annotated[Name, Body(embed=True)]
BaseName = Annotated[str | None, Body(max_length=200)]
"""The name that a renaming began from."""
Seen = Annotated[int | None, Query(ge=0)]
"""The version that was on the screen when a person chose to delete or replace it."""
NameQuery = Annotated[Name, Query()]
ShareBody = Annotated[str, Body(embed=True, max_length=100)]
