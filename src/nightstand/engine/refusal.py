"""Refusals: errors for users, each with a code that names the rule or the cause."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nightstand.engine.schemas import Json, Message, Params, RefusalJson
from nightstand.locales import render


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why something is refused: a code, and the values that its message needs."""

    code: str
    params: Params = field(default_factory=dict)

    def as_json(self) -> RefusalJson:
        """The refusal as the API sends it."""
        return {"code": self.code, "params": self.params}

    def as_message(self) -> Message:
        """The message that explains it, for any language."""
        return {"id": f"refusal-{self.code}", "params": self.params}


class RefusedError(Exception):
    """The rules or the table forbid this now. Nothing has changed."""

    def __init__(self, code: str, /, **params: str | int | Message) -> None:
        super().__init__(code)
        self.refusal = Refusal(code, params)

    @property
    def code(self) -> str:
        """The refusal's stable code, such as `not-open`."""
        return self.refusal.code

    def __str__(self) -> str:
        """The refusal in readable form, for a traceback."""
        return f"{render(self.refusal.as_message())} [{self.code}]"


class BadInputError(RefusedError):
    """The input itself is wrong, whatever the state of play."""

    problems: Sequence[Json] = ()

    def listing(self, problems: Sequence[Json]) -> "BadInputError":
        """Attaches each `{line, message, ...}` found, for input that can have several faults."""
        self.problems = problems
        return self
