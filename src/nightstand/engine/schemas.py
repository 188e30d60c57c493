"""The JSON types that all games share."""

from typing import Any, TypeAlias

from typing_extensions import TypedDict

Json: TypeAlias = dict[str, Any]


class Message(TypedDict):
    """A sentence that each reader puts into their own language."""

    id: str
    params: dict[str, "str | int | Message"]


Params: TypeAlias = dict[str, str | int | Message]


class RefusalJson(TypedDict):
    """A refusal as the API sends it. Its sentence is the message `refusal-<code>`."""

    code: str
    params: Params


def words(message_id: str, /, **params: str | int | Message) -> Message:
    """Makes a `Message` from its id and parameters."""
    return {"id": message_id, "params": params}


__all__ = ["Message", "RefusalJson"]
