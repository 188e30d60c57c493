"""Answering a `Range` header from bytes in memory. Safari plays no sound without it."""

import re
from typing import Final

from starlette.responses import Response

_ONE_RANGE: Final = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


def ranged_response(body: bytes, media_type: str, wanted: str | None) -> Response:
    """One range is honoured. Any other wish gets the whole body, as HTTP allows."""
    size, headers = len(body), {"Accept-Ranges": "bytes"}
    asked = _ONE_RANGE.fullmatch(wanted or "")
    first, last = asked.groups() if asked else ("", "")
    if not (first or last) or (first and last and int(last) < int(first)):
        return Response(body, 200, headers, media_type)
    start = int(first) if first else max(0, size - int(last))
    end = min(size, int(last) + 1) if first and last else size
    if start >= size:
        return Response(None, 416, {**headers, "Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return Response(body[start:end], 206, headers, media_type)
