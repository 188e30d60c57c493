"""Turns any error into the API's one form of refusal."""

import logging
from typing import Final, NamedTuple

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.locales import has_message, render
from nightstand.shelf.edits import NotOnShelfError
from nightstand.store.database import StoreAwayError
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import (
    NotAllowedError,
    NotFoundError,
    TooLargeError,
    TooMuchError,
    UnknownCallerError,
)

STATUSES: Final = (
    (UnknownCallerError, 401),
    (NotAllowedError, 403),
    (NotFoundError, 404),
    (NotOnShelfError, 404),
    (TooLargeError, 413),
    (BadInputError, 422),
    (TooMuchError, 429),
    (StoreAwayError, 503),
)
RULES_FORBID: Final = 409

log = logging.getLogger(__name__)


class Refused(NamedTuple):
    """A refusal, with its HTTP status."""

    status: int
    body: Json
    retry_after: int | None


def refused(error: BaseException) -> Refused:
    """The refusal for an error. Any unexpected one is a bug: it is logged as `server-fault`."""
    if not isinstance(error, RefusedError):
        log.error("A request failed.", exc_info=error)
        error = RefusedError("server-fault")
    refusal = error.refusal
    status = next((code for kind, code in STATUSES if isinstance(error, kind)), RULES_FORBID)
    words = refusal.as_message()
    message = render(words) if has_message(words["id"]) else refusal.code
    told: Json = {"code": refusal.code, "params": refusal.params, "message": message}
    body: Json = {"error": told}
    if isinstance(error, BadInputError) and error.problems:
        body["problems"] = told["problems"] = list(error.problems)
    seconds = refusal.params.get("seconds")
    wait = seconds if isinstance(seconds, int) else 1
    return Refused(status, body, wait if status in (429, 503) else None)


def error_response(error: BaseException) -> Response:
    """The HTTP response for an error."""
    headers: dict[str, str] = {}
    status = None
    if isinstance(error, RequestValidationError):
        error = _invalid(error)
    elif isinstance(error, HTTPException):
        headers.update(error.headers or {})
        status = 405 if error.status_code == 405 else None
        error = _framework_refusal(error)
    answer = refused(error)
    if answer.retry_after is not None:
        headers["Retry-After"] = str(answer.retry_after)
    if answer.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(encode(answer.body), status or answer.status, headers, "application/json")


def _framework_refusal(error: HTTPException) -> RefusedError:
    # FastAPI wraps whatever is raised while it reads a body.
    if isinstance(error.__cause__, RefusedError):
        return error.__cause__
    if error.status_code == 404:
        return NotFoundError("no-such-route")
    if error.status_code == 405:
        return RefusedError("wrong-method")
    return BadInputError("bad-request", field="request", cause=str(error.detail)[:200])


def _invalid(error: RequestValidationError) -> BadInputError:
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"][1:] or first["loc"])
    cause = first["msg"].removeprefix("Value error, ")
    return BadInputError("bad-request", field=field[:80], cause=cause[:200])
