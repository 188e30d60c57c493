"""Refusals that are about the caller or the server, and not about the rules."""

from nightstand.engine.refusal import RefusedError


class NotFoundError(RefusedError):
    """There is no such table, item or route."""


class UnknownCallerError(RefusedError):
    """The token or key is missing, or names nobody."""


class NotAllowedError(RefusedError):
    """The caller is known, and lacks the right."""


class TooLargeError(RefusedError):
    """The request is over a limit on size."""


class TooMuchError(RefusedError):
    """A limit on rates or numbers is reached. Its `seconds` say when to try again."""
