"""Checking a table's options against a game's typed record of them."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json


class CommonOptions(msgspec.Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """The options that every game has. A game's own record extends it."""

    pace: Annotated[float, msgspec.Meta(ge=0, le=4)] = 1
    """Multiplies the bots' delays and every pause made for show."""


OptionsT = TypeVar("OptionsT", bound=CommonOptions)


def parse_options(record: type[OptionsT], raw: Mapping[str, Any]) -> OptionsT:
    """The options as a typed record. Raises `BadInputError`, naming the known ones."""
    try:
        return msgspec.convert(raw, record)
    except msgspec.ValidationError as error:
        known = ", ".join(record.__struct_fields__)
        raise BadInputError("bad-option", cause=str(error)[:200], known=known) from None


def complete_options(record: type[CommonOptions], raw: Mapping[str, Any]) -> Json:
    """The options as JSON, checked and with every default filled in."""
    complete: Json = msgspec.to_builtins(parse_options(record, raw))
    return complete
